"""What the lesson "Large networks" says will happen. Its recipe is tested in tests/pytorch/."""

from functools import partial
from itertools import islice

import numpy as np
import pytest

from regularization import softmax
from regularization.lessons.large_networks import experiment as lesson
from regularization.lessons.large_networks import fine_tuning, training
from regularization.lessons.large_networks.digits import SEEDS, Digits, blank_pixels
from regularization.lessons.large_networks.fine_tuning import (
    GOOD_LAMBDA,
    LAMBDAS,
    PUZZLE_LAMBDA,
    accuracies,
    by_lambda,
    towards_pretrained,
    towards_zero,
)
from regularization.networks import Network, Settings, Trainer, gradient, new_network
from tests.harness.sweeps import sweep

OTHER_SEEDS = range(6, 26)
RANDOM = np.random.RandomState(0)
X, y = RANDOM.normal(size=(12, 4)), np.arange(12.0) % 3
SMALL = new_network(4, 5, 3, RANDOM)._replace(b1=RANDOM.normal(size=5))


def flat(network):
    return np.concatenate(network, axis=None)


def slopes_by_differences(cost):
    slopes = Network(*map(np.zeros_like, SMALL))
    for k, part in enumerate(SMALL):
        for place in np.ndindex(part.shape):
            up, down = (Network(*map(np.copy, SMALL)) for _ in range(2))
            up[k][place] += 1e-6
            down[k][place] -= 1e-6
            slopes[k][place] = (cost(up) - cost(down)) / 2e-6
    return flat(slopes)


def test_the_smoothed_gradient_is_that_of_the_loss_as_the_lesson_writes_it():
    def cost(network):
        every_class = -np.log(network.probabilities(X)).mean()
        return (1 - 0.2) * network.loss(X, y) + 0.2 * every_class

    slopes = training.smoothed_gradient(SMALL, X, y, 0.2)
    assert flat(slopes) == pytest.approx(slopes_by_differences(cost), abs=1e-7)


def test_the_normalized_gradient_agrees_with_finite_differences():
    def cost(network):
        _, scores = training.normalized_forward(network, X)
        return -np.log(softmax(scores)[np.arange(len(y)), y.astype(int)]).mean()

    slopes = training.normalized_gradient(SMALL, X, y)
    assert flat(slopes) == pytest.approx(slopes_by_differences(cost), abs=1e-7)


def test_with_one_batch_of_everything_the_run_is_the_packages():
    trainer = Trainer(X, y, units=5)
    batches = training.mini_batches(X, y, len(y), np.random.RandomState(0))
    run = training.adamw_run(trainer.network, batches, lesson.with_penalty(2 / len(y)), 0.01, 0.5)
    for _ in range(20):
        trainer.step(Settings(lambda_=2, decay=0.5))
    assert flat(next(islice(run, 20, None))) == pytest.approx(flat(trainer.network))


