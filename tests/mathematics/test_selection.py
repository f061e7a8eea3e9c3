import numpy as np
import pandas as pd
import pytest
from sklearn.impute import SimpleImputer
from sklearn.linear_model import Lasso, LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, PredefinedSplit, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regularization import choose_lambda, fit_linear, softmax, standardize
from regularization.core.models import model_of
from regularization.core.selection import ScaledPath, best_place

kinds = pytest.mark.parametrize("kind", ["linear", "logistic"])


def output(choice, X):
    return choice.predict(X) if choice.refit.kind == "linear" else choice.predict_proba(X)


@kinds
def test_matches_a_scikit_learn_pipeline_on_the_same_folds(problem, kind):
    X, y = problem(kind, m=83)
    X[::9, 2] = np.nan
    choice = choose_lambda(X, y, kind, lambdas=np.logspace(-2, 3, 11))
    if kind == "linear":
        model, scoring = Ridge(solver="svd"), "neg_mean_squared_error"
        grid = {"ridge__alpha": choice.lambdas}
    else:
        model, scoring = LogisticRegression(solver="newton-cholesky", tol=1e-12), "neg_log_loss"
        grid = {"logisticregression__C": 1 / choice.lambdas}
    pipeline = make_pipeline(SimpleImputer(), StandardScaler(), model)
    oracle = GridSearchCV(pipeline, grid, scoring=scoring, cv=PredefinedSplit(choice.fold_of_row))
    oracle.fit(X, y)
    assert choice.validation_error == pytest.approx(-oracle.cv_results_["mean_test_score"])
    assert choice.best == oracle.best_index_
    assert choice.predict(X) == pytest.approx(oracle.predict(X))
    assert choice.scaled_weights == pytest.approx(oracle.best_estimator_[-1].coef_.ravel())


def test_weights_and_bias_are_in_the_columns_own_units(problem):
    X, y = problem()
    choice = choose_lambda(X, y, "linear")
    assert X @ choice.weights + choice.bias == pytest.approx(choice.predict(X))


@kinds
def test_changing_units_changes_no_prediction(problem, kind):
    X, y = problem(kind)
    other = X * [1e9, 1e-9, -1, 1.8, 1] + [0, 0, 0, 32, 1e4]
    first, second = choose_lambda(X, y, kind), choose_lambda(other, y, kind)
    assert second.lambda_ == first.lambda_
    assert output(second, other) == pytest.approx(output(first, X))


@kinds
def test_a_wild_held_out_value_does_not_move_that_folds_fit(problem, kind):
    X, y = problem(kind)
    calm = choose_lambda(X, y, kind)
    X[0, 0] = 1e9
    wild = choose_lambda(X, y, kind)
    same = [
        np.array_equal(a.path.weights, b.path.weights)
        for a, b in zip(calm.fold_fits, wild.fold_fits, strict=True)
    ]
    assert np.flatnonzero(same).tolist() == [calm.fold_of_row[0]]


def test_folds_are_seeded_shuffled_and_stratified(problem):
    X, y = problem(m=50)[0], np.repeat([1, 0], [10, 40])
    first, again, other = (choose_lambda(X, y, "logistic", seed=s).fold_of_row for s in (0, 0, 1))
    assert first.tolist() == again.tolist() != other.tolist()
    assert np.bincount(first[y == 1]).tolist() == [2] * 5
    assert np.bincount(first).tolist() == [10] * 5


@kinds
@pytest.mark.parametrize("shape", [(40, 5), (40, 100), (3000, 10)])
def test_the_default_grid_runs_from_no_effect_to_a_flat_fit(problem, kind, shape):
    choice = choose_lambda(*problem(kind, *shape), kind)
    norms = np.linalg.norm(choice.refit.path.weights, axis=1)
    assert norms[-1] < 0.01 * norms[0]
    assert choice.at_edge != "largest"


