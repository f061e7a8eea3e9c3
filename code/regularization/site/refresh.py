"""Run labs and store their outputs: `python -m regularization.site.refresh [NOTEBOOK…]`."""

import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient


def refresh(path: Path) -> None:
    notebook = nbformat.read(path, as_version=4)
    with tempfile.TemporaryDirectory() as empty:
        client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
        client.execute(cwd=empty)
    notebook.metadata.language_info = {"name": "python"}  # the rest differs between machines
    nbformat.write(notebook, path)


if __name__ == "__main__":
    for lab in [Path(name) for name in sys.argv[1:]] or sorted(Path("labs").glob("*.ipynb")):
        print(f"Running {lab}", flush=True)
        refresh(lab)
