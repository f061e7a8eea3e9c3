"""Folds for rows that are not independent."""

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.model_selection import TimeSeriesSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regularization import choose_lambda
from regularization.core.folds import NEVER, assign_folds, rounds


def test_folds_by_patient_show_that_a_coin_toss_cannot_be_learned():
    random = np.random.RandomState(0)
    patient = np.repeat(np.arange(30), 6)
    X = random.normal(size=(30, 40))[patient] + random.normal(0, 0.1, (180, 40))
    y, names = patient % 2, [f"patient {k}" for k in patient]
    assert choose_lambda(X, y, "logistic").validation_error.min() < 0.1
    assert choose_lambda(X, y, "logistic", groups=names).validation_error.min() > 0.6


@pytest.mark.parametrize("seed", range(5))
def test_groups_stay_whole_and_folds_share_the_rows_and_a_rare_class(seed):
    random = np.random.RandomState(seed)
    groups = random.permutation(np.repeat(np.arange(40), random.randint(1, 9, 40)))
    y = (groups < 5).astype(float)
    fold = assign_folds(y, 5, True, seed, groups)
    assert len(set(zip(groups, fold, strict=True))) == 40
    assert set(fold[y == 1]) == set(range(5))
    assert np.ptp(np.bincount(assign_folds(y, 5, False, seed, groups))) <= 1
    assert fold.tolist() != assign_folds(y, 5, True, seed + 1, groups).tolist()


def test_ordered_folds_are_scikit_learns_time_series_split(problem):
    X, y = problem(m=60)
    choice = choose_lambda(X, y, "linear", [2], ordered=True)
    pipeline, scoring = make_pipeline(StandardScaler(), Ridge(2)), "neg_mean_squared_error"
    theirs = -cross_val_score(pipeline, X, y, cv=TimeSeriesSplit(5), scoring=scoring)
    assert choice.fold_errors[:, 0] == pytest.approx(theirs)
    assert choice.fold_of_row.tolist() == np.repeat([-1, 0, 1, 2, 3, 4], 10).tolist()


def test_ordered_groups_stay_whole_and_come_after_all_that_was_fitted():
    groups = np.repeat(list("qwertyuiop"), [3, 4, 5, 3, 4, 5, 3, 4, 5, 3])
    plan = rounds(assign_folds(np.zeros(39), 4, False, 0, groups, ordered=True), ordered=True)
    assert len(plan) == 4
    for training, held_out in plan:
        assert np.flatnonzero(training).max() + 1 == np.flatnonzero(held_out).min()
        assert not set(groups[training]) & set(groups[held_out])


def test_ordered_validation_starts_once_every_class_has_been_seen():
    y = np.append(np.zeros(35), np.arange(25) % 2)
    assert assign_folds(y, 5, True, 0, ordered=True).tolist() == [NEVER] * 40 + [0] * 10 + [1] * 10


@pytest.mark.parametrize(
    ("y", "settings", "message"),
    [
        ([0, 1] * 15, {"groups": [1, 2]}, "one group for each of the 30 rows"),
        ([0, 1] * 15, {"groups": [1, 2, 3] * 10}, "need at least 5, but there are 3"),
        ([0, 1] * 15, {"groups": [*range(29), None]}, "empty at index 29"),
        ([0, 1] * 15, {"groups": [np.nan, *range(29)]}, "empty at index 0"),
        ([0, 1] * 15, {"groups": [pd.NA, *range(29)]}, "empty at index 0"),
        ([0, 1] * 15, {"groups": [pd.NaT, *range(29)]}, "empty at index 0"),
        ([0, 1] * 15, {"folds": 1}, "^folds must be a whole number, at least 2"),
        ([0, 1] * 15, {"lambdas": [np.nan]}, "^lambdas must be finite"),
        ([0, 1] * 15, {"lambdas": [0, 1]}, "^lambdas must all be above 0"),
        ([0, 1] * 15, {"l1_ratio": np.nan}, "^l1_ratio must be finite, but holds NaN[.]$"),
        ([1] * 5 + [0] * 25, {"groups": np.arange(30) // 5}, "Class 1 is in too few groups"),
        ([0] * 21 + [1] * 9, {"ordered": True}, "sorted by class"),
        ([0, 1] * 5, {"ordered": True}, "5 folds need at least 12, but there are 10"),
        ([0, 1] * 15, {"groups": np.arange(30) % 6, "ordered": True}, "side by side"),
        ([0, 1] * 15, {"groups": np.arange(30) // 6, "ordered": True}, "at least 6, but there"),
    ],
)
def test_folds_that_cannot_be_made_are_refused_with_the_cause(y, settings, message):
    with pytest.raises(ValueError, match=message):
        choose_lambda(np.arange(len(y))[:, None], y, "logistic", **settings)


def test_a_seed_deals_the_same_folds_on_every_machine():
    y = np.arange(200) % 3
    deck = sorted(np.random.RandomState(7).permutation(200), key=y.__getitem__)
    assert assign_folds(y, 5, True, 7)[deck].tolist() == [0, 1, 2, 3, 4] * 40
    deck = np.random.RandomState(7).permutation(200)
    deck = sorted(deck, key=lambda group: group % 2, reverse=True)  # the odd groups are larger
    groups = np.repeat(np.arange(200), np.arange(200) % 2 + 1)
    fold = assign_folds(np.zeros(300), 5, False, 7, groups)
    assert fold[np.searchsorted(groups, deck)].tolist() == [0, 1, 2, 3, 4] * 40


@pytest.mark.parametrize("seed", range(5))
def test_a_rare_class_is_spread_over_the_folds_even_inside_groups_of_the_common_one(seed):
    random = np.random.RandomState(seed)
    groups = np.repeat(np.arange(30), random.randint(2, 12, 30))
    y = np.zeros(len(groups))
    y[np.searchsorted(groups, random.choice(30, 10, replace=False))] = 1
    assert np.bincount(assign_folds(y, 5, True, seed, groups)[y == 1]).tolist() == [2] * 5


def test_unordered_rounds_fit_every_other_row():
    assert [fitted.tolist() for fitted, _ in rounds(np.array([0, 1]))] == [[0, 1], [1, 0]]


@pytest.mark.parametrize(("first", "folds"), [(1, 4), (2, 5)])
def test_an_ordered_round_needs_two_earlier_rows(first, folds):
    groups = np.repeat(np.arange(6), [first, 3, 3, 3, 3, 3])
    assert assign_folds(np.zeros(len(groups)), 5, False, 0, groups, True).max() + 1 == folds


def test_ordered_groups_may_overlap_until_under_half_of_the_earlier_ones_rows_come_first():
    def deal(stragglers):
        groups = np.repeat([0, 1, 2, 0], [4, 9, 4, stragglers])
        return assign_folds(np.zeros(len(groups)), 2, False, 0, groups, ordered=True)

    assert deal(4).max() == 1
    with pytest.raises(ValueError, match="side by side"):
        deal(5)
