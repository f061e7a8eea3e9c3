"""What the lesson "Smoothing and deblurring" says will happen."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.ndimage import gaussian_filter
from sklearn.linear_model import Ridge
from sklearn.preprocessing import TargetEncoder

from regularization.lessons.smoothing import experiment as lesson
from regularization.lessons.smoothing import photograph
from regularization.lessons.smoothing.experiment import CURVE, POINTS, STEPS, TIME, pool
from regularization.lessons.smoothing.listing import smooth, unblur
from regularization.lessons.smoothing.photograph import GOOD_LAMBDA, blurred, kept, restored
from tests.harness.sweeps import sweep

shown_and_many = pytest.mark.parametrize("seeds", sweep([lesson.SEEDS, range(300)]))
several_noises = pytest.mark.parametrize("seed", range(3))
SERIES = lesson.noisy(CURVE, 0)


def test_the_blur_is_a_gaussian_mean_and_without_noise_it_can_be_undone():
    theirs = gaussian_filter(photograph.original(), photograph.WIDTH, mode="wrap", truncate=8)
    assert_allclose(blurred(noise=0), theirs, atol=1e-9)
    assert photograph.error(unblur(blurred(noise=0), kept(), 0)) < 1e-6
    assert photograph.NOISE < 1 / 255


def test_unblurring_is_ridge_on_the_pixels_and_every_pixel_has_the_mean_leverage():
    d, picture = kept()[::20, ::20], np.random.RandomState(0).random((8, 8))
    X = np.fft.ifft2(np.fft.fft2(np.eye(64).reshape(64, 8, 8)) * d).real.reshape(64, 64)
    ridge = Ridge(alpha=0.01, fit_intercept=False)
    assert_allclose(unblur(picture, d, 0.01).ravel(), ridge.fit(X, picture.ravel()).coef_)
    leverages = np.diag(ridge.fit(X, np.eye(64)).predict(X))
    assert_allclose(leverages, np.mean(d**2 / (d**2 + 0.01)))


@several_noises
def test_the_exact_solution_is_noise_and_the_slider_s_best_lambda_beats_the_blur(seed):
    errors = {at: photograph.error(restored(at, seed=seed)) for at in photograph.SLIDER_LAMBDAS}
    assert errors[0] > 1e5
    assert min(errors, key=errors.get) == GOOD_LAMBDA
    assert errors[GOOD_LAMBDA] < 0.6 * photograph.error(blurred(seed=seed))


def test_a_large_lambda_pulls_the_picture_towards_black():
    assert restored(1).mean() == pytest.approx(blurred().mean() / 2)


def test_each_frame_is_labelled_with_its_own_lambda_and_error():
    frames = photograph.frames()
    labels = [label.partition(",")[0] for label in frames]
    assert labels[:3] == ["λ = 0", "λ = 10⁻⁷", "λ = 3 × 10⁻⁷"]
    assert labels[-3:] == ["λ = 0.1", "λ = 0.3", "λ = 1"]
    good = restored(GOOD_LAMBDA)
    assert_allclose(frames[f"λ = 0.001, error {photograph.error(good):.3f}"], good)


def test_ridge_gives_up_near_where_the_picture_s_ripples_sink_below_the_level_noise():
    picture = photograph.ripple_sizes(blurred(noise=0))
    noise = photograph.ripple_sizes(blurred() - blurred(noise=0))
    assert noise[5:] == pytest.approx(photograph.NOISE, rel=0.3)
    assert picture[-1] < noise[-1] / 100
    d = kept()[0, : len(noise)]
    assert np.argmax(d / (d**2 + GOOD_LAMBDA)) == pytest.approx(np.argmax(picture < noise), abs=5)


def test_a_tenth_of_the_noise_wants_a_smaller_lambda_but_not_zero():
    def error(lambda_):
        return photograph.error(unblur(blurred(photograph.NOISE / 10), kept(), lambda_))

    assert error(GOOD_LAMBDA / 30) < 0.9 * error(GOOD_LAMBDA)
    assert error(0) > 1000


@several_noises
def test_cross_validation_finds_a_good_lambda_only_if_the_blur_is_right(seed):
    right, wrong = (
        photograph.error(restored(photograph.cross_validated_lambda(width, seed), width, seed))
        for width in (photograph.WIDTH, photograph.TOO_WIDE)
    )
    assert right < 1.1 * photograph.error(restored(GOOD_LAMBDA, seed=seed))
    assert wrong > 3 * photograph.error(blurred(seed=seed))


def test_the_smoother_is_where_the_lesson_s_cost_has_no_slope():
    def cost(f):
        bends = f[:-2] - 2 * f[1:-1] + f[2:]
        return (np.sum((f - SERIES) ** 2) + 50 * np.sum(bends**2)) / (2 * POINTS)

    f = smooth(SERIES, 50)
    assert_allclose([cost(f + step) - cost(f - step) for step in np.eye(POINTS)], 0, atol=1e-10)


def test_no_penalty_copies_the_data_and_a_huge_one_leaves_the_best_line():
    assert_allclose(smooth(SERIES, 0), SERIES)
    line = np.polyval(np.polyfit(TIME, SERIES, 1), TIME)
    assert_allclose(smooth(SERIES, lesson.PANEL_LAMBDAS[-1]), line, atol=0.01)


def test_the_middle_panel_is_far_the_closest():
    y = lesson.noisy(CURVE, lesson.SHOWN_SEED)
    low, middle, high = (lesson.error(smooth(y, at), CURVE) for at in lesson.PANEL_LAMBDAS)
    assert 2 * middle < min(low, high)


def test_a_straight_trend_passes_through_whole():
    assert_allclose(smooth(SERIES + 40 * TIME, 1000), smooth(SERIES, 1000) + 40 * TIME, atol=1e-8)


def test_in_the_cell_second_differences_leave_a_line_and_first_ones_the_mean(run):
    assert np.diff(run("differences")[0]["f"]) == pytest.approx(13 / 14, abs=1e-3)
    assert run("differences", "= 2, 1e6", "= 1, 1e6")[1] == [4] * 7


def test_the_shortcut_for_leaving_one_out_is_exact(monkeypatch):
    monkeypatch.setattr(lesson, "FOLDS", POINTS)
    refitted = lesson.misses_left_out_in_blocks(SERIES[None], 100, block=1)
    assert_allclose(lesson.misses_left_out_singly(SERIES[None], 100), refitted, atol=1e-8)


@shown_and_many
def test_leave_one_out_chooses_well_when_the_noise_is_independent(seeds):
    singly, _, best = map(np.median, lesson.curve_errors(0, seeds).values())
    assert singly < 1.1 * best


@shown_and_many
def test_lingering_noise_makes_it_smooth_too_little_and_blocks_repair_over_half(seeds):
    singly, blocks, best = map(np.median, lesson.curve_errors(lesson.CORRELATION, seeds).values())
    assert singly > 1.6 * best
    assert best < blocks < (singly + best) / 2
    curves = lesson.chosen_curves(lesson.CORRELATION, seeds)
    rough, right = (np.diff(curves[name], 2).std(axis=1) for name in ("Leave-one-out", "Best λ"))
    assert (rough > 5 * right).all()


def test_the_lasso_on_jumps_minimizes_the_cost_with_total_variation():
    """At the minimum, the misses summed so far are λ at a jump, and no more than λ elsewhere."""
    y = lesson.noisy(STEPS, 0)
    (f,) = lesson.with_absolute_differences(y, np.array([2.0]))
    pull, jump = np.cumsum(f - y), np.diff(f).round(9)
    assert pull[-1] == pytest.approx(0, abs=1e-6)
    assert np.abs(pull).max() < 2 + 1e-6
    assert pull[:-1][jump != 0] == pytest.approx(2 * np.sign(jump[jump != 0]))


@shown_and_many
def test_absolute_differences_fit_steps_better_but_add_small_jumps(seeds):
    squared, absolute = (lesson.steps_of_every_seed(k, seeds) for k in ("Squared", "Absolute"))
    assert (lesson.error(absolute, STEPS) < lesson.error(squared, STEPS)).all()
    found = np.median(lesson.jumps(absolute))
    assert found > 2 * lesson.jumps(STEPS)
    assert np.median(np.sum(np.abs(np.diff(absolute)) > lesson.NOISE, axis=1)) < found / 2


@several_noises
def test_on_a_wave_total_variation_makes_a_staircase_and_loses_to_the_bends(seed):
    y = lesson.noisy(CURVE, seed)
    fits = lesson.with_absolute_differences(y, lesson.STEP_LAMBDAS)
    errors = lesson.error(fits, CURVE)
    assert 10 < lesson.jumps(fits[errors.argmin()]) < POINTS / 2
    assert errors.min() > lesson.error(smooth(y, 1000), CURVE)


def test_pooling_is_ridge_on_indicators_and_scikit_learn_s_target_encoder():
    counts = np.array([1, 3, 12])
    group, y = np.repeat(range(3), counts), np.random.RandomState(0).normal(10, 4, 16)
    pooled = pool(np.bincount(group, y) / counts, counts, y.mean(), 4)
    ridge = Ridge(alpha=4, fit_intercept=False).fit(np.eye(3)[group], y - y.mean())
    assert_allclose(pooled, y.mean() + ridge.coef_)
    assert_allclose(pooled, TargetEncoder(smooth=4).fit(group[:, None], y).encodings_[0])


@shown_and_many
def test_pooling_beats_both_kinds_of_mean(seeds):
    own, overall, pooled = lesson.courier_errors(seeds).values()
    assert np.mean(pooled < np.minimum(own, overall)) >= 0.9
    assert np.median(pooled) < 0.8 * min(np.median(own), np.median(overall))


def test_one_review_of_five_stars_ranks_below_many_good_ones():
    assert pool(np.array([5, 4.6]), np.array([1, 36]), 4, 4) == pytest.approx([4.2, 4.54])
