"""What a lesson asks that a machine can mark. A question with a written answer is left out."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from selectolax.lexbor import LexborNode

from ....problems.problem import RIGHT_FIGURES, SLIP_FIGURES, Answer, margin
from ..figures import Pictures, cited_figures
from ..inline import label_of
from ..names import MARKED
from .markup import Exporter, Html


@dataclass(frozen=True)
class Option:
    text: Html
    is_right: bool
    feedback: Html


@dataclass(frozen=True)
class Choice:
    name: str  # its id on the site
    label: str  # such as "Question 3"
    prompt: Html
    options: list[Option]


@dataclass(frozen=True)
class Near:
    """Any number within `margin` of `value`. Decimals, so that a boundary falls as written."""

    value: Decimal
    margin: Decimal

    @classmethod
    def to(cls, figures: int, value: float) -> "Near":
        return cls(Decimal(f"{value:.10g}"), Decimal(f"{margin(value, figures):.10g}"))

    def overlaps(self, other: "Near") -> bool:
        return abs(self.value - other.value) <= self.margin + other.margin


@dataclass(frozen=True)
class Box:
    label: str
    right: Near
    slips: list[tuple[Near, str]]  # each with its advice


@dataclass(frozen=True)
class Dealt:
    """A problem with one of its sets of numbers."""

    prompt: Html
    boxes: list[Box]
    working: Html


@dataclass(frozen=True)
class Calculation:
    name: str
    label: str
    sets: list[Dealt]


Item = Choice | Calculation
ACCURACY = f"<p>Answer with a decimal number, to {RIGHT_FIGURES} significant figures or more.</p>"


def items_of(page: LexborNode, pictures: Pictures) -> list[Item]:
    return [
        _choice(node, page, pictures) if node.css(".option") else _calculation(node, pictures)
        for node in page.css(MARKED)
    ]


def _choice(question: LexborNode, page: LexborNode, pictures: Pictures) -> Choice:
    html, prompt = Exporter(pictures).html, question.css(".prompt")[0]
    options = [
        Option(
            html(option.css("summary")[0]),
            option.attributes["data-correct"] == "true",
            html(option.css(".feedback")[0]),
        )
        for option in question.css(".option")
    ]
    asked = html(prompt, *cited_figures(prompt, page))
    return Choice(question.id or "", label_of(question), asked, options)


def _calculation(problem: LexborNode, pictures: Pictures) -> Calculation:
    """From the key that the page marks by, which `pages.problems.for_browser` wrote."""
    key = json.loads(problem.css("script")[0].text())
    labels = [label.text().strip() for label in problem.css("form label")]
    prompt, working = problem.css(".prompt")[0], problem.css(".answer .feedback")[0]
    sets = []
    for variant in key["variants"]:
        html = Exporter(pictures, variant["shown"]).html
        boxes = _boxes(labels, variant["right"], _single_slips(key, variant["wrong"]))
        sets.append(Dealt(html(prompt), list(boxes), html(working)))
    return Calculation(problem.id or "", label_of(problem), sets)


def _single_slips(key: dict[str, Any], wrong: list[Answer]) -> list[tuple[Answer, str]]:
    """The answer that each slip gives on its own, with its advice."""
    return [
        (answer, key["advice"][slips[0]])
        for slips, answer in zip(key["mistakes"], wrong, strict=True)
        if len(slips) == 1
    ]


def _boxes(labels: list[str], answers: Answer, singles: list[tuple[Answer, str]]) -> Iterator[Box]:
    """A box is marked alone, so it names a slip only where no other gives it the same number."""
    for place, label in enumerate(labels):
        right = Near.to(RIGHT_FIGURES, answers[place])
        wrong = [(Near.to(SLIP_FIGURES, answer[place]), advice) for answer, advice in singles]
        every = [right, *(near for near, _ in wrong)]
        telling = [(near, advice) for near, advice in wrong if sum(map(near.overlaps, every)) == 1]
        yield Box(label, right, telling)
