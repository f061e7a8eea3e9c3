"""Correct code passes, whatever its form, and what passes trains."""

import ast
import itertools

import numpy as np
import pytest

import regularization
from regularization.exercises import check, training
from regularization.exercises.catalogue import TASKS
from regularization.exercises.comparison import outcome_of
from regularization.exercises.session import check_code
from regularization.site.exercise_source import read_exercises
from tests.exercises.forms import forms_of
from tests.harness import ROOT


@pytest.mark.parametrize("name", TASKS)
@pytest.mark.slow
def test_each_form_passes_in_a_notebook_and_in_the_page(learner, solutions, name):
    given = list(solutions.values())[: list(solutions).index(name)]
    right = f"{name} is right on every input tried."
    assert forms_of(name)
    for form in [solutions[name], *forms_of(name)]:
        assert check(learner(name, form), name).message == right, form
        assert check_code(name, form, given)["message"] == right, form


@pytest.mark.slow
def test_scikit_learns_cross_validation_passes():
    from sklearn import linear_model, model_selection, pipeline, preprocessing

    def k_fold_error(X, y, fold_of_row, lambda_):
        model = pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.Ridge(lambda_))
        folds, score = model_selection.PredefinedSplit(fold_of_row), "neg_mean_squared_error"
        return -model_selection.cross_val_score(model, X, y, cv=folds, scoring=score).mean()

    assert check(k_fold_error)


def test_every_two_right_forms_that_meet_in_training_train_to_the_same_model(
    solutions, monkeypatch
):
    scores, y = regularization.load_microchips()
    monkeypatch.setattr(training, "load_microchips", lambda: (scores[::10], y[::10]))
    for name, size in {"STEPS": 10, "NEW_CHIPS": 10, "GRID_POINTS": 2}.items():
        monkeypatch.setattr(training, name, size)
    expected = training.train(solutions, 1)
    cost, gradient = "compute_cost_logistic_reg", "compute_gradient_logistic_reg"
    meetings = [
        *(("sigmoid", caller) for caller in (cost, gradient, "predict")),
        *(("gradient_descent", other) for other in (cost, gradient, "predict", "map_feature")),
    ]
    for names in meetings:
        for forms in itertools.product(*([solutions[name], *forms_of(name)] for name in names)):
            fit = training.train(solutions | dict(zip(names, forms, strict=True)), 1)
            assert fit.get("message") == expected["message"], (fit, forms)
            assert fit["logits"] == pytest.approx(expected["logits"], abs=1e-3)


@pytest.mark.parametrize("name", sorted(TASKS.keys() & set(regularization.__all__)))
def test_the_packages_own_function_passes(name):
    assert check(getattr(regularization, name)).passed


@pytest.mark.parametrize(
    ("name", "arguments", "answer"),
    [
        ("early_stop", [[5, 3, 4, 3, 1], 2], "(1, 3)"),
        ("score_split", [[4, 2, -3], [True, True, False], 1], "(2, -1.5, 14.25)"),
        ("smooth", [[0, 7, 0], 1], "[2, 3, 2]"),
    ],
)
def test_a_pages_example_is_right_and_is_among_the_inputs_that_decide(name, arguments, answer):
    (prompt,) = [e.prompt for e in read_exercises(ROOT / "labs") if e.name == name]
    task = TASKS[name]
    (case,) = [c for c in task.examples if all(map(np.array_equal, c.values(), arguments))]
    assert f"the answer is `{answer}`" in prompt
    assert task.reference(*case.values()) == pytest.approx(ast.literal_eval(answer))


@pytest.mark.parametrize("name", TASKS)
def test_the_package_has_a_finite_answer_to_every_input_that_decides(name):
    task = TASKS[name]
    for case in task.cases:
        assert all(
            np.isfinite(part).all() for part in outcome_of(task.reference, case, task).values
        )


@pytest.mark.parametrize("name", TASKS)
def test_a_recipe_with_no_mistake_in_it_passes(name):
    def recipe(*arguments):
        return TASKS[name].recipe(*arguments)

    recipe.__name__ = name
    assert check(recipe).passed
