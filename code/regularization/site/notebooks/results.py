"""The results that a lesson's prose quotes: worked out afresh, or read from Quarto's run of it."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Protocol

from ..exercise_source import Cell, source_of
from .blocks import without_options


class Results(Protocol):
    """Is taken through a lesson from top to bottom."""

    def run(self, source: str) -> None:
        """Move past this cell."""

    def markdown(self, expression: str) -> str:
        """What the page shows for this expression, at this place."""


class Runner:
    """Runs just enough of a lesson to know its words: no figure is drawn."""

    def __init__(self) -> None:
        self._names: dict[str, Any] = {}

    def run(self, source: str) -> None:
        tree = ast.parse(source)
        if tree.body and isinstance(tree.body[-1], ast.Expr):
            tree.body.pop()
        exec(compile(tree, "<cell>", "exec"), self._names)

    def markdown(self, expression: str) -> str:
        value = eval(expression, self._names)
        if hasattr(value, "_repr_markdown_"):
            return str(value._repr_markdown_())
        return _escaped(value)


class Replay:
    """Runs nothing, and reads the notebook that Quarto's `keep-ipynb` leaves."""

    def __init__(self, notebook: Path) -> None:
        cells = json.loads(notebook.read_bytes())["cells"]
        self._sources, self._shown = zip(*_results_in(cells), strict=True)
        self._place = 0

    def run(self, source: str) -> None:
        self._place = self._sources.index(source, self._place) + 1

    def markdown(self, expression: str) -> str:
        shown = self._shown[self._sources.index(expression.strip(), self._place)]
        if "text/markdown" in shown:
            return "".join(shown["text/markdown"])
        text = "".join(shown["text/plain"])
        return _escaped(ast.literal_eval(text) if text.startswith(("'", '"')) else text)


def _results_in(cells: list[Cell]) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each cell and each inline expression, with its value in Jupyter's forms."""
    for cell in cells:
        if cell["cell_type"] == "code":
            values = [output["data"] for output in cell["outputs"] if "data" in output]
            yield without_options(source_of(cell)), values[-1] if values else {}
        for inline in cell["metadata"].get("user_expressions", []):
            yield inline["expression"].strip(), inline["result"]["data"]


def _escaped(value: object) -> str:
    return re.sub(r"([\\*_$`])", r"\\\1", str(value))
