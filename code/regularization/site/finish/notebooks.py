"""Head each notebook's page with its description and its downloads."""

from html import escape
from pathlib import Path

from .document import Document, element


def add_downloads(document: Document, site: Path) -> None:
    page = document.page
    link = f'<a class="button" download href="../downloads/{page.source.name}">Download</a>'
    document.find("h1").insert_after(
        element(f'<div><p class="lede">{escape(page.description)}</p><p>{link}</p></div>')
    )
