import numpy as np
import pytest
from pytest import approx  # noqa: PT013

import regularization as r

Y = [0, 1, 0, 1, 0]


@pytest.mark.parametrize(
    ("cost", "published"),
    [
        (r.compute_cost_linear_reg, 0.07917239320214275),
        (r.compute_cost_logistic_reg, 0.6850849138741673),
    ],
)
def test_costs(cost, published):
    random = np.random.RandomState(1)
    X, w = random.rand(5, 6), random.rand(6) - 0.5
    assert cost(X, Y, w, 0.5, 0.7) == approx(published, rel=1e-13)


@pytest.mark.parametrize(
    ("gradient", "published"),
    [
        (
            r.compute_gradient_linear_reg,
            [0.6648774569425726, 0.29653214748822276, 0.4911679625918033, 0.21645877535865857],
        ),
        (
            r.compute_gradient_logistic_reg,
            [0.341798994972791, 0.17380012933994293, 0.32007507881566943, 0.10776313396851499],
        ),
    ],
)
def test_gradients_with_the_bias_first(gradient, published):
    random = np.random.RandomState(1)
    dj_db, dj_dw = gradient(random.rand(5, 3), Y, random.rand(3), 0.5, 0.7)
    assert [dj_db, *dj_dw] == approx(published, rel=1e-13)


@pytest.mark.parametrize(
    ("lambda_", "rmse", "norm"),
    [
        (0, 0, 28143.432),
        (0.1, 31.97535, 126.83613),
        (1, 43.15130, 53.16399),
        (10_000, 92.52055, 0.0773366),
        ([0, 0, 10_000, 10_000], 29.69870, 322.57773),
    ],
)
def test_five_houses(lambda_, rmse, norm):
    sizes, prices = r.load_houses()
    X = r.standardize(r.polynomial_features(sizes, 4))
    w, b = r.fit_linear(X, prices, lambda_)
    assert np.sqrt(np.mean((X @ w + b - prices) ** 2)) == approx(rmse, abs=1e-5)
    assert [np.linalg.norm(w), b] == approx([norm, 336], rel=1e-6)


class TestOriginalMicrochips:
    START = np.random.RandomState(1).rand(27) - 0.5
    MODEL = (r.compute_cost_logistic_reg, r.compute_gradient_logistic_reg)

    @pytest.fixture
    def chips(self, original_data):
        X, y = r.load_microchips(original_data / "ex2data2.txt")
        return r.map_feature(*X.T), y

    def test_cost_and_gradient(self, chips):
        cost, gradient = self.MODEL
        assert cost(*chips, self.START, 0.5, 0.5) == approx(0.6618252552483948)
        assert gradient(*chips, self.START, 0.5, 0.5)[0] == approx(0.07138288792343656)
        assert cost(*chips, np.ones(27), 1, 10) == approx(3.16450933)

    def test_descent(self, chips):
        w, b, history = r.gradient_descent(*chips, self.START, 1, *self.MODEL, 0.01, 10_000, 0.01)
        assert [history[0], history[-1]] == approx([0.72168, 0.44534], abs=1e-5)
        assert (r.predict(chips[0], w, b) == chips[1]).sum() == 97

    @pytest.mark.parametrize(
        ("lambda_", "cost", "correct", "norm", "bias"),
        [
            (0, 0.2192904014, 105, 9816.889, 38.23085),
            (0.01, 0.3326525413, 99, 19.44415, 3.788223),
            (1, 0.5290027297, 98, 3.962856, 1.272740),
            (10, 0.6482157014, 88, 0.8665945, 0.3261779),
            (100, 0.6864838339, 72, 0.1200131, 0.0218777),
        ],
    )
    def test_optimum(self, chips, lambda_, cost, correct, norm, bias):
        w, b = r.fit_logistic(*chips, lambda_)
        assert r.compute_cost_logistic_reg(*chips, w, b, lambda_) == approx(cost, abs=1e-10)
        assert [np.linalg.norm(w), b] == approx([norm, bias], rel=3e-6)
        assert (r.predict(chips[0], w, b) == chips[1]).sum() == correct

    def test_without_one_row_there_is_no_unregularized_optimum(self, chips):
        with pytest.raises(ValueError, match="separable"):
            r.fit_logistic(*(np.delete(part, 107, axis=0) for part in chips), 0)

    @pytest.mark.parametrize(("alpha", "lambda_"), [(0.1, 2348), (8, 1)])
    def test_a_step_too_large_is_reported(self, chips, alpha, lambda_):
        with pytest.raises(r.DivergenceError):
            r.gradient_descent(*chips, np.zeros(27), 0, *self.MODEL, alpha, 1000, lambda_)

    def test_an_early_rise_is_no_error(self, chips):
        *_, history = r.gradient_descent(*chips, np.zeros(27), 0, *self.MODEL, 10, 10_000, 0.01)
        assert np.diff(history).max() > 0.01
        assert history[-1] == approx(0.3326525413)


def test_portland_houses_in_raw_square_feet_lose_no_direction(original_data):
    table = np.loadtxt(original_data / "ex1data2.txt", delimiter=",", dtype=int)
    X, y = r.polynomial_features(table[:, 0], 6), table[:, 2] / 1000
    path = r.linear_path(X, y, [0])
    for w, b in [r.fit_linear(X, y, 0), (path.weights[0], path.biases[0])]:
        assert np.sqrt(np.mean((X @ w + b - y) ** 2)) == approx(58.27336, abs=1e-5)


def test_prostate_matches_the_elements_of_statistical_learning(original_data):
    table = np.loadtxt(original_data / "prostate.data", dtype=str, skiprows=1)
    X, y, train = table[:, 1:9].astype(float), table[:, 9].astype(float), table[:, 10] == "T"
    X = (X - X.mean(axis=0)) / X.std(axis=0, ddof=1)
    fits = [r.fit_linear(X[train], y[train], lambda_) for lambda_ in (0, 24)]
    published = [0.680, 0.263, -0.141, 0.210, 0.305, -0.288, -0.021, 0.267, 2.465]
    assert np.append(*fits[0]) == approx(published, abs=5e-4)
    errors = [np.mean((X[~train] @ w + b - y[~train]) ** 2) for w, b in fits]
    assert errors == approx([0.521, 0.490], abs=5e-4)
