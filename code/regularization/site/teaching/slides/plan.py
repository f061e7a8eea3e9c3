"""Choose a lesson's slides: what the room looks at. The rest of the prose is for the speaker."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby

from selectolax.lexbor import LexborNode

from ..inline import text_of
from ..text import Text
from . import excerpts
from .antecedents import self_contained
from .content import ASKING, LIVE, TELLING, Block, Button, Equation, Paragraph, Slide
from .parts import Part, blocks_of, list_items, parts_of, pictures_of
from .questions import question_slides
from .terms import Term, definitions

LIVE_PAGE = re.compile(r"labs/(explorer|network)\.html")
SHOWN = ("figure", "formula", "key", "table", "list")  # the parts that a lecturer talks over


@dataclass
class Section:
    title: str
    anchor: str
    parts: list[Part] = field(default_factory=list)


def plan(main: LexborNode, terms: list[Term], sections_tested: Mapping[str, str]) -> list[Slide]:
    """Every slide after the cover. Links are as on the lesson's page.

    A lecturer picks slides by their footers, so a question's names the section that it tests.
    """
    opening, *sections = _sections(main)
    slides = _filed_under(opening, _puzzle(opening, main))
    for section in sections:
        if section.anchor == "further-reading":
            made = [_reading(section)]
        else:
            made = _teach(section, main, _talking_points(section))
            _define(terms, section, made)
        slides += _filed_under(section, made)
        if not made:
            slides[-1].notes += _notes(section.parts)
    return [
        replace(slide, section=sections_tested.get(slide.question, slide.section))
        for slide in slides
    ]


def _filed_under(section: Section, slides: list[Slide]) -> list[Slide]:
    return [replace(slide, section=slide.section or section.title) for slide in slides]


def _sections(main: LexborNode) -> list[Section]:
    sections = [Section("A puzzle", "main")]
    for part in parts_of(main):
        if part.kind == "heading":
            holder = part.node.parent
            sections.append(Section(part.text.plain(), (holder and holder.id) or ""))
        else:
            sections[-1].parts.append(part)
    return sections


def _puzzle(opening: Section, main: LexborNode) -> list[Slide]:
    """The opening, as far as the first paragraph that asks something."""
    asking = (place for place, part in enumerate(opening.parts) if excerpts.asks(part))
    end = next(asking, 0) + 1
    blocks: list[Block] = []
    for part in opening.parts[:end]:
        blocks += excerpts.posed(part.text) if part.kind == "prose" else blocks_of(part)
    puzzle = Slide(opening.title, blocks, _notes(opening.parts[:end]), ASKING)
    return _teach(replace(opening, parts=opening.parts[end:]), main, [puzzle])


def _talking_points(section: Section) -> list[Slide]:
    """For a section with nothing to look at."""
    if any(part.kind in SHOWN for part in section.parts):
        return []
    points = excerpts.talking_points(section.parts)
    return [Slide(section.title, points)] if points else []


def _define(terms: list[Term], section: Section, slides: list[Slide]) -> None:
    """After all that the section shows, so that no definition gives a prediction away."""
    prose = [part.text for part in section.parts if part.kind == "prose"]
    shown = [
        block.text for slide in slides for block in slide.blocks if isinstance(block, Paragraph)
    ]
    if new := definitions([term for term in terms if term.anchor == section.anchor], prose, shown):
        telling = [place for place, slide in enumerate(slides) if slide.colour == TELLING]
        slides.insert(max(telling, default=-1) + 1, Slide(section.title, new))


def _teach(section: Section, main: LexborNode, slides: list[Slide]) -> list[Slide]:
    """Add the section's slides to those that open it.

    Prose is spoken over the slide that it leads to, or else over the one that it follows.
    """
    waiting: list[str] = []
    spoken_over = slides[-1] if slides else None
    for place, part in enumerate(section.parts):
        following = section.parts[place + 1 : place + 2]
        if part.kind == "list" or any(later.kind in SHOWN for later in following):
            spoken_over = None
        (spoken_over.notes if spoken_over else waiting).extend(_notes([part]))
        made = list(_slides_for(section, place, main))
        if made and part.kind in SHOWN:
            made[0].notes[:0] = waiting
            waiting, spoken_over = [], made[-1]
        slides += made
    if slides:
        slides[-1].notes += waiting
    return [self_contained(slide, section.parts) for slide in _joined(slides)]


def _slides_for(section: Section, place: int, main: LexborNode) -> Iterator[Slide]:
    part, before, after = section.parts[place], section.parts[:place], section.parts[place + 1 :]
    lead, gloss = excerpts.lead(before, part), excerpts.gloss(after)
    if part.kind in ("figure", "table") and any(map(excerpts.asks, before[-1:])):
        yield Slide("Predict", excerpts.prediction(before), colour=ASKING)
        lead = []
    match part.kind:
        case "figure":
            yield from _figure(section.title, part.node, gloss)
            if part.node.css("input"):
                task = Text.of("In the lesson, this figure has a control to move.")
                yield _live(task, [Button("Open it in the lesson", f"#{section.anchor}")])
        case "key" if part.text.letters.startswith("Takeaways"):
            yield Slide("Takeaways", blocks_of(part)[1:], section="Takeaways")
        case "key" | "formula" | "table":
            blocks = blocks_of(part)
            is_explained = isinstance(blocks[-1], Paragraph)
            yield Slide(section.title, [*lead, *blocks, *([] if is_explained else gloss)])
        case "list":
            yield Slide(section.title, [*lead, *excerpts.shortened(list_items(part.node))])
        case "listing":
            yield Slide("In code", blocks_of(part))
        case "question" | "aside":
            for question in part.node.css(".question, .problem"):
                yield from question_slides(question, main)
        case "try":
            task = text_of(*(node for node in part.node.iter() if _is_task(node)))
            yield _live(task, [Button("Open the cell", f"#{part.node.id}")])
        case "widget" if not any(earlier.kind == "widget" for earlier in before):
            task = Text.joined(last.text for last in before[-1:] if last.kind == "prose")
            yield _live(task, [Button("Open it in the lesson", f"#{section.anchor}")])
        case "prose" if section.anchor != "what-comes-next":
            yield from _demonstration(part.text)


def _joined(slides: list[Slide]) -> list[Slide]:
    """A derivation's steps stay together. The layout divides them where a slide is full."""
    joined: list[Slide] = []
    for slide in slides:
        continues = joined and isinstance(joined[-1].blocks[-1], Equation)
        is_step = any(isinstance(block, Equation) for block in slide.blocks)
        if continues and is_step and slide.title == joined[-1].title:
            joined[-1].blocks += slide.blocks
            joined[-1].notes += slide.notes
        else:
            joined.append(slide)
    return joined


