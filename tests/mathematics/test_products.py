import numpy as np
import pytest

from regularization.core import products


@pytest.mark.parametrize("columns", [0, 1, products.BAND, 2 * products.BAND + 3])
def test_a_browser_gets_the_same_symmetric_product(columns, monkeypatch):
    monkeypatch.setattr(products, "HAS_BLAS", False)
    rng = np.random.default_rng(0)
    X = rng.normal(size=(30, columns))
    weighted = X * rng.normal(size=(30, 1))
    np.testing.assert_allclose(products.symmetric_product(weighted, X), weighted.T @ X, atol=1e-12)
    np.testing.assert_allclose(products.product(weighted.T, X), weighted.T @ X, atol=1e-12)


@pytest.mark.parametrize("has_blas", [True, False])
@pytest.mark.parametrize("n", [1, 4 * products.WIDE - 1, 4 * products.WIDE])
def test_the_pairs_products_are_the_same_by_either_route(n, has_blas, monkeypatch):
    monkeypatch.setattr(products, "HAS_BLAS", has_blas)
    rng = np.random.default_rng(0)
    p, X = rng.dirichlet(np.ones(4), size=30).T, rng.normal(size=(30, n))
    expected = np.einsum("ab,ak,bk,ki,kj->aibj", 1 - np.eye(4), p, p, X, X)
    np.testing.assert_allclose(products.pair_products(p, X), expected, atol=1e-12)
