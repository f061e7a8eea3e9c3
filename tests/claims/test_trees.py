"""What the lesson "Trees and boosting" says will happen.

tests/pytorch/test_boosters.py holds its booster and its table of settings to the libraries.
"""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.ensemble import GradientBoostingRegressor
from sklearn.linear_model import Ridge
from sklearn.tree import DecisionTreeRegressor

from regularization.lessons.trees import experiment as lesson
from regularization.lessons.trees import tables
from regularization.lessons.trees.experiment import ALPHA, GOOD_DEPTH, GRID, NO_LIMIT, ROWS
from regularization.lessons.trees.listing import best_split, boost, grow, leaf, score
from tests.harness.sweeps import sweep


def few_and_many(few, many):
    return pytest.mark.parametrize("seeds", sweep([few, many]))


shown_and_many = few_and_many(lesson.SEEDS, range(100))


@pytest.mark.parametrize("depth", [1, GOOD_DEPTH, NO_LIMIT])
def test_with_no_penalty_the_tree_is_scikit_learn_s(depth):
    X, y = lesson.sample(0)
    theirs = DecisionTreeRegressor(max_depth=depth).fit(X, y)
    assert_allclose(grow(X, y, depth)(GRID), theirs.predict(GRID))


def test_with_no_penalty_the_booster_is_scikit_learn_s():
    X, y = tables.simulated(0)
    *_, ours = boost(X, y, X, 20, 0.3, 2)
    theirs = GradientBoostingRegressor(n_estimators=20, learning_rate=0.3, max_depth=2).fit(X, y)
    assert_allclose(ours, theirs.predict(X))


def test_a_full_tree_memorizes_and_so_do_enough_small_ones():
    X, y = lesson.sample(0)
    assert_allclose(grow(X, y, NO_LIMIT)(X), y)
    *_, f = boost(X, y, X, 3000, ALPHA, lesson.SMALL_DEPTH)
    assert_allclose(f, y, atol=lesson.NOISE / 10)


def test_no_cut_parts_equal_values():
    tree = grow(np.ones((4, 1)), np.array([1.0, 2, 3, 6]), 3)
    assert tree(np.array([[0.0], [2.0]])).tolist() == [3, 3]


def test_a_change_of_units_changes_no_prediction():
    (X, y), units = tables.simulated(0), [1000, *[1] * 9]
    assert_allclose(grow(X * units, y, 4, 3)(X * units), grow(X, y, 4, 3)(X))


@shown_and_many
def test_depth_has_a_valley(seeds):
    one_cut, shallow, full = (lesson.tree_errors(d, seeds=seeds) for d in (1, GOOD_DEPTH, NO_LIMIT))
    assert np.mean(shallow < np.minimum(one_cut, full)) >= 0.9
    assert 1.5 * np.median(shallow) < np.median(one_cut) < np.median(full)


def test_a_resample_leaves_out_about_a_third_of_the_rows():
    assert pytest.approx(1 / 3, abs=0.04) == (1 - 1 / ROWS) ** ROWS


@shown_and_many
def test_averaging_halves_the_error_and_levels_off_above_one_shallow_tree(seeds):
    errors = np.median(lesson.averaged_errors(seeds), axis=0)
    assert errors[9:] == pytest.approx(errors[0] / 2, rel=0.15)
    assert errors[-1] > np.median(lesson.tree_errors(GOOD_DEPTH, seeds=seeds))


@pytest.mark.long
def test_ten_times_the_trees_hardly_change_an_average():
    errors = lesson.error(np.array([lesson.averaged(seed, 2000) for seed in range(5)]))
    assert errors[:, -1] == pytest.approx(errors[:, 199], rel=0.1)


@shown_and_many
def test_a_few_rounds_beat_every_single_tree(seeds):
    boosted = np.median(lesson.boosted_errors(ALPHA, lesson.GOOD_ROUNDS, seeds)[:, -1])
    singles = [np.median(lesson.tree_errors(depth, seeds=seeds)) for depth in (2, 3, 4, NO_LIMIT)]
    assert 1.5 * boosted < min(singles)
    assert 4 * boosted < singles[-1]


@shown_and_many
def test_each_rate_has_a_valley_and_small_rates_share_a_floor_at_one_rate_times_rounds(seeds):
    errors = np.median([lesson.boosted_errors(a, seeds=seeds) for a in lesson.ALPHAS], axis=1)
    coarse, small, smaller = floors = errors.min(axis=1)
    assert (errors[:, -1] > 1.3 * floors).all()
    assert coarse > 1.5 * small
    assert smaller == pytest.approx(small, rel=0.1)
    _, *products = (errors.argmin(axis=1) + 1) * lesson.ALPHAS
    assert products[0] == pytest.approx(products[1], rel=0.2)


