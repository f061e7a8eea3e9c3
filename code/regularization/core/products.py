"""The products that take most of a fit's time, arranged for a NumPy with or without BLAS."""

import sys
from itertools import combinations

import numpy as np

from .arguments import Array

HAS_BLAS = sys.platform != "emscripten"  # a browser's NumPy has none
BAND = 8  # rows of the product at a time
WIDE = 5  # columns for each class. From there on, a product for each pair of classes is the quicker


def symmetric_product(A: Array, B: Array) -> Array:
    """A.T @ B, where that is known to be symmetric."""
    if HAS_BLAS:
        return np.asarray(A.T @ B)
    # Without BLAS, einsum along rows is several times faster than @, and half of it is enough.
    left, right = np.ascontiguousarray(A.T), np.ascontiguousarray(B.T)
    whole = np.empty((len(left), len(left)))
    for i in range(0, len(left), BAND):
        band = np.einsum("ik,jk->ij", left[i : i + BAND], right[i:])
        whole[i : i + BAND, i:], whole[i:, i : i + BAND] = band, band.T
    return whole


def product(A: Array, B: Array) -> Array:
    """A @ B."""
    return np.asarray(A @ B if HAS_BLAS else np.einsum("ij,jk->ik", A, B))


def weighted_products(weights: Array, columns: Array) -> Array:
    """Each column times each, summed over the rows with these weights, none of them negative."""
    weighted = columns * np.sqrt(weights)[:, None]
    return symmetric_product(weighted, weighted)


def pair_products(p: Array, columns: Array) -> Array:
    """Block [a, :, b] is `weighted_products` with p[a]·p[b], or 0 where a is b."""
    classes, n = len(p), columns.shape[1]
    if n >= WIDE * classes:
        blocks = np.zeros((classes, n, classes, n))
        for a, b in combinations(range(classes), 2):
            blocks[a, :, b] = blocks[b, :, a] = weighted_products(p[a] * p[b], columns)
        return blocks
    # One product of everything does two or three times the arithmetic, but in one call.
    weighted = (p[:, None] * columns.T).reshape(classes * n, -1).T
    blocks = symmetric_product(weighted, weighted).reshape(classes, n, classes, n)
    blocks[range(classes), :, range(classes)] = 0
    return blocks
