"""A question or a problem on one slide, and its answer on the next."""

from dataclasses import replace
from string import ascii_uppercase

from selectolax.lexbor import LexborNode

from ..figures import cited_figures
from ..inline import label_of, text_of
from .content import ANSWERING, ASKING, Block, Paragraph, Picture, Slide
from .excerpts import posed
from .parts import blocks_within, pictures_of


def question_slides(question: LexborNode, page: LexborNode) -> list[Slide]:
    label, prompt = label_of(question), question.css(".prompt")[0]
    within = blocks_within(prompt)
    words = [block for block in within if not isinstance(block, Picture)]
    pictures = [block for block in within if isinstance(block, Picture)]
    for figure in cited_figures(prompt, page):
        pictures += pictures_of(figure)
    options = [
        Paragraph(text_of(option.css("summary")[0]), "letter", count)
        for count, option in enumerate(question.css(".option"), start=1)
    ]

    asked = [
        part
        for block in words
        for part in (posed(block.text, is_apart=False) if isinstance(block, Paragraph) else [block])
    ]
    shown: list[list[Block]]
    if len(pictures) == 1 and pictures[0].is_narrow:
        shown = [[*asked, *options, *pictures]]
    else:  # A wide figure leaves no room for the options, so they follow it.
        shown = [[*asked, picture] for picture in pictures]
        if options or not pictures:
            shown.append([*asked, *options])

    answer, notes = _choice(question, options) if options else _open_answer(question)
    reminder = [
        replace(block, colour="muted") if isinstance(block, Paragraph) else block for block in words
    ]
    slides = [
        *(Slide(label, blocks, list(notes), ASKING) for blocks in shown),
        Slide(f"{label}: the answer", [*reminder, *answer], notes, ANSWERING),
    ]
    return [replace(slide, question=question.id or "") for slide in slides]


def _choice(question: LexborNode, options: list[Paragraph]) -> tuple[list[Block], list[str]]:
    """The right option with its reason, and notes on every option."""
    answer: list[Block] = []
    notes = []
    for option, node in zip(options, question.css(".option"), strict=True):
        reasons = [text_of(paragraph) for paragraph in node.css(".feedback > p:not(.verdict)")]
        is_right = node.attributes["data-correct"] == "true"
        if is_right:
            answer = [replace(option, text=option.text.in_bold(), colour=ANSWERING)]
            answer += map(Paragraph, reasons)
        verdict = f"{ascii_uppercase[option.count - 1]} is {'right' if is_right else 'wrong'}."
        notes.append(" ".join([verdict, *(reason.plain() for reason in reasons)]))
    return answer, notes


def _open_answer(question: LexborNode) -> tuple[list[Block], list[str]]:
    answer = question.css(".answer .feedback")[0]
    return blocks_within(answer), [f"Answer: {text_of(answer).plain()}"]
