"""The summed log-loss near given scores: its value, its slope and its curvature.

Here z has a row for each score and a column for each example, so that sums run along memory.
"""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from .arguments import Array
from .products import pair_products, weighted_products


class Local(Protocol):
    z: Array
    total: float
    pull: Array  # minus the slope along each z

    def bend(self, change: Array) -> Array:
        """The curvature times a change of z."""

    def mean_curvature(self) -> Array:
        """The second derivatives along one example's scores, averaged over the examples."""

    def curvature(self, design: Array) -> Array:
        """The second derivatives along each score's coefficient of each column of `design`."""


class LocalLogistic:
    def __init__(self, z: Array, sign: Array) -> None:
        """`sign` is 1 for an example of class 1, and −1 for one of class 0."""
        margin = sign * z
        odds = np.exp(-np.abs(margin))  # of the less likely class
        likelier = 1 / (1 + odds)
        other = odds * likelier
        self.z, self.total = z, float((np.log1p(odds) - np.minimum(margin, 0)).sum())
        self.pull = sign * np.where(margin > 0, other, likelier)
        self.spread = likelier * other

    def bend(self, change: Array) -> Array:
        return np.asarray(self.spread * change)

    def mean_curvature(self) -> Array:
        return np.asarray(self.spread.mean(keepdims=True))

    def curvature(self, design: Array) -> Array:
        return weighted_products(self.spread[0], design)


class LocalSoftmax:
    """Nothing here takes 1 − p, which rounds to 0 beside a class that is all but certain."""

    def __init__(self, z: Array, own: NDArray[np.int_]) -> None:
        """`own` is where each example's own class stands in the flattened z."""
        scores = z - z.max(axis=0)
        e = np.exp(scores)
        own_e = e.take(own)
        e.put(own, 0.0)
        others = e.sum(axis=0)
        self.z, self.total = z, float((np.log1p(others + (own_e - 1)) - scores.take(own)).sum())
        whole = others + own_e
        self.p = e / whole
        self.pull = -self.p
        self.p.put(own, own_e / whole)
        self.pull.put(own, others / whole)

    def bend(self, change: Array) -> Array:
        return softmax_bend(self.p, change)

    def mean_curvature(self) -> Array:
        rows = self.p.shape[1]
        return np.asarray(self.curvature(np.ones((rows, 1))) / rows)

    def curvature(self, design: Array) -> Array:
        classes, n = len(self.p), design.shape[1]
        blocks = -pair_products(self.p, design)
        # Raising every score alike changes nothing, so each row of blocks adds up to 0.
        each = np.arange(classes)
        blocks[each, :, each] = -blocks.sum(axis=2)
        return np.asarray(blocks.reshape(classes * n, -1))


def softmax_bend(p: Array, change: Array) -> Array:
    """How the probabilities p move with a small change of z: the curvature times that change."""
    return np.asarray(p * (change - np.einsum("km,km->m", p, change)))
