"""Correct code passes, whatever its form."""

import pytest

import regularization
from regularization.exercises import check
from regularization.exercises.catalogue import TASKS

FORMS = """
def sigmoid(z):
    return 0.5 * (1 + np.tanh(z / 2))
---
def sigmoid(values):
    import math
    return np.vectorize(lambda z: 1 / (1 + math.exp(-z)))(values)
---
def map_feature(X1, X2, degree=6):
    X1, X2 = np.atleast_1d(X1), np.atleast_1d(X2)
    return [[a ** (i - j) * b**j for i in range(1, degree + 1) for j in range(i + 1)]
            for a, b in zip(X1, X2)]
---
def compute_cost_linear_reg(X, y, w, b, lambda_=1):
    return float(np.mean((X @ w + b - y) ** 2) / 2 + lambda_ * np.linalg.norm(w) ** 2 / 2 / len(y))
---
def compute_cost_linear_reg(X, y, w, b, lambda_=1):
    total = 0
    for x, target in zip(X.tolist(), y.tolist()):
        total += (sum(a * c for a, c in zip(x, w)) + b - target) ** 2
        total += lambda_ * sum(w**2) / len(y)
    return total / (2 * len(y))
---
def compute_cost_linear_reg(X, y, w, b, lambda_=1):
    def predict(x):
        return x @ w + b
    return (sum((predict(X) - y) ** 2) + lambda_ * w @ w) / (2 * len(y))
---
EPSILON = 1e-8
def compute_cost_logistic_reg(X, y, w, b, lambda_=1):
    f = sigmoid(X @ w + b)
    loss = y * np.log(f + EPSILON) + (1 - y) * np.log(1 - f + EPSILON)
    return -loss.mean() + lambda_ / (2 * len(y)) * np.sum(np.square(w))
---
def compute_cost_logistic_reg(X, y, w, b, lambda_=1):
    z = X @ w + b
    return np.mean(np.logaddexp(0, z) - y * z) + lambda_ / (2 * len(y)) * (w @ w)
---
import math
def sigmoid(z):
    return 1 / (1 + math.exp(-z))
def compute_cost_logistic_reg(X, y, w, b, lambda_=1):
    chances = [sigmoid(x @ w + b) for x in X]
    loss = sum(-math.log(p if label == 1 else 1 - p) for p, label in zip(chances, y))
    return (loss + lambda_ / 2 * w.dot(w)) / len(y)
---
def compute_gradient_linear_reg(X, y, w, b, lambda_):
    error = X @ w + b - y
    return [error.mean(), list((X.T @ error + lambda_ * w) / len(y))]
---
def compute_gradient_logistic_reg(X, y, w, b, lambda_):
    dj_db, dj_dw = 0, np.zeros_like(w)
    for x, label in zip(X, y):
        error = sigmoid(x @ w + b) - label
        dj_db += error / len(y)
        dj_dw += (error * x + lambda_ / len(y) * w) / len(y)
    return dj_db, dj_dw
---
import copy, math
def gradient_descent(X, y, w_in, b_in, cost_function, gradient_function, alpha, num_iters, lambda_):
    J_history, w, b = [], copy.deepcopy(w_in), b_in
    for i in range(num_iters):
        dj_db, dj_dw = gradient_function(X, y, w, b, lambda_)
        w -= alpha * dj_dw
        b -= alpha * dj_db
        if i < 100000:
            J_history.append(cost_function(X, y, w, b, lambda_))
        if i % math.ceil(num_iters / 10) == 0:
            print(f"Iteration {i:4}: Cost {float(J_history[-1]):8.2f}")
    return w, b, J_history
---
def gradient_descent(X, y, w, b, cost, gradient, alpha, num_iters, lambda_):
    history = [cost(X, y, w, b, lambda_=lambda_)]
    while len(history) <= num_iters:
        dj_db, dj_dw = gradient(X, y, w, b, lambda_=lambda_)
        w, b = w - alpha * dj_dw, b - alpha * dj_db
        history.append(cost(X, y, w, b, lambda_=lambda_))
        if len(history) % (num_iters // 10) == 0:
            print(history[-1])
    return w, b, np.array(history)
---
def predict(X, w, b):
    return X @ w + b >= 0
---
def predict(X, w, b):
    return [1.0 if sigmoid(x @ w + b) >= 0.5 else 0.0 for x in X]
---
def standardize_split(X_train, X_held):
    from sklearn.preprocessing import StandardScaler
    scaler = StandardScaler().fit(X_train)
    return scaler.transform(X_train), scaler.transform(X_held)
---
def k_fold_error(X, y, fold_of_row, lambda_):
    from sklearn import linear_model, model_selection, pipeline, preprocessing
    model = pipeline.make_pipeline(preprocessing.StandardScaler(), linear_model.Ridge(lambda_))
    folds, score = model_selection.PredefinedSplit(fold_of_row), "neg_mean_squared_error"
    return -model_selection.cross_val_score(model, X, y, cv=folds, scoring=score).mean()
---
def soft_threshold(z, threshold):
    return z - np.clip(z, -threshold, threshold)
---
def soft_threshold(z, t):
    return [v - t if v > t else v + t if v < -t else 0 for v in z]
"""


@pytest.mark.parametrize("source", FORMS.split("---"), ids=lambda source: source[:40].strip())
def test_another_form_passes(learner, source):
    name = source.rsplit("\ndef ")[-1].split("(")[0]
    assert check(learner(name, source)).message == f"{name} is right on every input tried."


@pytest.mark.parametrize("name", TASKS)
def test_the_labs_solution_passes(learner, name):
    assert check(learner(name)).passed


@pytest.mark.parametrize("name", sorted(TASKS.keys() & set(regularization.__all__)))
def test_the_packages_own_function_passes(name):
    assert check(getattr(regularization, name)).passed


@pytest.mark.parametrize("name", TASKS)
def test_a_recipe_with_no_mistake_in_it_passes(name):
    def recipe(*arguments):
        return TASKS[name].recipe(*arguments)

    recipe.__name__ = name
    assert check(recipe).passed
