"""Set a function's results beside the package's, on every one of a task's inputs."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial
from typing import Any, NamedTuple

import numpy as np

from .results import agree, as_values
from .task import Case, Function, SwampedError, Task, Values

Isolate = Callable[[Function], Function]


class Outcome(NamedTuple):
    """What one call did."""

    returned: Any = None
    values: Values | None = None  # None if it raised, or returned the wrong kind of thing
    error: BaseException | None = None
    excused: bool = False


def outcome_of(function: Function, case: Case, task: Task) -> Outcome:
    try:
        returned = function(*case.values())
    except SwampedError as error:
        return Outcome(error=error, excused=True)
    except (Exception, SystemExit) as error:
        return Outcome(error=error, excused=task.excused(case, error))
    return Outcome(returned, as_values(returned, task))


class Outcomes(dict[int, Outcome]):
    """A function's outcome on each of the task's cases, by position, found when first wanted."""

    def __init__(self, task: Task, function: Function) -> None:
        self.task, self.function = task, function

    def __missing__(self, k: int) -> Outcome:
        self[k] = outcome_of(self.function, self.task.cases[k], self.task)
        return self[k]


def whole(function: Function) -> Function:
    return function


class Comparison:
    """A function, or one share of its result, against the right answers.

    A case is run only when it is wanted, so wrong code costs little until it is explained.
    """

    def __init__(self, task: Task, function: Function, share: Isolate = whole) -> None:
        self.task, self.share = task, share
        self.yours = Outcomes(task, share(function))
        # Where there is more than one way to be right, hold it to the way that it starts with.
        ways = _right_ways(task, share)
        self.right = next(
            (way for way in ways if agree(self.yours[0].values, way[0].values)), ways[0]
        )

    def counts(self, k: int) -> bool:
        """The first case always does, so that nothing passes by being excused from them all.

        A stand-in counts only in place of a case that does not.
        """
        if (original := self.task.stands_in_for(k)) is not None and self.counts(original):
            return False
        return k == 0 or not (self.yours[k].excused or self.right[k].excused)

    def fails(self, k: int) -> bool:
        return self.counts(k) and not agree(self.yours[k].values, self.right[k].values)

    def failures(self, among: Iterable[int] | None = None) -> Iterator[int]:
        return filter(self.fails, range(len(self.task.cases)) if among is None else among)

    @cached_property
    def passed(self) -> bool:
        return next(self.failures(), None) is None

    @property
    def passes_examples(self) -> bool:
        return next(self.failures(range(len(self.task.examples))), None) is None

    def smallest_failure(self, like: Callable[[Outcome], bool]) -> int:
        """The smallest case that fails with such an outcome. There must be one."""
        return next(k for k in self.failures(_by_size(self.task)) if like(self.yours[k]))


@cache
def _right_ways(task: Task, share: Isolate) -> list[Outcomes]:
    ways: list[Function] = [task.reference]
    ways += [partial(task.recipe, **habit) for habit in task.habits]
    return [Outcomes(task, share(way)) for way in ways]


@cache
def _by_size(task: Task) -> list[int]:
    """The positions of the task's cases, from the one that is least work on paper."""
    sizes = [sum(map(_size, case.values())) for case in task.cases]
    examples = range(len(task.examples))
    after_examples = range(len(task.examples), len(sizes))  # the small cases come first in it
    return sorted([*after_examples, *examples], key=lambda k: sizes[k])


def _size(value: Any) -> int:
    if isinstance(value, list):
        return sum(map(_size, value))
    if isinstance(value, np.ndarray):
        return value.size
    return value if isinstance(value, int) else 1  # an int counts something, such as steps
