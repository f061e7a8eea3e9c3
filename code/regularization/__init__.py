"""Regularized linear and logistic regression, in NumPy alone.

Every cost here is a data term plus (λ/2m)·Σw². The bias is never penalized.
"""

from .datasets import load_houses, load_microchips, make_microchips
from .descent import DivergenceError, gradient_descent
from .features import Scaler, map_feature, polynomial_features, standardize
from .lasso import fit_elastic_net, soft_threshold
from .linear import compute_cost_linear_reg, compute_gradient_linear_reg, fit_linear
from .logistic import compute_cost_logistic_reg, compute_gradient_logistic_reg, predict, sigmoid
from .newton import NoOptimumError, fit_logistic
from .paths import linear_path, logistic_path
from .selection import choose_lambda

__all__ = [
    "DivergenceError",
    "NoOptimumError",
    "Scaler",
    "choose_lambda",
    "compute_cost_linear_reg",
    "compute_cost_logistic_reg",
    "compute_gradient_linear_reg",
    "compute_gradient_logistic_reg",
    "fit_elastic_net",
    "fit_linear",
    "fit_logistic",
    "gradient_descent",
    "linear_path",
    "load_houses",
    "load_microchips",
    "logistic_path",
    "make_microchips",
    "map_feature",
    "polynomial_features",
    "predict",
    "sigmoid",
    "soft_threshold",
    "standardize",
]
