"""What the lesson "Choosing λ" says will happen, on its own houses and on fresh samples."""

import numpy as np
import pytest

from regularization import (
    choose_lambda,
    fit_linear,
    linear_path,
    make_microchips,
    map_feature,
    polynomial_features,
    standardize,
)
from regularization.core.selection import ScaledPath
from regularization.datasets import noisy_curve
from regularization.explorer import solve
from regularization.lessons.choosing_lambda import experiment as lesson
from regularization.lessons.choosing_lambda.experiment import (
    GRID,
    best_of,
    place_of,
    study,
    true_error,
)
from regularization.lessons.curves import Curve
from tests.harness.sweeps import sweep


@pytest.fixture(scope="module")
def samples():
    return [study(seed) for seed in range(100, 300)]


@pytest.fixture(scope="module")
def usually(samples):
    """Whether a claim holds for the lesson's houses, and for at least `share` of fresh samples."""

    def holds(claim, share=0.9):
        return claim(study()) and np.mean([claim(sample) for sample in samples]) >= share

    return holds


def test_true_error_is_the_error_on_very_many_fresh_houses():
    fit = study().choice.refit
    assert true_error(fit) == pytest.approx(fit.errors(*lesson.make_houses(100_000, 1)), rel=0.02)


@pytest.mark.slow
def test_training_error_always_votes_for_the_smallest_lambda(usually):
    assert usually(lambda houses: (np.diff(houses.training_error) > 0).all(), share=1)


def test_the_moderate_model_beats_both_others_on_held_out_houses(usually):
    places = [place_of(lambda_) for lambda_ in lesson.PANEL_LAMBDAS]
    assert usually(lambda houses: houses.validation_error[places].argmin() == 1, share=0.75)


def test_the_plotted_predictions_have_the_error_in_their_title():
    X, y = study().validation
    for lambda_ in lesson.PANEL_LAMBDAS:
        error = np.mean((study().split_prediction(X, lambda_) - y) ** 2)
        assert error == pytest.approx(study().validation_error[place_of(lambda_)])


def test_accuracy_ties_across_values_of_lambda_that_log_loss_tells_apart():
    for seed in range(5):
        (X, y), (X_new, y_new) = make_microchips(100, seed), make_microchips(30, seed + 50)
        fit = ScaledPath.fit(map_feature(*X.T), y, "logistic", GRID)
        new = map_feature(*X_new.T)
        z = fit.scaler.transform(new) @ fit.path.weights.T + fit.path.biases
        assert len(set(((z >= 0) == y_new[:, None]).sum(axis=0))) < len(GRID) / 2
        assert len(set(fit.errors(new, y_new))) == len(GRID)


def test_the_validation_curve_is_a_valley(usually):
    assert usually(lambda houses: 1 < best_of(houses.validation_error) < 1000)


def test_the_gap_is_wide_on_the_left_and_both_errors_are_high_on_the_right(usually):
    def claim(houses):
        train, valid, right = houses.training_error, houses.validation_error, place_of(1000)
        narrower = valid[right] - train[right] < valid[0] - train[0]
        return narrower and train[right] > 3 * train[0] and valid[right] > valid.min()

    assert usually(claim, share=0.8)


def test_a_step_of_nine_matters_at_1_and_not_at_1001(usually):
    def claim(houses):
        w = ScaledPath.fit(*houses.training, "linear", np.array([1, 10, 1001, 1010])).path.weights
        change = np.linalg.norm(w[1::2] - w[::2], axis=1) / np.linalg.norm(w[::2], axis=1)
        return change[0] > 0.15 and change[1] < 0.01

    assert usually(claim, share=1)


def test_a_flat_end_of_the_grid_is_no_penalty_or_a_constant():
    X, y = standardize(study().X), study().y
    tiny, huge = linear_path(X, y, [1e-4, 1e8]).weights
    assert tiny == pytest.approx(fit_linear(X, y, 0)[0], abs=0.01)
    assert np.abs(X @ huge).max() < 0.01


def test_the_penalty_is_a_hill_that_vanishes_at_both_ends(usually):
    def claim(houses):
        penalty = houses.penalized_score() - houses.validation_error
        at_best = penalty[place_of(houses.choice.lambda_)]
        return max(penalty[0], penalty[-1]) < 0.1 * penalty.max() < at_best

    assert usually(claim)


