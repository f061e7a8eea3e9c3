import numpy as np
import pytest
from scipy.optimize import linprog
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge

import regularization as r

both = pytest.mark.parametrize(
    ("kind", "fit"), [("linear", r.fit_linear), ("logistic", r.fit_logistic)]
)


@pytest.mark.parametrize("shape", [(40, 5), (12, 30)])
@pytest.mark.parametrize("lambda_", [1e-3, 1, 1e4])
@both
def test_fit_matches_scikit_learn(problem, kind, fit, lambda_, shape):
    X, y = problem(kind, *shape)
    oracle = (
        Ridge(alpha=lambda_, solver="svd")
        if kind == "linear"
        else LogisticRegression(C=1 / lambda_, solver="newton-cholesky", tol=1e-12)
    ).fit(X, y)
    expected = np.append(oracle.coef_, oracle.intercept_)
    assert np.append(*fit(X, y, lambda_)) == pytest.approx(expected, rel=1e-6, abs=1e-8)


@both
@pytest.mark.parametrize("lambda_", [0, 1])
def test_a_constant_column_gets_weight_zero_and_changes_nothing(problem, kind, fit, lambda_):
    X, y = problem(kind, m=60)
    w, b = fit(np.insert(X, 2, 0.1, axis=1), y, lambda_)
    assert w[2] == 0
    assert np.append(np.delete(w, 2), b) == pytest.approx(np.append(*fit(X, y, lambda_)))


@both
def test_dependent_columns_share_equally_once_standardized(problem, kind, fit):
    X, y = problem(kind, n=1)
    (alone,), _ = fit(X, y, 0)
    assert fit(np.hstack([X, 10 * X]), y, 0)[0] == pytest.approx([alone / 2, alone / 20])


def test_more_weights_than_rows_gives_the_smallest_standardized_exact_fit(problem):
    X, y = problem(m=6, n=15)
    w, b = r.fit_linear(X, y, 0)
    assert X @ w + b == pytest.approx(y)
    assert w * X.std(axis=0) == pytest.approx(LinearRegression().fit(r.standardize(X), y).coef_)


@both
def test_a_huge_lambda_leaves_the_mean_or_its_log_odds(problem, kind, fit):
    X, y = problem(kind)
    w, b = fit(X, y, 1e14)
    assert w == pytest.approx(0, abs=1e-9)
    assert (b if kind == "linear" else r.sigmoid(b)) == pytest.approx(y.mean())


def test_one_lambda_per_weight_must_have_the_right_length(problem):
    with pytest.raises(ValueError, match="each of the 5 weights, but has 2"):
        r.fit_linear(*problem(), [1, 2])


@pytest.mark.parametrize("lambda_", [1e-8, 1e-4, 1])
def test_newton_converges_on_separable_unscaled_real_data(lambda_):
    X, y = load_breast_cancer(return_X_y=True)
    dj_db, dj_dw = r.compute_gradient_logistic_reg(X, y, *r.fit_logistic(X, y, lambda_), lambda_)
    assert np.append(dj_dw / X.std(axis=0), dj_db) == pytest.approx(0, abs=1e-10)


def is_separable(X, y):
    """By linear programming: some direction helps an example and hurts none."""
    gains = np.linalg.qr(np.column_stack([np.ones(len(y)), X]))[0] * (2 * y - 1)[:, None]
    return -linprog(-gains.sum(axis=0), A_ub=-gains, b_ub=0 * y, bounds=(-1, 1)).fun > 1e-5


def test_no_optimum_is_reported_exactly_where_a_linear_program_finds_separation():
    verdicts = []
    for seed in range(40):
        scores, y = r.make_microchips(118, seed)
        X = r.map_feature(*scores.T)
        try:
            r.fit_logistic(X, y, 0)
            verdicts.append(False)
        except r.NoOptimumError:
            verdicts.append(True)
        assert verdicts[-1] == is_separable(X, y)
    assert set(verdicts) == {True, False}