def _figure(title: str, node: LexborNode, gloss: list[Block]) -> Iterator[Slide]:
    """The caption states the figure's point, so it comes with the last row of panels."""
    *rows, last = pictures_of(node)
    yield from (Slide(title, [picture]) for picture in rows)
    caption = text_of(*node.css("figcaption"))
    if caption.runs:
        shown = Paragraph(caption.opening(excerpts.UNDER_A_FIGURE))
        yield Slide(title, [last, shown], [caption.plain()])
    else:
        yield Slide(title, [last, *gloss])


def _is_task(node: LexborNode) -> bool:
    return node.tag == "p" and not node.attributes.get("class")


def _live(task: Text, buttons: list[Button]) -> Slide:
    words = excerpts.posed(task.closing(excerpts.ON_THEIR_OWN))
    return Slide("Live", [*words, *buttons], [task.plain()], LIVE)


def _demonstration(text: Text) -> Iterator[Slide]:
    """If the paragraph links to an experiment: its words from there on, and a button for each."""
    buttons = [
        Button(Text(tuple(runs)).capitalized().plain(), link)
        for link, runs in groupby(text.runs, key=lambda run: run.link)
        if LIVE_PAGE.search(link)
    ]
    sentences = text.sentences()
    for place, sentence in enumerate(sentences):
        if any(LIVE_PAGE.search(run.link) for run in sentence.runs):
            yield _live(Text.joined(sentences[place:]), buttons)
            return


def _reading(section: Section) -> Slide:
    """Each work without the advice on it, which is for the speaker."""
    works = [
        replace(item, text=item.text.sentences()[0])
        for part in section.parts
        if part.kind == "list"
        for item in list_items(part.node)
    ]
    lesson = Button("The lesson, with its questions and exercises", "#main")
    return Slide("To read", [lesson, *works], _notes(section.parts))


def _notes(parts: list[Part]) -> list[str]:
    notes = []
    for part in parts:
        if part.kind == "prose":
            notes.append(part.text.plain())
        elif part.kind == "list":
            notes += [f"• {item.text.plain()}" for item in list_items(part.node)]
        elif part.kind == "aside":
            heading = text_of(part.node.css("summary")[0]).plain()
            spoken = [inner for inner in parts_of(part.node) if inner.kind in ("prose", "formula")]
            if spoken:
                words = " ".join(inner.text.plain() for inner in spoken)
                notes.append(f"An aside, “{heading}”: {words}")
    return notes
