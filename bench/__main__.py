"""`python -m bench [NAME…]` runs the named benchmarks, or all of them, on the built site."""

import importlib
import sys
from pathlib import Path

ALL = sorted(path.stem for path in Path(__file__).parent.glob("[!_]*.py") if path.stem != "measure")

for name in sys.argv[1:] or ALL:
    print(f"\n{name}", flush=True)
    for result in importlib.import_module(f"bench.{name}").run():
        print(f"  {result}", flush=True)
