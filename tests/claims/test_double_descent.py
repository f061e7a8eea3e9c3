"""What the lesson "Double descent" says will happen."""

import numpy as np
import pytest

from regularization import linear_path
from regularization.lessons.double_descent import experiment as lesson
from regularization.lessons.double_descent.experiment import (
    PEAK,
    ROWS,
    WIDTHS,
    Sample,
    measured,
    smallest_norm_fit,
    typical,
)
from tests.harness.sweeps import sweep

AT_PEAK, (FEW, _, MANY) = WIDTHS.index(PEAK), lesson.THREE_WIDTHS


def medians(name):
    return np.median(measured(name), axis=0)


def training_rows(width, seed=0):
    sample = Sample.draw(seed)
    return sample.features(width)[:ROWS], sample.y[:ROWS]


@pytest.mark.parametrize("seeds", sweep([lesson.SAMPLES, range(100, 115)]))
def test_the_error_falls_peaks_at_the_threshold_and_falls_lower(seeds):
    error = np.median(measured("error", seeds), axis=0)
    valley = error[:AT_PEAK].min()
    assert error.argmax() == AT_PEAK
    assert error[-1] < 0.8 * valley < 0.5 * error[0]
    assert error[AT_PEAK] > 10 * valley


def test_the_small_model_that_the_lesson_quotes_is_the_best_small_one():
    assert WIDTHS[medians("error")[:AT_PEAK].argmin()] == FEW


def test_the_threshold_is_the_first_model_to_pass_through_every_example():
    errors = measured("training_error")
    assert errors[:, AT_PEAK:].max() < 1e-12 < errors[:, :AT_PEAK].min()


def test_between_examples_the_fit_at_the_peak_is_wild_and_the_widest_is_tame():
    misses = []
    for width in (PEAK, MANY):
        gone, truth, fit, y = lesson.walk(width)
        assert np.interp(range(len(y)), gone, fit) == pytest.approx(y)
        misses.append(np.abs(fit - truth).max())
    assert misses[0] > 4 * misses[1]


def test_the_table_of_perfect_fits_has_the_smallest_in_the_middle():
    fits = np.array([[5, 0], [1, 2], [-95, 50]])
    assert (fits @ [1, 2]).tolist() == [5, 5, 5]
    assert (fits**2).sum(axis=1).tolist() == [25, 5, 11_525]
    w, b = smallest_norm_fit(np.array([[1.0, 2.0], [-1.0, -2.0]]), np.array([5.0, -5.0]))
    assert [*w, b] == pytest.approx([1, 2, 0])


def test_ridge_approaches_the_smallest_norm_fit():
    X, y = training_rows(200)
    assert linear_path(X, y, [1e-8]).weights[0] == pytest.approx(
        smallest_norm_fit(X, y)[0], abs=1e-6
    )


@pytest.mark.slow
def test_descent_from_zero_finds_it_and_a_large_random_start_predicts_worse():
    sample = Sample.draw(0)
    X, y = sample.features(MANY), sample.y
    X = X - X[:ROWS].mean(axis=0)
    alpha = ROWS / np.linalg.norm(X[:ROWS], 2) ** 2
    ends = []
    for w in (np.zeros(MANY), np.random.RandomState(0).normal(size=MANY)):
        for _ in range(30_000):
            w = w - alpha * (X[:ROWS] @ w + y[:ROWS].mean() - y[:ROWS]) @ X[:ROWS] / ROWS
        ends.append((w, (X @ w + y[:ROWS].mean() - y) ** 2))
    (from_zero, calm), (_, wild) = ends
    assert from_zero == pytest.approx(smallest_norm_fit(X[:ROWS], y[:ROWS])[0], abs=1e-3)
    assert max(calm[:ROWS].mean(), wild[:ROWS].mean()) < 1e-4
    assert wild[ROWS:].mean() > 5 * calm[ROWS:].mean()


