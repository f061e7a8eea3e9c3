"""The numbers in the lesson "The probability view"."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from ...core.arguments import Array
from ...core.features import standardize
from ...core.paths import linear_path
from ...datasets import load_houses
from ..curves import Curve, house_curve

TYPICAL_SCORE, CAFE_SIGMA, CAFE_TAU = 7.0, 1.0, 0.5
NEW_CAFE = np.array([10.0])
OLD_CAFE = np.repeat([6.0, 7.0, 8.0, 9.0, 10.0], [1, 3, 9, 5, 2])
MERITS = np.linspace(-2, 4, 301)  # candidates for how far a café lies above the typical score

DEGREE = 4
HOUSE_SIGMA = 40.0
HOUSE_TAUS = (4.0, 40.0, 40_000.0)
DRAWS = 12

NOISE_TABLES, NOISE_ROWS, NOISE_FEATURES = 400, 60, 50

WORLD_SIGMA, WORLD_TAU = 2.0, 0.5
WORLD_FEATURES, WORLDS = 20, 150
WORLD_SIZES = (10, 40, 160)
WORLD_LAMBDAS = 2.0 ** np.arange(-1, 10)


def bell(value: ArrayLike, width: float) -> Array:
    """The height of a Gaussian centred on 0."""
    height = np.exp(-np.square(np.asarray(value)) / (2 * width**2))
    return np.asarray(height / (width * np.sqrt(2 * np.pi)))


def bayes(y: Array, w: Array, sigma: float, tau: float) -> tuple[Array, Array, Array]:
    """Rate each candidate in w, if y = w + noise."""
    prior = bell(w, tau)
    misses = y[:, None] - w  # a row per review
    likelihood = bell(misses, sigma).prod(axis=0)
    return prior, likelihood, prior * likelihood


def prior_lambda(sigma: float, tau: float) -> float:
    """The λ at which the least cost is the peak of the posterior."""
    return sigma**2 / tau**2


def cafe_beliefs(scores: Array) -> tuple[Array, Array, Array]:
    """The prior, the likelihood and the posterior at each of MERITS."""
    return bayes(scores - TYPICAL_SCORE, MERITS, CAFE_SIGMA, CAFE_TAU)


def best_guess(scores: Array) -> float:
    """The café's score at the peak of its posterior."""
    return float(TYPICAL_SCORE + MERITS[cafe_beliefs(scores)[2].argmax()])


def rival_lines() -> tuple[Curve, Curve]:
    """The least-squares line through the houses, and one with a third of its slope."""
    best = house_curve(1)
    return best, replace(best, w=best.w / 3)


def house_likelihood(curve: Curve) -> float:
    X, y = load_houses()
    return float(bell(y - curve(X), HOUSE_SIGMA).prod())


def prior_peak() -> Curve:
    """No weights at all. The bias has no prior to draw from, so it stays at the mean price."""
    return replace(house_curve(DEGREE), w=np.zeros(DEGREE))


def prior_curves(tau: float, count: int = DRAWS, seed: int = 0) -> list[Curve]:
    flat, weights = prior_peak(), np.random.RandomState(seed).normal(0, tau, (count, DEGREE))
    return [replace(flat, w=w) for w in weights]


def posterior_peak(tau: float) -> Curve:
    return house_curve(DEGREE, prior_lambda(HOUSE_SIGMA, tau))


def posterior_curves(tau: float, count: int = DRAWS, seed: int = 0) -> list[Curve]:
    """Draws from the posterior, which is a Gaussian centred on the regularized fit."""
    fit, random = posterior_peak(tau), np.random.RandomState(seed)
    X = fit.features(load_houses()[0])
    covariance = np.linalg.inv(X.T @ X / HOUSE_SIGMA**2 + np.eye(DEGREE) / tau**2)
    # Unlike the factor in `multivariate_normal`, Cholesky's has the same signs on any machine.
    weights = fit.w + random.normal(size=(count, DEGREE)) @ np.linalg.cholesky(covariance).T
    biases = random.normal(fit.b, HOUSE_SIGMA / np.sqrt(len(X)), count)  # X is centred
    return [replace(fit, w=w, b=b) for w, b in zip(weights, biases, strict=True)]


def weight_errors(m: int, seed: int = 0) -> Array:
    """At each of WORLD_LAMBDAS, the fitted weights' mean squared error where the prior is true."""
    random, errors = np.random.RandomState(seed), []
    for _ in range(WORLDS):
        w = random.normal(0, WORLD_TAU, WORLD_FEATURES)
        X = random.normal(size=(m, WORLD_FEATURES))
        y = X @ w + random.normal(0, WORLD_SIGMA, m)
        errors.append((linear_path(X, y, WORLD_LAMBDAS).weights - w) ** 2)
    return np.asarray(np.mean(errors, axis=(0, 2)))


def false_discoveries(split: bool, seed: int = 0) -> float:
    """On pure noise, how often the first feature that a lasso keeps then tests as significant.

    The test is on the rows that picked it or, with `split`, on as many fresh ones.
    """
    random, found = np.random.RandomState(seed), []
    for _ in range(NOISE_TABLES):
        tables = random.normal(size=(2, NOISE_ROWS, NOISE_FEATURES + 1))
        picking, fresh = (t[:, 0] @ t[:, 1:] / NOISE_ROWS for t in map(standardize, tables))
        correlation = (fresh if split else picking)[np.abs(picking).argmax()]
        found.append(np.arctanh(abs(correlation)) * np.sqrt(NOISE_ROWS - 3) > 1.96)  # Fisher's z
    return float(np.mean(found))