@pytest.mark.parametrize("seed", range(20))
def test_an_indicator_that_marks_one_class_has_no_unregularized_optimum(problem, seed):
    X, y = problem("logistic", m=200, seed=seed)
    indicator = np.zeros(200)
    indicator[np.flatnonzero(y == seed % 2)[: 1 + seed % 3]] = 1
    with pytest.raises(r.NoOptimumError, match="indicator"):
        r.fit_logistic(np.column_stack([X, indicator]), y, 0)


@pytest.mark.parametrize("lambda_", [0, 1])
def test_one_class_has_no_optimum(lambda_):
    with pytest.raises(ValueError, match="only one class"):
        r.fit_logistic([[1], [2]], [1, 1], lambda_)


def test_newton_never_returns_an_unfinished_answer(chips, monkeypatch):
    monkeypatch.setattr("regularization.core.newton.MAX_STEPS", 2)
    for unfinished in (r.fit_logistic, r.logistic_path):
        with pytest.raises(ValueError, match="did not converge"):
            unfinished(*chips, 0.001)


SAME_THING_TWICE = {
    "year and age": (2010, 6, 1, lambda year: 2024 - year),
    "whole year and age": (2010, 6, 0, lambda year: 2024 - year),
    "Celsius and Fahrenheit": (37, 0.4, 1, lambda celsius: celsius * 1.8 + 32),
    "Celsius and kelvin": (37, 0.4, 1, lambda celsius: celsius + 273.15),
    "timestamp and seconds elapsed": (1.7e9, 100, 0, lambda stamp: stamp - 1.7e9),
}


@both
@pytest.mark.parametrize("prepare", [np.asarray, r.standardize])
@pytest.mark.parametrize("pair", SAME_THING_TWICE)
def test_a_column_repeated_with_an_offset_changes_no_unpenalized_fit(kind, fit, prepare, pair):
    mean, spread, decimals, convert = SAME_THING_TWICE[pair]
    for seed in range(20):
        random = np.random.RandomState(seed)
        x, other = random.normal(mean, spread, 60).round(decimals), random.normal(size=60)
        y = (x - mean) / spread + other + 2 * random.normal(size=60)
        y = y > 0 if kind == "logistic" else y
        twice = prepare(np.column_stack([x, convert(x), other]))
        once = twice[:, 1:]
        (w, b), (w_once, b_once) = fit(twice, y, 0), fit(once, y, 0)
        assert twice @ w + b == pytest.approx(once @ w_once + b_once, abs=1e-6)


@both
@pytest.mark.parametrize(
    ("dtype", "offset", "noise"), [(np.float32, 32, 1e-3), (np.float64, 1e8, 1e-5)]
)
@pytest.mark.parametrize("held_as", [np.asarray, np.ndarray.tolist])
def test_dependence_is_judged_by_the_numbers_as_they_came(kind, fit, dtype, offset, noise, held_as):
    for seed in range(10):
        random = np.random.RandomState(seed)
        celsius = random.normal(37, 0.4, 60).round(1 + seed % 3)
        y = celsius - 37 + random.normal(size=60)
        y = y > 0 if kind == "logistic" else y
        X = held_as(np.column_stack([celsius, 1.8 * celsius + offset]).astype(dtype))
        (alone,), _ = fit(celsius[:, None], y, 0)
        assert fit(X, y, 0)[0] == pytest.approx([alone / 2, alone / 3.6], rel=noise)
        if kind == "linear":
            expected = r.linear_path(celsius[:, None], y, [0]).loo_error
            assert r.linear_path(X, y, [0, 1]).loo_error[:1] == pytest.approx(expected, rel=noise)


def test_single_precision_shows_in_a_column_that_is_mostly_whole_numbers():
    celsius = np.float32([0, 5, 10, 15, 20, 25, 30] * 4 + [12, 17, 21, 28])
    y = np.random.RandomState(0).normal(celsius)
    (alone,), _ = r.fit_linear(celsius[:, None], y, 0)
    w, _ = r.fit_linear(np.column_stack([celsius, 1.8 * celsius + 32]), y, 0)
    assert w == pytest.approx([alone / 2, alone / 3.6], rel=1e-4)