def test_an_epochs_batches_average_to_the_whole_gradient_if_m_counts_every_example():
    epoch = islice(training.mini_batches(X, y, 3, np.random.RandomState(0)), len(y) // 3)
    slopes = [flat(lesson.with_penalty(5 / len(y))(SMALL, *batch)) for batch in epoch]
    assert np.mean(slopes, axis=0) == pytest.approx(flat(gradient(SMALL, X, y, 5)))


def test_adam_erases_the_unused_weights_whatever_the_penalty():
    left = np.array([lesson.unused_left(penalty, 0) for penalty in lesson.PENALTIES])
    assert max(lesson.PENALTIES) / min(lesson.PENALTIES) == pytest.approx(10_000)
    assert left[:, :, -1].max() < 0.03
    assert np.ptp(left, axis=0).max() < 0.03


def test_adam_moves_an_unused_weight_by_up_to_alpha_a_step():
    w, mean, square = np.array([0.02, 0.2, 2]), np.zeros(3), np.zeros(3)
    for t in range(1, 1001):
        moved, mean, square = training.adamw_step(w, 1e-4 * w, mean, square, t, 0.001, 0)
        assert np.abs(moved - w).max() < 0.00101
        w = moved
    assert np.abs(w[:2]).max() < 0.002
    assert w[2] > 1


def test_adamw_leaves_what_the_product_says_for_every_seed():
    for decay, share in zip(lesson.DECAYS, [0.99, 0.90, 0.37], strict=True):
        product = lesson.UNUSED_ALPHA * decay * lesson.UNUSED_STEPS
        left = lesson.unused_left(0, decay)[:, -1]
        assert left == pytest.approx(np.exp(-product), rel=1e-3)
        assert left == pytest.approx(share, abs=0.005)


@pytest.mark.parametrize(("penalty", "decay"), [(1e-4, 0), (0, 1)])
def test_the_unused_weights_move_in_the_whole_network_as_they_do_alone(penalty, decay):
    digits = Digits.draw(SEEDS[0])
    run = digits.run(lesson.with_penalty(penalty), alpha=lesson.UNUSED_ALPHA, decay=decay, steps=50)
    sizes = np.array([np.linalg.norm(network.W1[blank_pixels()]) for network in run])
    assert sizes / sizes[0] == pytest.approx(lesson.unused_left(penalty, decay)[0, :51])


def test_in_the_cell_the_strength_matters_only_to_adamw(run):
    assert run("unused-weight")[1] == [0, 90]
    assert run("unused-weight", "strength = 0.1", "strength = 1")[1] == [0, 37]
    assert run("unused-weight", "strength = 0.1", "strength = 0.00001")[1] == [0, 100]


def test_the_anchored_step_settles_between_the_datas_best_weight_and_the_anchor():
    def settled(lambda_):
        w = np.zeros(1)
        for _ in range(2000):
            w = training.anchored_step(w, w - 5, np.ones(1), 0.01, lambda_, m=10)
        return w[0]

    assert [settled(0), settled(10), settled(1000)] == pytest.approx([5, 3, 105 / 101])


def check_fine_tuning(seed, zero, anchored):
    """`zero` and `anchored` have the accuracies on faulty and on clean images, for each λ."""
    faulty, clean = accuracies(fine_tuning.pretrained(seed), seed)
    (free_faulty, free_clean), firm = anchored[:, 0], anchored[:, LAMBDAS.index(GOOD_LAMBDA)]
    assert faulty + 5 < free_faulty
    assert free_clean < firm[1] < clean
    assert free_faulty - 5 < firm[0] < free_faulty + 3
    assert zero[0, LAMBDAS.index(PUZZLE_LAMBDA)] < free_faulty - 3
    assert zero[:, -1] == pytest.approx(10, abs=3)
    assert anchored[1].argmax() == len(LAMBDAS) - 1 != anchored[0].argmax()


@pytest.mark.slow
def test_a_pull_towards_zero_undoes_fine_tuning_and_an_anchor_protects_the_old_task():
    for k, seed in enumerate(SEEDS):
        check_fine_tuning(seed, by_lambda(towards_zero)[:, k], by_lambda(towards_pretrained)[:, k])
    before = np.median([accuracies(fine_tuning.pretrained(seed), seed)[0] for seed in SEEDS])
    free, penalized = (fine_tuning.typical(towards_zero, value)[0] for value in (0, PUZZLE_LAMBDA))
    assert penalized - before < (free - before) / 2


@pytest.mark.slow
def test_a_smaller_pull_towards_zero_gains_nothing_and_the_anchor_wins_back_about_half():
    free = fine_tuning.typical(towards_zero, 0)
    for lambda_ in (0.1, 0.3, 1):
        faulty = [accuracies(towards_zero(lambda_, seed), seed)[0] for seed in SEEDS]
        assert np.median(faulty) < free[0] + 0.5
    clean = np.median([accuracies(fine_tuning.pretrained(seed), seed)[1] for seed in SEEDS])
    firm = fine_tuning.typical(towards_pretrained, GOOD_LAMBDA)
    assert (firm[1] - free[1]) / (clean - free[1]) == pytest.approx(0.5, abs=0.1)


@pytest.mark.long
@pytest.mark.parametrize("seed", OTHER_SEEDS)
def test_fine_tuning_goes_the_same_way_for_seeds_that_the_lesson_does_not_show(seed):
    zero, anchored = (
        np.transpose([accuracies(fine_tune(lambda_, seed), seed) for lambda_ in LAMBDAS])
        for fine_tune in (towards_zero, towards_pretrained)
    )
    check_fine_tuning(seed, zero, anchored)


@pytest.mark.slow
def test_stopping_early_stays_nearer_the_start_and_beats_a_new_network():
    for seed in SEEDS:
        start, brief = flat(fine_tuning.pretrained(seed)), fine_tuning.stopped_early(seed)
        free = towards_pretrained(0, seed)
        assert np.linalg.norm(flat(brief) - start) < np.linalg.norm(flat(free) - start)
        gains = np.subtract(
            accuracies(brief, seed), accuracies(fine_tuning.from_scratch(seed), seed)
        )
        assert gains.min() > 10


@pytest.mark.parametrize("seeds", sweep([SEEDS[:1], SEEDS[1:]]))
def test_with_ink_and_paper_exchanged_every_pull_harms_and_a_new_network_is_best(seeds):
    scanner = fine_tuning.negative
    for seed in seeds:
        networks = [fine_tuning.from_scratch(seed, scanner)]
        networks += [towards_pretrained(lambda_, seed, scanner) for lambda_ in LAMBDAS]
        new, free, *pulled = (accuracies(network, seed, scanner)[0] for network in networks)
        assert new > free > max(pulled)


def test_halving_the_normalized_weights_changes_no_score():
    halved = SMALL._replace(W1=SMALL.W1 / 2)
    before, after = (training.normalized_forward(network, X)[1] for network in (SMALL, halved))
    assert after == pytest.approx(before)


@pytest.mark.slow
def test_more_decay_makes_the_normalized_weights_smaller_and_turn_faster_to_no_gain():
    sizes, turns, accuracy = map(
        np.array, zip(*map(lesson.normalized_runs, lesson.NORM_DECAYS), strict=True)
    )
    early, late = turns[:, :, 100:200].mean(axis=2), turns[:, :, -100:].mean(axis=2)
    assert (sizes[1:, :, -1] < sizes[:-1, :, -1] / 2).all()
    assert (late[1:] > 3 * late[:-1]).all()
    assert (late[0] < 0.7 * early[0]).all()
    assert late[1:] == pytest.approx(early[1:], rel=0.2)
    assert (np.diff(accuracy, axis=0) < 0).all()


@pytest.mark.parametrize(
    "seeds",
    [
        pytest.param(SEEDS, marks=pytest.mark.slow),
        pytest.param(OTHER_SEEDS, marks=pytest.mark.long),
    ],
)
def test_smoothing_by_a_tenth_overshoots_and_by_a_hundredth_helps_no_more_than_lambda(seeds):
    results = np.array(list(lesson.remedies(seeds).values()))
    gap_none, gap_little, gap_much, gap_penalty = np.median(results[:, 0] - results[:, 1], axis=1)
    none, little, much, penalty = np.median(results[:, 2], axis=1)
    assert gap_much < -10 < gap_little < 0 < gap_none
    assert max(abs(gap_little), abs(gap_penalty)) < gap_none
    assert penalty < little < none < much


def test_the_smoothed_loss_is_least_at_91_per_cent_and_its_penalty_at_equal_chances():
    p = np.linspace(0.01, 0.99, 99)
    penalty = -(np.log(p) + 9 * np.log((1 - p) / 9)) / 10
    assert p[penalty.argmin()] == pytest.approx(0.1)
    assert p[(-0.9 * np.log(p) + 0.1 * penalty).argmin()] == pytest.approx(0.91)


@pytest.mark.parametrize("seeds", sweep([SEEDS[:1], SEEDS[1:]]))
def test_an_equal_product_from_a_lower_rate_has_several_times_the_log_loss(seeds):
    for digits in map(Digits.draw, seeds):
        *_, usual = digits.run(alpha=0.01, decay=1)
        *_, slow = digits.run(alpha=0.001, decay=10)
        assert slow.loss(*digits.new) > 3 * usual.loss(*digits.new)


@pytest.mark.long
def test_small_batches_do_not_raise_the_accuracy():
    def accuracy(seed, batch):
        digits = Digits.draw(seed, lesson.FEW_ROWS)
        *_, network = digits.run(batch=batch)
        return 100 * network.accuracy(*digits.new)

    small, whole = (
        list(map(partial(accuracy, batch=batch), OTHER_SEEDS)) for batch in (10, lesson.FEW_ROWS)
    )
    assert np.mean(small) == pytest.approx(np.mean(whole), abs=0.5)
