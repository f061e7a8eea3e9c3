"""A piece of a built page as HTML that stands alone inside another system."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from html import escape

from selectolax.lexbor import LexborNode

from ..figures import Pictures, read_drawing
from ..inline import has_class, tex_of

FILES = "@@PLUGINFILE@@/"  # what Moodle writes before an attached file's name
CSS_PIXELS_PER_POINT = 4 / 3
KEPT = {"p", "strong", "em", "code", "pre", "ul", "ol", "li", "sub", "sup"}
KEPT |= {"table", "thead", "tbody", "tr", "th", "td"}


@dataclass(frozen=True)
class Html:
    markup: str
    files: Mapping[str, bytes] = field(default_factory=dict)  # the pictures that it shows


@dataclass
class Exporter:
    """Keeps the words and their structure, and drops the site's classes, links and scripts."""

    pictures: Pictures
    blanks: Mapping[str, str] = field(default_factory=dict)  # a problem's numbers

    def html(self, *nodes: LexborNode) -> Html:
        drawings = [read_drawing(drawn) for node in nodes for drawn in node.css(".panels")]
        files = {_file_name(self.pictures[each]): self.pictures[each] for each in drawings}
        return Html("".join(map(self._markup, nodes)).strip(), files)

    def _markup(self, node: LexborNode) -> str:
        if node.is_text_node:
            return escape(node.text(), quote=False)
        if has_class(node, "katex"):
            return _formula(node)
        if has_class(node, "panels"):
            return self._image(node)
        # Each system has its own boxes and its own "right". A problem's script holds its answers.
        if node.tag in ("form", "script") or has_class(node, "verdict"):
            return ""
        if blank := node.attributes.get("data-blank"):
            return self.blanks[blank]
        inner = "".join(map(self._markup, node.iter(include_text=True)))
        if node.tag == "figcaption":
            return f"<p>{inner}</p>"
        if node.tag in ("th", "td"):
            style = f"padding: 2px 12px; {node.attributes.get('style') or ''}".strip()
            return f'<{node.tag} style="{style}">{inner}</{node.tag}>'
        return f"<{node.tag}>{inner}</{node.tag}>" if node.tag in KEPT else inner

    def _image(self, node: LexborNode) -> str:
        drawing = read_drawing(node)
        name = _file_name(self.pictures[drawing])
        width = round(drawing.width * CSS_PIXELS_PER_POINT)
        return (
            f'<p><img src="{FILES}{name}" alt="{escape(drawing.alt)}" width="{width}" '
            'style="max-width: 100%; height: auto;"></p>'
        )


def _formula(node: LexborNode) -> str:
    r"""Both systems give MathJax whatever stands between \( and \)."""
    tex = re.sub(r"\s+", " ", tex_of(node))
    style = r"\displaystyle " if node.css('math[display="block"]') else ""
    return rf"\({style}{escape(tex, quote=False)}\)"


def _file_name(png: bytes) -> str:
    """Not after its topic, which could hint at the answer."""
    return f"figure-{hashlib.sha256(png).hexdigest()[:12]}.png"
