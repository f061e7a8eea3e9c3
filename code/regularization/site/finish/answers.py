"""Where the answer to a question is taught."""

import posixpath
from dataclasses import dataclass
from html import escape

from selectolax.lexbor import LexborNode

from .document import Document

ASKED = ".question, .problem"


@dataclass(frozen=True)
class Place:
    url: str  # from the site's root
    title: str  # as HTML


def taught_in(document: Document, question: LexborNode, built: list[Document]) -> Place:
    """The section that the question names in `from`, or else the one that it stands in.

    `from` is a section's id, or "lesson.qmd#id" for a section of another lesson.
    """
    lesson, _, name = (question.attributes.get("data-from") or "").rpartition("#")
    if lesson:
        url = posixpath.join(document.page.folder, lesson.replace(".qmd", ".html"))
        other = next((doc for doc in built if doc.page.url == url), None)
        if other is None:  # one page may be rendered before the others exist
            return Place(f"{url}#{name}", "another lesson")
        place = _around(other, other.find(f"#{name}"))
        return Place(place.url, f"{escape(other.page.title)}: {place.title}")
    return _around(document, document.find(f"#{name}") if name else question)


def _around(document: Document, node: LexborNode | None) -> Place:
    while node is not None and not (node.tag in ("section", "details") and node.id):
        node = node.parent
    if node is None:
        return Place(document.page.url, escape(document.page.title))
    return Place(f"{document.page.url}#{node.id}", node.css("h2, h3, summary")[0].inner_html or "")
