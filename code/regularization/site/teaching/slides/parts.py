"""A built lesson as a flat list of its parts, and each part as blocks for a slide."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from selectolax.lexbor import LexborNode

from ..figures import read_drawing
from ..inline import has_class, tex_of, text_of
from ..text import Run, Text
from .content import Block, Equation, Listing, Paragraph, Picture, Table

Kind = Literal[
    "heading",
    "prose",
    "formula",
    "list",
    "table",
    "listing",
    "figure",
    "key",
    "question",
    "try",
    "widget",
    "aside",
]
KINDS: dict[str, Kind] = {  # by class, or else by tag
    "question": "question",
    "problem": "question",
    "key": "key",
    "try": "try",
    "aside": "aside",
    "panels": "figure",
    "figure": "figure",
    "h2": "heading",
    "h3": "heading",
    "p": "prose",
    "ul": "list",
    "ol": "list",
    "table": "table",
    "pre": "listing",
}
# Pandoc's classes for keywords, comments, strings and numbers.
CODE_COLOURS = {"kw": "purple", "cf": "purple", "im": "purple", "co": "muted", "st": "green"}
CODE_COLOURS |= {"dv": "penalty", "fl": "penalty"}


@dataclass(frozen=True)
class Part:
    kind: Kind
    nodes: tuple[LexborNode, ...]  # more than one only for a stretch of prose

    @property
    def node(self) -> LexborNode:
        return self.nodes[0]

    @cached_property
    def text(self) -> Text:
        return text_of(*self.nodes)


def parts_of(holder: LexborNode) -> Iterator[Part]:
    for node in holder.iter():
        names = [*(node.attributes.get("class") or "").split(), node.tag or ""]
        kind = next((KINDS[name] for name in names if name in KINDS), None)
        if kind == "prose":
            yield from _around_formulas(node)
        elif kind:
            yield Part(kind, (node,))
        elif node.attributes.get("role") == "group" or node.tag == "input":
            yield Part("widget", (node,))
        elif node.tag in ("section", "div", "label", "form"):
            yield from parts_of(node)


def _around_formulas(paragraph: LexborNode) -> Iterator[Part]:
    words: list[LexborNode] = []
    for node in [*paragraph.iter(include_text=True), None]:
        if node is not None and (node.is_text_node or not has_class(node, "display")):
            words.append(node)
            continue
        if text_of(*words).runs:
            yield Part("prose", tuple(words))
        if node is not None:
            yield Part("formula", (node,))
        words = []


def blocks_within(holder: LexborNode) -> list[Block]:
    return [block for part in parts_of(holder) for block in blocks_of(part)]


def blocks_of(part: Part) -> list[Block]:
    """The whole of a part. One that only works on a web page has no blocks."""
    match part.kind:
        case "prose":
            return [Paragraph(part.text)]
        case "formula":
            return [Equation(tex_of(part.node), part.text.plain())]
        case "list":
            return list(list_items(part.node))
        case "table":
            return [_table(part.node)]
        case "listing":
            return [Listing(tuple(_lines(part.node)))]
        case "figure":
            return list(pictures_of(part.node))
        case "key":
            return [
                replace(block, is_key=True) if isinstance(block, Equation) else block
                for block in blocks_within(part.node)
            ]
    return []


def list_items(node: LexborNode) -> list[Paragraph]:
    return [
        Paragraph(text_of(item), "number" if node.tag == "ol" else "bullet", count)
        for count, item in enumerate(node.iter(), start=1)
    ]


def pictures_of(figure: LexborNode) -> list[Picture]:
    drawings = [read_drawing(node) for node in figure.css(".panels")]
    return [Picture(drawing, row) for drawing in drawings for row in range(len(drawing.rows))]


def _table(node: LexborNode) -> Table:
    rows = [list(row.iter()) for row in node.css("tr")]
    right_aligned = tuple("right" in (cell.attributes.get("style") or "") for cell in rows[-1])
    return Table(tuple(tuple(text_of(cell) for cell in row) for row in rows), right_aligned)


def _lines(pre: LexborNode) -> list[Text]:
    highlighted = pre.css("code > span")
    if not highlighted:
        return [Text((Run(line, code=True),)) for line in pre.text().splitlines()]
    return [Text(tuple(map(_token, line.iter(include_text=True)))) for line in highlighted]


def _token(node: LexborNode) -> Run:
    kind = "" if node.is_text_node else node.attributes.get("class") or ""
    return Run(node.text(), code=True, colour=CODE_COLOURS.get(kind, ""))
