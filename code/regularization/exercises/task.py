"""What the checker knows about one exercise: its inputs, its right answer and its wrong ones."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np

from ..core.arguments import Array

Function = Callable[..., Any]
Case = dict[str, Any]  # the arguments of one call, in order
Values = tuple[Array, ...]  # what one call returned
Random: TypeAlias = "np.random.RandomState"  # whose numbers are the same in every NumPy


class Mistake:
    """A wrong way to do a task: `steps` replace the keyword arguments of the task's recipe.

    `blur` hides from both sides of the comparison whatever the mistake leaves open. One that is
    tried `alone` is left out of the search for pairs, which is the slow part of a check.
    """

    def __init__(
        self,
        advice: str,
        blur: Callable[[Values], Values] | None = None,
        alone: bool = False,
        **steps: Any,
    ) -> None:
        self.advice, self.blur, self.alone, self.steps = advice, blur, alone, steps


class SwampedError(Exception):
    """On this input, a part cannot be told apart from the rest of the result."""


@dataclass(frozen=True, eq=False)
class Part:
    """A share of the result that can be judged alone. `isolate(f)` computes f's share."""

    name: str
    isolate: Callable[[Function], Function]
    mistakes: Sequence[Mistake]


@dataclass(frozen=True)
class Trait:
    """Something true of some inputs, which a verdict points out if only those inputs fail."""

    words: str  # to follow "It fails only on inputs with"
    holds: Callable[[Case], Any]


@dataclass(frozen=True, eq=False, kw_only=True)
class Task:
    reference: Function  # the package's answer; its name is the exercise's
    returns: tuple[str, ...] = ("the result",)
    examples: Sequence[Case]  # the page's own, after one that tells most mistakes apart
    small_cases: Callable[[], Iterable[Case]]  # every input made of a few simple values
    random_case: Callable[[Random], Case]  # any input that the page allows
    random_count: int = 60  # fewer where a call is slow, so that a check stays within 200 ms
    recipe: Function  # the right answer again, in steps that a mistake can replace
    mistakes: Sequence[Mistake]
    parts: Sequence[Part] = ()
    traits: Sequence[Trait] = ()
    habits: Sequence[dict[str, Any]] = ()  # other steps of the recipe that are right too
    excused: Callable[[Case, BaseException], bool] = lambda case, error: False
    stand_in: Callable[[Case], Case] | None = None  # a like input, from which nothing is excused
    helpers: tuple[str, ...] = ()  # exercises that a solution may call
    symbols: Mapping[str, str] = field(default_factory=dict)  # the formula's letter: its argument

    @property
    def name(self) -> str:
        return self.reference.__name__

    @cached_property
    def cases(self) -> list[Case]:
        """The inputs that decide a verdict. They are the same in every check."""
        random = np.random.RandomState(0)
        drawn = [self.random_case(random) for _ in range(self.random_count)]
        stand_ins = map(self.stand_in, drawn) if self.stand_in else ()
        return [*self.examples, *self.small_cases(), *drawn, *stand_ins]

    def stands_in_for(self, k: int) -> int | None:
        """If case k is a stand-in, the position of the random case that it was made from."""
        is_stand_in = self.stand_in and k >= len(self.cases) - self.random_count
        return k - self.random_count if is_stand_in else None
