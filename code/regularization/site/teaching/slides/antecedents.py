"""Keep a slide from opening with a "So" or a "This" that points at something off the slide."""

import re
from dataclasses import replace
from itertools import dropwhile, takewhile

from ..text import Text
from . import excerpts
from .content import Block, Paragraph, Slide
from .parts import Part

# A sentence that is about what came before. The notes have it, so the slide can do without.
COMMENTS = re.compile(r"(Its?|This|That|These|Those|They|Their|Both|Such|\w+ of them) ")
# One that takes the argument on from what came before, and so needs it.
CONNECTIVE = re.compile(r"(So|But|And|Yet|Then) ")
PURPOSE = re.compile(r"To \w+ (it|this|that),")


def points_back(block: Block) -> bool:
    return isinstance(block, Paragraph) and any(
        opening.match(block.text.letters) for opening in (COMMENTS, CONNECTIVE, PURPOSE)
    )


def self_contained(slide: Slide, section: list[Part]) -> Slide:
    """The slide, opening with words that need none before them.

    Only the prose is mended. A question or a cell to try was written to stand alone.
    """
    first, *others = slide.blocks
    if not (isinstance(first, Paragraph) and points_back(first)):
        return slide
    sentences = first.text.sentences()
    earlier = _prose_before(sentences[0], section)
    if earlier is None:
        return slide
    if _is_comment(sentences[0]):
        kept = list(dropwhile(_is_comment, sentences))
        blocks = [replace(first, text=Text.joined(kept)), *others] if kept else others
        return self_contained(replace(slide, blocks=blocks), section) if blocks else slide
    if earlier:
        context = replace(first, text=excerpts.ending(earlier, excerpts.BESIDE_A_FORMULA))
        return self_contained(replace(slide, blocks=[context, first, *others]), section)
    return replace(slide, blocks=[replace(first, text=_without_connective(first.text)), *others])


def _is_comment(sentence: Text) -> bool:
    return COMMENTS.match(sentence.letters) is not None and not excerpts.is_question(sentence)


def _prose_before(sentence: Text, section: list[Part]) -> list[Text] | None:
    """The paragraphs that run up to the sentence, or None if it is not from the section's prose."""
    for place, part in enumerate(section):
        start = part.text.letters.find(sentence.letters) if part.kind == "prose" else -1
        if start >= 0:
            above = takewhile(lambda other: other.kind == "prose", reversed(section[:place]))
            paragraphs = [other.text for other in above][::-1]
            return [*paragraphs, part.text.between(0, start - 1)] if start else paragraphs
    return None


def _without_connective(text: Text) -> Text:
    connective = CONNECTIVE.match(text.letters)
    return text.between(connective.end(), len(text.letters)).capitalized() if connective else text
