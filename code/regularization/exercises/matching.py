"""Find the known mistakes that behave exactly as a learner's function does."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import combinations

import numpy as np

from .results import agree, as_values
from .task import Case, Function, Mistake, Task, Values


def evaluate(function: Function, case: Case, task: Task) -> Values | None:
    """What the function returns, or None if it raises or returns the wrong kind of thing."""
    try:
        return as_values(function(*case.values()), task)
    except (Exception, SystemExit):
        return None


def find_mistakes(
    task: Task,
    results: Sequence[Values | None],
    mistakes: Sequence[Mistake],
    isolate: Callable[[Function], Function] = lambda function: function,
) -> list[str]:
    """The advice for the one mistake, or else the two, that give these results on every case."""
    if not any(np.isfinite(array).any() for values in results for array in values or ()):
        return []  # many mistakes give nothing but NaN, so that singles none out
    for suspects in _suspects(mistakes):
        steps = {name: step for mistake in suspects for name, step in mistake.steps.items()}
        imitation = isolate(partial(task.recipe, **steps))
        if all(
            agree(_blurred(result, suspects), _blurred(evaluate(imitation, case, task), suspects))
            for case, result in zip(task.cases, results, strict=True)
        ):
            return list(dict.fromkeys(mistake.advice for mistake in suspects))
    return []


def _suspects(mistakes: Sequence[Mistake]) -> Iterator[tuple[Mistake, ...]]:
    yield from combinations(mistakes, 1)
    for first, second in combinations(mistakes, 2):
        shared = first.steps.keys() & second.steps.keys()
        if all(first.steps[name] == second.steps[name] for name in shared):
            yield first, second


def _blurred(values: Values | None, suspects: tuple[Mistake, ...]) -> Values | None:
    for mistake in suspects:
        if values is not None and mistake.blur:
            values = mistake.blur(values)
    return values
