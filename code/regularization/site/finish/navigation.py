"""The course menu, and the links to the previous and the next page."""

import os
from html import escape

from ..outline import Page
from .document import Document, element

GROUPS = {"lessons": "Lessons", "labs": "Labs", "": "Remember it"}
UNLISTED = ("index.html", "404.html")


def add_navigation(document: Document, outline: list[Page]) -> None:
    here = document.page
    listed = [page for page in outline if page.url not in UNLISTED]
    menu = ""
    for folder, heading in GROUPS.items():
        links = "".join(_item(here, page) for page in listed if page.folder == folder)
        menu += f'<p class="menu-heading">{heading}</p><ul>{links}</ul>'
    document.find("#course-menu").inner_html = menu

    pager = document.find("#pager")
    if here not in listed:
        pager.decompose()
        return
    place = listed.index(here)
    pager.inner_html = "".join(
        f'<a rel="{rel}" href="{here.to_root}{listed[k].url}">'
        f"<small>{word}</small> {escape(listed[k].title)}</a>"
        for k, rel, word in [(place - 1, "prev", "Previous"), (place + 1, "next", "Next")]
        if 0 <= k < len(listed)
    )


def anchor_not_found_page(document: Document) -> None:
    """A host shows this page at any depth, so its links hang from SITE_PATH where that is set."""
    for attribute in ("href", "src"):
        for node in document.tree.css(f'[{attribute}^="/"]'):
            node.attrs[attribute] = (node.attrs[attribute] or "").lstrip("/")
    document.find(".skip-link").attrs["href"] = "404.html#main"
    if (path := os.environ.get("SITE_PATH")) is not None:
        base = element(f'<base href="{escape(path.rstrip("/"))}/">')
        document.find("meta[charset]").insert_after(base)


def _item(here: Page, page: Page) -> str:
    current = ' aria-current="page"' if page == here else ""
    return f'<li><a href="{here.to_root}{page.url}"{current}>{escape(page.title)}</a></li>'
