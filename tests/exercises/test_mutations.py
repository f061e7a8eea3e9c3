"""The checker, measured on code that nobody picked: every small edit of every right answer.

`pytest -m long -s tests/exercises/test_mutations.py` tries them all, and prints the counts.
"""

import ast
import copy
import itertools
import random
from contextlib import redirect_stdout
from functools import cache, partial

import numpy as np
import pytest

from regularization.exercises import check
from regularization.exercises.attempt import Attempt, Silence
from regularization.exercises.catalogue import TASKS
from regularization.exercises.comparison import Comparison
from tests.exercises.forms import forms_of
from tests.exercises.fresh_inputs import fresh_inputs
from tests.exercises.mutants import mutants, rewordings
from tests.harness.sweeps import sweep

FRESH_INPUTS = 150
SAMPLE = 8  # mutants of each exercise, in an ordinary run
MOST_PASSES = 50_000  # of the loops that a mutant could make endless, over all its calls

pytestmark = pytest.mark.filterwarnings("ignore")


def sizes(short):
    """How many to try for each exercise: a sample in each run, and more in the long one."""
    return pytest.mark.parametrize("most", sweep([short, None]))


def variants(edit, name, solutions, most):
    """A small sample comes from the lab's solution alone, since making variants takes time."""
    others = [] if most and most <= SAMPLE else forms_of(name)
    texts = [text for form in [solutions[name], *others] for text in edit(form)]
    return random.Random(name).sample(texts, min(most or len(texts), len(texts)))


def define(learner, name, source):
    """The function, with its loops made to end. None if the code does not run at all."""
    tree = ast.parse(source)
    for loop in ast.walk(tree):
        if isinstance(loop, ast.While) or isinstance(getattr(loop, "iter", None), ast.Name):
            getattr(loop, "body", []).insert(0, ast.parse("next(PASSES)").body[0])
    try:
        return learner(name, f"PASSES = iter(range({MOST_PASSES}))", ast.unparse(tree))
    except Exception:
        return None


def passes(name, function):
    """The verdict, without the work of explaining it."""
    attempt = Attempt(function, {})
    with np.errstate(all="ignore"):
        return Comparison(TASKS[name], attempt).passed and not attempt.changed


def numbers(function, name, seed):
    try:
        with np.errstate(all="ignore"), redirect_stdout(Silence()):
            result = function(*copy.deepcopy(inputs(name, seed)))
        several = len(TASKS[name].returns) > 1
        return [np.asarray(part, float) for part in (result if several else [result])]
    except Exception:
        return None


inputs, known_numbers = cache(fresh_inputs), cache(numbers)


def broke_down(parts):
    return parts is None or not all(np.isfinite(part).all() for part in parts)


def are_same(ours, theirs):
    if ours is None or theirs is None:  # where NumPy gives NaN, plain Python may raise
        return broke_down(ours) and broke_down(theirs)
    return all(
        a.shape == b.shape and np.allclose(a, b, rtol=1e-5, atol=1e-6, equal_nan=True)
        for a, b in zip(ours, theirs, strict=True)
    )


def differences(name, function, other):
    """The seeds of the fresh inputs on which the two differ."""
    for seed in range(FRESH_INPUTS):
        if not are_same(numbers(function, name, seed), known_numbers(other, name, seed)):
            yield seed


def needs_a_penalty(name, seed):
    """With too few rows, code that has lost its λ gives rounding error, which nothing imitates."""
    if name != "k_fold_error":
        return False
    X, _, fold_of_row, _ = inputs(name, seed)
    return len(X) - np.bincount(fold_of_row).max() <= X.shape[1]


def imitates(name, function, mistaken):
    return all(needs_a_penalty(name, seed) for seed in differences(name, function, mistaken))


@cache
def right_ways(name):
    task = TASKS[name]
    return [task.reference, *(partial(task.recipe, **habit) for habit in task.habits)]


@sizes(SAMPLE)
@pytest.mark.parametrize("name", TASKS)
@pytest.mark.slow
def test_a_mutant_passes_only_if_it_is_right_on_fresh_inputs_too(learner, solutions, name, most):
    texts, passed, wrongly = variants(mutants, name, solutions, most), 0, []
    for text in texts:
        if (mutant := define(learner, name, text)) and passes(name, mutant):
            passed += 1
            seeds = [next(differences(name, mutant, way), None) for way in right_ways(name)]
            if None not in seeds:
                wrongly.append((seeds[0], text))
    print(f"\n{name}: {len(texts)} mutants, {passed} pass, {len(wrongly)} of them wrongly")
    for seed, text in wrongly:
        print(f"\nDiffers on fresh_inputs({name!r}, {seed}):\n{text}")
    assert passed < len(texts)
    assert wrongly == []


@sizes(2)
@pytest.mark.parametrize("name", TASKS)
def test_a_right_answer_passes_however_it_is_reworded(learner, solutions, name, most):
    texts = variants(rewordings, name, solutions, most)
    print(f"\n{name}: {len(texts)} rewordings")
    assert texts
    assert [text for text in texts if not passes(name, learner(name, text))] == []


@pytest.mark.parametrize("most", sweep([2, 150]))
@pytest.mark.parametrize("name", TASKS)
def test_a_mistake_that_is_named_fits_the_mutant_on_fresh_inputs(learner, solutions, name, most):
    task, failed, named, wrongly = TASKS[name], 0, 0, []
    for text in variants(mutants, name, solutions, most):
        mutant = define(learner, name, text)
        with redirect_stdout(Silence()):
            if not mutant or (verdict := check(mutant, name)):
                continue
        failed += 1
        assert verdict.message.split("\n\n")[1], text
        blamed = [mistake for mistake in task.mistakes if mistake.advice in verdict.message]
        is_whole = "Here is one of the inputs" not in verdict.message  # and not one term's
        if blamed and is_whole and not any(mistake.blur for mistake in blamed):
            named += 1
            pairs = itertools.combinations_with_replacement(blamed, 2)
            imitations = (partial(task.recipe, **a.steps | b.steps) for a, b in pairs)
            if not any(imitates(name, mutant, other) for other in imitations):
                wrongly.append((text, verdict.message))
    print(f"\n{name}: {failed} fail, {named} are named, {len(wrongly)} of them wrongly")
    for text, message in wrongly:
        print(f"\n{text}\n{message}")
    assert wrongly == []


@pytest.mark.parametrize("name", TASKS)
def test_no_excuse_spares_a_function_all_the_random_inputs(name):
    task = TASKS[name]
    drawn = task.cases[-task.random_count :]  # or their stand-ins
    assert not any(task.excused(case, ZeroDivisionError()) for case in drawn)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("- alpha * dj_dw", "- round(alpha, 4) * dj_dw"), ("// 10", "// 10 * bool(lambda_)")],
)
def test_descent_that_prints_its_progress_is_tried_as_hard_as_any(learner, right, wrong):
    name = "gradient_descent"
    (form,) = (text for text in forms_of(name) if "% (num_iters // 10)" in text)
    assert passes(name, learner(name, form))
    assert not passes(name, learner(name, form.replace(right, wrong)))
