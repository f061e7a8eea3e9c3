"""The path through the course on the home page, with what each stop counts as progress."""

from html import escape

from selectolax.lexbor import LexborNode

from ..outline import parts
from .answers import ASKED
from .document import Document

# A stop counts the first of these kinds of record that its page has.
COUNTED = {"question": ".question", "exercise": "[data-exercise]", "challenge": "section.challenge"}


def fill_home(home: Document, documents: list[Document]) -> None:
    stops = {document.page: _stop(document) for document in documents}
    html, earlier = "", 0
    for part, pages in parts(list(stops)).items():
        html += (
            f"<h3>{escape(part.heading)}</h3><p>{escape(part.description)}</p>"
            f'<ol class="path" style="counter-reset: stop {earlier}">'
            f"{''.join(stops[page] for page in pages)}</ol>"
        )
        earlier += len(pages)
    home.find("#path-lessons").inner_html = html
    labs = "".join(stop for page, stop in stops.items() if page.folder == "labs")
    home.find("#path-labs").inner_html = f'<ul class="path">{labs}</ul>'
    # The review also asks the problems of pages that are no stop, such as the reference.
    lessons = [document for document in documents if document.page.folder == "lessons"]
    asked = [node for document in lessons for node in document.tree.css(ASKED)]
    home.find("#review-due").attrs["data-reviewed"] = _names(asked)


def _stop(document: Document) -> str:
    page, tree = document.page, document.tree
    progress = ""
    if kind := next((kind for kind, selector in COUNTED.items() if tree.css(selector)), None):
        progress = (
            f' data-kind="{kind}" data-counted="{_names(tree.css(COUNTED[kind]))}"'
            f' data-reviewed="{_names(tree.css(ASKED))}"'
        )
    facts = ["Notebook"] if page.source.suffix == ".ipynb" else []
    facts += [f"{page.minutes} min"] if page.minutes else []
    return (
        f'<li{progress}><a href="{page.url}">{escape(page.title)}</a>'
        f"<p>{escape(page.description)}</p>"
        f'<p class="status"><span>{", ".join(facts)}</span><span class="done"></span></p></li>'
    )


def _names(nodes: list[LexborNode]) -> str:
    return " ".join(node.attributes.get("data-exercise") or node.id or "" for node in nodes)
