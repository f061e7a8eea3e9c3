import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import regularization as r

MODELS = [
    (r.compute_cost_linear_reg, r.compute_gradient_linear_reg),
    (r.compute_cost_logistic_reg, r.compute_gradient_logistic_reg),
]
models = pytest.mark.parametrize(("cost", "gradient"), MODELS)
functions = pytest.mark.parametrize("function", [f for pair in MODELS for f in pair])


@st.composite
def arguments(draw):
    m, n = draw(st.integers(1, 9)), draw(st.integers(1, 6))
    random = np.random.default_rng(draw(st.integers(0, 10**6)))
    X, y, w = random.normal(size=(m, n)), random.integers(0, 2, m), random.normal(size=n)
    return X, y, w, draw(st.floats(-3, 3)), draw(st.floats(0, 50))


def flat(result):
    return np.hstack(result) if isinstance(result, tuple) else result


@models
@given(arguments())
def test_gradient_is_the_slope_of_the_cost(cost, gradient, args):
    X, y, w, b, lambda_ = args
    slopes = [
        (cost(X, y, w + h[1:], b + h[0], lambda_) - cost(X, y, w - h[1:], b - h[0], lambda_)) / 2e-6
        for h in 1e-6 * np.eye(len(w) + 1)
    ]
    assert flat(gradient(*args)) == pytest.approx(slopes, abs=1e-6)


@models
@given(arguments())
def test_penalty_is_lambda_over_2m_times_the_squares_and_spares_b(cost, gradient, args):
    X, y, w, b, lambda_ = args
    added = cost(*args) - cost(X, y, w, b, 0)
    assert added == pytest.approx(lambda_ / (2 * len(y)) * np.sum(w**2), abs=1e-10)
    assert gradient(*args)[0] == gradient(X, y, w, b, 0)[0]


@functions
@given(arguments())
def test_columns_lists_and_booleans_count_as_flat_floats(function, args):
    X, y, w, b, lambda_ = args
    expected = pytest.approx(flat(function(*args)))
    assert flat(function(X, y[:, None], w[:, None], np.array([b]), lambda_)) == expected
    assert flat(function(X.tolist(), y.astype(bool), w.tolist(), b, lambda_)) == expected


@functions
def test_small_integers_do_not_overflow(function):
    X, y, w = [[200, 100], [250, 3]], [0, 1], [200, 90]
    small = [np.array(values, dtype=np.uint8) for values in (X, y, w)]
    assert flat(function(*small, 1, 2)) == pytest.approx(flat(function(X, y, w, 1, 2)))


@pytest.mark.parametrize(
    ("z", "y", "loss"), [(37, 0, 37), (-1000, 1, 1000), (1000, 1, 0), (40, 1, np.exp(-40))]
)
def test_log_loss_is_exact_at_extreme_logits(z, y, loss):
    cost = r.compute_cost_logistic_reg([[1]], [y], [z], 0, 0)
    assert cost == pytest.approx(loss, rel=1e-12, abs=0)


@pytest.mark.filterwarnings("error")
def test_sigmoid_keeps_its_shape_and_never_overflows():
    assert r.sigmoid([[-1000, 0], [np.log(3), 1000]]).tolist() == [[0, 0.5], [0.75, 1]]
    assert np.shape(r.sigmoid(0)) == ()


def test_predict_gives_1_from_a_probability_of_one_half():
    assert r.predict([[-0.1], [0], [0.3]], [1], 0).tolist() == [0, 1, 1]


@functions
@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"y": [0, 1, 1]}, "X has 2 rows, but y has 3"),
        ({"w": [1]}, "X has 2 columns, but w has 1"),
        ({"X": [[1, np.nan], [0, 0]]}, r"X must be finite, but holds NaN at index \[0, 1\]"),
        ({"y": [0, np.inf]}, "y must be finite, but holds infinity"),
        ({"w": [np.nan, 0]}, "w must be finite"),
        ({"b": np.nan}, "b must be finite"),
        ({"b": [1, 2]}, "b must be one number"),
        ({"lambda_": -1}, "lambda_ must not be negative"),
        ({"lambda_": np.nan}, "^lambda_ must be finite"),
        ({"X": np.empty((0, 2)), "y": []}, "X has no rows"),
        ({"X": [1, 2]}, r"X must have shape \(m, n\)"),
        ({"X": [["a", 1], [2, 3]]}, "X must hold only numbers"),
        ({"y": np.eye(2)}, "y must be one row or one column"),
    ],
)
def test_bad_input_is_named(function, change, message):
    good = {"X": [[1, 2], [3, 4]], "y": [0, 1], "w": [1, 1], "b": 0, "lambda_": 1}
    with pytest.raises(ValueError, match=message):
        function(**good | change)


@pytest.mark.parametrize("function", MODELS[1])
@pytest.mark.parametrize(("labels", "named"), [([-1, 1], "-1, 1"), ([1, 2], "1, 2")])
def test_other_labels_are_named(function, labels, named):
    with pytest.raises(ValueError, match=f"labels 0 and 1, but holds {named}"):
        function([[1], [2]], labels, [1], 0, 1)


def test_predict_refuses_nan_rather_than_answer_0():
    with pytest.raises(ValueError, match="X must be finite"):
        r.predict([[np.nan]], [1], 0)


@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_scores_of_any_type_are_worked_in_double_precision(dtype):
    z = np.array([1, 3], dtype)
    assert r.sigmoid(z) == pytest.approx(1 / (1 + np.exp([-1, -3])), rel=1e-14)
    assert r.softmax(z) == pytest.approx(1 / (1 + np.exp([2, -2])), rel=1e-14)
    assert r.soft_threshold(z, 2).tolist() == [0, 1]


@pytest.mark.parametrize("cost", [cost for cost, _ in MODELS])
def test_a_costs_lambda_is_1_unless_given(cost):
    assert cost([[1]], [1], [2], 0) == cost([[1]], [1], [2], 0, 1)
