"""The lessons' figures, each whole in one SVG and one PNG, and the archive that holds them."""

import json
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path

from selectolax.lexbor import LexborNode

from ...figures.palette import PAPER
from .inline import has_class, label_of, text_of
from .png import compact
from .text import Text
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


@dataclass(frozen=True)
class Setting:
    """What a drawing belongs to on its page."""

    name: str  # such as "figure-3-dead-zone"
    caption: Text


def setting_of(drawing: LexborNode) -> Setting:
    """A numbered figure has a caption. A question's has its prompt, and any other its heading."""
    holder = drawing.parent
    while holder is not None:
        if (holder.id or "").startswith("fig-"):
            caption = text_of(holder.css("figcaption")[0])
            return Setting(_name(caption.letters.split(":")[0], holder), caption)
        if has_class(holder, "question"):
            label = label_of(holder)
            prompt = text_of(*holder.css(".prompt > p"))
            return Setting(_name(label, holder), Text.joined([Text.of(f"{label}:"), prompt]))
        if holder.tag == "section":
            return Setting(holder.id or "", text_of(holder.css("h2, h3")[0]))
        holder = holder.parent
    return Setting("opening", Text.of("The opening puzzle"))


def _name(label: str, holder: LexborNode) -> str:
    topic = (holder.id or "").partition("-")[2]
    return "-".join([*label.lower().split(), topic])


def write_archive(pages: Mapping[str, LexborNode], pictures: Pictures, target: Path) -> None:
    """`pages` has each lesson under its name, in the course's order."""
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, (lesson, page) in enumerate(pages.items(), start=1):
            nodes = page.css(".panels")
            settings = [setting_of(node) for node in nodes]
            names = _distinct([setting.name for setting in settings])
            for node, setting, name in zip(nodes, settings, names, strict=True):
                drawing, path = read_drawing(node), f"figures/{number:02}-{lesson}/{name}"
                words = f"{setting.caption.plain()}\n\nAlternative text: {drawing.alt}\n"
                archive.writestr(f"{path}.svg", drawing.svg())
                archive.writestr(f"{path}.png", pictures[drawing], zipfile.ZIP_STORED)
                archive.writestr(f"{path}.txt", words)


def _distinct(names: Sequence[str]) -> list[str]:
    """Drawings that share a setting are numbered."""
    return [
        name if names.count(name) == 1 else f"{name}-{names[: place + 1].count(name)}"
        for place, name in enumerate(names)
    ]
