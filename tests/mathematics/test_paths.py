import tracemalloc

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, RidgeCV

import regularization as r

LAMBDAS = [3, 0.001, 500, 0.1]


def refitted_errors(X, y, lambda_):
    for i in range(len(y)):
        w, b = r.fit_linear(np.delete(X, i, axis=0), np.delete(y, i), lambda_)
        yield (X[i] @ w + b - y[i]) ** 2


@pytest.mark.parametrize("shape", [(30, 4), (6, 5), (8, 20)])
def test_linear_path_equals_a_fit_and_m_refits_at_each_lambda(problem, shape):
    X, y = problem("linear", *shape)
    X = np.column_stack([X, np.full(len(y), 0.1), 2 * X[:, 0]])
    path = r.linear_path(X, y, [*LAMBDAS, 1e-9, 0])
    for k, lambda_ in enumerate(path.lambdas):
        expected = np.append(*r.fit_linear(X, y, lambda_))
        assert np.append(path.weights[k], path.biases[k]) == pytest.approx(expected, abs=1e-5)
        assert path.loo_error[k] == pytest.approx(np.mean([*refitted_errors(X, y, lambda_)]), 1e-5)


def test_leave_one_out_matches_ridgecv(problem):
    X, y = problem()
    oracle = RidgeCV(alphas=LAMBDAS, store_cv_results=True).fit(X, y)
    assert r.linear_path(X, y, LAMBDAS).loo_error == pytest.approx(oracle.cv_results_.mean(axis=0))


def test_columns_of_very_different_sizes_keep_their_digits(problem):
    X, y = problem(n=12)
    X = X * np.logspace(-8, 8, 12)
    assert r.linear_path(X, y, [1]).weights[0] == pytest.approx(r.fit_linear(X, y, 1)[0], 1e-6, 0)


def test_only_constant_columns_leave_the_mean():
    path = r.linear_path([[0.1]] * 3, [1, 2, 6], [0, 1])
    assert (path.weights.tolist(), path.biases.tolist()) == ([[0], [0]], [3, 3])


def test_logistic_path_matches_scikit_learn_in_the_order_given(chips):
    path = r.logistic_path(*chips, LAMBDAS)
    for lambda_, w, b in zip(LAMBDAS, path.weights, path.biases, strict=True):
        oracle = LogisticRegression(C=1 / lambda_, solver="newton-cholesky", tol=1e-12).fit(*chips)
        assert np.append(w, b) == pytest.approx(np.append(oracle.coef_, oracle.intercept_), 1e-6)


def test_logistic_path_refuses_lambda_zero(chips):
    with pytest.raises(ValueError, match="lambdas must all be above 0"):
        r.logistic_path(*chips, [0, 1])


@pytest.mark.parametrize(
    ("kind", "path"), [("linear", r.linear_path), ("logistic", r.logistic_path)]
)
def test_no_m_by_m_array_is_made(problem, kind, path):
    X, y = problem(kind, m=5000)
    tracemalloc.start()
    path(X, y, LAMBDAS)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 5000**2  # an m×m array of even one byte a cell
