"""Gather every lesson's questions and problems, as rendered, onto the review page."""

import posixpath
from html import escape
from urllib.parse import urlsplit

from selectolax.lexbor import LexborNode

from ..errors import SiteError
from ..outline import Page, parts
from .answers import ASKED, taught_in
from .document import Document, copy_of, element


def fill_review(review: Document, documents: list[Document]) -> None:
    cards: dict[str | None, str] = {}
    asking = [doc for doc in documents if doc.page.folder == "lessons" and doc.tree.css(ASKED)]
    for document in asking:
        for question in document.tree.css(ASKED):
            if question.id in cards:
                raise SiteError(
                    f"{document.page.source}: another lesson has a question #{question.id}. "
                    "Progress is saved by id, so give the newer one its own."
                )
            # A figure may be copied twice, and each copy needs its own ids.
            card = _card(document, question, documents).replace("svg-", f"svg{len(cards)}-")
            cards[question.id] = card
    review.find("#review-questions").inner_html = "".join(cards.values())
    has_problems = review.tree.css_first(".problem") is not None
    review.find("#review-lesson").inner_html = _choices([doc.page for doc in asking], has_problems)


def _card(document: Document, original: LexborNode, built: list[Document]) -> str:
    page, question = document.page, copy_of(original)
    # A figure that only the feedback mentions would give the answer away.
    mentioned = [link.attrs["href"] or "" for link in question.css('.prompt a[href^="#fig-"]')]
    for target in dict.fromkeys(mentioned):
        if question.css_first(target) is None:
            question.css(".prompt")[0].insert_child(copy_of(document.find(target)))
    for node in question.css(f"[id]:not({ASKED}, svg *), [aria-describedby]"):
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
    place = taught_in(document, original, built)
    source = f'<a href="{place.url}">{place.title}</a>'
    question.insert_child(element(f'<p class="taught-in">Taught in {source}</p>'))
    return question.html or ""


def _choices(asking: list[Page], has_problems: bool) -> str:
    def options(pages: list[Page]) -> str:
        return "".join(f"<option>{escape(page.title)}</option>" for page in pages)

    problems = '<option value="problems">Calculation problems</option>' if has_problems else ""
    return f'<option value="">All lessons</option>{problems}' + "".join(
        f'<optgroup label="{escape(part.heading)}">{options(pages)}</optgroup>'
        for part, pages in parts(asking).items()
    )
