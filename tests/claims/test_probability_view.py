"""What the lesson "The probability view" says will happen."""

import numpy as np
import pytest

from regularization import (
    compute_cost_linear_reg,
    compute_cost_logistic_reg,
    fit_linear,
    fit_logistic,
    load_houses,
    sigmoid,
)
from regularization.lessons.curves import house_curve
from regularization.lessons.probability_view import experiment as lesson
from regularization.lessons.probability_view.experiment import MERITS, bell, prior_lambda

SEEDS = range(5)
NARROW, MODERATE, WIDE = lesson.HOUSE_TAUS
SIZES, PRICES = load_houses()


def mean_and_spread(heights, values=MERITS):
    mean = np.average(values, weights=heights)
    return mean, np.sqrt(np.average((values - mean) ** 2, weights=heights))


def predictions(curves, sizes):
    return np.array([curve(sizes) for curve in curves])


def rises(curves):
    """From the smallest house to the largest."""
    return np.diff(predictions(curves, SIZES[[0, -1]]))[:, 0]


def test_the_cafes_are_the_ones_that_the_prose_describes():
    assert (lesson.TYPICAL_SCORE, lesson.CAFE_SIGMA, lesson.CAFE_TAU) == (7, 1, 0.5)
    assert lesson.NEW_CAFE.tolist() == [10]
    assert lesson.OLD_CAFE.std() == pytest.approx(lesson.CAFE_SIGMA, rel=0.1)


def test_a_bell_is_a_density_whose_width_is_its_standard_deviation():
    values = np.linspace(-20, 20, 4001)
    assert np.trapezoid(bell(values, 2), values) == pytest.approx(1)
    assert mean_and_spread(bell(values, 2), values) == pytest.approx((0, 2))


@pytest.mark.parametrize("scores", [lesson.NEW_CAFE, lesson.OLD_CAFE])
def test_the_posterior_lies_nearer_the_narrower_of_prior_and_likelihood(scores):
    prior, likelihood, posterior = lesson.cafe_beliefs(scores)
    assert MERITS[prior.argmax()] == pytest.approx(0)
    assert MERITS[likelihood.argmax()] == pytest.approx(scores.mean() - 7)
    share_kept = MERITS[posterior.argmax()] / (scores.mean() - 7)
    assert 0 < share_kept < 1
    assert (share_kept > 0.5) == (mean_and_spread(likelihood)[1] < mean_and_spread(prior)[1])
    assert (share_kept > 0.5) == (scores is lesson.OLD_CAFE)


def test_the_old_cafe_has_the_lower_average_and_is_the_better_bet():
    assert lesson.OLD_CAFE.mean() < lesson.NEW_CAFE.mean()
    assert lesson.best_guess(lesson.OLD_CAFE) > lesson.best_guess(lesson.NEW_CAFE)


def test_a_hundred_tens_narrow_the_likelihood_and_take_the_posterior_nearly_to_ten():
    many = np.full(100, 10.0)
    before, after = lesson.cafe_beliefs(lesson.NEW_CAFE), lesson.cafe_beliefs(many)
    assert (before[0] == after[0]).all()
    assert mean_and_spread(after[1])[1] < mean_and_spread(before[1])[1] / 5
    assert 9.8 < lesson.best_guess(many) < 10


@pytest.mark.parametrize("scores", [lesson.NEW_CAFE, lesson.OLD_CAFE, np.array([5.0, 6, 9])])
def test_the_best_guess_averages_the_reviews_with_lambda_typical_ones(scores):
    imaginary = np.full(int(prior_lambda(lesson.CAFE_SIGMA, lesson.CAFE_TAU)), 7)
    assert lesson.best_guess(scores) == pytest.approx(np.append(scores, imaginary).mean(), abs=0.01)


def test_the_flatter_line_is_far_less_likely_and_strands_the_cheapest_house():
    best, flat = lesson.rival_lines()
    assert lesson.house_likelihood(best) > 100 * lesson.house_likelihood(flat)
    assert np.abs(PRICES - best(SIZES)).max() < 2 * lesson.HOUSE_SIGMA
    assert flat(SIZES)[0] - PRICES[0] > 2.5 * lesson.HOUSE_SIGMA


@pytest.mark.parametrize("m", [3, 30])
@pytest.mark.parametrize("seed", SEEDS)
def test_each_cost_is_minus_the_log_posterior_but_for_a_scale_and_a_constant(m, seed):
    random = np.random.RandomState(seed)
    X, y, labels = random.normal(size=(m, 4)), random.normal(size=m), random.randint(2, size=m)
    sigma, tau = random.uniform(1, 3, 2)
    gaps = []
    for b, *w in random.normal(size=(6, 5)):
        z, log_prior = X @ w + b, np.log(bell(w, tau)).sum()
        gaussian = np.log(bell(y - z, sigma)).sum()
        coin = np.log(np.where(labels, sigmoid(z), 1 - sigmoid(z))).sum()
        plain, linear = (compute_cost_linear_reg(X, y, w, b, k) for k in (0, sigma**2 / tau**2))
        logistic = compute_cost_logistic_reg(X, labels, w, b, 1 / tau**2)
        scale = m / sigma**2
        gaps.append(
            [
                scale * plain + gaussian,
                scale * linear + gaussian + log_prior,
                m * logistic + coin + log_prior,
            ]
        )
    assert np.ptp(gaps, axis=0) == pytest.approx(0, abs=1e-8)