def test_the_weight_along_each_direction_follows_the_formula_and_its_cap():
    (X, y), lambda_ = training_rows(FEW), 0.7
    U, d, Vt = np.linalg.svd(X - X.mean(axis=0), full_matrices=False)
    w = linear_path(X, y, [lambda_]).weights[0]
    assert Vt @ w == pytest.approx(d / (d**2 + lambda_) * (y @ U))
    d = np.geomspace(1e-3, 1e3, 10_001)
    assert (d / (d**2 + lambda_)).max() == pytest.approx(1 / (2 * np.sqrt(lambda_)))


def test_the_thinnest_direction_and_the_largest_weights_come_at_the_threshold():
    assert medians("weakest").argmin() == medians("norm").argmax() == AT_PEAK
    assert (np.diff(measured("norm")[:, AT_PEAK:]) < 0).all()


def test_many_columns_of_noise_do_what_ridge_does():
    padded, ridge = lesson.noise_columns_and_ridge()
    many = np.array(lesson.NOISE_COLUMNS) >= 300
    assert np.median(padded[:, many] / ridge[:, many], axis=0) == pytest.approx(1, abs=0.1)
    assert np.median(padded, axis=0).max() < typical("error", PEAK) / 5


def test_columns_of_noise_keep_the_real_weights_small_and_the_fit_perfect():
    X, y = training_rows(PEAK)
    noise = np.random.RandomState(1).normal(0, lesson.COLUMN_DEVIATION, (ROWS, 1000))
    w, b = smallest_norm_fit(wide := np.hstack([X, noise]), y)
    assert wide @ w + b == pytest.approx(y)
    assert np.linalg.norm(w[:PEAK]) < np.linalg.norm(smallest_norm_fit(X, y)[0]) / 5
    assert w[PEAK:].all()


def test_a_tuned_lambda_leaves_no_peak_and_helps_the_widest_model_too():
    tuned = medians("tuned_error")
    assert (tuned[1:] < 1.1 * np.minimum.accumulate(tuned)[:-1]).all()
    assert tuned[-1] < tuned[AT_PEAK] < tuned[WIDTHS.index(FEW)]
    assert np.mean(measured("tuned_error")[:, -1] < measured("error")[:, -1]) > 0.8


def test_more_examples_hurt_on_the_way_to_the_threshold():
    fewer, at_peak, more = (lesson.error_with_rows(rows) for rows in (ROWS // 2, ROWS, 2 * ROWS))
    assert more < fewer < at_peak / 5


def test_degrees_of_freedom_are_how_far_the_fit_follows_its_own_targets():
    X, _ = training_rows(MANY)
    follows = sum(linear_path(X, y, [3]).scores(X)[0] @ y for y in np.eye(ROWS))
    assert lesson.degrees_of_freedom(X, 3) + 1 == pytest.approx(follows)
    assert lesson.degrees_of_freedom(X, 1e-9) == pytest.approx(PEAK)
    assert lesson.degrees_of_freedom(X, 1e12) == pytest.approx(0, abs=1e-6)
    plotted = lesson.fits_by_width(0)[-1].freedoms
    assert plotted == pytest.approx([lesson.degrees_of_freedom(X, value) for value in lesson.GRID])


def test_the_widest_tuned_model_uses_about_half_of_its_directions():
    assert 0.4 < typical("tuned_freedom", MANY) / PEAK < 0.65


@pytest.mark.parametrize("width", [PEAK, MANY])
def test_each_model_has_one_valley_as_lambda_moves(width):
    errors = medians("errors")[WIDTHS.index(width)]
    best = errors.argmin()
    assert (np.diff(errors[: best + 1]) < 0.005).all()
    assert (np.diff(errors[best:]) > -0.005).all()
    assert min(errors[0], errors[-1]) > 1.2 * errors[best]


def test_in_the_cell_lambda_changes_the_line_at_the_threshold_most(run):
    before = np.array(run("double-descent")[1][1::2])
    after = np.array(run("double-descent", "lambda_ = 1e-8", "lambda_ = 1")[1][1::2])
    assert before.argmax() == (before - after).argmax() == 2
    assert after[2] < after[0]
