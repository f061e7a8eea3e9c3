"""Read a paragraph of a built page as `Text`, with its formulas written along the line.

Only PowerPoint shows an equation inside a sentence: other programs drop it, or the whole box. So
such a formula becomes italics and subscripts, and a fraction gets a slash.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from selectolax.lexbor import LexborNode

from .text import Run, Script, Text

SPACE = "\N{NO-BREAK SPACE}"
RELATIONS = set("=<>≤≥≈≠∝←→∼∈")
OPERATIONS = set("+−×⋅±")
ENDS_A_TERM = RELATIONS | OPERATIONS | set(",)")
CLOSERS = set(")]}∣∥")
APPLIED = "\N{FUNCTION APPLICATION}"
COMBINING = {"ˉ": "\u0304", "‾": "\u0304", "^": "\u0302", "~": "\u0303"}
SCRIPTS: dict[str, tuple[Script, ...]] = {
    "msub": ("sub",),
    "munder": ("sub",),
    "msup": ("super",),
    "msubsup": ("sub", "super"),
    "munderover": ("sub", "super"),
}
BLOCKS = ("p", "li", "br", "td", "th", "summary", "dt", "dd")


def text_of(*nodes: LexborNode) -> Text:
    runs: list[Run] = []
    for run in (run for node in nodes for run in _runs(node, Run(""))):
        words = re.sub(r"[ \n]+", " ", run.text)
        if not runs or runs[-1].text.endswith(" "):
            words = words.lstrip(" ")
        if words:
            runs.append(replace(run, text=words))
    text = Text(tuple(runs))
    return text.between(0, len(text.letters.rstrip(" ")))


def tex_of(formula: LexborNode) -> str:
    return formula.css("annotation")[0].text().strip()


def label_of(question: LexborNode) -> str:
    """Such as "Question 3" or "Problem 1"."""
    return question.css(".question-label")[0].text()


def has_class(node: LexborNode, name: str) -> bool:
    return name in (node.attributes.get("class") or "").split()


def _runs(node: LexborNode, style: Run) -> Iterator[Run]:
    if node.is_text_node:
        yield replace(style, text=node.text())
    elif has_class(node, "katex"):
        yield from _formula(node.css("semantics > *")[0], style)
    elif node.tag not in ("svg", "script", "form", "button"):
        for child in node.iter(include_text=True):
            yield from _runs(child, _styled(node, style))
        if node.tag in BLOCKS:
            yield Run(" ")


def _styled(node: LexborNode, style: Run) -> Run:
    match node.tag:
        case "strong":
            return replace(style, bold=True)
        case "em":
            return replace(style, italic=True)
        case "code":
            return replace(style, code=True)
        case "sub":
            return replace(style, script="sub")
        case "sup":
            return replace(style, script="super")
        case "a":
            return replace(style, link=node.attributes.get("href") or "")
    return style


def _formula(node: LexborNode, style: Run) -> Iterator[Run]:
    """The runs of an element of MathML."""
    parts = list(node.iter())
    if node.tag in SCRIPTS:
        yield from _formula(parts[0], style)
        for part, script in zip(parts[1:], SCRIPTS[node.tag], strict=True):
            yield from _script(part, script, style)
    elif node.tag == "mover":
        *before, last = _formula(parts[0], style)
        accent = COMBINING.get(parts[1].text(), parts[1].text())
        yield from [*before, replace(last, text=last.text + accent)]
    elif node.tag == "mfrac":
        yield from _fraction(node, style)
    elif node.tag == "msqrt":
        yield replace(style, text="√")
        yield from _bracketed(_formula(parts[0], style), style, when=len(node.text()) > 1)
    elif parts:
        for part in parts:
            yield from _formula(part, style)
    elif node.text() == "∣":  # which few text fonts have
        yield replace(style, text="|")
    elif node.tag == "mo":
        yield replace(style, text=_spaced(node, tight=bool(style.script)), italic=False)
    else:
        is_variable = node.tag == "mi" and len(node.text()) == 1
        upright = node.attributes.get("mathvariant") == "normal"
        text = SPACE if node.tag == "mspace" else node.text()
        yield replace(style, text=text, italic=is_variable and not upright)


def _script(node: LexborNode, script: Script, style: Run) -> Iterator[Run]:
    """Text has one level of scripts, so a script's own script takes Unicode's small letters."""
    runs = _formula(node, replace(style, script=script))
    if style.script:
        yield replace(style, text=Text(tuple(runs)).plain())
    else:
        yield from runs


def _spaced(operator: LexborNode, tight: bool) -> str:
    sign, before, after = operator.text(), operator.prev, operator.next
    if sign == APPLIED:
        following = after or (operator.parent and operator.parent.next)
        return "" if following and following.text().startswith("(") else SPACE
    follows_a_value = before is not None and (before.tag != "mo" or before.text() in CLOSERS)
    if tight:
        return sign
    if sign in RELATIONS or (sign in OPERATIONS and follows_a_value):
        return f"{SPACE}{sign}{SPACE}"
    return sign + SPACE if sign == "," else sign


def _fraction(node: LexborNode, style: Run) -> Iterator[Run]:
    """(λ/2m)w where it multiplies what follows, and λ/(2m) where it stands alone."""
    above, below = node.iter()
    is_factor = node.next is not None and node.next.text() not in ENDS_A_TERM
    is_product = below.tag == "mrow" and not is_factor
    runs = [
        *_bracketed(_formula(above, style), style, when=_is_sum(above)),
        replace(style, text="/"),
        *_bracketed(_formula(below, style), style, when=_is_sum(below) or is_product),
    ]
    yield from _bracketed(runs, style, when=is_factor)


def _is_sum(node: LexborNode) -> bool:
    return node.tag == "mrow" and any(part.text() in OPERATIONS | {"/"} for part in node.iter())


def _bracketed(runs: Iterable[Run], style: Run, when: bool) -> list[Run]:
    if when:
        return [replace(style, text="("), *runs, replace(style, text=")")]
    return list(runs)
