"""The lessons' figures, each whole in one SVG and one PNG."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from html import escape

from selectolax.lexbor import LexborNode

from ...figures.palette import PAPER
from .png import compact
from .tools import Tools

MARGIN = 4  # points round each panel, for a label that overhangs it
FONT = "DejaVu Sans, Verdana, sans-serif"  # the labels were laid out in the first


@dataclass(frozen=True)
class Panel:
    width: float
    height: float
    markup: str


@dataclass(frozen=True)
class Drawing:
    """What one call of `show` put on a page. Sizes are in points, and include the margins."""

    alt: str
    rows: tuple[tuple[Panel, ...], ...]

    @property
    def width(self) -> float:
        return max(sum(panel.width for panel in row) for row in self.rows)

    @property
    def row_heights(self) -> list[float]:
        return [max(panel.height for panel in row) for row in self.rows]

    def svg(self) -> str:
        placed, top = [], 0.0
        for row, row_height in zip(self.rows, self.row_heights, strict=True):
            left = 0.0
            for panel in row:
                corner = f"{left + MARGIN:g} {top + MARGIN:g}"
                placed.append(f'<g transform="translate({corner})">{panel.markup}</g>')
                left += panel.width
            top += row_height
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
            f'width="{self.width:g}pt" height="{top:g}pt" viewBox="0 0 {self.width:g} {top:g}" '
            f'font-family="{FONT}" stroke-linejoin="round" role="img">'
            f'<title>{escape(self.alt)}</title><rect width="100%" height="100%" fill="{PAPER}"/>'
            f"{''.join(placed)}</svg>"
        )


Pictures = Mapping[Drawing, bytes]  # the PNG of each


def read_drawing(node: LexborNode) -> Drawing:
    """`node` is a `.panels`, whose other class gives the number of panels in a row."""
    (columns,) = map(int, re.findall(r"panels-(\d)", node.attributes["class"] or ""))
    panels = [_panel(svg) for svg in node.css("svg")]
    rows = [tuple(panels[start : start + columns]) for start in range(0, len(panels), columns)]
    return Drawing(node.attributes["aria-label"] or "", tuple(rows))


def _panel(svg: LexborNode) -> Panel:
    _, _, width, height = map(float, (svg.attributes["viewBox"] or "").split())
    # XML has no &nbsp;, and older editors follow a link only in the xlink form.
    markup = (svg.inner_html or "").replace("&nbsp;", "&#160;").replace(" href=", " xlink:href=")
    return Panel(width + 2 * MARGIN, height + 2 * MARGIN, markup)


def cited_figures(prompt: LexborNode, page: LexborNode) -> list[LexborNode]:
    """The page's figures that a question's prompt refers to by number."""
    targets = dict.fromkeys(link.attrs["href"] or "" for link in prompt.css('a[href^="#fig-"]'))
    return [page.css(target)[0] for target in targets]


def rasterize(pages: Iterable[LexborNode], tools: Tools) -> Pictures:
    drawings = [read_drawing(node) for page in pages for node in page.css(".panels")]
    images = [
        f'#image(bytes({json.dumps(drawing.svg(), ensure_ascii=False)}), format: "svg", '
        f"width: {drawing.width:g}pt)"
        for drawing in drawings
    ]
    return dict(zip(drawings, map(compact, tools.rasterize(images, ground=PAPER)), strict=True))
