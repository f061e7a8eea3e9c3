"""What labs/network.qmd says will happen, for the page's own links and several seeds."""

import re
from functools import cache
from urllib.parse import parse_qsl

import numpy as np
import pytest

from regularization.networks import lab
from regularization.networks.experiments import MOONS
from regularization.networks.lab import SESSIONS, Change, record
from regularization.pages.network_recording import PLANS, recording
from tests.harness import ROOT
from tests.harness.sweeps import sweep

pytestmark = pytest.mark.slow

PAGE = (ROOT / "labs/network.qmd").read_text(encoding="utf-8")
LINKS = dict(re.findall(r"^### .*?\{#([\w-]+)\}.*?\(network\.qmd\?(.*?)\)", PAGE, re.M | re.S))
moon_seeds = pytest.mark.parametrize("seed", sweep([1, 2, 3, 4]))
table_seeds = pytest.mark.parametrize("seed", sweep([1, 2, 3]))


def plan(section):
    fields = dict(parse_qsl(LINKS[section]))
    data = fields.pop("data")
    entries = [(name, *e.partition("@")) for name in fields for e in fields[name].split(",")]
    return data, [Change(int(step or 0), name, float(value)) for name, value, _, step in entries]


@cache
def run(section, seed, steps, *then):
    """The frames of a section's link by step, with further changes."""
    data, changes = plan(section)
    frames = record(SESSIONS[data](seed), [*changes, *then], range(0, steps + 1, 25))
    return {frame["step"]: frame for frame in frames}


def untwisted(seed):
    return run("untwist-a-boundary", seed, 3500, Change(2000, "lambda", 0))


def recent(frames, step, key):
    return np.mean([frames[step - back][key] for back in range(0, 200, 25)])


def bend(frame):
    """How far the boundary strays from the nearest straight line, among the points."""
    x1, x2 = np.meshgrid(np.linspace(-1.5, 1.5, 61), np.linspace(-2, 2, 401))
    z = frame["bias"] + sum(v * np.maximum(0, a * x1 + b * x2 + c) for a, b, c, v in frame["units"])
    height = (z < 0).mean(axis=0) * 4
    return np.abs(height - np.polyval(np.polyfit(x1[0], height, 1), x1[0])).max()


@moon_seeds
def test_a_penalty_undoes_overfitting_which_comes_back_without_it(seed):
    early, before, after, again = (untwisted(seed)[step] for step in (100, 1500, 2000, 3500))
    stages = [frame["stage"] for frame in (early, before, after, again)]
    assert stages == ["learning", "overfitting", "held", "overfitting"]
    assert after["size"] < before["size"] / 2
    assert after["training"] > before["training"] + 0.04
    assert after["validation"] < 0.6 * min(before["validation"], again["validation"])


@moon_seeds
def test_ten_times_the_penalty_leaves_nearly_a_line_and_raises_both_losses(seed):
    before, after = (run("squeeze-too-hard", seed, 1500)[step] for step in (1000, 1500))
    assert (before["stage"], after["stage"]) == ("held", "underfitting")
    assert bend(after) < 0.15 < 0.4 < bend(before)
    assert after["training"] > 1.3 * before["training"]
    assert after["validation"] > 1.3 * before["validation"]


@moon_seeds
def test_after_the_squeeze_a_good_lambda_does_far_worse_than_from_a_restart(seed):
    good, stuck = (run("let-go-too-late", seed, 2500)[step] for step in (1000, 2500))
    assert (good["stage"], stuck["stage"], stuck["remedy"]) == ("held", "collapsed", "restart")
    assert stuck["alive"] < 8 < 20 < good["alive"]
    assert stuck["training"] > 1.3 * good["training"]
    assert stuck["validation"] > 1.3 * good["validation"]


@moon_seeds
def test_the_squeeze_shrinks_the_weights_and_not_the_biases_so_folds_leave_the_points(seed):
    X = MOONS.examples(seed)[0][0]
    frames = run("let-go-too-late", seed, 2500)
    before, after = (np.array(frames[step]["units"]) for step in (1000, 1650))

    def missing_the_points(units):
        on = X @ units[:, :2].T + units[:, 2] > 0
        return np.sum(on.all(axis=0) | ~on.any(axis=0))

    def bias_to_weight(units):
        return np.linalg.norm(units[:, 2]) / np.linalg.norm(units[:, :2])

    assert missing_the_points(before) < MOONS.units / 4
    assert missing_the_points(after) > MOONS.units / 2
    assert bias_to_weight(after) > 1.5 * bias_to_weight(before)


@moon_seeds
def test_noise_lowers_the_validation_loss_and_leaves_the_weights_large(seed):
    frames = run("shake-the-points", seed, 2000)
    assert recent(frames, 2000, "validation") < 0.6 * frames[1500]["validation"]
    assert frames[2000]["size"] > 2 * untwisted(seed)[2000]["size"]


@moon_seeds
def test_dropout_does_not_end_overfitting_and_a_penalty_then_helps(seed):
    frames = run("drop-half-the-units", seed, 3500, Change(3000, "lambda", 0.3))
    assert frames[1000]["size"] < frames[2000]["size"] < frames[3000]["size"]
    best = min(frames[step]["validation"] for step in range(0, 3000, 25))
    assert recent(frames, 3000, "validation") > 1.3 * best
    assert recent(frames, 3500, "validation") < 0.85 * recent(frames, 3000, "validation")


@table_seeds
def test_the_table_is_memorized_at_once_and_solved_once_the_weights_decay(seed):
    frames = run("make-it-discover-addition", seed, 2000)
    assert frames[50]["stage"] == frames[300]["stage"] == "memorized"
    assert frames[300]["validation"] < 0.05
    last = frames[max(frames)]
    assert (last["stage"], last["validation"]) == ("solved", 1)
    assert last["size"] < 0.85 * frames[300]["size"]


@table_seeds
def test_waiting_without_decay_does_not_solve_the_table(seed):
    assert record(lab.Addition(seed), [], [1200])[-1]["validation"] < 0.1


@table_seeds
def test_ten_times_the_decay_shrinks_the_weights_and_leaves_the_hidden_sums_wrong(seed):
    frames = run("hurry-it-along", seed, 1200)
    assert frames[1200]["size"] < frames[300]["size"] / 3
    assert max(frame["validation"] for frame in frames.values()) < 0.5


def test_the_recordings_are_two_of_those_runs():
    for section, ending in [
        ("untwist-a-boundary", "held"),
        ("make-it-discover-addition", "solved"),
    ]:
        data, changes = plan(section)
        assert changes == [PLANS[data][0]]
        assert recording(data)["frames"][-1]["stage"] == ending
