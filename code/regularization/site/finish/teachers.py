"""The page for teachers: each lesson with what it needs, and its files."""

import shutil
import sys
from html import escape
from pathlib import Path
from urllib.parse import urljoin

from ..errors import run
from ..outline import parts
from ..teaching import names
from .document import Document, copy_of

SOURCES = ("lessons/*.qmd", "labs/derivations.qmd", "labs/*.ipynb", "code/**/*.py")


def fill_teach(teach: Document, documents: list[Document]) -> None:
    by_page = {document.page: document for document in documents}
    groups = {part.heading: pages for part, pages in parts(list(by_page)).items()}
    groups["For look-up"] = [
        page
        for page, document in by_page.items()
        if page.folder == "lessons" and not page.part and document.tree.css(names.MARKED)
    ]
    teach.find("#files-by-lesson").inner_html = "".join(
        f"<h3>{escape(heading)}</h3><ul>{''.join(_entry(by_page[page]) for page in pages)}</ul>"
        for heading, pages in groups.items()
        if pages
    )
    teach.find("#site-address").inner_html = f"<code>{escape(names.site_address())}</code>"


def _entry(lesson: Document) -> str:
    page, title = lesson.page, escape(lesson.page.title)
    files = {"Slides": names.deck(page)} if page.part else {}
    if lesson.tree.css(names.MARKED):
        files |= {"Moodle quiz": names.moodle_quiz(page), "Canvas quiz": names.canvas_quiz(page)}
    buttons = "".join(
        f'<a class="button" download href="{path}" aria-label="{label}: {title}">{label}</a>'
        for label, path in files.items()
    )
    facts = f"<p>{page.minutes} minutes to read. Needs: {_needs(lesson)}</p>" if page.part else ""
    return f'<li><a href="{page.url}">{title}</a>{facts}<p class="buttons">{buttons}</p></li>'


def _needs(lesson: Document) -> str:
    """The lesson's own "You need", with its links made to work from the top of the site."""
    needs = copy_of(lesson.find(".lesson-facts dd"))
    for link in needs.css("a[href]"):
        link.attrs["href"] = urljoin(lesson.page.url, link.attrs["href"])
    return needs.inner_html or ""


def drop_stale_files(root: Path, site: Path) -> None:
    """A preview does not remake the files for teachers, so it removes them once they are old."""
    folder = site / names.FOLDER
    if folder.exists():
        changed = max(path.stat().st_mtime for pattern in SOURCES for path in root.glob(pattern))
        if changed > folder.stat().st_mtime:
            shutil.rmtree(folder)


def say_if_files_are_missing(teach: Document, site: Path) -> None:
    notice = teach.find("#files-not-made")
    notice.attrs["hidden"] = ""
    if not (site / names.FOLDER).exists():
        del notice.attrs["hidden"]


def make_files_apart(site: Path) -> None:
    """In a process of their own, which can use another core."""
    command = [sys.executable, "-m", "regularization.site.teaching", str(site)]
    run(command, "The files for teachers were not made, for the reason above.")
