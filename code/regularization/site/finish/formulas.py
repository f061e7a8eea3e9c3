"""Typeset the mathematics with KaTeX now, so that no reader downloads or waits for it."""

import json
from pathlib import Path

from ..deno import run_deno
from ..errors import SiteError
from .document import Document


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
        node.inner_html = result["html"]
