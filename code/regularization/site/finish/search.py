"""The search index: every section's words, what learners ask of it, and the glossary."""

import json
import posixpath
from collections import defaultdict
from pathlib import Path

import yaml
from selectolax.lexbor import LexborNode

from .answers import ASKED, taught_in
from .document import Document

# Quarto takes a search.json for its own, and warns on each edit that it is corrupt.
INDEX_NAME = "search-index.json"
NOISE = "svg, script, style, template, noscript, .katex-html, annotation, [hidden]"
ANSWERS = f"{ASKED}, .hint, .solution"
ELSEWHERE = "h1, .lesson-facts, .buttons, .path, #pager, #review, #glossary-terms"
PLACES = "section[id], details.aside[id]"


def write_search_index(documents: list[Document], root: Path, site: Path) -> None:
    asked = yaml.safe_load((root / "lessons/_asked.yml").read_text(encoding="utf-8"))
    questions = _questions_by_place(documents)
    sections = [
        {
            "url": url,
            "page": document.page.title,
            "heading": heading,
            "text": text,
            "asked": asked.get(url.replace(".html", ""), []),
            "questions": " ".join(questions[url]),  # never shown, since it holds the answers
        }
        for document in documents
        if document.page.url != "404.html"
        for url, heading, text in _sections(document)
    ]
    terms = [term for document in documents for term in _terms(document)]
    index = json.dumps({"sections": sections, "terms": terms}, ensure_ascii=False)
    (site / INDEX_NAME).write_text(index, encoding="utf-8")


def _sections(document: Document) -> list[tuple[str, str, str]]:
    page, main = document.page, _without(document.find("main"), f"{ANSWERS}, {ELSEWHERE}")
    sections = []
    for place in reversed(main.css(PLACES)):  # inner ones first, so each word is listed once
        heading = place.css_first("h2, h3, h4, summary")
        if heading is not None:
            title = _words(heading)
            heading.decompose()
            sections.append((f"{page.url}#{place.id}", title, _words(place)))
            place.decompose()
    return [(page.url, page.title, _words(main)), *reversed(sections)]


def _questions_by_place(documents: list[Document]) -> dict[str, list[str]]:
    """Questions are put as learners put them, so their words lead to the section that answers."""
    asked = defaultdict(list)
    for document in documents:
        if document.page.folder == "lessons":
            for question in document.tree.css(".question"):
                kept = _without(question, '.question-label, .verdict, [data-correct="false"]')
                asked[taught_in(document, question, documents).url].append(_words(kept))
    return asked


def _terms(document: Document) -> list[dict[str, object]]:
    terms: list[dict[str, object]] = []
    links, meanings = (document.tree.css(f"#glossary-terms {part}") for part in ("dt a", "dd"))
    for link, meaning in zip(links, meanings, strict=True):
        others = "".join(_words(node) for node in meaning.css(".also")).removeprefix("Also: ")
        terms.append(
            {
                "name": _words(link),
                "also": others.split(", ") if others else [],
                "meaning": _words(_without(meaning, ".also")),
                "url": posixpath.normpath(f"{document.page.folder}/{link.attrs['href']}"),
            }
        )
    return terms


def _without(node: LexborNode, selector: str) -> LexborNode:
    copy = node.clone()
    for unwanted in reversed(copy.css(f"{NOISE}, {selector}")):
        unwanted.decompose()
    return copy


def _words(node: LexborNode) -> str:
    return " ".join(node.text().split())
