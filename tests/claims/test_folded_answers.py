"""The folded answers to learners' questions on networks, on class weights and on λ's sign."""

from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.utils.class_weight import compute_sample_weight

import regularization as r
from regularization.datasets.addition import make_addition_table
from regularization.datasets.moons import make_moons
from regularization.lessons.learning_curves.scores import make_screening
from regularization.lessons.networks import experiment as networks
from regularization.networks import Settings, cost, dropout, train
from regularization.networks.experiments import ADDITION, MODULUS, MOONS

NEW_MOONS = MOONS.examples(1)[1]


def refit_losses(seeds):
    """Of the network that early stopping kept, and of refits for 1, 4/3 and 5 times its steps."""
    losses = []
    for seed in seeds:
        X, y = make_moons(80, seed)
        validation = X[60:], y[60:]
        run = train(X[:60], y[:60], seed=seed, steps=600, validation=validation, patience=20)
        counts = [round(share * run.steps[run.kept]) for share in (1, 4 / 3, 5)]
        refits = [train(X, y, seed=seed, steps=steps).network for steps in counts]
        losses.append([network.loss(*NEW_MOONS) for network in [run.network, *refits]])
    return np.transpose(losses)


@pytest.mark.slow
def test_a_refit_five_times_as_long_does_far_worse():
    _, same, _, far_longer = refit_losses(range(1, 4))
    assert np.median(far_longer / same) > 1.5


@pytest.mark.long
def test_a_refit_for_the_kept_steps_usually_wins_and_a_third_more_changes_little():
    kept, same, longer, far_longer = refit_losses(range(1, 31))
    assert np.mean(same < kept) > 0.5
    assert np.median(longer / same) == pytest.approx(1, abs=0.15)
    assert np.median(far_longer / same) > 1.5


def hidden_sums_right(fraction, seed):
    X, y, seen = make_addition_table(MODULUS, fraction, seed)
    settings, steps = replace(ADDITION.settings, decay=networks.DECAY), 2 * networks.SUM_STEPS
    run = train(X[seen], y[seen], settings, units=ADDITION.units, steps=steps, seed=seed)
    assert run.network.accuracy(X[seen], y[seen]) == 1
    return run.accuracies(X[~seen], y[~seen])


@pytest.mark.slow
def test_half_of_the_table_is_only_memorized():
    assert hidden_sums_right(0.5, networks.SUM_SEEDS[0])[-1] < 1 / MODULUS


@pytest.mark.long
@pytest.mark.parametrize("seed", networks.SUM_SEEDS)
def test_half_of_the_table_is_only_memorized_and_seven_tenths_is_partly_grokked_later(seed):
    half, more = hidden_sums_right(0.5, seed), hidden_sums_right(0.7, seed)
    shown = networks.sums_right(networks.DECAY)[1, networks.SUM_SEEDS.index(seed)]
    assert half[-1] < 1 / MODULUS
    assert 0.5 < more[-1] < 1
    assert np.argmax(more > 0.5) > np.argmax(shown > 0.5)


def test_dropout_is_the_same_on_either_side_of_a_relu():
    random = np.random.RandomState(0)
    sums, draws = random.normal(size=(50, 8)), random.random((50, 8))
    before, after = (
        np.maximum(0, dropout(sums, 0.3, draws)),
        dropout(np.maximum(0, sums), 0.3, draws),
    )
    assert before == pytest.approx(after)


def test_dropout_widens_the_spread_of_values_and_on_scores_it_changes_the_winner():
    random = np.random.RandomState(0)
    values = random.normal(1, 1, size=(5000, 3))
    dropped = dropout(values, 0.3, random.random(values.shape))
    assert (dropped.std(axis=0) > 1.2 * values.std(axis=0)).all()
    assert np.mean(dropped.argmax(axis=1) != values.argmax(axis=1)) > 0.2