def test_scoring_with_the_penalty_chooses_a_worse_lambda(usually):
    def claim(houses):
        truth = true_error(houses.split_fit)
        return truth[houses.penalized_score().argmin()] > truth[houses.validation_error.argmin()]

    assert usually(claim, share=0.85)


def test_the_rounds_disagree_about_lambda(usually):
    assert usually(lambda houses: len(set(houses.choice.fold_errors.argmin(axis=1))) >= 3, 0.8)


@pytest.mark.parametrize("seed", [lesson.SEED, 100, 101, 102, 103, 104])
def test_five_folds_choose_more_steadily_than_one_split(seed):
    one_split, five_folds = np.log(lesson.reshuffled_choices(seed))
    assert five_folds.std() < 0.6 * one_split.std()


def test_a_fresh_sample_can_move_the_choice(samples):
    assert len({houses.choice.lambda_ for houses in samples}) >= 3


def test_the_refit_beats_the_round_with_the_lowest_error(usually):
    def claim(houses):
        choice = houses.choice
        luckiest = choice.fold_fits[choice.fold_errors[:, choice.best].argmin()]
        return true_error(choice.refit)[choice.best] < true_error(luckiest)[choice.best]

    assert usually(claim, share=0.8)


def test_the_refit_still_needs_its_penalty(usually):
    assert usually(
        lambda h: true_error(h.choice.refit)[h.choice.best] < true_error(h.choice.refit)[0]
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_leave_one_out_formula_equals_refitting_without_each_row(seed):
    X, y = lesson.make_houses(30, seed)

    def predictions(rows, targets):
        w, b = fit_linear(rows, targets, 10)
        return X @ w + b

    fitted, each = predictions(X, y), range(len(y))
    leverage = np.array([(predictions(X, y + np.eye(len(y))[i]) - fitted)[i] for i in each])
    refitted = np.array([predictions(np.delete(X, i, 0), np.delete(y, i))[i] for i in each])
    assert (fitted - y) / (1 - leverage) == pytest.approx(refitted - y)
    assert linear_path(X, y, [10]).loo_error[0] == pytest.approx(np.mean((refitted - y) ** 2))


def test_the_leak_free_error_is_the_one_that_choose_lambda_gives():
    X, y = study().X, study().y
    expected = choose_lambda(X, y, "linear", [lesson.LEAK_LAMBDA]).validation_error[0]
    assert lesson.error_after(lesson.scaling, X, y, leak=False) == pytest.approx(expected)


@pytest.mark.parametrize("first_seed", sweep([0, 100, 200]))
def test_scaling_leaks_little_and_a_wild_value_or_picking_features_leaks_much(first_seed):
    plain, wild, picked = lesson.leak_effects(first_seed)
    assert -2 < plain.min() < 0 < plain.max() < 2
    assert np.median(wild) < -30
    assert np.median(picked) < -12


def test_squaring_passes_nothing_between_rows():
    X = study().X[:, :3]
    assert (polynomial_features(X, 2)[:10] == polynomial_features(X[:10], 2)).all()


def test_at_the_chosen_lambda_weights_shrink_as_a_group_and_none_is_zero(usually):
    def claim(houses):
        path, chosen = houses.choice.refit.path.weights, houses.choice.scaled_weights
        norms = np.linalg.norm(path, axis=1)
        one_grew = (np.abs(chosen) > np.abs(path[0])).any()
        return (np.diff(norms) < 0).all() and chosen.all() and one_grew

    assert usually(claim, share=1)


def test_the_one_standard_error_rule_usually_costs_a_modest_rise_in_error(usually):
    def rise(houses):
        truth = true_error(houses.choice.refit)
        return truth[place_of(houses.choice.lambda_one_se)] / truth[houses.choice.best]

    assert usually(lambda houses: rise(houses) > 1, share=0.75)
    assert usually(lambda houses: rise(houses) < 1.3, share=0.75)


def test_the_one_standard_error_weights_vary_less_and_are_never_zero(samples):
    choices = [houses.choice for houses in samples]
    simple = np.array([c.refit.path.weights[place_of(c.lambda_one_se)] for c in choices])
    assert simple.var(axis=0).sum() < np.var([c.scaled_weights for c in choices], axis=0).sum()
    assert simple.all()


def test_the_winning_score_flatters_mildly_and_more_as_more_is_tried(samples):
    def flattery(houses, feature_sets):
        """The winner's error on fresh houses, less its validation error."""
        random, results = np.random.RandomState(0), []
        (X, y), (X_val, y_val) = houses.training, houses.validation
        for dropped in [[], *(random.permutation(50)[:10] for _ in range(feature_sets - 1))]:
            fit = ScaledPath.fit(np.delete(X, dropped, 1), y, "linear", GRID)
            errors = fit.errors(np.delete(X_val, dropped, 1), y_val)
            results.append((errors.min(), errors.argmin(), fit, dropped))
        score, k, fit, dropped = min(results, key=lambda result: result[0])
        return fit.errors(np.delete(fresh[0], dropped, 1), fresh[1])[k] - score

    fresh = lesson.make_houses(3000, 1)
    # Against the error at a λ fixed beforehand, which no choice has flattered.
    luck = [(true_error(h.split_fit) - h.validation_error)[place_of(30)] for h in samples]
    winners = [true_error(h.split_fit)[h.validation_error.argmin()] for h in samples]
    mild = np.mean(winners) - np.mean([h.validation_error.min() for h in samples]) - np.mean(luck)
    assert 0 < mild < 0.15 * np.mean(winners)
    assert np.mean([flattery(h, 30) - flattery(h, 1) for h in samples[:25]]) > mild


def test_a_test_score_is_fair_on_average_but_misses_by_a_lot_either_way(samples):
    ratios = np.array(
        [h.test_error()[0] / true_error(h.choice.refit)[h.choice.best] for h in samples]
    )
    assert ratios.mean() == pytest.approx(1, abs=0.05)
    assert np.quantile(ratios, 0.1) < 0.75 < 1.25 < np.quantile(ratios, 0.9)


def test_expected_error_is_the_average_over_many_draws_of_the_noise():
    m, k, x_new = 40, 60, np.linspace(-0.999, 0.999, 1000)
    curves = [
        Curve.fit(*noisy_curve.make_noisy_curve(m, seed), lesson.CURVE_DEGREE, lesson.FINE_GRID[k])
        for seed in range(600)
    ]
    misses = [curve.rmse(x_new, noisy_curve.true_curve(x_new)) ** 2 for curve in curves]
    assert lesson.curve_error(m)[k] - noisy_curve.NOISE**2 == pytest.approx(np.mean(misses), 0.06)


@pytest.mark.parametrize("seed", [lesson.SEED, 100, 101, 102, 103])
def test_for_the_houses_the_best_lambda_stays_at_noise_over_squared_weight(seed):
    best = [best_of(lesson.houses_error(m, seed), lesson.FINE_GRID) for m in lesson.SIZES]
    ratio = lesson.NOISE**2 / np.mean(lesson.TRUE_WEIGHTS**2)
    assert ratio / 1.5 < min(best) <= max(best) < ratio * 1.5


@pytest.mark.parametrize("error", [lesson.houses_error, lesson.curve_error])
def test_dividing_by_m_helps_one_lambda_stay_useful(error):
    """With many times the data, the old λ is nearly the best, and the old λ/m is far worse."""
    first, last = lesson.SIZES[0], lesson.SIZES[-1]
    best, errors = lesson.best_by_size(error), error(last)
    assert (np.diff(best / lesson.SIZES) < 0).all()
    kept, rescaled = np.interp(best[0] * np.array([1, last / first]), lesson.FINE_GRID, errors)
    assert kept < 1.001 * errors.min()
    assert rescaled - errors.min() > 10 * (kept - errors.min())


def test_dividing_by_m_is_no_guarantee():
    best = lesson.best_by_size(lesson.curve_error)
    assert (np.diff(best) > 0).all()
    assert 2.5 < best[-1] / best[0] < 8


@pytest.mark.parametrize("seed", range(3))
def test_with_plenty_of_data_any_lambda_below_the_best_is_nearly_as_good(seed):
    few, many = (lesson.houses_error(m, seed) for m in (lesson.SIZES[0], lesson.SIZES[-1]))
    assert few[0] > 1.2 * few.min()
    assert many[: many.argmin()].max() < 1.001 * many.min()


@pytest.mark.parametrize(("data", "degree"), [("curve", 12), ("chips", 6)])
def test_in_the_explorer_the_error_falls_from_a_tiny_lambda_and_then_turns_upwards(data, degree):
    solution = solve(data, degree)
    lambdas = [fit["lambda"] for fit in solution["fits"]]
    errors = solution["validation"]["errors"][lambdas.index(0.0001) :]
    assert min(errors) < 0.95 * min(errors[0], errors[-1])