def test_a_best_lambda_at_either_edge_is_reported(problem):
    X, y = problem(m=200)
    assert choose_lambda(X, y, "linear", [1e-3, 1, 1e6]).at_edge is None
    assert choose_lambda(X, y, "linear", [1e-4, 1e-3]).at_edge == "largest"
    too_strong = choose_lambda(X, y, "linear", [1e5, 1e3, 1e4])
    assert too_strong.at_edge == "smallest"
    assert "smallest λ of the grid" in repr(too_strong)


def test_the_one_standard_error_lambda_is_the_last_within_one_standard_error(problem):
    choice = choose_lambda(*problem(m=200), "linear")
    k = choice.lambdas.tolist().index(choice.lambda_one_se)
    best = choice.fold_errors[:, choice.best]
    limit = best.mean() + best.std(ddof=1) / np.sqrt(5)
    assert choice.standard_error[choice.best] == pytest.approx(limit - best.mean())
    assert choice.validation_error[k] <= limit < choice.validation_error[k + 1]


@pytest.mark.parametrize(
    ("y", "kind", "message"),
    [
        ([1, 2, 3, 4], "linear", "Too few rows: 5 folds need at least 5, but there are 4"),
        ([0] * 20 + [1] * 3, "logistic", "Class 1 is too rare: it has 3 rows"),
        ([1] * 9, "logistic", "Class 0 is too rare: it has 0 rows"),
        ([1] * 9, "ridge", "kind must be"),
        ([1, np.nan] * 5, "linear", "y must be finite"),
    ],
)
def test_data_that_cannot_be_cross_validated_is_refused(y, kind, message):
    with pytest.raises(ValueError, match=message):
        choose_lambda(np.arange(len(y))[:, None], y, kind)


def test_a_linear_choice_has_no_probabilities(problem):
    X, y = problem()
    with pytest.raises(ValueError, match="use predict"):
        choose_lambda(X, y, "linear").predict_proba(X)


def test_with_more_features_than_rows_the_smallest_lambda_can_win_and_memorize_every_row():
    memorized = []
    for seed in range(6):
        random = np.random.RandomState(seed)
        X = random.normal(size=(60, 500))
        y = X @ random.normal(size=500) / np.sqrt(500) + 0.3 * random.normal(size=60)
        choice = choose_lambda(X, y, "linear")
        if choice.at_edge == "smallest":
            memorized.append(np.allclose(choice.predict(X), y, atol=1e-5))
    assert memorized
    assert all(memorized)


def test_a_tie_goes_to_the_larger_lambda():
    assert choose_lambda(np.ones((10, 1)), np.arange(10), "linear", [1, 2, 3]).lambda_ == 3
    assert best_place(np.array([np.nan, 2, 1, 1 + 1e-14, 1 + 1e-9])) == 3


def test_softmax_matches_a_scikit_learn_pipeline_on_the_same_folds(problem):
    X, y = problem("softmax", m=70)
    choice = choose_lambda(X, y, "softmax", [0.1, 3, 100])
    pipeline = make_pipeline(StandardScaler(), LogisticRegression(solver="newton-cg", tol=1e-11))
    grid, folds = {"logisticregression__C": 1 / choice.lambdas}, PredefinedSplit(choice.fold_of_row)
    oracle = GridSearchCV(pipeline, grid, scoring="neg_log_loss", cv=folds).fit(X, y)
    assert choice.validation_error == pytest.approx(-oracle.cv_results_["mean_test_score"])
    assert choice.predict(X).tolist() == oracle.predict(X).tolist()
    assert choice.predict_proba(X) == pytest.approx(oracle.predict_proba(X), abs=1e-6)
    assert softmax(X @ choice.weights + choice.bias) == pytest.approx(choice.predict_proba(X))


