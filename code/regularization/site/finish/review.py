"""Gather every lesson's questions, as rendered, onto the review page."""

import posixpath
from html import escape
from urllib.parse import urlsplit

from selectolax.lexbor import LexborNode

from ..errors import SiteError
from .document import Document, copy_of, element


def fill_review(review: Document, documents: list[Document]) -> None:
    cards: dict[str | None, str] = {}
    for document in documents:
        if document.page.folder != "lessons":
            continue
        for question in document.tree.css(".question"):
            if question.id in cards:
                raise SiteError(
                    f"{document.page.source}: another lesson has a question #{question.id}. "
                    "Progress is saved by id, so give the newer one its own."
                )
            # A figure may be copied twice, and each copy needs its own ids.
            card = _card(document, question).replace("svg-", f"svg{len(cards)}-")
            cards[question.id] = card
    review.find("#review-questions").inner_html = "".join(cards.values())


def _card(document: Document, original: LexborNode) -> str:
    page, question = document.page, copy_of(original)
    mentioned = [link.attrs["href"] or "" for link in question.css('a[href^="#fig-"]')]
    for target in dict.fromkeys(mentioned):
        if question.css_first(target) is None:
            question.css(".prompt")[0].insert_child(copy_of(document.find(target)))
    for node in question.css("[id]:not(.question):not(svg *), [aria-describedby]"):
        for attribute in {"id", "aria-describedby"} & node.attributes.keys():
            del node.attrs[attribute]
    for link in question.css("a[href]"):
        href = link.attrs["href"] or ""
        if not urlsplit(href).scheme:
            local = page.url + href if href.startswith("#") else f"{page.folder}/{href}"
            link.attrs["href"] = posixpath.normpath(local)
    question.css(".question-label")[0].inner_html = escape(page.title)
    question.attrs["aria-label"] = f"Question from {page.title}"
    question.attrs["data-lesson"] = page.title
    question.insert_child(element(_source_link(document, original)))
    return question.html or ""


def _source_link(document: Document, question: LexborNode) -> str:
    """A link to the section that the question names in `from`, or else the one it stands in."""
    named = question.attributes.get("data-from")
    section = document.find(f"#{named}") if named else question.parent
    while section is not None and section.tag != "section":
        section = section.parent
    url, title = document.page.url, escape(document.page.title)
    if section is not None:
        url, title = f"{url}#{section.id}", section.css("h2, h3")[0].inner_html or ""
    return f'<p class="taught-in">Taught in <a href="{url}">{title}</a></p>'
