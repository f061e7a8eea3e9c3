"""The advice on the noisy points, tested by taking it."""

from itertools import groupby

import numpy as np
import pytest

from regularization.networks.coaching import SETTLING_STEPS, alive
from regularization.networks.lab import Moons
from regularization.networks.model import Network
from tests.harness.sweeps import sweep

pytestmark = pytest.mark.slow


def play(session, dials, steps, stride=20):
    return [session.advance(dials, stride) for _ in range(steps // stride)]


def take_the_advice(session, frame):
    """The frame soon after pressing the button that this frame offers."""
    carried_on = session if frame["remedy"] == "set" else Moons(session.seed)
    return play(carried_on, session.scene()["suggested"], 2 * SETTLING_STEPS)[-1]


def test_a_unit_is_alive_only_if_its_fold_runs_between_the_points_and_carries_weight():
    X, W1 = np.array([[-1.0, 0], [1, 0]]), np.array([[1.0], [0]])
    counts = [
        alive(Network(W1, np.array([b]), np.array([[0, v]]), np.zeros(2)), X)
        for b, v in [(0.0, 1.0), (0.0, -1.0), (2.0, 1.0), (-2.0, 1.0), (0.0, 0.001)]
    ]
    assert counts == [1, 1, 0, 0, 0]


def test_heavy_dropout_with_a_low_training_loss_is_overfitting():
    frame = play(Moons(2), {"dropout": 0.8}, 6000, stride=100)[-1]
    assert frame["validation"] > 5 * frame["training"]
    assert frame["stage"] == "overfitting"


def test_the_advice_does_not_swap_back_and_forth_while_dropout_shakes_the_losses():
    frames = play(Moons(2), {"dropout": 0.7}, 2500, stride=Moons.stride)
    stages = [stage for stage, _ in groupby(frame["stage"] for frame in frames)]
    assert len(stages) == len(set(stages))
    assert stages[-1] == "overfitting"


@pytest.mark.parametrize(("seed", "stage"), [(6, "underfitting"), (10, "stiff")])
def test_a_straight_line_is_never_held_in_check(seed, stage):
    session = Moons(seed)
    session.advance({}, 1000)
    frame = play(session, {"lambda": 3}, 600)[-1]
    assert frame["alive"] < 8
    assert frame["stage"] == stage


def test_nothing_is_advised_while_a_change_takes_effect():
    session = Moons(1)
    assert play(session, {}, 1000)[-1]["remedy"] == "set"
    frames = play(session, {"lambda": 0.3}, SETTLING_STEPS - 20)
    assert {(frame["stage"], frame["remedy"]) for frame in frames} == {("adjusting", None)}


@pytest.mark.parametrize("runs", sweep([range(2), range(2, 150)]))
def test_after_any_settings_the_button_clearly_lowers_the_validation_loss(runs):
    advised = 0
    for run in runs:
        random = np.random.RandomState(run)
        session = Moons(random.randint(1, 1000))
        for _ in range(random.randint(1, 3)):
            turned = [name for name in Moons.dials if random.rand() < 0.4]
            dials = {name: random.choice(Moons.dials[name].values) for name in turned}
            frames = play(session, dials, random.choice([500, 1000, 2000]))
        if frames[-1]["remedy"]:
            advised += 1
            before = np.mean([frame["validation"] for frame in frames[-10:]])
            assert take_the_advice(session, frames[-1])["validation"] < 0.9 * before, run
    assert advised >= len(runs) / 3
