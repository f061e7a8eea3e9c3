"""Put into words why a function's results are not the package's."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from .attempt import Attempt
from .matching import evaluate, find_mistakes
from .results import agree, as_values, describe_shape, write, write_case, write_shapes
from .task import Case, Part, Task, Values

POWERS = "In Python a power is written **. The sign ^ means something else."
INNER_SIZES = (
    "In a product A @ B, A's last size must equal B's first. Write down both shapes; .T swaps a "
    "matrix's rows and columns."
)

# By a phrase of the error, for the messages that puzzle beginners most.
ADVICE_ON_ERRORS = {
    "NameError": "Check the spelling, and that the name is an argument or is set before this line.",
    "IndexError": "Check what each index counts: a row is an example, and a column is a feature.",
    "to Python scalars": "One number was needed there, and an array came. The math module takes "
    "only single numbers; NumPy's functions take whole arrays.",
    "truth value of an array": "Python's if, max and min take single numbers. Loop over the "
    "entries, or use a NumPy function that works on each one.",
    "bitwise_xor": POWERS,
    "for ^": POWERS,
    "be broadcast": "Two arrays of different shapes met. * and + work entry by entry, while @ "
    "multiplies and then adds up. Write down the shape of each side.",
    "core dimension": INNER_SIZES,
    "not aligned": INNER_SIZES,
    "b must be one number": "Has b become an array? A gradient comes back as (dj_db, dj_dw), with "
    "the bias first.",
}


def explain_error(attempt: Attempt, case: Case, error: BaseException) -> str:
    said = f"{type(error).__name__}: {error}".strip(": ")
    advice = "".join(f"\n{text}" for phrase, text in ADVICE_ON_ERRORS.items() if phrase in said)
    return f"It raised {said}{attempt.line_of(error)}\nIt was given {write_shapes(case)}.{advice}"


def explain_results(task: Task, attempt: Attempt, returned: Sequence[Any]) -> list[str]:
    """A paragraph for each thing that is wrong with what the task's cases returned."""
    results = [as_values(result, task) for result in returned]
    for case, result, values in zip(task.cases, returned, results, strict=True):
        if values is None:
            return [_wrong_form(task, result) + attempt.line_that_returns(case)]
    # Trying pairs is the slow step, so leave out the mistakes of any part that is right.
    right_parts = [part for part in task.parts if all(map(agree, *_isolated(task, attempt, part)))]
    possible = [m for m in task.mistakes if not any(m in part.mistakes for part in right_parts)]
    if known := find_mistakes(task, results, possible):
        return known
    for case, values in zip(task.cases, results, strict=True):
        if values is not None and (fault := _shape_or_nan(task, attempt, case, values)):
            return [fault]
    findings = [f"{part.name} is right." for part in right_parts]
    for part in task.parts:
        if part not in right_parts:
            findings += _explain_part(task, attempt, part)
    return [*_ignored_arguments(task, attempt), *findings, *_smallest_failure(task, attempt)]


def explain_changes(task: Task, attempt: Attempt) -> Iterator[str]:
    for position, case in list(attempt.changed.items()):
        yield (
            f"It changes the caller's {list(task.cases[0])[position]}. Giving an array a second "
            "name does not copy it, and -=, *= or [j] = write into the original. Work on a copy, "
            f"or build a new array.{attempt.line_that_raises(case, frozen=position)}"
        )


def explain_outside_names(task: Task, attempt: Attempt) -> Iterator[str]:
    takes_functions = any(map(callable, task.cases[0].values()))
    names = [
        name
        for name, value in attempt.surroundings.read.items()
        if isinstance(value, np.ndarray | np.number | int | float | list)
        or (takes_functions and callable(value) and name.startswith("compute_"))
        if len(name) == 1 or not name.isupper()  # a constant such as EPSILON is meant
    ]
    if names:
        yield (
            f"It reads {', '.join(names)} from outside the function. A global stays the same "
            "whatever the function is called with, so work from the arguments alone."
        )


