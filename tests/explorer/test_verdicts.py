import re
from functools import cache, partial
from itertools import product

import numpy as np
import pytest

from regularization import polynomial_features
from regularization.explorer import solve
from regularization.explorer.sets import LAMBDAS, PENALTIES, SETS
from tests.harness.sweeps import sweep

# A letter for each verdict, and where it stands from overfitting to underfitting.
LETTERS = {
    "overfits": "O",
    "may-overfit": "o",
    "right": ".",
    "no-pattern": "n",
    "too-few": "?",
    "beaten": "b",
    "outdone": "x",
    "may-underfit": "u",
    "underfits": "U",
    "may-be-too-simple": "s",
    "too-simple": "S",
}
RANKS = dict.fromkeys(".n?bx", 0) | {"O": -2, "o": -1, "u": 1, "s": 1, "U": 2, "S": 2}


def spelled(names):
    return "".join(LETTERS[name] for name in names)


def judged(data, degree, sample=1, **options):
    return spelled(solve(data, degree, sample, **options)["validation"]["verdicts"])


def ranks(letters):
    return np.array([RANKS[letter] for letter in letters])


@cache
def views(data, sample):
    degrees = range(1, SETS[data].max_degree + 1)
    return [solve(data, d, sample, penalty=penalty) for d, penalty in product(degrees, PENALTIES)]


SAMPLES = [
    pytest.param(data, k + 1, marks=[pytest.mark.slow] if k > (data == "curve") else [])
    for data, chosen in SETS.items()
    for k in range(chosen.source.samples)
]


def follow_the_advice(view, solve_at):
    """Check that each verdict's sentence is so, and that doing as it says clearly helps."""
    validation = view["validation"]
    letters, yardstick = spelled(validation["verdicts"]), validation["yardstick"]
    errors = np.array(validation["errors"], dtype=float)
    training = [fit["training"] for fit in view["fits"]]
    visible = 0.045 * errors[-1]
    for k in np.flatnonzero(~np.isnan(errors)):
        if letters[k] in "Oo":
            assert errors[k] - errors[k:].min() > visible
        if letters[k] in "Uub":
            assert errors[k] - np.nanmin(errors[:k]) > visible
        if letters[k] == "U":
            assert training[k] - training[validation["best"]] > visible
        if letters[k] in ".x":
            assert errors[k] <= np.nanmin(errors) + max(np.nanmin(errors) / 4, errors[-1] / 20)
    if set(letters) & set("Sx"):
        other = solve_at(yardstick["degree"])["validation"]["errors"]
        assert other[LAMBDAS.index(yardstick["lambda"])] == pytest.approx(yardstick["error"], 1e-3)
        assert np.nanmin(errors) - yardstick["error"] > visible
    # No λ is said to overfit beyond one that is said to underfit.
    assert not re.search("[UuSs].*[Oo]", letters)


@pytest.mark.parametrize(("data", "sample"), SAMPLES)
@pytest.mark.slow
def test_following_the_advice_clearly_helps_in_every_built_in_view(data, sample):
    for view in views(data, sample):
        follow_the_advice(view, lambda degree: views(data, sample)[2 * (degree - 1)])
        assert spelled(view["validation"]["verdicts"])[-1] in "US"


@pytest.mark.parametrize("seed", sweep(range(300), quick=6))
@pytest.mark.slow
def test_following_the_advice_clearly_helps_after_random_edits(seed):
    random, data = np.random.RandomState(seed), ["curve", "houses", "moons"][seed % 3]
    chosen = SETS[data]
    own = random.permutation(chosen.source.sample(1))[: random.randint(4, 61)]
    m = random.randint(8)
    added = [random.uniform(*axis.domain, m).round(3) for axis in (chosen.x, chosen.y)]
    points = np.vstack([own, np.column_stack([*added, random.randint(2, size=m)])[:, : len(own.T)]])
    for penalty in PENALTIES:
        view = solve(data, random.randint(chosen.max_degree) + 1, points=points, penalty=penalty)
        assert len(view["validation"]["verdicts"]) == len(LAMBDAS)
        if "problem" not in view["validation"]:
            follow_the_advice(view, partial(solve, data, points=points))


