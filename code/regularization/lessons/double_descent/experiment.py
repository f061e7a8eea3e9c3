"""The numbers in the lesson "Double descent"."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from ...core.arguments import Array
from ...core.features import centre
from ...core.paths import linear_path
from ...core.selection import best_place

ROWS, NEW_ROWS, INPUTS, NOISE = 40, 300, 5, 0.3
PEAK = ROWS - 1  # with b, as many parameters as examples
WIDTHS = (2, 3, 5, 7, 10, 14, 20, 25, 30, 34, 37, PEAK, 42, 46, 52, 65, 100, 200, 400, 1000)
THREE_WIDTHS = (20, PEAK, 1000)
SAMPLES = range(40)
GRID = 10 ** (np.arange(-8, 11) / 2)
NOISE_COLUMNS, COLUMN_DEVIATION = (10, 30, 100, 300, 1000, 2000), 0.03


def truth(inputs: Array) -> Array:
    return np.asarray(inputs[:, 0] + np.abs(inputs[:, 1]))


def random_features(inputs: Array, directions: Array) -> Array:
    """A hidden layer that is never trained: a column for each unit."""
    hidden: Array = np.maximum(0, inputs @ directions)
    return hidden


def smallest_norm_fit(X: Array, y: Array) -> tuple[Array, float]:
    """Of all the fits of least squared error, that of least Σw²."""
    w = np.linalg.pinv(X - X.mean(axis=0), 1e-10) @ (y - y.mean())
    return w, float(y.mean() - X.mean(axis=0) @ w)


def degrees_of_freedom(X: Array, lambda_: float) -> float:
    """How many directions ridge really uses, for λ above 0."""
    d = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)
    return float(np.sum(d**2 / (d**2 + lambda_)))


@dataclass(frozen=True)
class Sample:
    """Examples, of which the first ROWS are for training, and the hidden units' directions."""

    inputs: Array
    y: Array
    directions: Array

    @classmethod
    def draw(cls, seed: int) -> "Sample":
        random = np.random.RandomState(seed)
        inputs = random.normal(size=(ROWS + NEW_ROWS, INPUTS))
        y = truth(inputs) + random.normal(0, NOISE, len(inputs))
        return cls(inputs, y, random.normal(0, INPUTS**-0.5, (INPUTS, WIDTHS[-1])))

    def features(self, width: int) -> Array:
        return random_features(self.inputs, self.directions[:, :width])


@dataclass(frozen=True)
class Fits:
    """What one table of features gives: with no penalty, and at each λ of GRID."""

    training_error: float
    error: float  # on the new examples
    norm: float
    weakest: float  # the smallest singular value that is not 0
    errors: Array
    freedoms: Array
    chosen: int  # the place in GRID that leave-one-out picks

    @classmethod
    def of(cls, X: Array, y: Array) -> "Fits":
        w, b = smallest_norm_fit(X[:ROWS], y[:ROWS])
        squares = (X @ w + b - y) ** 2
        d = np.linalg.svd(centre(X[:ROWS]), compute_uv=False)[:PEAK]
        path = linear_path(X[:ROWS], y[:ROWS], GRID)
        return cls(
            training_error=squares[:ROWS].mean(),
            error=squares[ROWS:].mean(),
            norm=float(np.linalg.norm(w)),
            weakest=d[-1],
            errors=((path.scores(X[ROWS:]) - y[ROWS:]) ** 2).mean(axis=1),
            freedoms=(d**2 / (d**2 + GRID[:, None])).sum(axis=1),
            chosen=best_place(path.loo_error),
        )

    @property
    def tuned_error(self) -> float:
        return float(self.errors[self.chosen])

    @property
    def tuned_freedom(self) -> float:
        return float(self.freedoms[self.chosen])


@cache
def fits_by_width(seed: int) -> list[Fits]:
    sample = Sample.draw(seed)
    features = sample.features(WIDTHS[-1])
    return [Fits.of(features[:, :width], sample.y) for width in WIDTHS]


def measured(name: str, seeds: range = SAMPLES) -> Array:
    """One attribute of `Fits`, with a row for each sample and a column for each width."""
    return np.array([[getattr(fits, name) for fits in fits_by_width(seed)] for seed in seeds])


def typical(name: str, width: int) -> float:
    return float(np.median(measured(name)[:, WIDTHS.index(width)]))


def walk(width: int, seed: int = 0, stops: int = 5) -> tuple[Array, Array, Array, Array]:
    """Go in straight lines from each of the first few training examples to the next.

    Gives the distance gone, the truth and the unpenalized fit along the way, and each stop's y.
    """
    sample, gone = Sample.draw(seed), np.linspace(0, stops - 1, 30 * (stops - 1) + 1)
    inputs = np.column_stack([np.interp(gone, range(stops), x) for x in sample.inputs[:stops].T])
    w, b = smallest_norm_fit(sample.features(width)[:ROWS], sample.y[:ROWS])
    fit = random_features(inputs, sample.directions[:, :width]) @ w + b
    return gone, truth(inputs), fit, sample.y[:stops]


def matching_lambda(columns: int) -> float:
    return columns * COLUMN_DEVIATION**2


@cache
def noise_columns_and_ridge(seeds: range = SAMPLES) -> tuple[Array, Array]:
    """Errors of the model at the peak: with columns of noise added, and with the matching λ."""
    padded, ridge = [], []
    for seed in seeds:
        sample = Sample.draw(seed)
        X, y = sample.features(PEAK), sample.y
        shape = (len(y), NOISE_COLUMNS[-1])
        wide = np.hstack([X, np.random.RandomState([seed, 1]).normal(0, COLUMN_DEVIATION, shape)])
        fits = [smallest_norm_fit(wide[:ROWS, : PEAK + k], y[:ROWS]) for k in NOISE_COLUMNS]
        padded.append([np.mean((wide[ROWS:, : len(w)] @ w + b - y[ROWS:]) ** 2) for w, b in fits])
        path = linear_path(X[:ROWS], y[:ROWS], [matching_lambda(k) for k in NOISE_COLUMNS])
        ridge.append(((path.scores(X[ROWS:]) - y[ROWS:]) ** 2).mean(axis=1))
    return np.array(padded), np.array(ridge)


def error_with_rows(rows: int, width: int = PEAK, seeds: range = SAMPLES) -> float:
    """The median error with no penalty, when the training set has another number of rows."""
    errors = []
    for sample in map(Sample.draw, seeds):
        X, y = sample.features(width), sample.y
        w, b = smallest_norm_fit(X[:rows], y[:rows])
        errors.append(np.mean((X[rows:] @ w + b - y[rows:]) ** 2))
    return float(np.median(errors))
