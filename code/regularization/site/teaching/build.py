"""Make every file for teachers from a built site."""

import shutil
from pathlib import Path

from ..finish.document import Document
from ..outline import Page, lessons
from . import names
from .archive import write_archive
from .figures import Pictures, rasterize
from .quizzes.canvas import canvas_package
from .quizzes.items import items_of
from .quizzes.moodle import moodle_xml
from .sheets import write_sheets
from .slides.deck import write_decks
from .tools import Tools


def make_files(root: Path, outline: list[Page], site: Path, quarto: Path) -> None:
    print(f"Making {names.FOLDER}/", flush=True)
    shutil.rmtree(site / names.FOLDER, ignore_errors=True)
    (site / names.FOLDER).mkdir()
    tools = Tools(quarto)
    documents = [Document(page, site) for page in lessons(outline)]
    labs = [Document(page, site) for page in outline if page.source.suffix == ".ipynb"]
    pictures = rasterize((lesson.find("main") for lesson in documents), tools)
    write_archive(documents, labs, pictures, site / names.FIGURES)
    write_decks(documents, pictures, tools, site)
    for lesson in documents:
        _write_quizzes(lesson, pictures, site)
    write_sheets(root, tools, site)


def _write_quizzes(lesson: Document, pictures: Pictures, site: Path) -> None:
    page = lesson.page
    if items := items_of(lesson.find("main"), pictures):
        package = canvas_package(page.source.stem, page.title, items)
        (site / names.canvas_quiz(page)).write_bytes(package)
        (site / names.moodle_quiz(page)).write_bytes(moodle_xml(page.title, items))
