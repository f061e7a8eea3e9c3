"""The search index: the words of every section, without drawings, answers or hints."""

import json
from pathlib import Path

from selectolax.lexbor import LexborNode

from .document import Document, copy_of

UNSEARCHED = ("404.html", "review.html")
NOISE = "svg, script, style, template, noscript, .katex-html, annotation, [hidden]"
ANSWERS = ".question, .hint, .solution"
PLACES = "section[id], details.aside[id]"


def write_search_index(documents: list[Document], site: Path) -> None:
    entries = []
    for document in documents:
        page = document.page
        if page.url in UNSEARCHED:
            continue
        main = copy_of(document.find("main"))
        for node in reversed(main.css(f"{NOISE}, {ANSWERS}, h1, .buttons, .path, #pager")):
            node.decompose()
        sections = []
        for place in reversed(main.css(PLACES)):  # inner ones first, so each word is listed once
            heading = place.css_first("h2, h3, h4, summary")
            if heading is not None:
                title = _words(heading)
                heading.decompose()
                sections.append((f"{page.url}#{place.id}", title, _words(place)))
                place.decompose()
        entries += [
            {"url": url, "page": page.title, "heading": title, "text": text}
            for url, title, text in [(page.url, page.title, _words(main)), *reversed(sections)]
        ]
    (site / "search.json").write_text(json.dumps(entries, ensure_ascii=False), encoding="utf-8")


def _words(node: LexborNode) -> str:
    return " ".join(node.text().split())
