"""Offer each notebook's downloads on its page, and the package on the set-up page."""

import os
from html import escape
from pathlib import Path

from ..labs import lesson_file
from ..notebooks.links import notebook_name
from ..notebooks.results import Replay
from ..outline import Page, taught
from ..starters import starter_name
from .document import Document, element

WHEEL = "WHEEL_FILE"  # what the set-up page writes for the wheel's file name
EXECUTED = "REGULARIZATION_EXECUTED"  # a folder with the notebooks that Quarto ran, if it kept them


def add_downloads(document: Document, site: Path) -> None:
    page = document.page
    lab, starter = page.source.name, starter_name(page.source.name)
    if (site / "downloads" / starter).exists():
        buttons = _button(starter, "Download the starter", "button primary")
        buttons += _button(lab, "Download the worked lab", "button")
        advice = (
            "This page shows the solutions. To write the functions yourself, with hints and a "
            'checker, take the starter or <a href="practice.html">practise in your browser</a>. '
        )
    else:
        buttons, advice = _button(lab, "Download the notebook", "button primary"), ""
    for cell in document.tree.css("[data-hints]"):  # Quarto copies a cell's metadata into the page
        del cell.attrs["data-hints"]
    document.find("h1").insert_after(
        element(
            f'<div><p class="lede">{escape(page.description)}</p>\n'
            f'<div class="key"><p class="buttons">{buttons}</p>'
            f"<p>About {page.minutes} minutes. {advice}"
            '<a href="setup.html">How to run a notebook</a>.</p></div></div>'
        )
    )


def offer_lesson(document: Document, site: Path, everything: bool) -> None:
    """Making the notebook may run the lesson again, so only a full build has one to offer."""
    name = notebook_name(document.page.source)
    (site / "downloads" / name).unlink(missing_ok=True)
    if everything:
        facts = document.find(".lesson-facts")
        facts.insert_child(element("<dt>Notebook</dt>"))
        facts.insert_child(
            element(
                f'<dd><a download href="../downloads/{name}">Download this lesson</a>, then '
                '<a href="../labs/setup.html">run it</a> and change its figures</dd>'
            )
        )


def write_lessons(outline: list[Page], site: Path) -> None:
    executed = os.environ.get(EXECUTED)
    for page in taught(outline):
        name = notebook_name(page.source)
        print(f"Making {name}", flush=True)
        results = Replay(Path(executed, name)) if executed else None
        (site / "downloads" / name).write_bytes(lesson_file(page, results))


def name_wheel(document: Document, site: Path) -> None:
    """Put in the name of the wheel that was built, which holds the package's version."""
    wheel = max((site / "downloads").glob("*.whl"), key=lambda path: path.stat().st_mtime)
    for node in document.tree.css("main pre, main a[download]"):
        node.replace_with(element((node.html or "").replace(WHEEL, wheel.name)))


def _button(name: str, label: str, classes: str) -> str:
    return f'<a class="{classes}" download href="../downloads/{name}">{label}</a>'
