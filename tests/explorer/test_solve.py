import hashlib
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.metrics import log_loss
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

from regularization import fit_logistic, load_microchips, map_feature
from regularization.core.folds import assign_folds
from regularization.explorer import solve
from regularization.explorer.sets import LAMBDAS, MAX_POINTS, PENALTIES, SETS
from regularization.lessons.regularized_cost.experiment import DEGREE, PANEL_LAMBDAS
from regularization.site.prepare.explorer import _rounded


def oracle(data, degree, lambda_):
    model = (
        LogisticRegression(C=1 / lambda_, solver="newton-cholesky", tol=1e-12)
        if SETS[data].classes
        else Ridge(alpha=lambda_, solver="svd")
    )
    return make_pipeline(PolynomialFeatures(degree, include_bias=False), StandardScaler(), model)


def error(model, rows):
    X, y = rows[:, :-1], rows[:, -1]
    if hasattr(model, "predict_proba"):
        return log_loss(y, model.predict_proba(X))
    return np.sqrt(np.mean((model.predict(X) - y) ** 2))


def test_the_houses_have_the_core_lessons_numbers_and_verdicts():
    solution = solve("houses", DEGREE)
    at = [LAMBDAS.index(lambda_) for lambda_ in PANEL_LAMBDAS]
    fits = [solution["fits"][k] for k in at]
    assert [fit["training"] for fit in fits] == pytest.approx([0, 31.97535, 92.52055], abs=1e-5)
    norms = [np.linalg.norm(fit["w"]) for fit in fits]
    assert norms == pytest.approx([28143.432, 126.83613, 0.0773366], rel=1e-6)
    assert [solution["validation"]["verdicts"][k] for k in at] == ["overfits", "right", "underfits"]


@pytest.mark.parametrize(("data", "degree"), [("curve", 12), ("chips", 6), ("moons", 3)])
def test_a_sample_is_fitted_and_validated_on_fresh_points_as_scikit_learn_would(data, degree):
    solution, rows, k = solve(data, degree, 2), SETS[data].source.sample(2), LAMBDAS.index(0.3)
    model = oracle(data, degree, 0.3).fit(rows[:, :-1], rows[:, -1])
    fit, w = solution["fits"][k], model[-1].coef_.ravel()
    assert fit["w"] == pytest.approx(w, abs=1e-6)
    assert fit["penalty"] == pytest.approx(0.3 / (2 * len(rows)) * w @ w)
    assert fit["training"] == pytest.approx(error(model, rows))
    assert solution["validation"]["errors"][k] == pytest.approx(
        error(model, SETS[data].source.fresh())
    )
    assert solution["validation"]["method"] == "on 2,000 fresh points"


def test_leaving_one_out_standardizes_without_that_point():
    *X, y = SETS["houses"].source.sample(1).T
    guesses = cross_val_predict(oracle("houses", 4, 0.1), np.transpose(X), y, cv=LeaveOneOut())
    found = solve("houses", 4)["validation"]["errors"][LAMBDAS.index(0.1)]
    assert found == pytest.approx(np.sqrt(np.mean((guesses - y) ** 2)))


def test_edited_classes_are_cross_validated():
    rows = SETS["chips"].source.sample(1)[1:]
    X, y = rows[:, :-1], rows[:, -1]
    folds = PredefinedSplit(assign_folds(y, 5, stratify=True, seed=0))
    guesses = cross_val_predict(oracle("chips", 3, 1), X, y, cv=folds, method="predict_proba")
    validation = solve("chips", 3, points=rows)["validation"]
    assert validation["errors"][LAMBDAS.index(1)] == pytest.approx(log_loss(y, guesses))
    assert validation["method"] == "by 5-fold cross-validation"


@pytest.mark.parametrize("data", SETS)
def test_one_lambda_alone_gives_the_same_fit_and_no_validation(data):
    quick, whole = solve(data, 5, lambda_=0.01), solve(data, 5)
    assert quick["fits"][0]["w"] == pytest.approx(whole["fits"][LAMBDAS.index(0.01)]["w"])
    assert "validation" not in quick


@pytest.mark.parametrize("data", SETS)
def test_every_sample_lies_on_its_plot(data):
    chosen = SETS[data]
    rows = np.vstack([chosen.source.sample(k + 1) for k in range(chosen.source.samples)])
    for values, (low, high) in zip(rows.T, (chosen.x.domain, chosen.y.domain), strict=False):
        assert low <= values.min() < values.max() <= high


def test_the_first_microchips_are_the_labs():
    assert np.array_equal(SETS["chips"].source.sample(1), np.column_stack(load_microchips()))


