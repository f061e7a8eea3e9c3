import subprocess
import sys

import numpy as np
import pytest

import regularization as r
from regularization.datasets import write_microchips
from tests.harness import ROOT

MODEL = (r.compute_cost_logistic_reg, r.compute_gradient_logistic_reg)
CALLS = {
    "sigmoid": lambda X, y, w: r.sigmoid(X),
    "map_feature": lambda X, y, w: r.map_feature(y, y),
    "standardize": lambda X, y, w: r.standardize(X),
    "linear cost": lambda X, y, w: r.compute_cost_linear_reg(X, y, w, 1),
    "linear gradient": lambda X, y, w: r.compute_gradient_linear_reg(X, y, w, 1, 1),
    "descent": lambda X, y, w: r.gradient_descent(X, y, w, 0, *MODEL, 0.01, 3, 1),
    "predict": lambda X, y, w: r.predict(X, w, 0),
    "fit_linear": lambda X, y, w: r.fit_linear(X, y, w),
    "fit_logistic": lambda X, y, w: r.fit_logistic(X, y, 1),
    "linear_path": lambda X, y, w: r.linear_path(X, y, w),
    "logistic_path": lambda X, y, w: r.logistic_path(X, y, w),
    "choose_lambda": lambda X, y, w: r.choose_lambda(X, y, "logistic", w).predict(X),
    "fit_elastic_net": lambda X, y, w: r.fit_elastic_net(X, y, 1, 0.5),
}


@pytest.mark.parametrize("name", CALLS)
def test_no_function_changes_its_arguments(problem, name):
    arguments = [*problem("logistic"), np.array([3.0, 1, 2, 5, 4])]
    before = [argument.copy() for argument in arguments]
    CALLS[name](*arguments)
    assert all(map(np.array_equal, arguments, before))


def test_what_runs_in_the_browser_imports_numpy_and_nothing_heavier():
    script = """
import sys
before = set(sys.modules)
import regularization, regularization.exercises, regularization.explorer
loaded = {name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names
loaded -= {"_missing_stdlib_info"}  # part of Python 3.15, though not on its list
print(*sorted(name for name in loaded if "cython" not in name))
"""
    output = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert output.split() == ["numpy", "regularization"]


def test_the_shipped_microchips_are_what_the_generator_makes(tmp_path):
    write_microchips(tmp_path / "chips.csv")
    assert (tmp_path / "chips.csv").read_text() == (ROOT / "data/microchips.csv").read_text()
    assert [part.shape for part in r.load_microchips()] == [(118, 2), (118,)]
