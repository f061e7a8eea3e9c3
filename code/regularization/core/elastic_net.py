"""The lasso and the elastic net, for every kind of model and along a grid of λ."""

import numpy as np
from numpy.typing import ArrayLike

from .active_set import Problem
from .arguments import Array, as_data, as_lambda, as_ratio
from .features import centre, column_lengths
from .homotopy import follow_lasso
from .linear import fit_linear
from .models import LINEAR, Model

MOST_TO_FOLLOW = 200  # columns. With more, the exact path has too many pieces to visit them all
LONGEST_STRIDE = 4  # the most that λ is divided by between one fit and the one that it starts


def soft_threshold(z: ArrayLike, threshold: float) -> Array:
    """Move z towards 0 by `threshold`, and stop at 0."""
    z = np.asanyarray(z, dtype=float)
    size = np.maximum(np.abs(z) - threshold, 0.0)
    moved: Array = np.sign(z) * size + 0.0  # adding 0 turns −0 into 0
    return moved


def fit_elastic_net(
    X: ArrayLike, y: ArrayLike, lambda_: float, l1_ratio: float
) -> tuple[Array, float]:
    """The (w, b) that minimize half the mean squared error + (λ/m)·(r·Σ|w| + (1 − r)/2·Σw²).

    r is `l1_ratio`: 1 is the lasso, and 0 is `fit_linear`.
    """
    lambda_, l1_ratio = as_lambda(lambda_), as_ratio(l1_ratio)
    X, y = as_data(X, y)
    if lambda_ * l1_ratio == 0:
        return fit_linear(X, y, lambda_)
    weights, biases = elastic_net_path(LINEAR, X, y, np.array([lambda_]), l1_ratio)
    return weights[0], float(biases[0])


def strongest_pull(model: Model, X: Array, y: Array) -> float:
    """The λ·l1_ratio from which every weight is 0. X is centred."""
    return float(np.abs((model.target(y) - model.mean(model.constant(y))).T @ X).max(initial=0))


def elastic_net_path(
    model: Model, X: Array, y: Array, lambdas: Array, l1_ratio: float
) -> tuple[Array, Array]:
    """The weights and the biases at each λ above 0, from the largest down."""
    constant, centred = model.constant(y), centre(X)
    biases = np.tile(constant, (len(lambdas), 1))
    if not centred.any():
        weights = np.zeros((len(lambdas), constant.size, X.shape[1]))
    elif model.has_classes:
        weights, biases = _with_bias(model, centred, y, lambdas, l1_ratio)
    else:  # With squared error and centred columns, the bias is the mean whatever the weights.
        weights = _without_bias(centred, y - constant, lambdas, l1_ratio)
    biases = biases - weights @ X.mean(axis=0)
    if not constant.ndim:
        return weights[:, 0], biases[:, 0]
    # Adding one number to every class's bias changes nothing, so make them add up to 0.
    return weights.transpose(0, 2, 1), biases - biases.mean(axis=1, keepdims=True)


def _without_bias(X: Array, y: Array, lambdas: Array, l1_ratio: float) -> Array:
    if l1_ratio == 1 and X.shape[1] <= min(len(X), MOST_TO_FOLLOW):
        weights = follow_lasso(X.T @ X, y @ X, lambdas)
        if weights is not None:
            return weights[:, None]
    problem, start = Problem(LINEAR, *_fewest_rows(X, y), free=0), np.zeros((1, X.shape[1]))
    return _walk(problem, start, lambdas, l1_ratio, strongest_pull(LINEAR, X, y))


def _with_bias(
    model: Model, X: Array, y: Array, lambdas: Array, l1_ratio: float
) -> tuple[Array, Array]:
    # Newton's step adds the L2 penalty's curvature to every column. To one this long it is nothing.
    unit = 1e4 * column_lengths(X).max()
    problem = Problem(model, np.column_stack([np.full(len(y), unit), X]), y, free=1)
    start = np.zeros((model.constant(y).size, X.shape[1] + 1))
    start[:, 0] = model.constant(y) / unit
    thetas = _walk(problem, start, lambdas, l1_ratio, strongest_pull(model, X, y))
    return thetas[..., 1:], thetas[..., 0] * unit


def _fewest_rows(X: Array, y: Array) -> tuple[Array, Array]:
    """At most n + 1 made-up rows on which any weights have the same squared error."""
    if len(X) <= X.shape[1] + 1:
        return X, y
    both = np.column_stack([X, y])
    lengths = column_lengths(both)
    squares, vectors = np.linalg.eigh(both.T @ both / np.outer(lengths, lengths))
    rows = np.sqrt(np.maximum(squares, 0))[:, None] * vectors.T * lengths * both.any(axis=0)
    return rows[:, :-1], rows[:, -1]


def _walk(problem: Problem, theta: Array, lambdas: Array, l1_ratio: float, top: float) -> Array:
    """Fit each λ from where the last fit ended. `theta` is the fit where λ·l1_ratio is `top`."""
    thetas = np.empty((len(lambdas), *theta.shape))
    reached = top / l1_ratio
    for k in np.argsort(-lambdas):
        while True:
            reached = max(lambdas[k], reached / LONGEST_STRIDE)
            theta = problem.minimize(theta, reached * l1_ratio, reached * (1 - l1_ratio))
            if reached == lambdas[k]:
                break
        thetas[k] = theta
    return thetas
