"""Typeset the mathematics with KaTeX now, so that no reader downloads or waits for it."""

import json
import re
from pathlib import Path

from selectolax.lexbor import LexborNode

from ..deno import run_deno
from ..errors import SiteError
from .document import Document

SHORT = 30  # characters of TeX that are sure to fit a phone's line


def typeset(root: Path, documents: list[Document]) -> None:
    found = [(doc.page, node) for doc in documents for node in doc.tree.css("span.math")]
    if not found:
        return
    formulas = [
        {"tex": node.text(), "display": node.css_matches("span.display")} for _, node in found
    ]
    output = run_deno(root, "run", "--quiet", "assets/typeset.js", stdin=json.dumps(formulas))
    for (page, node), result in zip(found, json.loads(output), strict=True):
        if "error" in result:
            raise SiteError(f"{page.source} has a formula that cannot be set: {result['error']}")
        is_short = node.css_matches("span.inline") and len(node.text()) <= SHORT
        node.inner_html = result["html"]
        if is_short:
            _keep_on_one_line(node)


def _keep_on_one_line(formula: LexborNode) -> None:
    """With the punctuation after it, which a browser would otherwise start a new line with."""
    formula.attrs["class"] = "math inline unbroken"
    following = formula.next
    text = following.text() if following is not None and following.is_text_node else ""
    if following is not None and (marks := re.match(r"[.,:;?)]+", text)):
        formula.insert_child(marks[0])
        following.replace_with(text[marks.end() :])
