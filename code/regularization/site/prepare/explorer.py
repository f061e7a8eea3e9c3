"""The explorer's built-in samples, solved at every degree, so that they need no Python."""

import json
from pathlib import Path

from ...explorer import solve
from ...explorer.sets import SETS

# Decimals, not significant digits: huge weights nearly cancel, and the curve is what is left.
DECIMALS = 7


def build(root: Path, folder: Path) -> None:
    for name, chosen in SETS.items():
        for sample in range(1, chosen.samples + 1):
            solutions = [solve(name, d, sample) for d in range(1, chosen.max_degree + 1)]
            for solution in solutions:
                solution |= {key: _rounded(solution[key]) for key in ("fits", "validation")}
            content = {"points": chosen.sample(sample).tolist(), "solutions": solutions}
            text = json.dumps(content, separators=(",", ":"), allow_nan=False)
            (folder / f"{name}-{sample}.json").write_text(text, encoding="utf-8")


def _rounded(value: object) -> object:
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), DECIMALS))
