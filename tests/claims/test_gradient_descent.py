"""What the lesson "Gradient descent and weight decay" says will happen."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.neural_network._stochastic_optimizers import AdamOptimizer

import regularization as r
from regularization.lessons.curves import house_curve
from regularization.lessons.gradient_descent import experiment as lesson
from regularization.lessons.overfitting.experiment import SEED
from regularization.lessons.regularized_cost.experiment import DEGREE, PANEL_LAMBDAS

LINEAR = r.compute_cost_linear_reg, r.compute_gradient_linear_reg
LOGISTIC = r.compute_cost_logistic_reg, r.compute_gradient_logistic_reg
LINE, QUADRATIC, QUARTIC = (lesson.houses(degree) for degree in (1, 2, DEGREE))
_, MODERATE, HUGE = PANEL_LAMBDAS


def descend(data, lambda_, steps, alpha=lesson.ALPHA, model=LINEAR, start=0.0):
    X, y = data
    return r.gradient_descent(X, y, np.full(X.shape[1], start), 0, *model, alpha, steps, lambda_)


def random_classes(seed, m=30, n=3):
    random = np.random.default_rng(seed)
    return r.standardize(random.normal(size=(m, n))), random.permutation(m) % 2.0


def test_the_lesson_s_path_is_the_package_s_descent():
    assert_allclose(lesson.descent_path(QUARTIC, 1, 50)[-1], descend(QUARTIC, 1, 50)[0])


@pytest.mark.parametrize("model", [LINEAR, LOGISTIC])
def test_both_gradients_are_the_error_formula_plus_the_penalty_s_slope(model):
    (X, y), w, b, lambda_, h = random_classes(0), np.array([1.0, -2.0, 0.5]), 0.3, 7.0, 1e-6
    f = X @ w + b if model is LINEAR else r.sigmoid(X @ w + b)
    rises = [
        model[0](X, y, w + d[1:], b + d[0], lambda_) - model[0](X, y, w - d[1:], b - d[0], lambda_)
        for d in h * np.eye(4)
    ]
    formula = [np.mean(f - y), *((X.T @ (f - y) + lambda_ * w) / len(y))]
    assert_allclose(np.array(rises) / (2 * h), formula, atol=1e-7)


@pytest.mark.parametrize("data", [QUARTIC, lesson.TWO_WEIGHTS, random_classes(1)])
def test_penalty_and_decay_take_the_same_steps_to_the_minimum(data):
    penalty, decay = lesson.penalty_and_decay_paths(data, lesson.LAMBDA, lesson.PUZZLE_STEPS)
    assert_allclose(penalty, decay, atol=1e-10)
    assert_allclose(decay[-1], r.fit_linear(*data, lesson.LAMBDA)[0], atol=1e-6)


def test_penalty_and_decay_agree_for_logistic_regression_too():
    data, keep = random_classes(2), lesson.decay_factor(lesson.ALPHA, 5, 30)
    decay = lesson.descent_path(data, 0, 50, keep=keep, gradient=LOGISTIC[1])
    assert_allclose(decay[-1], descend(data, 5, 50, model=LOGISTIC)[0])


def test_the_weight_settles_where_the_shrink_cancels_the_push():
    best = r.fit_linear(*LINE, lesson.LAMBDA)[0][0]
    shrink, push = lesson.shrink_and_push(best + np.array([-10, 0, 10]))
    assert shrink[1] == pytest.approx(push[1])
    assert shrink[0] < shrink[1] < shrink[2]
    assert push[0] > push[1] > push[2]


def test_a_weight_that_nothing_pushes_loses_the_same_fraction_at_every_step():
    data = np.zeros((10, 1)), np.arange(10.0)
    for steps in (1, 2, 500):
        assert descend(data, 1, steps, start=5.0)[0] == pytest.approx(5 * 0.99**steps)


@pytest.mark.parametrize("lambda_", [0, 1, 30])
def test_the_one_weight_solution(lambda_):
    X, y = random_classes(3, n=1)
    x, y = X[:, 0], y - y.mean()
    w, b = r.fit_linear(3 * X, y, lambda_)
    assert (w[0], b) == pytest.approx((3 * x @ y / (9 * x @ x + lambda_), 0))
    kept = r.fit_linear(X, y, lambda_)[0] / r.fit_linear(X, y, 0)[0]
    assert kept == pytest.approx(len(y) / (len(y) + lambda_))


@pytest.mark.parametrize("n", [3, 50])
def test_fit_linear_solves_the_normal_equations_even_with_more_features_than_examples(n):
    X, y = random_classes(4, n=n)
    w, b = r.fit_linear(X, y, 0.5)
    assert_allclose(w, np.linalg.solve(X.T @ X + 0.5 * np.eye(n), X.T @ y))
    assert np.mean(X @ w + b - y) == pytest.approx(0)


def test_on_separable_classes_only_a_penalty_stops_the_weight():
    costs = [LOGISTIC[0](*lesson.SEPARABLE, w, 0, 0) for w in np.geomspace(0.1, 300, 30)]
    assert (np.diff(costs) < 0).all()
    assert (np.diff(lesson.separable_path(0, 3000)) > 1e-4).all()
    best = r.fit_logistic(*lesson.SEPARABLE, lesson.LAMBDA)[0][0]
    assert lesson.separable_path(lesson.LAMBDA, 500)[-1] == pytest.approx(best)


@pytest.mark.parametrize("seed", range(5))
def test_many_features_separate_even_random_classes_and_any_penalty_restores_a_minimum(seed):
    X, y = random_classes(seed, n=25)
    with pytest.raises(r.NoOptimumError):
        r.fit_logistic(X, y, 0)
    w, b = r.fit_logistic(X, y, 1e-4)
    assert_allclose(LOGISTIC[1](X, y, w, b, 1e-4)[1], 0, atol=1e-9)


@pytest.mark.parametrize("lambda_", lesson.VALLEY_LAMBDAS)
def test_a_contour_joins_points_of_equal_cost(lambda_):
    w, b = r.fit_linear(*QUADRATIC, lambda_)
    costs = [
        LINEAR[0](*QUADRATIC, at, b, lambda_) for at in lesson.contour(QUADRATIC, lambda_, 500)
    ]
    assert_allclose(costs, LINEAR[0](*QUADRATIC, w, b, lambda_) + 500)


def test_descent_crawls_in_the_valley_and_arrives_in_the_bowl():
    def share_left(lambda_):
        best = r.fit_linear(*QUADRATIC, lambda_)[0]
        end = descend(QUADRATIC, lambda_, lesson.VALLEY_STEPS)[0]
        return np.linalg.norm(end - best) / np.linalg.norm(best)

    valley, bowl = map(share_left, lesson.VALLEY_LAMBDAS)
    assert valley > 0.8
    assert bowl < 0.05


@pytest.mark.parametrize("lambda_", [0, MODERATE, 20])
@pytest.mark.parametrize("steps", [1, 30, 3000])
def test_the_formula_for_any_number_of_steps_matches_real_descent(lambda_, steps):
    real = descend(QUARTIC, lambda_, steps)[0]
    assert_allclose(lesson.weights_after(QUARTIC, lambda_, steps), real, rtol=1e-6)


def test_steps_to_arrive_is_the_first_step_within_one_percent():
    best = r.fit_linear(*QUARTIC, MODERATE)[0]
    gaps = np.linalg.norm(lesson.descent_path(QUARTIC, MODERATE, 1000) - best, axis=1)
    first = np.flatnonzero(gaps <= np.linalg.norm(best) / 100)[0]
    assert lesson.steps_to_arrive(QUARTIC, MODERATE) == first


@pytest.mark.parametrize("share", [0.2, 0.9, 0.99, 0.9999])
def test_the_unpenalized_house_curve_takes_millions_of_steps_at_any_safe_alpha(share):
    assert lesson.steps_to_arrive(QUARTIC, 0, share * lesson.largest_alpha(QUARTIC[0], 0)) > 5e6


def test_descent_finds_the_houses_trend_long_before_their_wiggles():
    sizes = np.linspace(1, 3.5, 200)
    curves = [lesson.stopped_early(*r.load_houses(), DEGREE, t)(sizes) for t in lesson.WAITS]
    assert [np.count_nonzero(np.diff(np.sign(np.diff(c)))) for c in curves] == [1, 1, 3]
    assert_allclose(curves[-1], house_curve(DEGREE)(sizes), atol=0.01)


def test_raising_lambda_at_one_alpha_settles_then_zigzags_then_diverges():
    ratios = []
    for lambda_ in lesson.OVERSHOOT_LAMBDAS:
        left = lesson.descent_path(LINE, lambda_, 10)[:, 0] - r.fit_linear(*LINE, lambda_)[0]
        ratios.append(1 - lesson.ALPHA * (1 + lambda_ / 5))
        assert_allclose(left[1:] / left[:-1], ratios[-1])
    assert ratios[2] < -1 < ratios[1] < 0 < ratios[0] < 1


def test_a_nearer_start_does_not_cure_divergence():
    lambda_ = lesson.OVERSHOOT_LAMBDAS[-1]
    with pytest.raises(r.DivergenceError):
        descend(LINE, lambda_, 300, start=r.fit_linear(*LINE, lambda_)[0][0] + 1e-6)


@pytest.mark.parametrize("data", [LINE, QUARTIC, random_classes(5)])
@pytest.mark.parametrize("lambda_", [1, 100, HUGE])
def test_linear_descent_converges_just_below_the_limit_and_diverges_just_above(data, lambda_):
    limit = lesson.largest_alpha(data[0], lambda_)
    best = r.fit_linear(*data, lambda_)[0]
    assert_allclose(descend(data, lambda_, 1000, 0.99 * limit)[0], best, rtol=1e-6)
    with pytest.raises(r.DivergenceError):
        descend(data, lambda_, 1000, 1.01 * limit)


def test_the_flat_house_curve_needs_a_lower_alpha_and_then_more_steps_for_b():
    with pytest.raises(r.DivergenceError):
        descend(QUARTIC, HUGE, 1000)
    alpha = round(lesson.largest_alpha(QUARTIC[0], HUGE), 6)  # as printed
    assert alpha < lesson.largest_alpha(QUARTIC[0], HUGE)
    w, b = r.fit_linear(*QUARTIC, HUGE)
    early, late = (descend(QUARTIC, HUGE, steps, 0.9 * alpha) for steps in (100, 10_000))
    assert_allclose(early[0], w, rtol=1e-6)
    assert early[1] < b / 5
    assert late[1] == pytest.approx(b, rel=1e-3)


def logistic_limit(X, lambda_):
    """The log-loss bends most where every probability is 0.5: a quarter as much as the square."""
    return 2 / (lesson.bowl(X, 0)[0][-1] / 4 + lambda_ / len(X))


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lambda_", [1, 30])
def test_logistic_descent_is_safe_below_the_limit(seed, lambda_):
    data = random_classes(seed)
    w = descend(data, lambda_, 500, 0.98 * logistic_limit(data[0], lambda_), LOGISTIC, 3.0)[0]
    assert_allclose(w, r.fit_logistic(*data, lambda_)[0], atol=1e-6)


def test_above_the_limit_logistic_descent_may_settle_oscillate_or_blow_up():
    data, lambda_ = lesson.SEPARABLE, lesson.LAMBDA
    limit = logistic_limit(data[0], lambda_)
    settled = descend(data, lambda_, 300, 1.2 * limit, LOGISTIC)[0]
    assert_allclose(settled, r.fit_logistic(*data, lambda_)[0])
    highest = []
    for share in (2.5, 5):
        with pytest.raises(r.DivergenceError) as failure:
            descend(data, lambda_, 300, share * limit, LOGISTIC)
        highest.append(max(failure.value.history))
    assert highest[0] < 100 < 1e10 < highest[1]


@pytest.mark.parametrize("seed", [SEED, *range(20, 28)])
@pytest.mark.slow
def test_training_for_longer_acts_like_lowering_lambda(seed):
    by_steps, by_lambda = lesson.stopping_and_penalty_errors(seed)
    for training, new in (by_steps, by_lambda):
        assert (np.diff(training) < 1e-9).all()
        assert new.min() < 0.95 * min(new[0], new[-1])
    assert 0 < np.median(np.abs(by_steps / by_lambda - 1)) < 0.05


def test_the_penalty_smooths_the_chips_boundary():
    X, y = r.load_microchips()
    grid = r.map_feature(*np.mgrid[-1:1:100j, -1:1:100j].reshape(2, -1))

    def boundary_length(lambda_):
        accepted = r.predict(grid, *r.fit_logistic(r.map_feature(*X.T), y, lambda_))
        return sum(np.count_nonzero(np.diff(accepted.reshape(100, 100), axis=k)) for k in (0, 1))

    assert boundary_length(1) < 0.7 * boundary_length(0)


def test_a_short_run_on_the_chips_stays_far_from_the_twisted_minimum():
    X, y = r.load_microchips()
    X = r.map_feature(*X.T)
    w = descend((X, y), 0, 10_000, 0.01, LOGISTIC)[0]
    assert np.linalg.norm(w) < np.linalg.norm(r.fit_logistic(X, y, 0)[0]) / 100


def test_adam_with_a_penalty_finds_the_minimum_and_adamw_finds_what_no_lambda_gives():
    data, lambda_ = lesson.TWO_WEIGHTS, lesson.TWO_WEIGHTS_LAMBDA
    assert_allclose(lesson.adam_path(data, lambda_, 0)[-1], r.fit_linear(*data, lambda_)[0], 0.01)
    free = r.fit_linear(*data, 0)[0]
    for other in (0.1, lambda_, 100):
        assert np.ptp(r.fit_linear(*data, other)[0] / free) < 1e-12
    large, small = lesson.adam_path(data, 0, lambda_ / len(data[1]))[-1] / free
    assert large < 0.55
    assert small > 0.95


def test_the_lesson_s_adam_takes_the_same_steps_as_scikit_learn_s():
    (X, y), lambda_ = lesson.TWO_WEIGHTS, lesson.TWO_WEIGHTS_LAMBDA
    w = np.zeros(2)
    adam = AdamOptimizer([w], learning_rate_init=0.02)
    for _ in range(100):
        adam.update_params([w], [LINEAR[1](X, y, w, 0, lambda_)[1]])
    assert_allclose(lesson.adam_path((X, y), lambda_, 0, steps=100)[-1], w, rtol=1e-5)


def test_the_textbook_log_loss_is_nan_at_a_large_z_and_the_packages_is_not():
    f, y = r.sigmoid(40.0), 1
    with np.errstate(all="ignore"):
        assert np.isnan(-y * np.log(f) - (1 - y) * np.log(1 - f))
    assert r.compute_cost_logistic_reg([[40]], [y], [1], 0, 0) == pytest.approx(0)