def _wrong_form(task: Task, result: Any) -> str:
    several = len(task.returns) > 1
    wanted = f"({', '.join(task.returns)})" if several else task.returns[0]
    if result is None:
        return f"It returns None. It must hand back {wanted} with a return statement. It ended at:"
    if not several or not isinstance(result, tuple | list):
        return f"It must return {wanted}, as numbers, not one {type(result).__name__}."
    if len(result) != len(task.returns):
        return f"It must return {len(task.returns)} things, {wanted}, but it returns {len(result)}."
    return f"It must return {wanted}, but one of them is not a number or an array of numbers."


def _shape_or_nan(task: Task, attempt: Attempt, case: Case, values: Values) -> str:
    expected = evaluate(task.reference, case, task) or ()
    for name, actual, right in zip(task.returns, values, expected, strict=True):
        if actual.shape != right.shape:
            return (
                f"The shape is wrong. Given {write_shapes(case)}, {name} should be "
                f"{describe_shape(right.shape)}, but yours is {describe_shape(actual.shape)}."
                + attempt.line_that_returns(case)
            )
        if not np.isfinite(actual).all():
            return (
                f"You get {'NaN' if np.isnan(actual).any() else 'infinity'} in {name}. Look for a "
                "division by 0, the mean of no rows, or a logarithm or root of something that is "
                "not positive."
                + (attempt.line_that_raises(case, strict=True) or attempt.line_that_returns(case))
            )
    return ""


def _isolated(task: Task, attempt: Attempt, part: Part) -> list[list[Values | None]]:
    """This part of the learner's results, and of the package's."""
    return [
        [evaluate(part.isolate(function), case, task) for case in task.cases]
        for function in (attempt, task.reference)
    ]


def _explain_part(task: Task, attempt: Attempt, part: Part) -> list[str]:
    actual, expected = _isolated(task, attempt, part)
    if known := find_mistakes(task, actual, part.mistakes, part.isolate):
        return known
    if None not in actual:
        yours, right = (
            np.concatenate([np.ravel(array) for values in side for array in values or ()])
            for side in (actual, expected)
        )
        ratio = yours @ right / (right @ right)
        if agree((yours,), (ratio * right,)):
            return [f"{part.name} is always {ratio:.6g} times what it should be."]
    return [f"{part.name} is wrong."]


def _ignored_arguments(task: Task, attempt: Attempt) -> Iterator[str]:
    case = task.cases[0]
    usual = evaluate(attempt, case, task)
    ignored = [
        name
        for name, value in case.items()
        if not callable(value)
        for other in [np.roll(value, 1) if np.ndim(value) else value + 1]
        if agree(evaluate(attempt, case | {name: other}, task), usual)
    ]
    if ignored:
        yield f"The result stays the same when {' or '.join(ignored)} changes, and it should not."


def _smallest_failure(task: Task, attempt: Attempt) -> Iterator[str]:
    by_size = sorted(task.cases, key=lambda case: sum(map(np.size, case.values())))
    for case in [*task.small_cases, *by_size]:
        actual, expected = (evaluate(f, case, task) for f in (attempt, task.reference))
        if actual is None or expected is None:
            continue
        for name, yours, right in zip(task.returns, actual, expected, strict=True):
            if not agree((yours,), (right,)):
                yield (
                    f"Here is the smallest input tried on which it fails:{write_case(case)}"
                    f"\n{_first_difference(name, yours, right)}"
                )
                return


def _first_difference(name: str, yours: Any, right: Any) -> str:
    if yours.shape == right.shape and right.size > 9:
        place = next(at for at in np.ndindex(right.shape) if not agree((yours[at],), (right[at],)))
        name, yours, right = f"entry {list(place)} of {name}", yours[place], right[place]
    return f"For {name}:\n    expected  {write(right)}\n    yours     {write(yours)}"