def test_boosting_one_weight_at_a_time_follows_the_lasso_until_a_weight_turns_back():
    sizes = np.arange(1, 101)

    def at_each_size(path):
        return np.array([np.interp(sizes, np.abs(path).sum(axis=1), w) for w in path.T])

    lasso, boosted = at_each_size(tables.lasso_weights()), at_each_size(tables.boosted_weights())
    gap = np.abs(lasso - boosted).max(axis=0)
    assert gap[sizes <= 90].max() < 0.5 < gap[-1]
    turning = (np.diff(np.abs(lasso)) < -1e-9).any(axis=0)
    assert 90 <= sizes[turning.argmax()] <= 92


def test_a_leaf_is_ridge_on_its_indicator_and_its_score_is_what_it_saves():
    r, inside, lambda_ = lesson.sample(0)[1], np.arange(ROWS) < 9, 3
    (w,) = Ridge(alpha=lambda_, fit_intercept=False).fit(inside[:, None], r).coef_
    assert leaf(r[inside], lambda_) == pytest.approx(w)
    saved = np.sum(r**2) - np.sum((w * inside - r) ** 2) - lambda_ * w**2
    assert score(r[inside].sum(), 9, lambda_) == pytest.approx(saved)
    assert [leaf(np.ones(count), 3) for count in (1, 27)] == [0.25, 0.9]


@pytest.mark.parametrize("lambda_", [0, 10])
def test_the_best_split_is_the_one_that_lowers_the_penalized_sum_most(lambda_):
    X, r = (part[:25] for part in tables.simulated(1))
    r = r - r.mean() + 1

    def cost(r):
        w = leaf(r, lambda_)
        return np.sum((w - r) ** 2) + lambda_ * w**2

    def saving(low):
        return cost(r) - cost(r[low]) - cost(r[~low])

    gain, j, cut = best_split(X, r, lambda_)
    assert gain == pytest.approx(saving(X[:, j] < cut))
    assert gain == pytest.approx(max(saving(x < at) for x in X.T for at in np.sort(x)[1:]))


@shown_and_many
def test_lambda_removes_most_of_the_narrow_leaves(seeds):
    def narrow_leaves(seed, lambda_):
        X, y = lesson.sample(seed)
        _, counts = np.unique(grow(X, y, lesson.LEAF_DEPTH, lambda_)(X), return_counts=True)
        return np.sum(counts <= 2)

    before, after = ([narrow_leaves(s, at) for s in seeds] for at in (0, lesson.LEAF_LAMBDA))
    assert sum(after) < sum(before) / 2
    assert narrow_leaves(lesson.SHOWN_SEED, lesson.LEAF_LAMBDA) < before[lesson.SHOWN_SEED] / 2


def test_in_the_cell_lambda_takes_the_outlier_s_own_leaf_away(run):
    assert run("best-cut")[1] == [9, -0.78, 1, 7]
    assert run("best-cut", "lambda_ = 0", "lambda_ = 5")[1] == [5, -1, 5, 1]


@pytest.mark.slow
def test_on_one_simulated_table_depth_matters_more_than_lambda():
    stopped, penalized, shallow, slow, ridge = tables.contest(tables.simulated, range(1)).values()
    assert slow < shallow < penalized < stopped < ridge


@pytest.mark.long
@pytest.mark.parametrize("seeds", [tables.SEEDS, range(30)])
def test_the_boosters_keep_one_order_and_ridge_is_last_on_one_table_and_first_on_the_other(seeds):
    for table, ridge_is in [(tables.simulated, max), (tables.patients, min)]:
        medians = [np.median(shares) for shares in tables.contest(table, seeds).values()]
        stopped, penalized, shallow, slow, ridge = medians
        assert slow < shallow < penalized < stopped
        assert stopped == pytest.approx(1, abs=0.07)
        assert ridge == ridge_is(medians)


@pytest.mark.long
def test_no_lambda_makes_up_for_the_depth_even_with_more_rounds(monkeypatch):
    deep = {f"λ = {at}": tables.Controls(rounds=400, lambda_=at) for at in (10, 100, 1000)}
    monkeypatch.setattr(tables, "STOPPED", tables.STOPPED | deep)
    for table in (tables.simulated, tables.patients):
        runs = [tables.errors_on_test_rows(*table(seed)) for seed in range(10)]
        medians = {name: np.median([run[name] for run in runs]) for name in runs[0]}
        assert medians["Depth 2"] < min(medians[name] for name in deep), medians


@pytest.mark.long
def test_more_rows_support_deeper_trees():
    X, y = map(np.concatenate, zip(*map(tables.simulated, range(20)), strict=True))

    def least_error(rows, depth):
        fits = boost(X[:rows], y[:rows], X[-2000:], 300, 0.1, depth, 1)
        return min(np.mean((f - y[-2000:]) ** 2) for f in fits)

    assert least_error(200, 2) < least_error(200, 5)
    assert least_error(10_000, 2) > least_error(10_000, 5)
