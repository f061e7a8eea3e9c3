"""The rule for over- and underfitting, and the spreadsheet page's use of it."""

import numpy as np
import pytest

from regularization import tables
from regularization.diagnosis import Errors, cross_validated, judge, judge_path, margin
from regularization.spreadsheet.curves import describe_curve
from tests.harness.sweeps import sweep


@pytest.mark.parametrize(
    ("error", "expected"),
    [(0.4, 0.1), (0.7, 0.075), (0.01, 0.05), (0.99, 0.05)],
    ids=["of the error", "of the gain", "visible when good", "visible when poor"],
)
def test_the_margin_is_a_quarter_of_the_error_or_the_gain_and_is_never_too_small_to_see(
    error, expected
):
    assert margin(error, flat=1) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("training", "validation", "expected"),
    [
        (0.0, 0.49, "right"),
        (0.9, 0.49, "right"),
        (0.1, 0.51, "overfits"),
        (0.34, 0.51, "overfits"),
        (0.36, 0.51, "underfits"),
        (0.5, 2.0, "overfits"),  # its training error is up, but that is a small part of the gap
    ],
)
def test_a_clear_gap_is_underfitting_only_if_the_training_error_shares_in_it(
    training, validation, expected
):
    assert judge(Errors(training, validation), Errors(0.3, 0.4), flat=1) == expected


def test_a_gap_that_rests_on_one_fold_is_in_doubt():
    losses = np.array([[9, 0.6, 0.4, 1], [0.4, 0.6, 0.4, 1], [0.4, 0.6, 0.4, 1]])
    fits = cross_validated(np.array([0, 0.1, 0.3, 1]), losses, np.ones(3), root=False)
    assert [judge(fit, fits[2], flat=1) for fit in fits[:2]] == ["may-overfit", "overfits"]
    assert judge_path(fits) == ["overfits", "overfits", "right", "underfits"]


def test_folds_count_by_their_sizes_with_and_without_each():
    (fit,) = cross_validated(np.zeros(1), np.array([[1], [4], [9]]), np.array([1, 2, 1]), root=True)
    assert fit.validation**2 == pytest.approx(18 / 4)
    assert fit.without_a_fold**2 == pytest.approx([17 / 3, 10 / 2, 9 / 3])


def test_more_lambda_than_the_best_is_never_called_overfitting():
    fits = [Errors(0.2, 0.4), Errors(0.21, 0.7), Errors(0.6, 0.7), Errors(1, 1)]
    assert judge_path(fits) == ["right", "beaten", "underfits", "underfits"]


def generated_curve(seed, folder):
    """The page's curve for a table of any shape, strength, unit and number of classes."""
    random = np.random.RandomState(seed)
    m, n, classes = random.choice([40, 100, 400]), random.choice([2, 8, 30]), seed % 4
    X = random.normal(size=(m, n))
    signal = X @ random.normal(size=n) / np.sqrt(n) * random.choice([0, 0.5, 1, 4])
    y = (signal + random.normal(size=m)) * 10.0 ** random.randint(-3, 5)
    if classes > 1:
        y = np.array(list("abc"))[np.argsort(np.argsort(y)) * classes // m]
    rows = [[*(f"x{j}" for j in range(n)), "y"], *np.column_stack([X.round(4), y]).tolist()]
    path = folder / f"{seed}.csv"
    path.write_text("\n".join(",".join(map(str, row)) for row in rows), encoding="utf-8")
    table = tables.load_table(path, "y")
    return describe_curve(tables.choose(table, 1, random.choice([0, 1])), table)


@pytest.mark.parametrize("seeds", sweep([range(4), range(4, 200)]))
def test_on_the_spreadsheet_s_curve_a_fault_is_mended_by_sliding_the_way_that_it_implies(
    seeds, tmp_path
):
    seen = set()
    for seed in seeds:
        curve = generated_curve(seed, tmp_path)
        errors, flat = np.array(curve["validation"]), curve["validation"][-1]
        for k, verdict in enumerate(curve["judgements"]):
            if verdict == "right":
                assert errors[k] <= max(1.25 * errors.min(), errors.min() + 0.05 * flat)
            else:
                ahead = errors[k:] if "overfit" in verdict else errors[: k + 1]
                assert errors[k] - ahead.min() > 0.05 * flat
        # Where the features plainly help, a fit that ignores them is not about right.
        assert curve["judgements"][-1] != "right" or errors.min() > 0.9 * flat
        seen |= set(curve["judgements"])
    assert seen >= {"overfits", "right", "underfits"}