@pytest.mark.parametrize("base", [np.arange(3e6, 3e6 + 40), np.float32(np.linspace(1, 2, 40))])
def test_a_small_difference_that_is_more_than_rounding_is_fitted(base):
    extra = (np.arange(40) % 2 * 1e-5).astype(float) if base[0] < 2 else np.arange(40) % 2
    X = np.column_stack([base, base + extra])
    assert r.fit_linear(X, extra, 0)[0] == pytest.approx([-1, 1], rel=1e-4)


def test_a_lambda_for_each_weight_on_wide_data_solves_the_normal_equations(problem):
    X, y = problem(m=8, n=20)
    lambdas, centred = np.arange(20) // 2, X - X.mean(axis=0)
    expected = np.linalg.solve(centred.T @ centred + np.diag(lambdas), centred.T @ y)
    assert r.fit_linear(X, y, lambdas)[0] == pytest.approx(expected)


@pytest.mark.parametrize("seed", [21, 23, 46, 283])
def test_newton_finds_the_optimum_where_a_whole_step_would_overshoot(seed):
    random = np.random.RandomState(seed)
    m, n = random.randint(8, 30), random.randint(1, 12)
    X, y = random.standard_cauchy((m, n)), random.permutation(m) < random.randint(1, m // 2)
    slopes = r.compute_gradient_logistic_reg(X, y, *r.fit_logistic(X, y, 0.01), 0.01)
    assert np.hstack(slopes) == pytest.approx(0, abs=1e-9)


def test_one_columns_rounding_does_not_hide_a_small_difference_between_two_others():
    random = np.random.RandomState(0)
    x, extra = random.normal(size=(2, 40))
    X = np.column_stack([x, x + 1e-7 * extra, random.normal(300, 1, 40).astype(np.float32)])
    assert r.fit_linear(X, 1e-7 * extra, 0)[0] == pytest.approx([-1, 1, 0], abs=1e-5)


@pytest.mark.parametrize("unit", [2.0**-20, 2.0**20])
def test_single_precision_repeats_are_found_in_any_unit(unit):
    celsius, y = np.random.RandomState(0).normal(37, 0.4, (2, 60))
    X = np.float32(np.column_stack([celsius, 1.8 * celsius + 32])) * unit
    (alone,), _ = r.fit_linear(celsius[:, None], y, 0)
    assert r.fit_linear(X, y, 0)[0] * unit == pytest.approx([alone / 2, alone / 3.6], rel=1e-3)


@pytest.mark.parametrize("l1_ratio", [0, 0.5, 1])
def test_with_no_columns_the_fit_is_the_mean(l1_ratio):
    choice = r.choose_lambda(np.empty((10, 0)), np.arange(10), "linear", l1_ratio=l1_ratio)
    assert choice.bias == 4.5


LINEAR_FITS = {
    "one λ": lambda X, y: r.fit_linear(X, y, 1)[0],
    "ridge path": lambda X, y: r.weight_path(X, y, "linear", [1]).weights[0],
    "elastic net": lambda X, y: r.fit_elastic_net(X, y, 1, 0.5)[0],
}


@pytest.mark.parametrize("name", LINEAR_FITS)
def test_a_target_as_large_as_a_timestamp_costs_the_weights_no_digits(problem, name):
    X, y = problem(m=64)
    y, fit = np.round(8 * y), LINEAR_FITS[name]
    assert fit(X, y + 2**44) == pytest.approx(fit(X, y), rel=1e-9)


@pytest.mark.parametrize("name", LINEAR_FITS)
def test_a_constant_column_among_many_gets_exactly_zero(problem, name):
    X, y = problem(m=60, n=30)
    assert LINEAR_FITS[name](np.insert(X, 15, 0.1, axis=1), y)[15] == 0


@pytest.mark.filterwarnings("error")
def test_leaving_one_out_of_an_exact_fit_warns_of_nothing(problem):
    assert r.linear_path(*problem(m=6, n=15), [0]).loo_error > 0
