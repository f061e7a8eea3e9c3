"""Every kind of model with every mix of penalties."""

import tracemalloc

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression, enet_path

import regularization as r
from regularization.core import elastic_net
from regularization.core.homotopy import follow_lasso
from regularization.core.models import model_of

kinds = pytest.mark.parametrize("kind", ["linear", "logistic", "softmax"])
LAMBDAS = [3, 0.3, 500, 10]


@pytest.mark.parametrize("shape", [(40, 5), (20, 50)])
@pytest.mark.parametrize("ratio", [0.3, 1])
def test_the_linear_path_matches_scikit_learn_in_the_order_given(problem, shape, ratio):
    X, y = problem("linear", *shape)
    path = r.weight_path(X, y, "linear", LAMBDAS, ratio)
    for lambda_, w, b in zip(LAMBDAS, path.weights, path.biases, strict=True):
        settings = {"alphas": [lambda_ / len(y)], "tol": 1e-13, "max_iter": 10**6}
        theirs = enet_path(X - X.mean(axis=0), y - y.mean(), l1_ratio=ratio, **settings)[1][:, 0]
        assert w == pytest.approx(theirs, abs=1e-6)
        assert (w == 0).tolist() == (theirs == 0).tolist()
        assert np.mean(X @ w + b) == pytest.approx(y.mean())


@pytest.mark.filterwarnings("ignore::FutureWarning", "ignore::UserWarning")
@pytest.mark.parametrize("kind", ["logistic", "softmax"])
@pytest.mark.parametrize("ratio", [0, 0.5, 1])
def test_the_paths_for_classes_match_scikit_learn(problem, kind, ratio):
    X, y = problem(kind, m=60)
    X = r.standardize(X) + 0.5
    path = r.weight_path(X, y, kind, [0.5, 3], ratio)
    for lambda_, w, b in zip(path.lambdas, path.weights, path.biases, strict=True):
        oracle = LogisticRegression(C=1 / lambda_, l1_ratio=ratio, solver="saga", tol=1e-11)
        if oracle.get_params().get("penalty") == "l2":  # before 1.8 the mix must be asked for
            oracle.set_params(penalty="elasticnet")
        oracle.set_params(max_iter=10**5, random_state=0).fit(X, y)
        assert w.T.ravel() == pytest.approx(oracle.coef_.ravel(), abs=1e-6)
        assert (w.T.ravel() == 0).tolist() == (oracle.coef_.ravel() == 0).tolist()
        assert np.ravel(b) == pytest.approx(oracle.intercept_, abs=1e-6)


def awkward(seed):
    """Few or many rows, with repeated, constant or all but dependent columns."""
    random = np.random.RandomState(seed)
    m, n = [(12, 40), (40, 1), (30, 12), (80, 8)][seed % 4]
    X = random.normal(size=(m, n)) + 3 * random.normal(size=(m, 1))
    if seed % 3 == 0:
        X = np.column_stack([X, X[:, 0], np.ones(m), np.eye(3)[np.arange(m) % 3]])
    if seed % 3 == 1:
        X = r.polynomial_features(random.uniform(size=m), 12)
    X = r.standardize(X)
    return X, X[:, 0] + random.normal(size=m) * [0.01, 1][seed % 2]