def test_dropout_and_the_penalty_can_each_lift_the_training_loss_above_the_validation_loss():
    X, y = make_moons(300, 1)
    network = train(X, y, Settings(dropout=0.8), steps=200).network
    mask = dropout(np.ones((300, 32)), 0.8, np.random.RandomState(0).random((300, 32)))
    assert cost(network, X, y, 0, mask) > network.loss(*NEW_MOONS)
    network = train(X, y, Settings(lambda_=3), steps=200).network
    assert cost(network, X, y, 3) > network.loss(*NEW_MOONS)


def test_a_small_validation_set_is_often_the_easier_one():
    wins = []
    for seed in range(100):
        X, y = (
            make_screening(220, seed)[0][:, :2],
            np.random.RandomState([seed, 1]).normal(size=220),
        )
        w, b = r.fit_linear(X[:200], y[:200], 1)
        squares = (X @ w + b - y) ** 2
        wins.append(squares[200:].mean() < squares[:200].mean())
    assert 0.3 < np.mean(wins) < 0.7


def test_a_negative_lambda_leaves_a_wide_cost_with_no_minimum_and_is_refused():
    X = np.random.RandomState(0).normal(size=(5, 8))
    no_spread = np.linalg.svd(X)[2][-1]
    costs = [((X @ w - 1) ** 2).sum() - 0.01 * w @ w for w in np.outer([1, 1e2, 1e4], no_spread)]
    assert costs[0] > costs[1] > -1000 > costs[2]
    with pytest.raises(ValueError, match="lambda_"):
        r.fit_linear(X, np.ones(5), -0.01)


@pytest.mark.parametrize("seed", range(5))
def test_a_negative_lambda_wins_with_a_thousand_noisy_measurements_of_one_quantity(seed):
    random = np.random.RandomState(seed)
    quantity = random.normal(size=540)
    X = 0.2 * quantity[:, None] + random.normal(size=(540, 1000))
    y = quantity + random.normal(0, 0.3, 540)
    X, y = X - X[:40].mean(axis=0), y - y[:40].mean()
    U, d, Vt = np.linalg.svd(X[:40], full_matrices=False)
    U, d, Vt = U[:, :-1], d[:-1], Vt[:-1]  # centring leaves the last direction with no spread

    def error(lambda_):
        w = Vt.T @ (d / (d**2 + lambda_) * (U.T @ y[:40]))
        return np.mean((X[40:] @ w - y[40:]) ** 2)

    assert error(-400) < min(map(error, [0, *np.geomspace(0.01, 1e5, 15)]))


def fitted(X, y, lambda_=5, **options):
    model = LogisticRegression(C=1 / lambda_, solver="newton-cholesky", tol=1e-10, **options)
    return model.fit(X, y.astype(int))


def test_a_class_weight_is_so_many_copies_and_doubling_them_all_halves_lambda():
    X, y = make_screening(500, 0)
    copies = np.repeat(np.arange(len(y)), np.where(y == 1, 10, 1))
    w, _ = r.fit_logistic(X[copies], y[copies], 5)
    assert fitted(X, y, class_weight={0: 1, 1: 10}).coef_[0] == pytest.approx(w, abs=1e-6)
    doubled = fitted(X, y, class_weight={0: 2, 1: 2})
    assert doubled.coef_ == pytest.approx(fitted(X, y, lambda_=2.5).coef_, abs=1e-6)
    assert compute_sample_weight("balanced", y).sum() == pytest.approx(len(y))


@pytest.mark.parametrize("seed", range(3))
def test_a_class_weight_inflates_the_probabilities_and_dividing_the_odds_mends_them(seed):
    X, y = make_screening(3000, seed)
    p = fitted(X, y, class_weight={0: 1, 1: 10}).predict_proba(X)[:, 1]
    odds = p / (1 - p) / 10
    assert p.mean() > 4 * y.mean()
    assert np.mean(odds / (1 + odds)) == pytest.approx(y.mean(), rel=0.15)
