"""A regularized polynomial in one variable, which most lessons fit."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..core.arguments import Array
from ..core.features import Scaler, polynomial_features
from ..core.linear import fit_linear
from ..datasets import load_houses


@dataclass(frozen=True)
class Curve:
    """Weights on the standardized powers x, x², …. Call it on x to predict."""

    scaler: Scaler
    w: Array
    b: float

    @classmethod
    def fit(cls, x: ArrayLike, y: ArrayLike, degree: int, lambda_: ArrayLike) -> "Curve":
        powers = polynomial_features(x, degree)
        scaler = Scaler.fit(powers)
        w, b = fit_linear(scaler.transform(powers), y, lambda_)
        return cls(scaler, w, b)

    def features(self, x: ArrayLike) -> Array:
        return self.scaler.transform(polynomial_features(x, len(self.w)))

    def __call__(self, x: ArrayLike) -> Array:
        return np.asarray(self.features(x) @ self.w + self.b)

    def rmse(self, x: ArrayLike, y: Array) -> float:
        return float(np.sqrt(np.mean((self(x) - y) ** 2)))

    @property
    def norm(self) -> float:
        return float(np.linalg.norm(self.w))


def house_curve(degree: int, lambda_: ArrayLike = 0.0) -> Curve:
    return Curve.fit(*load_houses(), degree, lambda_)
