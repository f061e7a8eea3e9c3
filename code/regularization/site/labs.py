"""Give a learner their own copies of the labs."""

from collections.abc import Iterator
from pathlib import Path

from ..location import COURSE


def lab_files() -> Iterator[tuple[str, bytes]]:
    for path in sorted((COURSE / "labs").glob("*.ipynb")):
        yield path.name, path.read_bytes()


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
