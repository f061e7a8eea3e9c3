"""Write each lesson's deck."""

from copy import deepcopy
from pathlib import Path

from pptx.enum.shapes import PP_PLACEHOLDER
from pptx.shapes.autoshape import Shape
from pptx.slide import Slide as DeckSlide
from selectolax.lexbor import LexborNode

from ...finish.document import Document
from ...outline import Page
from .. import names
from ..figures import Pictures
from ..inline import text_of
from ..text import Text
from ..tools import Tools
from .content import Equation, Listing, Paragraph
from .equations import Equations, typeset
from .footers import sections_tested
from .layout import SIZES, Laid, lay_out, title_size
from .plan import plan
from .shapes import Painter
from .terms import terms_of
from .theme import COVER, WITH_TEXT, WITHOUT_TEXT, empty_deck

COURSE = "Learn regularization"
GLOSSARY = "glossary"


def write_decks(lessons: list[Document], pictures: Pictures, tools: Tools, site: Path) -> None:
    """A page for look-up, such as the glossary, gets no deck."""
    glossary = next((doc.find("main") for doc in lessons if doc.page.source.stem == GLOSSARY), None)
    plans = {
        lesson: plan(
            lesson.find("main"), terms_of(lesson.page, glossary), sections_tested(lesson, lessons)
        )
        for lesson in lessons
        if lesson.page.part
    }
    blocks = [block for slides in plans.values() for slide in slides for block in slide.blocks]
    equations = typeset((block.tex for block in blocks if isinstance(block, Equation)), tools)
    for lesson, slides in plans.items():
        deck = Deck(lesson.page, pictures, equations)
        deck.add_cover(lesson.find("main"))
        for slide in slides:
            for laid in lay_out(slide, equations):
                deck.add(laid)
        deck.file.save(str(site / names.deck(lesson.page)))


class Deck:
    def __init__(self, page: Page, pictures: Pictures, equations: Equations) -> None:
        self.page, self.pictures, self.equations = page, pictures, equations
        self.file = empty_deck()
        about = self.file.core_properties
        about.title, about.subject = page.title, page.description
        about.author = about.last_modified_by = COURSE
        about.comments = ""

    def add_cover(self, main: LexborNode) -> None:
        slide = self._new_slide(COVER)
        title, subtitle = slide.placeholders
        title.text = self.page.title
        where = f"{COURSE} · {self.page.part.heading}" if self.page.part else COURSE
        lines = [
            Paragraph(Text.of(line), colour="paper") for line in (self.page.description, where)
        ]
        self._painter(slide).write(subtitle.text_frame, lines, SIZES[2])
        facts = zip(main.css(".lesson-facts dt"), main.css(".lesson-facts dd"), strict=True)
        _annotate(slide, [f"{name.text()}: {text_of(fact).plain()}" for name, fact in facts][:2])

    def add(self, laid: Laid) -> None:
        content = laid.slide
        has_text = any(isinstance(placed.shape, list | Listing) for placed in laid.shapes)
        slide = self._new_slide(WITH_TEXT if has_text else WITHOUT_TEXT)
        title, *body = slide.placeholders
        painter = self._painter(slide, *body)
        heading = Paragraph(Text.of(content.title).in_bold(), colour=content.colour)
        painter.write(title.text_frame, [heading], title_size(content.title))
        for placed in laid.shapes:
            painter.draw(placed)
        _add_footer(slide, f"{self.page.title} · {content.section}")
        _annotate(slide, content.notes)

    def _new_slide(self, layout: str) -> DeckSlide:
        return self.file.slides.add_slide(self.file.slide_layouts.get_by_name(layout))

    def _painter(self, slide: DeckSlide, body: Shape | None = None) -> Painter:
        address = names.site_address() + self.page.url
        return Painter(slide, address, self.pictures, self.equations, body)


def _add_footer(slide: DeckSlide, words: str) -> None:
    """A slide shows its layout's footer and number only if it holds copies of them."""
    for shape in slide.slide_layout.placeholders:
        kind = shape.placeholder_format.type
        if kind in (PP_PLACEHOLDER.FOOTER, PP_PLACEHOLDER.SLIDE_NUMBER):
            copy = deepcopy(shape.element)
            copy.nvSpPr.cNvPr.id = slide.shapes.element.max_shape_id + 1
            slide.shapes.element.append(copy)
            if kind == PP_PLACEHOLDER.FOOTER:
                slide.shapes[-1].text = words


def _annotate(slide: DeckSlide, notes: list[str]) -> None:
    if notes:
        slide.notes_slide.notes_text_frame.text = "\n\n".join(notes)