def test_double_the_noise_quadruples_lambda_and_a_tenth_of_the_width_makes_it_a_hundredfold():
    assert prior_lambda(6, 2) == pytest.approx(4 * prior_lambda(3, 2))
    assert prior_lambda(3, 0.2) == pytest.approx(100 * prior_lambda(3, 2))


def test_more_rows_outvote_the_same_lambda_but_not_one_that_grows_with_them():
    X, y = np.tile(SIZES, (10, 1)), np.tile(PRICES, 10)
    few = fit_linear(SIZES, PRICES, 4)[0]
    assert few < fit_linear(X, y, 4)[0] < fit_linear(X, y, 0)[0]
    assert fit_linear(X, y, 40)[0] == pytest.approx(few)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_more_examples_lower_the_error_and_leave_the_best_lambda_where_the_prior_puts_it(seed):
    errors = np.array([lesson.weight_errors(m, seed) for m in lesson.WORLD_SIZES])
    assert (np.diff(errors, axis=0) < 0).all()
    best = lesson.WORLD_LAMBDAS[errors.argmin(axis=1)]
    assert best == pytest.approx(prior_lambda(lesson.WORLD_SIGMA, lesson.WORLD_TAU))


def test_in_a_single_world_luck_moves_the_best_lambda(monkeypatch):
    monkeypatch.setattr(lesson, "WORLDS", 1)
    assert len({lesson.weight_errors(40, seed).argmin() for seed in range(20)}) >= 3


def test_the_priors_expect_no_trend_a_market_going_either_way_and_swings_of_millions():
    narrow, moderate, wide = (rises(lesson.prior_curves(tau, 500)) for tau in lesson.HOUSE_TAUS)
    observed = PRICES[-1] - PRICES[0]
    assert narrow.std() < observed / 5
    assert moderate.std() == pytest.approx(observed, rel=0.3)
    assert np.mean(moderate > 0) == pytest.approx(0.5, abs=0.1)
    assert wide.std() > 10_000  # in $1000


def test_prior_curves_bunch_in_the_middle_around_a_flat_line_at_the_mean_price():
    assert lesson.prior_peak()(SIZES) == pytest.approx(PRICES.mean())
    left, middle, right = predictions(lesson.prior_curves(MODERATE, 500), [1, 2.3, 3.5]).std(axis=0)
    assert middle < min(left, right) / 3


def test_posterior_draws_are_prior_draws_weighted_by_their_likelihood():
    random, X = np.random.RandomState(0), lesson.prior_peak().features(SIZES)
    w, b = random.normal(0, MODERATE, (400_000, 4)), random.uniform(200, 470, 400_000)
    prices = w @ X.T + b[:, None]
    likelihood = bell(PRICES - prices, lesson.HOUSE_SIGMA).prod(axis=1)
    means, spreads = np.transpose([mean_and_spread(likelihood, column) for column in prices.T])
    drawn = predictions(lesson.posterior_curves(MODERATE, 4000), SIZES)
    assert drawn.std(axis=0) == pytest.approx(spreads, rel=0.05)
    assert drawn.mean(axis=0) == pytest.approx(means, abs=2)
    assert lesson.posterior_peak(MODERATE)(SIZES) == pytest.approx(
        means, abs=1
    )  # its peak is its mean


def test_the_three_posteriors_underfit_follow_the_trend_and_chase_the_noise():
    narrow, moderate, wide = (lesson.posterior_peak(tau) for tau in lesson.HOUSE_TAUS)
    grid = np.linspace(1, 3.5, 100)
    assert narrow(SIZES)[0] - PRICES[0] > 3 * lesson.HOUSE_SIGMA
    assert np.abs(rises(lesson.posterior_curves(NARROW, 500))).max() < np.ptp(PRICES) / 2
    assert (np.diff(moderate(grid)) > 0).all()
    assert moderate.rmse(SIZES, PRICES) == pytest.approx(lesson.HOUSE_SIGMA, rel=0.2)
    assert np.count_nonzero(np.diff(np.sign(np.diff(wide(grid))))) == 3
    assert wide.rmse(SIZES, PRICES) < lesson.HOUSE_SIGMA / 5


def test_an_endlessly_wide_prior_is_no_penalty():
    assert lesson.posterior_peak(1e9).w == pytest.approx(house_curve(lesson.DEGREE).w)


def test_the_wide_posterior_gathers_at_the_houses_and_fans_out_away_from_them():
    curves = lesson.posterior_curves(WIDE, 2000)
    at_houses = predictions(curves, SIZES).std(axis=0).max()
    assert (predictions(curves, [0.8, 2.5, 3.7]).std(axis=0) > 1.2 * at_houses).all()


def test_the_explorer_link_opens_the_middle_fit():
    assert (lesson.DEGREE, prior_lambda(lesson.HOUSE_SIGMA, MODERATE)) == (4, 1)


def test_in_logistic_regression_the_average_prediction_is_not_the_peak_s():
    x, y = np.array([-2.0, -1, 1, 2]), np.array([0, 0, 1, 1])
    w, b = (grid.ravel() for grid in np.mgrid[-10:15:0.05, -20:20:0.05])
    chances = sigmoid(np.outer(w, x) + b[:, None])
    posterior = np.where(y, chances, 1 - chances).prod(axis=1) * bell(w, 2)
    peak_w, peak_b = fit_logistic(x[:, None], y, 1 / 2**2)
    assert w[posterior.argmax()] == pytest.approx(peak_w[0], abs=0.05)
    average = np.average(chances[:, 2], weights=posterior)
    assert abs(average - sigmoid(peak_w[0] + peak_b)) > 0.01
