"""Draw each kind of block on a slide, as the object that PowerPoint itself would use."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import urljoin
from xml.sax.saxutils import escape

from pptx.enum.shapes import MSO_SHAPE
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls, qn
from pptx.oxml.xmlchemy import BaseOxmlElement
from pptx.shapes.autoshape import Shape
from pptx.slide import Slide
from pptx.text.text import TextFrame
from pptx.util import Length, Pt

from ..figures import Pictures
from ..text import Run, Text
from .content import LIVE, Button, Equation, Listing, Paragraph, Picture, Table
from .equations import MATH, Equations
from .layout import BUTTON_MARK, CELL_PADDING, GAP, INDENT, Box, Placed, column_widths, row_heights
from .theme import CODE_FONT, fill, place

MARKERS = {
    "": "<a:buNone/>",
    "bullet": '<a:buFont typeface="Arial"/><a:buChar char="•"/>',
    "number": '<a:buFont typeface="+mn-lt"/><a:buAutoNum type="arabicPeriod" startAt="{}"/>',
    "letter": '<a:buFont typeface="+mn-lt"/><a:buAutoNum type="alphaUcPeriod" startAt="{}"/>',
}
BASELINES = {"": 0, "sub": -25_000, "super": 30_000}  # in thousandths of a per cent
PLAIN_TABLE = "{2D5ABB26-0587-4C30-8999-92F81FD0307C}"  # Office's "No Style, No Grid"
COMPATIBILITY = "http://schemas.openxmlformats.org/markup-compatibility/2006"
DRAWING_2010 = "http://schemas.microsoft.com/office/drawing/2010/main"


@dataclass
class Painter:
    slide: Slide
    address: str  # of the lesson, which its links are relative to
    pictures: Pictures
    equations: Equations
    free_placeholder: Shape | None  # the first text goes in it, and so shows in the outline

    def draw(self, placed: Placed) -> None:
        shape, box, size = placed.shape, placed.box, placed.size
        match shape:
            case Equation():
                self._equation(shape, box, size)
            case Picture():
                self._picture(shape, box)
            case Table():
                self._table(shape, box, size)
            case Button():
                self._button(shape, box, size)
            case Listing(lines):
                frame = self._text_frame(box)
                self._fill(frame, [self._paragraph(Paragraph(line), size) for line in lines])
            case _:
                self.write(self._text_frame(box), shape, size)

    def write(self, frame: TextFrame, paragraphs: Sequence[Paragraph], size: float) -> None:
        # Office counts on from `startAt`, so every item of a list gives the first one's number.
        first = next((paragraph.count for paragraph in paragraphs if paragraph.marker), 1)
        markup = [
            self._paragraph(paragraph, size, gap=GAP if place else 0, first=first)
            for place, paragraph in enumerate(paragraphs)
        ]
        self._fill(frame, markup)

    def _text_frame(self, box: Box) -> TextFrame:
        shape = self.free_placeholder or self.slide.shapes.add_textbox(*_lengths(box))
        self.free_placeholder = None
        place(shape, box)
        frame = shape.text_frame
        frame.word_wrap, frame.auto_size = True, MSO_AUTO_SIZE.NONE
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = Pt(0)
        return frame

    @staticmethod
    def _fill(frame: TextFrame, paragraphs: Sequence[str]) -> None:
        empty = frame.paragraphs[0]._element
        body = empty.getparent()
        body.remove(empty)
        body.extend(map(parse_xml, paragraphs))

    def _paragraph(
        self, paragraph: Paragraph, size: float, gap: float = 0, first: int = 1, align: str = "l"
    ) -> str:
        indent = Pt(INDENT * size if paragraph.marker else 0)
        runs = "".join(self._run(run, size, paragraph.colour) for run in paragraph.text.runs)
        return (
            f'<a:p {nsdecls("a")}><a:pPr marL="{indent}" indent="{-indent}" algn="{align}">'
            f'<a:spcBef><a:spcPts val="{100 * gap * size:.0f}"/></a:spcBef>'
            f"{MARKERS[paragraph.marker].format(first)}</a:pPr>{runs}"
            f'<a:endParaRPr sz="{100 * size:.0f}"/></a:p>'
        )

    def _run(self, run: Run, size: float, colour: str) -> str:
        font = f'<a:latin typeface="{CODE_FONT}"/>' if run.code else ""
        return (
            f'<a:r><a:rPr lang="en-GB" sz="{100 * size:.0f}" b="{run.bold:d}" i="{run.italic:d}" '
            f'baseline="{BASELINES[run.script]}">{fill(run.colour or colour)}{font}</a:rPr>'
            f"<a:t>{escape(run.text)}</a:t></a:r>"
        )

    def _picture(self, picture: Picture, box: Box) -> None:
        drawing = picture.drawing
        shape = self.slide.shapes.add_picture(io.BytesIO(self.pictures[drawing]), *_lengths(box))
        heights = drawing.row_heights
        shape.crop_top = sum(heights[: picture.row]) / sum(heights)
        shape.crop_bottom = sum(heights[picture.row + 1 :]) / sum(heights)
        shape.element.nvPicPr.cNvPr.set("descr", drawing.alt)

    def _table(self, table: Table, box: Box, size: float) -> None:
        widths = column_widths(table, box.width, size)
        grid = self.slide.shapes.add_table(len(table.rows), len(widths), *_lengths(box)).table
        grid.horz_banding = False
        grid._tbl.tblPr.find(qn("a:tableStyleId")).text = PLAIN_TABLE
        for column, width in zip(grid.columns, widths, strict=True):
            column.width = Pt(width)
        for number, height in enumerate(row_heights(table, widths, size)):
            grid.rows[number].height = Pt(height)
            for column, text in enumerate(table.rows[number]):
                cell = grid.cell(number, column)
                paragraph = Paragraph(text if number else text.in_bold())
                align = "r" if table.right_aligned[column] else "l"
                self._fill(cell.text_frame, [self._paragraph(paragraph, size, align=align)])
                cell.margin_left = cell.margin_right = Pt(CELL_PADDING[0] * size)
                cell.margin_top = cell.margin_bottom = Pt(CELL_PADDING[1] * size)
                cell.vertical_anchor = MSO_ANCHOR.MIDDLE
                rule = fill("line" if number else "ink")
                cell._tc.tcPr.append(parse_xml(f'<a:lnB {nsdecls("a")} w="{Pt(1)}">{rule}</a:lnB>'))

    def _equation(self, equation: Equation, box: Box, size: float) -> None:
        """An equation, with the picture of it that a program without equations shows instead."""
        if equation.is_key:
            self._rectangle(box, "wash").name = "Behind the key formula"
        formula = self.equations[equation.tex]
        width, height = formula.width * size, formula.height * size
        left, top = box.left + (box.width - width) / 2, box.top + (box.height - height) / 2
        lengths = _lengths(Box(left, top, width, height))
        picture = self.slide.shapes.add_picture(io.BytesIO(formula.png), *lengths).element
        picture.nvPicPr.cNvPr.set("descr", equation.words)
        editable = self.slide.shapes.add_textbox(*lengths)
        editable.name = "Equation"
        editable.text_frame.vertical_anchor = MSO_ANCHOR.MIDDLE
        editable.text_frame.auto_size = MSO_AUTO_SIZE.NONE
        holder = parse_xml(f'<a14:m xmlns:a14="{DRAWING_2010}"/>')
        holder.append(_at_size(formula.omml, size))
        editable.text_frame.paragraphs[0]._element.append(holder)
        either = parse_xml(
            f'<mc:AlternateContent xmlns:mc="{COMPATIBILITY}">'
            f'<mc:Choice xmlns:a14="{DRAWING_2010}" Requires="a14"/><mc:Fallback/>'
            "</mc:AlternateContent>"
        )
        picture.addprevious(either)
        either[0].append(editable.element)
        either[1].append(picture)

    def _button(self, button: Button, box: Box, size: float) -> None:
        shape = self._rectangle(box, LIVE)
        shape.name = "Link"
        shape.click_action.hyperlink.address = urljoin(self.address, button.link)
        label = Paragraph(Text.of(button.words + BUTTON_MARK).in_bold(), colour="paper")
        self._fill(shape.text_frame, [self._paragraph(label, size, align="ctr")])

    def _rectangle(self, box: Box, colour: str) -> Shape:
        shape = self.slide.shapes.add_shape(MSO_SHAPE.RECTANGLE, *_lengths(box))
        shape.element.remove(shape.element.find(qn("p:style")))  # an outline and a shadow
        shape.element.spPr.append(parse_xml(fill(colour)))
        return shape


def _at_size(omml: bytes, size: float) -> BaseOxmlElement:
    """Word's equation as PowerPoint has it, where every run gives its own size and font."""
    equation = parse_xml(omml)
    look = f'<a:rPr {nsdecls("a")} sz="{100 * size:.0f}"><a:latin typeface="Cambria Math"/></a:rPr>'
    for text in equation.iter(f"{{{MATH}}}t"):
        text.addprevious(parse_xml(look))
    return equation


def _lengths(box: Box) -> tuple[Length, Length, Length, Length]:
    return Pt(box.left), Pt(box.top), Pt(box.width), Pt(box.height)