@kinds
@pytest.mark.parametrize("ratio", [0, 0.02, 1])
@pytest.mark.parametrize("seed", range(6))
def test_no_weight_can_lower_the_cost_on_awkward_data(kind, ratio, seed):
    X, z = awkward(seed)
    rank = z.argsort().argsort()
    y = {"linear": 100 * z, "logistic": 2 * rank // len(z), "softmax": 4 * rank // len(z)}[kind]
    path, model = r.weight_path(X, y, kind, np.logspace(-3, 3, 5), ratio), model_of(kind)
    for lambda_, w, b in zip(path.lambdas, path.weights, path.biases, strict=True):
        residual = model.target(y) - model.mean(X @ w + b)
        pull = X.T @ residual / lambda_ - (1 - ratio) * w
        assert (np.abs(pull - ratio * np.sign(w)) - ratio * (w == 0)).max() < 1e-4
        assert residual.sum(axis=0) == pytest.approx(0, abs=1e-7)


@pytest.mark.parametrize("seed", [0, 20, 78, 87, 121, 309, 377, 402, 415, 605])
def test_the_softmax_lasso_is_optimal_where_some_classes_are_all_but_certain(seed):
    random = np.random.RandomState(seed)
    x = random.uniform(1, 3, random.choice([9, 12, 20]))
    X, classes = r.polynomial_features(x, random.choice([4, 8, 10])), random.choice([2, 3, 3, 4])
    z = 4 * x + random.normal(size=len(x)) * random.choice([0, 0.3, 1])
    y = classes * z.argsort().argsort() // len(x)
    X = X if seed else r.standardize(X)
    path = r.weight_path(X, y, "softmax", [10, 0.3, 3e-3, 1e-4], l1_ratio=1)
    for lambda_, w, z in zip(path.lambdas, path.weights, path.scores(X), strict=True):
        residual = np.eye(classes)[y] - r.softmax(z)
        unrest = np.abs(X.T @ residual - lambda_ * np.sign(w)) - lambda_ * (w == 0)
        assert (unrest.T / np.linalg.norm(X, axis=0)).max() < 1e-6
        assert residual.sum(axis=0) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("seed", range(5))
def test_the_exact_lasso_path_is_followed_and_equals_newtons(problem, seed, monkeypatch):
    X, y = problem(m=30, n=20, seed=seed)
    X = r.standardize(np.column_stack([X, X[:, 0], np.ones(30)]))
    grid = np.logspace(-2, 2, 30)
    followed = follow_lasso(X.T @ X, y @ X, grid)
    monkeypatch.setattr(elastic_net, "MOST_TO_FOLLOW", 0)
    stepped = r.weight_path(X, y, "linear", grid, 1).weights
    assert followed @ X.T == pytest.approx(stepped @ X.T, abs=1e-6)


def test_softmax_on_two_classes_is_logistic_regression_at_half_the_lambda(problem):
    X, y = problem("logistic")
    path, (w, b) = r.weight_path(X, y, "softmax", [2]), r.fit_logistic(X, y, 1)
    assert path.weights[0] == pytest.approx(np.column_stack([-w, w]) / 2)
    assert path.biases[0] == pytest.approx([-b / 2, b / 2])


@pytest.mark.parametrize(
    ("kind", "y", "expected"),
    [
        ("linear", [1, 2, 3, 6], 3),
        ("logistic", [0, 1, 1, 1], 0.75),
        ("softmax", [0, 1, 2, 2], [0.25, 0.25, 0.5]),
    ],
)
@pytest.mark.parametrize("X", [[[0.1]] * 4, [[1], [2], [4], [3]]])
def test_with_no_weight_left_the_fit_is_the_mean_or_the_shares(kind, y, expected, X):
    path = r.weight_path(X, y, kind, [1e3], l1_ratio=1)
    assert not path.weights.any()
    assert model_of(kind).mean(path.biases[0]) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("kind", "y", "message"),
    [
        ("softmax", [1, 2, 3], "class 3 but no class 0"),
        ("softmax", [0, 2, 2], "class 2 but no class 1"),
        ("softmax", [0, 1.5, 2], r"classes 0, 1, 2, …, but holds 0, 1.5, 2\."),
        ("softmax", [-1, 0, 1], "classes 0, 1, 2"),
        ("softmax", [0, 0, 0], "only one class"),
        ("logistic", [1, 1, 1], "only one class"),
        ("logistic", [0, 1, 2], "labels 0 and 1"),
    ],
)
def test_labels_that_do_not_suit_the_kind_are_named(kind, y, message):
    with pytest.raises(ValueError, match=message):
        r.weight_path([[1], [2], [3]], y, kind, [1], 0.5)


WIDE = {
    "fit_linear": lambda X, y: r.fit_linear(X, y, 1),
    "fit_linear at 0": lambda X, y: r.fit_linear(X, y, 0),
    "a λ for each weight": lambda X, y: r.fit_linear(X, y, np.arange(X.shape[1])),
    "lasso": lambda X, y: r.fit_elastic_net(X, y, 1, 1),
    "nearly ridge": lambda X, y: r.fit_elastic_net(X, y, 1, 1e-6),
    "linear_path": lambda X, y: r.linear_path(X, y, [1]),
    "logistic": lambda X, y: r.weight_path(X, y > 0, "logistic", [1], 1e-6),
    "softmax": lambda X, y: r.weight_path(X, np.arange(len(y)) % 3, "softmax", [1]),
}


@pytest.mark.parametrize("name", WIDE)
def test_no_n_by_n_array_is_made_for_wide_data(problem, name):
    X, y = problem(m=12, n=3000)
    tracemalloc.start()
    WIDE[name](X, y)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 3000**2  # an n×n array of even one byte a cell


def test_the_softmax_gradient_matches_finite_differences_of_its_cost(problem):
    (X, y), random = problem("softmax"), np.random.default_rng(0)
    W, b, along_W, along_b = (random.normal(size=shape) for shape in [(5, 3), 3] * 2)
    up, down = (
        r.compute_cost_softmax_reg(X, y, W + h * along_W, b + h * along_b, 0.7)
        for h in (1e-6, -1e-6)
    )
    dj_db, dj_dW = r.compute_gradient_softmax_reg(X, y, W, b, 0.7)
    assert (up - down) / 2e-6 == pytest.approx(dj_db @ along_b + (dj_dW * along_W).sum())


def test_the_softmax_cost_by_hand_and_at_scores_that_would_overflow():
    assert r.compute_cost_softmax_reg([[0], [0]], [0, 2], [[1, -2, 3]], [5, 5, 5]) == pytest.approx(
        np.log(3) + 14 / 4
    )
    assert r.compute_cost_softmax_reg([[1]], [0], [[0, 1000]], [0, 0], 0) == 1000
    assert r.softmax([[1000, 1000], [-1000, 0]]).tolist() == [[0.5, 0.5], [0, 1]]


@pytest.mark.parametrize(
    ("y", "W", "message"),
    [([0], [[1], [2]], r"W must have shape \(1, 2\)"), ([2], [[1, 2]], "only 0 to 1")],
)
def test_softmax_weights_that_do_not_fit_are_named(y, W, message):
    with pytest.raises(ValueError, match=message):
        r.compute_cost_softmax_reg([[1]], y, W, [0, 0])
