"""The fit at every λ of a grid, for little more than the price of one."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .arguments import Array, as_data, as_lambdas, as_ratio
from .elastic_net import elastic_net_path
from .models import Kind, model_of
from .ridge import ridge_with_leave_one_out


@dataclass(frozen=True)
class WeightPath:
    """Row k of `weights`, with `biases[k]`, is the fit at `lambdas[k]`."""

    lambdas: Array
    weights: Array
    biases: Array

    def scores(self, X: Array) -> Array:
        """z at each λ for each row of X, and with softmax for each class."""
        z = self.weights @ X.T if self.weights.ndim == 2 else X @ self.weights
        return np.asarray(z + self.biases[:, None])


@dataclass(frozen=True)
class LinearPath(WeightPath):
    """`loo_error[k]` is the mean squared error on each row of a fit to all the others."""

    loo_error: Array


def weight_path(
    X: ArrayLike, y: ArrayLike, kind: Kind, lambdas: ArrayLike, l1_ratio: float = 0
) -> WeightPath:
    """The fit of any kind at each λ above 0. `l1_ratio` is 0 for ridge, and 1 for the lasso.

    With softmax, each fit has a column of weights and a bias for each class.
    """
    model, l1_ratio = model_of(kind), as_ratio(l1_ratio)
    X, y = as_data(X, y)
    y, lambdas = model.check(y), as_lambdas("lambdas", lambdas, allow_zero=False).copy()
    if not l1_ratio:
        return WeightPath(lambdas, *model.l2_path(X, y, lambdas))
    return WeightPath(lambdas, *elastic_net_path(model, X, y, lambdas, l1_ratio))


def linear_path(X: ArrayLike, y: ArrayLike, lambdas: ArrayLike) -> LinearPath:
    """`fit_linear` at each λ, and its exact leave-one-out error, from one factorization."""
    (X, y), lambdas = as_data(X, y), as_lambdas("lambdas", lambdas).copy()
    if len(y) < 2:
        raise ValueError("X has 1 row, and leaving one out needs at least 2.")
    weights, loo_error = ridge_with_leave_one_out(X, y, lambdas)
    return LinearPath(lambdas, weights, y.mean() - weights @ X.mean(axis=0), loo_error)


def logistic_path(X: ArrayLike, y: ArrayLike, lambdas: ArrayLike) -> WeightPath:
    """`fit_logistic` at each λ above 0, from the largest down, each fit starting the next."""
    return weight_path(X, y, "logistic", lambdas)
