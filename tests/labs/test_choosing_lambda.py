"""What the prose of the lab "Choosing λ on real data" says, checked by running its own cells."""

import warnings

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest

from regularization import NoOptimumError, choose_lambda, fit_logistic, sigmoid, standardize
from tests.harness import ROOT
from tests.harness.sweeps import sweep

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=sweep([0, 1, 2]), ids=["as published", "split 1", "split 2"])
def lab(request):
    """The notebook's variables, with its own test set and with two others."""
    cells = nbformat.read(ROOT / "labs/choosing-lambda.ipynb", as_version=4).cells
    setup, *steps = [cell.source for cell in cells if cell.cell_type == "code"]
    names = {}
    with plt.rc_context(), pytest.MonkeyPatch.context() as patch, warnings.catch_warnings():
        warnings.simplefilter("error")  # a learner would see it
        patch.setattr(plt, "show", plt.close)
        exec(setup, names)
        names["SEED"] += request.param
        exec("\n".join(steps), names)
    return type("Lab", (), names)


def test_diabetes_has_about_five_patients_a_weight_and_overfits_at_tiny_lambda(lab):
    assert round(len(lab.P_train) / lab.P_train.shape[1]) == 5
    errors = lab.diabetes.validation_error
    assert errors[0] > 1.2 * errors.min()
    assert lab.diabetes.at_edge is None


def test_the_default_diabetes_data_are_scaled_on_all_rows(lab):
    assert lab.load_diabetes().data.mean(axis=0) == pytest.approx(0, abs=1e-12)


def test_the_diabetes_valley_is_over_tenfold_wide(lab):
    errors, choice = lab.diabetes.validation_error, lab.diabetes
    tied = choice.lambdas[errors <= errors.min() + choice.standard_error[choice.best]]
    assert tied.max() > 10 * tied.min()


def test_degree_2_gains_little_on_the_same_folds(lab):
    assert (lab.straight.fold_of_row == lab.diabetes.fold_of_row).all()
    assert abs(lab.gain.mean()) < 0.04 * lab.errors_1.mean()
    assert abs(lab.gain.mean()) < 2 * lab.gain_se


def test_lambda_matters_more_at_degree_2(lab):
    at_1, at_2 = (
        c.validation_error[0] - c.validation_error.min() for c in (lab.straight, lab.diabetes)
    )
    assert at_2 > 10 * at_1


def test_the_diabetes_model_beats_the_baseline_and_still_misses_by_a_lot(lab):
    assert 0.4 < lab.model_squares.mean() / lab.baseline_squares.mean() < 0.8


def test_ridge_gives_the_same_curve_and_model(lab):
    ours, theirs = lab.diabetes, lab.ridge_search
    assert theirs.best_params_["ridge__alpha"] == ours.lambda_
    assert -theirs.cv_results_["mean_test_score"] == pytest.approx(ours.validation_error)
    assert theirs.predict(lab.X_test) == pytest.approx(ours.predict(lab.P_test))


def test_class_1_is_malignant_and_the_commoner_class_is_benign(lab):
    assert set(lab.cancer_data.target_names[lab.cancer_data.target[lab.malignant == 1]]) == {
        "malignant"
    }
    assert lab.malignant_test.mean() == pytest.approx(lab.malignant.mean(), abs=0.01)
    assert lab.malignant.mean() < 0.5


def test_unscaled_the_penalty_crushes_the_small_scale_features(lab):
    w, _ = fit_logistic(lab.cells_train, lab.malignant_train, lab.cancer.lambda_)
    influence = np.abs(w * lab.deviations)[np.argsort(lab.deviations)]
    assert influence[:5].max() < 0.01 * influence[-5:].max()


def test_the_cancer_rows_are_separable_so_tiny_lambda_overfits(lab):
    with pytest.raises(NoOptimumError):
        fit_logistic(standardize(lab.cells_train), lab.malignant_train, 0)
    path, errors = lab.path, lab.cancer.validation_error
    right = (lab.scaled @ path.weights.T + path.biases >= 0) == lab.malignant_train[:, None]
    assert right[:, 0].all()
    assert 0 < (~right[:, lab.cancer.best]).sum() < 10
    assert np.abs(path.weights[0]).max() > 10 * np.abs(lab.cancer.scaled_weights).max()
    assert errors[0] > 3 * errors.min()


def test_at_huge_lambda_every_sample_gets_the_same_probability(lab):
    probabilities = sigmoid(lab.scaled @ lab.path.weights[-1] + lab.path.biases[-1])
    assert probabilities == pytest.approx(lab.malignant_train.mean(), abs=0.001)


def test_logistic_regression_gives_the_same_model(lab):
    assert lab.logistic_search.best_index_ == lab.cancer.best
    assert lab.their_probabilities == pytest.approx(
        lab.cancer.predict_proba(lab.cells_test), abs=1e-8
    )


def test_the_log_loss_curves_part_only_where_scikit_learn_caps_the_loss(lab):
    choice, theirs = lab.cancer, -lab.logistic_search.cv_results_["mean_test_score"]
    capped = []
    for fold, fit in enumerate(choice.fold_fits):
        rows = choice.fold_of_row == fold
        z = fit.scaler.transform(lab.cells_train[rows]) @ fit.path.weights.T + fit.path.biases
        losses = np.logaddexp(0, z * (1 - 2 * lab.malignant_train[rows, None]))
        capped.append(np.minimum(losses, 36.04).mean(axis=0))
    assert theirs == pytest.approx(np.mean(capped, axis=0), rel=0.01)
    assert theirs[0] < 0.99 * choice.validation_error[0]
    valley = choice.lambdas >= 0.1
    assert theirs[valley] == pytest.approx(choice.validation_error[valley])


def test_reshuffling_moves_lambda_over_tenfold_and_the_error_a_few_per_cent(lab):
    choices = [choose_lambda(lab.P_train, lab.y_train, "linear", seed=seed) for seed in range(10)]
    lambdas, errors = np.transpose([(c.lambda_, c.validation_error.min()) for c in choices])
    assert lambdas.max() > 10 * lambdas.min()
    assert errors.max() < 1.08 * errors.min()


def test_a_grid_to_the_right_of_the_valley_reports_its_smallest_edge(lab):
    assert choose_lambda(lab.P_train, lab.y_train, "linear", [1e3, 1e4, 1e5]).at_edge == "smallest"


def test_new_units_change_only_that_columns_own_weight(lab):
    units = np.append(1000, np.ones(29))
    again = choose_lambda(lab.cells_train * units, lab.malignant_train, "logistic")
    assert again.lambda_ == lab.cancer.lambda_
    assert again.scaled_weights == pytest.approx(lab.cancer.scaled_weights)
    assert again.weights * units == pytest.approx(lab.cancer.weights)
