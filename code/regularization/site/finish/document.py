"""A rendered page, open for editing."""

from pathlib import Path

from selectolax.lexbor import LexborHTMLParser, LexborNode

from ..errors import SiteError
from ..outline import Page


class Document:
    def __init__(self, page: Page, site: Path) -> None:
        self.page = page
        self.path = site / page.url
        self._saved = self.path.read_text(encoding="utf-8")
        self.tree = LexborHTMLParser(self._saved)

    @property
    def is_fresh(self) -> bool:
        """Whether the page is as Quarto left it, with its menu still empty."""
        return self.tree.css_first("#course-menu a") is None

    def find(self, selector: str) -> LexborNode:
        node = self.tree.css_first(selector)
        if node is None:
            raise SiteError(f"{self.page.source} needs an element that matches {selector}.")
        return node

    def save(self) -> None:
        text = self.tree.html or ""
        if text != self._saved:
            self.path.write_text(text, encoding="utf-8")


def element(markup: str) -> LexborNode:
    """The first element of a piece of HTML."""
    node = LexborHTMLParser(f"<body>{markup}").css_first("body > *")
    assert node is not None
    return node


def copy_of(node: LexborNode) -> LexborNode:
    return element(node.html or "")