def test_the_unscaled_microchips_are_the_first_labs_model():
    X, y = load_microchips()
    w, b = fit_logistic(map_feature(*X.T), y, 0.01)
    solution = solve("lab-chips", 6, lambda_=0.01)
    assert [*solution["fits"][0]["w"], solution["fits"][0]["b"]] == pytest.approx([*w, b])
    assert (solution["mean"], solution["deviation"]) == ([0] * 27, [1] * 27)


def test_a_link_to_a_sample_opens_the_points_that_it_was_released_with():
    samples = [
        SETS[data].source.sample(k + 1).tolist()
        for data in ("curve", "houses", "chips", "moons")
        for k in range(SETS[data].source.samples)
    ]
    assert hashlib.sha256(json.dumps(samples).encode()).hexdigest()[:16] == "cc602087ddddfffa"


def test_the_l1_penalty_is_scikit_learns_lasso_with_the_same_zeros():
    rows, k = SETS["curve"].source.sample(1), LAMBDAS.index(0.3)
    model = oracle("curve", 12, 1)
    model.steps[-1] = "lasso", Lasso(alpha=0.3 / len(rows), tol=1e-12, max_iter=10**6)
    w = model.fit(rows[:, :-1], rows[:, -1])[-1].coef_
    solution = solve("curve", 12, penalty="l1")
    fit = solution["fits"][k]
    assert fit["w"] == pytest.approx(w, abs=1e-6)
    assert np.array_equal(np.equal(fit["w"], 0), w == 0)
    assert fit["penalty"] == pytest.approx(0.3 / len(rows) * np.abs(w).sum())
    assert fit["dataTerm"] == pytest.approx(error(model, rows) ** 2 / 2)
    fresh = SETS["curve"].source.fresh()
    assert solution["validation"]["errors"][k] == pytest.approx(error(model, fresh))


def test_the_built_files_write_only_a_true_zero_as_zero():
    assert _rounded([0.0, 1.23456e-9, -28143.4321987]) == [0, 1.23e-9, -28143.4322]


def test_separable_classes_borrow_the_smallest_lambda_and_say_so():
    solution = solve("moons", 1, points=[[-1, 0, 0], [-1, 1, 0], [1, 0, 1], [1, 1, 1]])
    at_zero, smallest = solution["fits"][:2]
    assert (at_zero["lambda"], at_zero["substitute"]) == (0, 0.0001)
    assert at_zero["w"] == pytest.approx(smallest["w"], abs=1e-6)
    assert solution["validation"]["errors"][0] is None


@pytest.mark.parametrize(
    ("data", "points", "words"),
    [
        ("curve", [], "no points"),
        ("curve", [[0, 1]], "fits one point"),
        ("curve", [[0, 1], [0.5, 1], [1, 0]], "at least 4 points"),
        ("curve", [[0, 1], [0, 2], [1, 0], [0.5, 0], [-1, 0]], "share an x"),
        ("curve", [[0, 1], [1, 0]], "3 parameters for 2 points"),
        ("chips", [[0, 0, 1], [1, 1, 1]], "only one class"),
        ("chips", [[0, 0, 1], [1, 1, 1], [1, 0, 0]], "2 points of each class"),
        ("chips", [[0, 0, 1], [0, 0, 0]], "on top of each other"),
    ],
)
def test_awkward_points_get_an_explanation(data, points, words):
    assert words in json.dumps(solve(data, 2, points=points))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("boats", 1), "data must be one of"),
        (("houses", 1, 1, None, None, "l3"), "penalty must be one of"),
        (("houses", 7), "degree must be from 1 to 6"),
        (("houses", 1, 2), "sample must be from 1 to 1"),
        (("curve", 1, 1, [[0, 0]] * (MAX_POINTS + 1)), "at most 200 rows"),
        (("chips", 1, 1, [[0, 0]]), "rows of 3 numbers"),
        (("chips", 1, 1, [[0, 0, 2]]), "labels 0 and 1"),
    ],
)
def test_bad_arguments_are_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        solve(*arguments)


place = st.integers(-1000, 1000).map(lambda k: k / 1000)


@settings(max_examples=25)
@given(
    st.sampled_from(["curve", "moons"]),
    st.integers(1, 6),
    st.sampled_from(list(PENALTIES)),
    st.lists(st.tuples(place, place, st.integers(0, 1)), min_size=1, max_size=12),
)
@pytest.mark.filterwarnings("error")
@pytest.mark.slow
def test_any_points_give_finite_numbers_and_a_training_error_that_rises(
    data, degree, penalty, points
):
    solution = solve(
        data, degree, points=np.array(points)[:, : 3 if data == "moons" else 2], penalty=penalty
    )
    json.dumps(solution, allow_nan=False)
    assert (np.diff([fit["training"] for fit in solution["fits"]]) > -1e-6).all()
