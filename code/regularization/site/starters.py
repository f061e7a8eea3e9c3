"""Make a lab's starter notebook from the worked one: stubs, hints, checks and no outputs."""

import textwrap
from collections.abc import Iterator, Sequence
from pathlib import PurePath
from typing import Any

from .exercise_source import Cell, Exercise, global_names, is_exercise, source_of
from .notebooks.blocks import without_options

WELCOME = """\
**This is the starter: you write the functions.** There are {count} to do, and each ends in \
`raise NotImplementedError`. Put your code in place of that line, run the cell, and then run the \
check below it, which says what is wrong. If you are stuck, open the hints one at a time.

You can run the whole notebook at any point. A step that needs an unfinished function says so and \
waits. The solutions are in `{lab}`."""


def starter_name(lab: str) -> str:
    return f"{PurePath(lab).stem}-starter.ipynb"


def make_starter(notebook: dict[str, Any], exercises: Sequence[Exercise]) -> dict[str, Any]:
    """`exercises` are this notebook's own, in order."""
    title, *rest = notebook["cells"]
    cells = [
        _cell("markdown", source_of(title)),
        _cell("markdown", WELCOME.format(count=len(exercises), lab=exercises[0].lab)),
        _cell("code", "from regularization.exercises import check, ready"),
        *_body(rest, exercises),
    ]
    return notebook | {"cells": [cell | {"id": f"cell-{k}"} for k, cell in enumerate(cells)]}


def _body(cells: Sequence[Cell], exercises: Sequence[Exercise]) -> Iterator[Cell]:
    pending = iter(exercises)
    waits_for: dict[str, set[str]] = {}  # for each global, the exercises that went into it
    for cell in cells:
        source = source_of(cell)
        if cell["cell_type"] != "code":
            yield _cell(cell["cell_type"], source)
        elif is_exercise(cell):
            exercise = next(pending)
            waits_for[exercise.name] = {exercise.name, *exercise.needs}
            yield _cell("code", exercise.stub, tags=["exercise"])
            yield _cell("code", f"check({exercise.name})")
            yield _cell("markdown", _hints(exercise))
        else:
            reads, sets = global_names(source)
            needs = {need for name in reads for need in waits_for.get(name, ())}
            waits_for |= dict.fromkeys(sets, needs)
            names = ", ".join(exercise.name for exercise in exercises if exercise.name in needs)
            source = without_options(source)
            guarded = f"if ready({names}):\n{textwrap.indent(source, '    ')}"
            yield _cell("code", guarded if needs else source)


def _hints(exercise: Exercise) -> str:
    return "\n\n".join(
        f"<details>\n<summary>Hint {k} of {len(exercise.hints)}</summary>\n\n{hint}\n\n</details>"
        for k, hint in enumerate(exercise.hints, start=1)
    )


def _cell(kind: str, source: str, **metadata: Any) -> Cell:
    cell = {"cell_type": kind, "metadata": metadata, "source": source.splitlines(keepends=True)}
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell
