"""What a calculation problem is, and how its sets of numbers are drawn."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress
from random import Random
from typing import Any

import numpy as np

from ..core.arguments import Array

Numbers = dict[str, Any]  # by name: what is given, the steps of the working, and the answers
Answer = Sequence[float]  # one number for each box

VARIANTS = 24
RIGHT_FIGURES = 2  # an answer passes if it is right to this many figures
SLIP_FIGURES = 3  # and its slips are named if it is theirs to this many
PROBES = 12  # two ways of working that agree on this many draws are taken to be the same sum
MOST_DRAWS = 50_000  # the cost, which has the most crowded mistakes, needs about 12,000
BATCH = 200  # draws that are sifted together


@dataclass(frozen=True)
class Slip:
    """A wrong turn in the working. `changes` gives the wrong value of each step that it touches.

    A slip combines with any others that touch different steps, unless it is `rare`. So the advice
    speaks of the step, and never of the final number.
    """

    advice: str
    changes: Callable[[Numbers], Numbers]
    rare: bool = False


@dataclass(frozen=True, eq=False)
class Problem:
    """In `prompt` and `working`, which are Markdown, <<name>> stands for one of the numbers.

    <<(name)>> puts a negative number in brackets. Neither may stand inside a formula.

    `sift` is for a problem that needs thousands of draws: it finds the same sets, sooner. The
    problem must have one box, and `solve` and the slips must work on arrays of draws.
    """

    name: str
    prompt: str
    asks: dict[str, str]  # the name of each answer, and its box's label
    working: str
    draw: Callable[[Random], Numbers]  # what is given, and the right value of each step
    solve: Callable[[Numbers], Answer]  # from the steps to the answer
    slips: Sequence[Slip]
    sift: bool = False


@dataclass(frozen=True)
class Variant:
    numbers: Numbers
    right: list[float]
    wrong: list[list[float]]  # what each of the problem's `mistakes` gives


def numbered(**lists: Iterable[float]) -> Numbers:
    """w=[3, 4] as the numbers w1 and w2, which a blank can show."""
    return {
        f"{name}{place}": value
        for name, values in lists.items()
        for place, value in enumerate(values, start=1)
    }


@cache
def mistakes(problem: Problem) -> list[tuple[Slip, ...]]:
    """Every combination of slips, shortest first, but none that amounts to a shorter one."""
    random = Random(problem.name)
    probes = [problem.draw(random) for _ in range(PROBES)]
    by_answers: dict[str, tuple[Slip, ...]] = {}
    for slips in sorted(_combinations(problem.slips, probes[0]), key=len):
        answers = [_answer(problem, numbers, slips) for numbers in probes]
        shortest = by_answers.setdefault(str(np.round(answers, 8).tolist()), slips)
        if shortest is not slips and len(shortest) == len(slips):
            first, second = ([slip.advice for slip in both] for both in (shortest, slips))
            raise ValueError(f"In {problem.name}, no numbers can tell {first} from {second}.")
    return [slips for slips in by_answers.values() if slips]


@cache
def variants(problem: Problem) -> list[Variant]:
    """Sets of numbers that tell every mistake from the right answer, and from each other."""
    found: dict[tuple[str, ...], Variant] = {}  # by their answers, which must look different
    for numbers in _draws(problem):
        look = tuple(f"{x:.{SLIP_FIGURES}g}" for x in _answer(problem, numbers))
        if look not in found and (variant := _telling_variant(problem, numbers)):
            found[look] = variant
        if len(found) == VARIANTS:
            return list(found.values())
    raise ValueError(
        f"Only {len(found)} of the numbers drawn for {problem.name} tell all its mistakes apart, "
        f"and {VARIANTS} are needed. Draw from wider ranges, or mark more slips as rare."
    )


def margin(value: float, figures: int) -> float:
    """The most that rounding to this many figures can move a number of this size."""
    if value == 0:
        return 0.0
    return 0.5 * 10.0 ** (math.floor(math.log10(abs(value))) + 1 - figures)


def _combinations(slips: Sequence[Slip], numbers: Numbers) -> Iterator[tuple[Slip, ...]]:
    """No slip at all, each rare one alone, and every set of the rest that can be made together."""
    steps = {slip: slip.changes(numbers).keys() for slip in slips}
    usual: list[tuple[Slip, ...]] = [()]
    for slip in slips:
        if slip.rare:
            yield (slip,)
        else:
            free = [made for made in usual if not any(steps[slip] & steps[one] for one in made)]
            usual += [(*made, slip) for made in free]
    yield from usual


def _draws(problem: Problem) -> Iterator[Numbers]:
    random = Random(problem.name)
    for _ in range(MOST_DRAWS // BATCH):
        batch = [problem.draw(random) for _ in range(BATCH)]
        yield from _sifted(problem, batch) if problem.sift else batch


def _sifted(problem: Problem, batch: list[Numbers]) -> Iterator[Numbers]:
    """Leave out the draws with two answers so close that `_telling_variant` must refuse them."""
    arrays = {name: np.array([numbers[name] for numbers in batch]).T for name in batch[0]}
    ways = [(), *mistakes(problem)]
    answers = np.array([problem.solve(_steps(arrays, slips))[0] for slips in ways])
    right, wrong = answers[0], np.sort(answers[1:], axis=0)
    passing = _margins(right, RIGHT_FIGURES) + _margins(wrong, RIGHT_FIGURES)
    naming = _margins(wrong, SLIP_FIGURES)
    # `_are_apart` asks for slightly wider gaps, so the last bits cannot lose a good draw here.
    near_right = abs(wrong - right) <= passing
    near_next = np.diff(wrong, axis=0) <= naming[:-1] + naming[1:]
    is_crowded = near_right.any(axis=0) | near_next.any(axis=0)
    return compress(batch, ~is_crowded)


def _margins(values: Array, figures: int) -> Array:
    """The `margin` of each."""
    with np.errstate(divide="ignore"):  # 0 has a logarithm of −∞, and so a margin of 0
        places: Array = np.floor(np.log10(abs(values)))
    return 0.5 * 10.0 ** (places + 1 - figures)


def _steps(numbers: Numbers, slips: Sequence[Slip]) -> Numbers:
    """The working as these slips leave it."""
    steps = numbers.copy()
    for slip in slips:
        steps |= slip.changes(numbers)
    return steps


def _answer(problem: Problem, numbers: Numbers, slips: Sequence[Slip] = ()) -> list[float]:
    """Without the last bits, which differ between machines and make 0 look like 1e-17."""
    steps = _steps(numbers, slips)
    try:
        return [round(float(value), 12) + 0.0 for value in problem.solve(steps)]
    except ZeroDivisionError:
        return [math.nan] * len(problem.asks)


def _telling_variant(problem: Problem, numbers: Numbers) -> Variant | None:
    right = _answer(problem, numbers)
    wrong: list[list[float]] = []
    for slips in mistakes(problem):
        answer = _answer(problem, numbers, slips)
        # Equal answers are the usual reason to give up, and the quickest to find.
        if answer in wrong or not _are_apart(answer, right, RIGHT_FIGURES):
            return None
        wrong.append(answer)
    for place, answer in enumerate(wrong):
        if not all(_are_apart(answer, other, SLIP_FIGURES) for other in wrong[:place]):
            return None
    if _thousands_confuse([right, *wrong]):
        return None
    return Variant(numbers | dict(zip(problem.asks, right, strict=True)), right, wrong)


def _thousands_confuse(answers: list[list[float]]) -> bool:
    """Whether a spelling such as 2,500 could be one answer in English and another in German."""
    for answer in answers:
        misread = [value / 1000 if abs(value) >= 1000 else value for value in answer]
        if misread == answer:
            continue
        if not all(_are_apart(misread, other, RIGHT_FIGURES) for other in answers):
            return True
    return False


def _are_apart(first: Answer, second: Answer, figures: int) -> bool:
    """Whether, in some box, no rounding of the one is also a rounding of the other."""
    return any(
        # The factor keeps out numbers that only the last bits set apart.
        math.isfinite(a) and abs(a - b) > 1.001 * (margin(a, figures) + margin(b, figures))
        for a, b in zip(first, second, strict=True)
    )
