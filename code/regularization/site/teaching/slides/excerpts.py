"""Which sentences of the prose go on a slide, beside the part that they belong to."""

import re
from dataclasses import replace
from itertools import groupby

from ..text import Text
from .content import ASKING, Block, Paragraph
from .parts import Part, blocks_of

ASKS = re.compile(r"\?|\b(Guess|[Pp]redict[,:]|Sketch|Pick one|Decide|True or false)")
ONLY_FOR_READERS = re.compile(r" before you (read on|look)(?=\.)")
EXPLAINED = ("formula", "key", "table")  # the parts that bring the words after them

# The most words that a slide takes from the prose, in whole sentences.
BESIDE_A_FORMULA = 36  # two or three lines above it, and as many below
UNDER_A_FIGURE = 50  # three lines
ON_THEIR_OWN = 75  # a slide's worth at the largest sizes
# A paragraph cut at its start often opens with an "It" that means nothing. So one that is at most
# this many times too long stays whole.
LEEWAY = 1.4


def asks(part: Part) -> bool:
    return part.kind == "prose" and is_question(part.text)


def posed(text: Text, is_apart: bool = True) -> list[Block]:
    """What asks is in bold. If `is_apart`, each other sentence has a line of its own."""
    paragraphs: list[Block] = []
    sentences = [sentence.without(ONLY_FOR_READERS) for sentence in text.sentences()]
    for is_asking, group in groupby(sentences, key=is_question):
        words = Text.joined(group)
        if is_asking:
            paragraphs.append(Paragraph(words.in_bold(), colour=ASKING))
        else:
            paragraphs += map(Paragraph, words.sentences() if is_apart else [words])
    return paragraphs


def is_question(sentence: Text) -> bool:
    return ASKS.search(sentence.letters) is not None


def prediction(before: list[Part]) -> list[Block]:
    """The paragraph that asks, with its set-up.

    That is the paragraphs that open the section, the formula just above a short one, or the
    prose before a bare question.
    """
    *earlier, last = before
    if all(part.kind == "prose" for part in earlier):
        return posed(ending([part.text for part in before], ON_THEIR_OWN))
    asking = ending([last.text], ON_THEIR_OWN)
    if earlier[-1].kind == "formula" and asking.word_count <= BESIDE_A_FORMULA:
        return [*blocks_of(earlier[-1]), *posed(asking)]
    has_setup = not all(map(is_question, asking.sentences()))
    if has_setup:
        return posed(asking)
    without_code = [part for part in earlier if part.kind != "listing"]
    return [*lead(without_code, last), *posed(asking)]


def ending(paragraphs: list[Text], words: int) -> Text:
    """As many whole paragraphs from the end as fit, or else the last one's closing sentences."""
    for start in range(len(paragraphs)):
        whole = Text.joined(paragraphs[start:])
        if whole.word_count <= LEEWAY * words:
            return whole
    return paragraphs[-1].closing(words)


def lead(before: list[Part], part: Part) -> list[Block]:
    """The sentences that lead up to the part, less those that explain the part before."""
    if not before or before[-1].kind != "prose":
        return []
    text = before[-1].text
    follows_one = any(earlier.kind in EXPLAINED for earlier in before[-2:-1])
    taken = _explanation(text, _leads_on(text, part)) if follows_one else []
    closing = ending([text], BESIDE_A_FORMULA).sentences()
    return _as_paragraph([sentence for sentence in closing if sentence not in taken])


def gloss(after: list[Part]) -> list[Block]:
    """The words after a formula or a table, which finish its sentence or say what it shows."""
    if not after or after[0].kind != "prose" or asks(after[0]):
        return []
    leads_on = any(_leads_on(after[0].text, part) for part in after[1:2])
    return _as_paragraph(_explanation(after[0].text, leads_on))


def _leads_on(text: Text, following: Part) -> bool:
    return following.kind in EXPLAINED or (following.kind == "list" and text.letters.endswith(":"))


def _explanation(text: Text, leads_on: bool) -> list[Text]:
    """If the paragraph `leads_on` to another formula, its last sentences are that formula's."""
    opening = text.opening(BESIDE_A_FORMULA).sentences()
    if leads_on:
        finishes_a_sentence = text.letters[0].islower() and len(text.sentences()) > 1
        closing = ending([text], BESIDE_A_FORMULA).sentences()[finishes_a_sentence:]
        opening = [sentence for sentence in opening if sentence not in closing]
    return [sentence for sentence in opening if not _points_elsewhere(sentence)]


def _points_elsewhere(sentence: Text) -> bool:
    """Whether it leads to something that will not follow it, or sends the reader to a page."""
    is_errand = sentence.runs[0].link or any("labs/" in run.link for run in sentence.runs)
    return sentence.letters.endswith(":") or bool(is_errand)


def _as_paragraph(sentences: list[Text]) -> list[Block]:
    return [Paragraph(Text.joined(sentences))] if sentences else []


def talking_points(parts: list[Part]) -> list[Block]:
    """How each paragraph begins, or the sentences of a lone one."""
    points = [part.text for part in parts if part.kind == "prose"]
    if len(points) == 1:
        points = points[0].opening(ON_THEIR_OWN).sentences()
    points = [point for point in points if not _points_elsewhere(point)]
    return shortened([Paragraph(point, "bullet") for point in points]) if len(points) > 1 else []


def shortened(items: list[Paragraph]) -> list[Block]:
    share = ON_THEIR_OWN // len(items)
    return [replace(item, text=item.text.opening(share)) for item in items]
