import numpy as np
import pytest
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

import regularization as r


def test_map_feature_order_and_shape():
    assert r.map_feature([2], [3], 3).tolist() == [[2, 3, 4, 6, 9, 8, 12, 18, 27]]
    assert r.map_feature(np.ones(118), np.ones((118, 1))).shape == (118, 27)


def test_polynomial_features_match_scikit_learn(problem):
    X, _ = problem()
    expected = PolynomialFeatures(3, include_bias=False).fit_transform(X)
    assert r.polynomial_features(X, 3) == pytest.approx(expected)


def test_integer_square_feet_to_the_sixth_do_not_wrap_round():
    assert r.polynomial_features(np.array([4478]), 6)[0, -1] == pytest.approx(4478**6)


@pytest.mark.parametrize(
    ("X", "degree", "message"),
    [
        ([1], 0, "degree must"),
        ([1], 10**9, "more than 5,000 features"),
        (np.ones((2, 50)), 4, "more than 5,000 features"),
        (np.ones((200_000, 2)), 60, "more than 200,000,000 numbers"),
        ([1e200], 2, "power 2 must be finite"),
        ([np.nan], 2, "X must be finite"),
    ],
)
def test_polynomials_that_cannot_be_made_are_refused(X, degree, message):
    with pytest.raises(ValueError, match=message):
        r.polynomial_features(X, degree)


def test_scaler_fills_and_scales_new_rows_as_scikit_learn_does(problem):
    X, _ = problem()
    X[::7, 1] = X[::5, 3] = np.nan
    expected = make_pipeline(SimpleImputer(), StandardScaler()).fit(X[:30]).transform(X[30:])
    assert r.Scaler.fit(X[:30]).transform(X[30:]) == pytest.approx(expected)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "column", [[0.1] * 3, [0.3, 0.1 + 0.2, 0.3], [0.1, np.nan, 0.1], [np.nan] * 3]
)
def test_a_column_that_never_varied_becomes_zero_even_on_new_rows(column):
    scaler = r.Scaler.fit(np.array(column)[:, None])
    assert scaler.transform([[0.1], [7]]).tolist() == [[0], [0]]
