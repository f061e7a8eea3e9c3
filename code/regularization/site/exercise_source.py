"""The exercises, read from the worked labs, which are their only source."""

import ast
import json
import symtable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..exercises.catalogue import TASKS
from .errors import SiteError

Cell = dict[str, Any]


@dataclass(frozen=True)
class Exercise:
    name: str
    title: str
    prompt: str  # Markdown
    stub: str
    solution: str
    hints: tuple[str, ...]  # Markdown, from a nudge to nearly the answer
    needs: tuple[str, ...]  # the other exercises that the solution calls
    lab: str


def read_exercises(labs_folder: Path) -> list[Exercise]:
    """Every exercise, in course order: by lab as in the checker's catalogue, then by cell."""
    labs = [exercises for path in labs_folder.glob("*.ipynb") if (exercises := _read_lab(path))]
    labs.sort(key=lambda exercises: list(TASKS).index(exercises[0].name))
    return [exercise for exercises in labs for exercise in exercises]


def is_exercise(cell: Cell) -> bool:
    return "exercise" in cell["metadata"].get("tags", [])


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def global_names(source: str) -> tuple[set[str], set[str]]:
    """The globals that this code takes from earlier cells, and those that it sets."""
    tables = [symtable.symtable(source, "cell", "exec")]
    sets = {s.get_name() for s in tables[0].get_symbols() if s.is_assigned() or s.is_imported()}
    for table in tables:
        tables += table.get_children()
    reads = {s.get_name() for table in tables for s in table.get_symbols() if s.is_global()}
    return reads - sets, sets


def _read_lab(path: Path) -> list[Exercise]:
    cells = json.loads(path.read_bytes())["cells"]
    return [
        _read(cells[k - 1], cell, path.name) for k, cell in enumerate(cells) if is_exercise(cell)
    ]


def _read(before: Cell, cell: Cell, lab: str) -> Exercise:
    solution = source_of(cell)
    function = next(reversed(ast.parse(solution).body), None)
    if not isinstance(function, ast.FunctionDef) or not ast.get_docstring(function):
        raise SiteError(f"{lab}: an exercise cell must end with a function that has a docstring.")
    name, hints = function.name, tuple(cell["metadata"].get("hints", ()))
    heading, _, prompt = source_of(before).partition("\n")
    if name not in TASKS:
        raise SiteError(f"{lab}: the checker's catalogue has no task named {name}.")
    if before["cell_type"] != "markdown" or not heading.startswith("#"):
        raise SiteError(f"{lab}: {name} must follow a Markdown cell that starts with a heading.")
    if not hints:
        raise SiteError(f'{lab}: {name} needs a list of "hints" in its cell\'s metadata.')
    opening = solution.splitlines()[: function.body[0].end_lineno]
    reads, _ = global_names(solution)
    return Exercise(
        name=name,
        title=heading.lstrip("# "),
        prompt=prompt.strip(),
        stub="\n".join([*opening, "    raise NotImplementedError"]),
        solution=solution,
        hints=hints,
        needs=tuple(other for other in TASKS if other in reads),
        lab=lab,
    )
