"""The course's pages in reading order: the render list of _quarto.yml, and each page's header."""

import json
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import yaml


@dataclass(frozen=True)
class Page:
    source: PurePosixPath
    title: str
    description: str
    minutes: int | None

    @property
    def url(self) -> str:
        return str(self.source.with_suffix(".html"))

    @property
    def folder(self) -> str:
        """ "lessons", "labs", or "" for a page at the top."""
        return self.source.parent.name

    @property
    def to_root(self) -> str:
        return "../" if self.folder else ""


def read_outline(root: Path) -> list[Page]:
    project = yaml.safe_load((root / "_quarto.yml").read_text(encoding="utf-8"))["project"]
    return [_read_page(root, name) for name in project["render"]]


def lessons(outline: list[Page]) -> list[Page]:
    return [page for page in outline if page.folder == "lessons"]


def split_header(text: str) -> tuple[str, str]:
    """A Quarto document's YAML header, and the rest."""
    _, header, body = text.split("---\n", 2)
    return header, body


def _read_page(root: Path, name: str) -> Page:
    text = (root / name).read_text(encoding="utf-8")
    if name.endswith(".ipynb"):  # A YAML cell would greet learners in Jupyter, so labs have none.
        notebook = json.loads(text)
        heading = "".join(notebook["cells"][0]["source"]).splitlines()[0]
        header = {**notebook["metadata"]["course"], "title": heading.removeprefix("# ")}
    else:
        header = yaml.safe_load(split_header(text)[0])
    return Page(PurePosixPath(name), header["title"], header["description"], header.get("minutes"))