def test_a_fit_that_no_lambda_would_clearly_improve_is_not_told_to_raise_it():
    assert judged("curve", 6, sample=2)[0] == "."


def test_a_good_fit_to_five_edited_houses_is_about_right():
    points = [[1, 180], [1.5, 330], [2.067, 375.5], [3, 440], [3.5, 420]]
    assert judged("houses", 4, points=points)[LAMBDAS.index(0.1)] == "."


@pytest.mark.parametrize(("data", "sample"), SAMPLES)
def test_like_pictures_never_get_opposite_verdicts_at_any_degree_or_penalty(data, sample):
    chosen, pictures, standing = SETS[data], [], []
    X, y = np.hsplit(chosen.source.sample(sample), [-1])
    places = X if chosen.classes else np.linspace(X.min(), X.max(), 30)
    for view in views(data, sample):
        powers = polynomial_features(places, len(view["terms"][-1]))
        scaled = (powers - view["mean"]) / view["deviation"]
        pictures += [chosen.model.mean(scaled @ fit["w"] + fit["b"]) for fit in view["fits"]]
        standing += [*ranks(spelled(view["validation"]["verdicts"]))]
    pictures, standing = np.array(pictures), np.array(standing)
    for picture in pictures[standing == -2]:
        gaps = np.abs(pictures[standing == 2] - picture).max(axis=1)
        assert gaps.min() > 0.05 * np.ptp(y)


@pytest.mark.parametrize(("data", "sample"), SAMPLES)
def test_an_overfit_does_worse_on_unseen_points_than_on_its_own(data, sample):
    for view in views(data, sample):
        validation = view["validation"]
        letters, errors = spelled(validation["verdicts"]), validation["errors"]
        for letter, fit, error in zip(letters, view["fits"], errors, strict=True):
            if letter == "O" and error:
                assert error > 1.15 * fit["training"]


@pytest.mark.parametrize("penalty", PENALTIES)
@pytest.mark.parametrize("data", SETS)
def test_each_set_opens_overfitted_and_its_presets_live_up_to_their_names(data, penalty):
    letters = judged(data, SETS[data].degree, penalty=penalty)
    presets = (0 if data != "moons" else 0.0001, SETS[data].moderate[penalty], 10_000)
    assert [letters[LAMBDAS.index(lambda_)] for lambda_ in presets] == ["O", ".", "U"]


@pytest.mark.parametrize(
    ("data", "degree", "sample", "expected"),
    [  # λ:              0    0.001   0.1     10      1000
        ("houses", 1, 1, "ssssssssssssssssssssuuUUUUUUUUUUUU"),
        ("houses", 2, 1, ".....................uuuUUUUUUUUUU"),
        ("houses", 4, 1, "OOOOOOOOO.......uuuUUUUUUUUUUUUUUU"),
        ("curve", 2, 1, "SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS"),
        ("curve", 12, 1, "OOOOOOOOOOO.........UUUUUUUUUUUUUU"),
        ("curve", 12, 2, "OOOOOO.......bbbUUUUUUUUUUUUUUUUUU"),
        ("chips", 6, 1, "OOOOOOOOOO............UUUUUUUUUUUU"),
        ("moons", 2, 1, "SSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSSS"),
    ],
)
def test_the_views_that_a_learner_meets_first_keep_their_verdicts(data, degree, sample, expected):
    """Look at the pictures on both sides of a border before you move it."""
    assert judged(data, degree, sample) == expected


def test_noise_has_no_pattern_and_three_points_are_too_few_to_tell():
    x = np.linspace(-1, 1, 15)
    noise = judged(
        "curve", 9, points=np.column_stack([x, np.random.RandomState(0).normal(0, 0.5, 15)])
    )
    assert (noise[0], noise[-1], "." in noise) == ("O", "n", False)
    assert set(judged("curve", 3, points=np.column_stack([x, 0 * x + 1]))) == {"n"}
    assert set(judged("curve", 3, points=[[0, 1], [0.5, 1], [1, 0]])) == {"?"}


@pytest.mark.parametrize("sample", [3, 6])
def test_a_straight_boundary_through_sixty_edited_points_never_overfits(sample):
    assert "O" not in judged("moons", 1, points=SETS["moons"].source.sample(sample))