def test_the_lasso_matches_a_scikit_learn_pipeline_in_each_fold(problem):
    X, y = problem(m=50)
    choice = choose_lambda(X, y, "linear", [4], l1_ratio=1)
    pipeline = make_pipeline(StandardScaler(), Lasso(4 / 40, tol=1e-12))
    folds = PredefinedSplit(choice.fold_of_row)
    theirs = -cross_val_score(pipeline, X, y, cv=folds, scoring="neg_mean_squared_error")
    assert (choice.fold_errors[:, 0], choice.l1_ratio) == (pytest.approx(theirs), 1)


@pytest.mark.parametrize("ratio", [0.5, 1])
@pytest.mark.parametrize("unit", [1e-4, 1, 1e6])
def test_the_l1_grid_runs_from_no_effect_to_all_zeros_in_any_units(problem, ratio, unit):
    X, y = problem(m=100)
    choice = choose_lambda(X, unit * y, "linear", l1_ratio=ratio)
    plain = fit_linear(standardize(X), unit * y, 0)[0]
    assert choice.refit.path.weights[0] == pytest.approx(plain, abs=0.01 * np.abs(plain).max())
    assert (~choice.refit.path.weights.any(axis=1)).sum() == 2


def test_a_lasso_that_keeps_nothing_says_so(problem):
    assert "every weight is 0" in repr(choose_lambda(*problem(), "linear", [1e6], l1_ratio=1))


def test_a_data_frames_columns_are_matched_by_name(problem):
    X, y = problem(n=3)
    frame = pd.DataFrame(X, columns=["a", "b", "c"])
    choice = choose_lambda(frame, y, "linear")
    assert choice.predict(frame[["c", "a", "b"]].assign(note="x")) == pytest.approx(
        choice.predict(X)
    )
    scaler = choice.fold_fits[0].scaler
    assert scaler.transform(frame[["c", "a", "b"]]) == pytest.approx(scaler.transform(X))
    with pytest.raises(ValueError, match="'b' is not among"):
        choice.predict(frame.rename(columns={"b": "B"}))
    with pytest.raises(ValueError, match="'a' is used twice"):
        choice.predict(frame[["a", "a", "b", "c"]])


def test_a_masked_cell_is_empty_where_that_is_allowed_and_refused_elsewhere(problem):
    X, y = problem()
    X[::7, 1] = -999
    masked, empty = np.ma.masked_equal(X, -999), np.where(X == -999, np.nan, X)
    expected = choose_lambda(empty, y, "linear").predict(empty)
    assert choose_lambda(masked, y, "linear").predict(masked).tolist() == expected.tolist()
    for rows in (masked, list(masked)):
        with pytest.raises(ValueError, match=r"a masked or empty cell at index \[0, 1\]"):
            fit_linear(rows, y, 1)


@pytest.mark.parametrize("ordered", ["date", "False", np.arange(40)])
def test_ordered_refuses_a_column_of_times_which_it_would_not_sort_by(problem, ordered):
    with pytest.raises(ValueError, match="Sort the rows by time"):
        choose_lambda(*problem(), "linear", ordered=ordered)


def test_when_every_fold_is_perfect_the_one_standard_error_lambda_is_the_largest(problem):
    assert choose_lambda(problem()[0], np.ones(40), "linear", [1, 2, 3]).lambda_one_se == 3


def test_a_scaled_path_is_ridge_unless_told_otherwise(problem):
    X, y = problem()
    weights = ScaledPath.fit(X, y, "linear", np.array([30.0])).path.weights
    assert weights[0] == pytest.approx(fit_linear(standardize(X), y, 30)[0])


def test_a_class_is_a_whole_number_at_each_lambda_and_an_even_chance_gives_class_1():
    classes = model_of("logistic").decide(np.array([[-1.0, 0, 1]]))
    assert (classes.tolist(), classes.dtype.kind) == ([[0, 1, 1]], "i")
    assert model_of("softmax").decide(np.array([[[0.0, 2, 1], [0, 3, 4]]])).tolist() == [[1, 2]]
