"""Give a learner their own copies of the labs."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ..location import COURSE
from .exercise_source import read_exercises, source_of
from .starters import make_starter, starter_name

LINK_TO_PAGE = re.compile(r"\[([^][]+)\]\([\w./-]+\.qmd[^)]*\)")


def lab_files() -> Iterator[tuple[str, bytes]]:
    """Each worked lab, and its starter if it has exercises."""
    exercises = read_exercises(COURSE / "labs")
    for path in sorted((COURSE / "labs").glob("*.ipynb")):
        notebook = json.loads(path.read_bytes())
        _unlink_pages(notebook)
        yield path.name, _as_file(notebook)
        if own := [exercise for exercise in exercises if exercise.lab == path.name]:
            yield starter_name(path.name), _as_file(make_starter(notebook, own))


def copy_labs(folder: Path) -> dict[str, bool]:
    """Write each lab that `folder` lacks. For each name, the result says if it was written."""
    folder.mkdir(parents=True, exist_ok=True)
    written = {}
    for name, content in lab_files():
        try:
            with (folder / name).open("xb") as file:
                file.write(content)
            written[name] = True
        except FileExistsError:
            written[name] = False
    return written


def _unlink_pages(notebook: dict[str, Any]) -> None:
    """A copy has no site around it, so a link to one of the site's pages would lead nowhere."""
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = LINK_TO_PAGE.sub(r"\1", source_of(cell)).splitlines(keepends=True)


def _as_file(notebook: dict[str, Any]) -> bytes:
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()
