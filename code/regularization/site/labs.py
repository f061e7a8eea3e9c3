"""Give a learner their own copies of the labs and the lessons."""

import json
import os
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import Any

from ..location import COURSE
from .errors import SiteError
from .exercise_source import read_exercises, source_of
from .notebooks.blocks import UnknownMarkupError
from .notebooks.lesson import lesson_cells
from .notebooks.links import notebook_name, relink
from .notebooks.results import Results, Runner
from .outline import Page, neighbours, read_outline, taught
from .starters import make_starter, starter_name

KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def learner_files() -> dict[str, Callable[[], bytes]]:
    """Every notebook's name, with the function that makes it. A lesson's takes some seconds."""
    labs = {name: partial(bytes, content) for name, content in lab_files()}
    lessons = taught(read_outline(COURSE))
    return {**labs, **{notebook_name(p.source): partial(lesson_file, p) for p in lessons}}


def lab_files() -> Iterator[tuple[str, bytes]]:
    """Each worked lab, and its starter if it has exercises."""
    exercises, copies = read_exercises(COURSE / "labs"), _copies()
    for path in sorted((COURSE / "labs").glob("*.ipynb")):
        notebook = json.loads(path.read_bytes())
        for cell in notebook["cells"]:
            if cell["cell_type"] == "markdown":
                text = relink(source_of(cell), f"labs/{path.name}", copies)
                cell["source"] = text.splitlines(keepends=True)
        yield path.name, _as_file(notebook)
        if own := [exercise for exercise in exercises if exercise.lab == path.name]:
            yield starter_name(path.name), _as_file(make_starter(notebook, own))


def lesson_file(page: Page, results: Results | None = None) -> bytes:
    text = (COURSE / page.source).read_text(encoding="utf-8")
    _, after = neighbours(page, taught(read_outline(COURSE)))
    closing = f"**Next lesson:** [{after.title}]({after.source.name})" if after else ""
    links = partial(relink, here=str(page.source), copies=_copies())
    try:
        cells = lesson_cells(text, closing, links, results or Runner())
    except UnknownMarkupError as error:
        raise SiteError(f"{page.source}: {error}. Add one in site/notebooks/.") from None
    metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
    return _as_file({"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5})


def copy_new(path: Path, make: Callable[[], bytes]) -> bool:
    """Write the file whole or not at all, unless the name is taken. Says whether it was written."""
    if os.path.lexists(path):
        return False
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        unfinished.write_bytes(make())
        if os.path.lexists(path):  # making it may have taken a while
            return False
        unfinished.rename(path)
    finally:
        unfinished.unlink(missing_ok=True)
    return True


@cache
def _copies() -> dict[str, str]:
    """What stands in for each lab, each exercise of the practice page, and each lesson."""
    copies = {f"labs/{path.name}": path.name for path in COURSE.glob("labs/*.ipynb")}
    for exercise in read_exercises(COURSE / "labs"):
        copies[f"labs/practice.qmd#{exercise.name}"] = starter_name(exercise.lab)
    lessons = taught(read_outline(COURSE))
    return copies | {str(page.source): notebook_name(page.source) for page in lessons}


def _as_file(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()
