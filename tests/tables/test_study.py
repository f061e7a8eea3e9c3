"""A study's figures are scikit-learn's, and its words say no more than they show."""

import json

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn import metrics
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression

from regularization import tables
from regularization.tables import load_table, study
from tests.tables import families
from tests.tables.made import normal, said


@pytest.mark.parametrize("count", [2, 3])
def test_the_measures_for_classes_are_scikit_learns(table_of, count):
    X = normal(count, 60)
    y = np.array(list("abc"))[(2 * X + normal(count, 60, seed=1)).argmax(axis=0)]
    result = study(table_of({"u": X[0], "v": X[1], "y": y}))
    tested, data = result.result, json.loads(json.dumps(result.as_data()))
    chances, found = tested.model.mean(tested.regularized.z), data["measures"]
    picked = chances.argmax(axis=1) if count > 2 else chances >= 0.5
    accuracy = metrics.accuracy_score(tested.y, picked)
    assert found["accuracy"] == pytest.approx(accuracy)
    assert accuracy > 0.6
    assert next(x for x in result.report.split("\n") if x.startswith("regul")).endswith(
        f" {accuracy:.0%}"
    )
    assert found["confusion"] == metrics.confusion_matrix(tested.y, picked).tolist()
    assert found["auc"] == pytest.approx(
        metrics.roc_auc_score(tested.y, chances, multi_class="ovr")
    )
    assert result.error == pytest.approx(metrics.log_loss(tested.y, chances))
    assert len(result.weights().rows) == 3 * (1 if count == 2 else 3)


@pytest.mark.parametrize("target", ["height cm", "survived"])
def test_the_rivals_predictions_are_scikit_learns(target):
    table = load_table(tables.sample("seedlings.csv"), target)
    result, X, y = study(table).result, table.X, table.y
    fitted, held = table.design.rounds(y, table.target.model)[0]
    if table.kind == "linear":
        models = LinearRegression(), DummyRegressor()
        expected = [model.fit(X[fitted], y[fitted]).predict(X[held]) for model in models]
    else:
        models = LogisticRegression(C=1e9, solver="newton-cg", tol=1e-10), DummyClassifier()
        expected = [m.fit(X[fitted], y[fitted]).predict_proba(X[held])[:, 1] for m in models]
    ours = [result.model.mean(s.z[: held.sum()]) for s in (result.unregularized, result.constant)]
    assert_allclose(ours, expected, rtol=1e-4)


def test_where_no_penalty_classifies_as_well_the_penalty_gets_no_credit(table_of):
    x = np.random.default_rng(0).permutation(np.r_[1:31, 61:91]) + 0.5
    found = study(table_of({"x": x, "y": np.where(x > 45, "yes", "no")}))
    assert found.result.accuracy(found.result.unregularized) == 1
    assert "separable" in said(found)
    assert "Regularization helped" not in said(found)
    assert "made a fit possible" not in said(found)


def test_a_wide_table_is_compared_with_the_smallest_fit_through_every_row(table_of):
    X = normal(60, 40)
    found = study(table_of({f"x{j}": x for j, x in enumerate(X)} | {"y": normal(40, seed=1)}))
    assert found.result.unregularized.losses.mean() > found.error
    assert "many fits pass through every training row" in said(found)


def test_an_auc_short_of_one_is_not_rounded_to_it(table_of):
    x, noise = normal(2, 400)
    found = study(table_of({"x": x, "y": np.where(x + noise / 15 > 0, "yes", "no")}))
    assert 0.995 < found.result.measures()["auc"] < 1
    assert "The AUC is 0.99" in said(found)


def test_a_model_that_finds_no_buyers_says_so_and_shows_what_a_threshold_buys(table_of):
    x, luck = normal(1200), np.random.default_rng(1).uniform(size=1200)
    result = study(table_of({"x": x, "buys": 1 * (luck < 0.04 * np.exp(0.8 * x))}))
    assert "no better answers: of the class '1' it finds only 0 of" in said(result)
    assert "The model beats" not in said(result)
    lowest = result.as_data()["measures"]["thresholds"][0]
    assert lowest["found"] > lowest["missed"]


def test_the_penalties_share_folds_and_the_elastic_net_ignores_the_targets_units(table_of):
    X = normal(12, 60)
    columns, y = {f"x{j}": x for j, x in enumerate(X)}, X[0] + normal(60, seed=1) / 2
    small, large = (table_of(columns | {"y": scale * y}) for scale in (1, 1000))
    ridge, lasso = (tables.choose(small, l1_ratio=ratio) for ratio in (0, 1))
    assert_array_equal(ridge.fold_of_row, lasso.fold_of_row)
    errors = [row[2] for row in tables.compare_penalties(small).rows]
    assert errors[::2] == [ridge.validation_error.min(), lasso.validation_error.min()]
    nets = [tables.choose(table, l1_ratio=0.5).scaled_weights for table in (small, large)]
    assert_allclose(nets[0], nets[1] / 1000, atol=0.03)


@pytest.mark.long
def test_the_lasso_finds_one_gene_among_20_000(table_of):
    X = normal(20_000, 100)
    table = table_of({f"g{j}": x for j, x in enumerate(X)} | {"y": X[77] + normal(100, seed=1) / 2})
    assert np.abs(tables.choose(table, l1_ratio=1).weights).argmax() == 77


def test_progress_counts_every_step(case):
    steps = []
    study(case("named.csv"), progress=lambda *step: steps.append(step))
    assert [step[:2] for step in steps] == [(k, 6) for k in range(6)]


@pytest.mark.parametrize(("classes", "l1_ratio"), [(0, 1), (0, 0), (2, 0.5)])
def test_stability_parts_real_features_from_noise(tmp_path, classes, l1_ratio):
    table = load_table(families.write(tmp_path / "t.csv", families.signal, 0, classes), "y")
    shares = {row[0]: row[-1] for row in study(table, 1, l1_ratio).stability().rows}
    assert shares["x0"] == shares["x1"] == 1
    assert max(shares["x2"], shares["x3"]) < 0.6


def test_stability_draws_whole_groups(table_of):
    """Eight copies of each row are no more evidence than one, unless they are drawn apart."""
    *X, noise = np.repeat(normal(5, 24), 8, axis=1)
    columns = {"who": np.arange(192) // 8} | {f"x{j}": x for j, x in enumerate(X)}
    columns["y"] = X[0] + noise
    together = study(table_of(columns, group="who", order=False), l1_ratio=1).stability()
    apart = table_of(columns, leave_out="who", group=False, order=False)
    assert "half of the values of 'who'" in together.notes[0]
    assert together.rows[0][0] == "x0"
    assert together.rows[0][-1] < study(apart, l1_ratio=1).stability().rows[0][-1] == 1
