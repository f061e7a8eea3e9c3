"""Train the microchip classifier with a learner's own functions, for the practice page."""

from collections.abc import Mapping
from itertools import count
from typing import Any

import numpy as np

from ..datasets import load_microchips, make_microchips
from .session import define, explain

NEEDS = (
    "sigmoid",
    "map_feature",
    "compute_cost_logistic_reg",
    "compute_gradient_logistic_reg",
    "gradient_descent",
    "predict",
)
DEGREE = 6
STEPS = 1_000
REPORTED_STEPS = (0, 10, 30, 100, 300, 600)
NEW_CHIPS = 2_000
SPAN = (-1.3, 1.3)  # of both test scores, in the plot
GRID_POINTS = 71


def train(code: Mapping[str, str], lambda_: float) -> dict[str, Any]:
    """The results and the logits on a grid, or a `failure`. `code` has the source of NEEDS."""
    own: dict[str, Any] = {}
    try:
        for name in NEEDS:
            own[name] = define(name, code[name], own)
        return _fit(own, lambda_)
    except BaseException as error:  # a learner may call exit()
        return {"failure": explain(error)}


def _fit(own: Mapping[str, Any], lambda_: float) -> dict[str, Any]:
    def mapped(x1: Any, x2: Any) -> Any:
        return np.asarray(own["map_feature"](x1.ravel(), x2.ravel(), DEGREE), dtype=float)

    scores, y = load_microchips()
    X = mapped(*scores.T)
    m, n = X.shape
    # Descent is sure to settle if α is below 2 over the cost's greatest curvature.
    curvature = (np.linalg.norm(np.column_stack([X, np.ones(m)]), 2) ** 2 / 4 + lambda_) / m
    cost, steps = own["compute_cost_logistic_reg"], count()

    def gradient(*arguments: Any, **named: Any) -> Any:
        """The learner's, with a sign of life: code that loops over rows takes many seconds."""
        if (step := next(steps)) in REPORTED_STEPS:
            print(f"step {step:3}: cost {float(cost(*arguments, **named)):.4f}")
        return own["compute_gradient_logistic_reg"](*arguments, **named)

    w, b, history = own["gradient_descent"](
        X, y, np.zeros(n), 0.0, cost, gradient, 1.8 / curvature, STEPS, lambda_
    )
    w = np.asarray(w, dtype=float)
    if not np.isfinite([*w, b, history[0], history[-1]]).all():
        return {"failure": "Training gave a weight or a cost that is not finite. Try a larger λ."}

    new_scores, new_y = make_microchips(NEW_CHIPS, seed=0)
    axis = np.linspace(*SPAN, GRID_POINTS)
    return {
        "accuracy": float(np.mean(own["predict"](X, w, b) == y)),
        "new_accuracy": float(np.mean(own["predict"](mapped(*new_scores.T), w, b) == new_y)),
        "weight_size": float(w @ w),
        "first_cost": float(history[0]),
        "last_cost": float(history[-1]),
        "logits": (mapped(*np.meshgrid(axis, axis)) @ w + b).round(4).tolist(),
    }
