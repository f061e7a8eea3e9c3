"""The error of k-fold cross-validation."""

from collections.abc import Iterator

import numpy as np

from ...core.arguments import Array
from ...core.selection import ScaledPath
from ..task import Case, Function, Mistake, Random, Task, Trait
from .inputs import arrays, every, pick, setting
from .sample_inputs import NO_BIAS
from .scaling import all_rows, random_table, scale, table

Fold = tuple[Array, Array, Array, float]  # the rows that score a fit, their targets, w and b

# Most mistakes are in the scoring, so the hundreds of pairs that a diagnosis tries share few fits.
FITS: dict[tuple[object, ...], list[Fold]] = {}


def masks(fold_of_row: Array) -> Array:
    """A row for each fold. np.unique would import numpy.ma, which is slow in a browser."""
    return np.asarray(fold_of_row == np.arange(fold_of_row.max() + 1)[:, None])


def k_fold_error(X: Array, y: Array, fold_of_row: Array, lambda_: float) -> float:
    errors = [
        ScaledPath.fit(X[~held], y[~held], "linear", np.array([lambda_])).errors(X[held], y[held])
        for held in masks(fold_of_row)
    ]
    return float(np.mean(errors))


def quick_fit(X: Array, y: Array, lambda_: float) -> tuple[Array, float]:
    """`fit_linear` without its safeguards, since a diagnosis may need hundreds of fits."""
    mean = X.mean(axis=0)
    centred = X - mean
    w = np.linalg.solve(centred.T @ centred + lambda_ * np.eye(len(mean)), centred.T @ y)
    return w, float(y.mean() - mean @ w)


def cross_validate(
    X: Array,
    y: Array,
    fold_of_row: Array,
    lambda_: float,
    *,
    folds: Function = masks,
    fitted: Function = lambda held: ~held,
    scored: Function = lambda held: held,
    scaling: Function = scale,
    strength: Function = lambda lambda_: lambda_,
    output: Function = lambda X, w, b: X @ w + b,
    loss: Function = lambda misses: (misses**2).mean(),
    score: Function = lambda mse, penalty: mse,
    combine: Function = lambda errors, sizes: np.mean(errors),
) -> float:
    def fit(held: Array) -> Fold:
        train, test = fitted(held), scored(held)
        X_train, X_test = scaling(X[train], X[test])
        return X_test, y[test], *quick_fit(X_train, y[train], strength(lambda_))

    data = (X.tobytes(), y.tobytes(), fold_of_row.tobytes(), lambda_)
    key = (*data, folds, fitted, scored, scaling, strength)
    if key not in FITS:
        FITS[key] = [fit(held) for held in folds(fold_of_row)]
    errors, sizes = [], []
    for X_test, y_test, w, b in FITS[key]:
        sizes.append(np.float64(len(y_test)))
        penalty = lambda_ / (2 * sizes[-1]) * (w @ w)
        errors.append(score(loss(output(X_test, w, b) - y_test), penalty))
    return float(combine(errors, sizes))


def dealt(m: int, n: int, k: int, lambda_: float) -> Case:
    fold_of_row = np.random.RandomState(m).permutation(m) % k
    y = table(m, 1, 3)[:, 0]
    return {"X": table(m, n, 4), "y": y, "fold_of_row": fold_of_row, "lambda_": lambda_}


def two_pairs() -> Iterator[Case]:
    """Four rows, in each way that two folds can share them equally."""
    return every(
        X=[np.array([[1.0], [3.0], [5.0], [9.0]])],
        y=[np.array([2.0, 0.0, 6.0, 4.0])],
        fold_of_row=[folds for folds in arrays([0, 1], (4,)) if folds.sum() == 2 and not folds[0]],
        lambda_=[2.0],
    )


def random_folds(random: Random) -> Case:
    """Folds of any size from one row up. Every fit has more rows than features.

    There is time for only a few of these, so each has targets in which any rounding shows.
    """
    n, k = random.randint(1, 4), random.randint(2, 4)
    sizes = [n + 1, n + 1 + random.randint(3), pick(random, (1, 5))][:k]
    return {
        "X": random_table(random, sum(sizes), n),
        "y": (random.uniform(-2, 2, sum(sizes)) * pick(random, (1, 1, 500))).round(6),
        "fold_of_row": random.permutation(np.repeat(random.permutation(k), sizes)),
        "lambda_": setting(random, (0.01, 0.3, 2.5, 1000.0)),
    }


def own_folds(fold_of: Function) -> Function:
    """Folds made from the number of rows, m, and the number of folds, k, alone."""

    def folds(fold_of_row: Array) -> Array:
        m, k = len(fold_of_row), int(fold_of_row.max()) + 1
        return np.asarray(fold_of(np.arange(m), m, k) == np.arange(k)[:, None])

    return folds


OWN_FOLDS = [
    lambda row, m, k: np.repeat(range(k), [len(part) for part in np.array_split(row, k)]),
    lambda row, m, k: row // (m // k),  # the rows left over are never held out
    lambda row, m, k: np.minimum(row // (m // k), k - 1),  # or they join the last block
    lambda row, m, k: ((row + 1) * k - 1) // m,  # cuts at fold * m // k
]

WITH_PENALTY = (
    "The score includes the penalty. The penalty only steers the fit; held-out rows judge the "
    "predictions alone."
)

ROOT = "This is the root of the mean squared error. That is a fair score, but take no root here."

K_FOLD_ERROR = Task(
    reference=k_fold_error,
    returns=("the error",),
    examples=[dealt(7, 2, 2, 0.7), dealt(11, 3, 3, 4.0), dealt(14, 2, 4, 0.05)],
    small_cases=two_pairs,
    random_case=random_folds,
    random_count=8,
    traits=[Trait("a fold of one row", lambda case: 1 in np.bincount(case["fold_of_row"]))],
    recipe=cross_validate,
    mistakes=[
        *(
            Mistake(
                "It cuts the rows into consecutive blocks of its own. Use the folds in "
                "fold_of_row: whoever made them may have shuffled the rows, or kept groups whole.",
                alone=True,
                folds=own_folds(fold_of),
            )
            for fold_of in OWN_FOLDS
        ),
        Mistake(
            "It deals the rows out to the folds in turn. Use the folds in fold_of_row, whatever "
            "their order.",
            alone=True,
            folds=own_folds(lambda row, m, k: row % k),
        ),
        Mistake(
            "Each model is scored on the rows that it was fitted to. That is the training error, "
            "which always favours the smallest λ.",
            scored=lambda held: ~held,
        ),
        Mistake(
            "Each model is fitted to all the rows, so it has already seen those that score it.",
            fitted=np.ones_like,
        ),
        Mistake(
            "The roles are swapped: each model is fitted to one fold and scored on the rest.",
            fitted=lambda held: held,
            scored=lambda held: ~held,
        ),
        Mistake(
            "The columns are not standardized, so the penalty depends on their units.",
            scaling=lambda train, held: (train, held),
        ),
        Mistake(
            "The columns are standardized before the split, so the held-out rows leak into the "
            "fit. Standardize inside the loop, with that round's training rows.",
            scaling=lambda train, held: scale(train, held, source=all_rows),
        ),
        Mistake(
            "The held-out rows are not scaled, though the weights were learned on scaled ones. "
            "Predict from the second table that standardize_split returns.",
            scaling=lambda train, held: (scale(train, held)[0], held),
        ),
        Mistake(
            "The model is fitted to unscaled rows and scored on scaled ones. Fit it to the first "
            "table that standardize_split returns.",
            scaling=lambda train, held: (train, scale(train, held)[1]),
        ),
        Mistake(
            "The held-out rows are scaled by their own mean and deviation. They need the training "
            "rows' scale, on which the weights were learned.",
            scaling=lambda train, held: scale(train, held, source=lambda own, *_: own),
        ),
        Mistake(
            "The scale is learned from the held-out rows. standardize_split takes the training "
            "rows first.",
            scaling=lambda train, held: scale(held, train)[::-1],
        ),
        *(
            Mistake(
                f"Every model is fitted with λ = {fixed}. Pass lambda_ on to fit_linear.",
                strength=lambda lambda_, fixed=fixed: fixed,
            )
            for fixed in (0, 1)
        ),
        NO_BIAS,
        Mistake(
            "Each fold's squared errors are added up. Take their mean, so that a fold's size does "
            "not matter.",
            loss=lambda misses: misses @ misses,
        ),
        *(
            Mistake("The misses are not squared. The error is their mean square.", loss=loss)
            for loss in (np.mean, lambda misses: -misses.mean(), lambda misses: abs(misses).mean())
        ),
        Mistake(
            "The misses are averaged and then squared, so those of opposite signs cancel. Square "
            "each one first.",
            loss=lambda misses: misses.mean() ** 2,
        ),
        Mistake(ROOT, score=lambda mse, penalty: np.sqrt(mse)),
        Mistake(ROOT, combine=lambda errors, sizes: np.sqrt(np.mean(errors))),
        Mistake(WITH_PENALTY, score=lambda mse, penalty: mse + penalty),
        Mistake(WITH_PENALTY, score=lambda mse, penalty: mse / 2 + penalty),
        Mistake(
            "The error is halved, as in the cost. Validation error is the mean squared error.",
            score=lambda mse, penalty: mse / 2,
        ),
        Mistake(
            "The folds' errors are added up. Take their mean, so that it does not grow with k.",
            combine=lambda errors, sizes: sum(errors),
        ),
        Mistake(
            "Only the last fold is counted. Keep each fold's error, and then take their mean.",
            combine=lambda errors, sizes: errors[-1],
        ),
        Mistake(
            "Only the first fold is counted. Is the return statement inside the loop?",
            combine=lambda errors, sizes: errors[0],
        ),
        Mistake(
            "Fold 0 is left out. The folds are numbered from 0, not from 1.",
            combine=lambda errors, sizes: np.mean(errors[1:]),
        ),
        Mistake(
            "The total is divided by k − 1. The folds are numbered from 0, so there is one more of "
            "them than the largest number.",
            combine=lambda errors, sizes: sum(errors) / (len(errors) - 1),
        ),
        Mistake(
            "The folds' errors are divided by the number of rows. Each is a mean already, so "
            "divide their total by the number of folds.",
            combine=lambda errors, sizes: sum(errors) / sum(sizes),
        ),
        Mistake(
            "The last fold is left out. The folds are numbered from 0, so there is one more of "
            "them than the largest number.",
            combine=lambda errors, sizes: np.mean(errors[:-1]),
        ),
        Mistake(
            "Larger folds count for more, as in the mean over all the rows, or a loop that visits "
            "a fold once for each of its rows. Here each fold should count equally.",
            combine=lambda errors, sizes: np.average(errors, weights=sizes),
        ),
    ],
    helpers=("standardize_split",),
)

TASKS = [K_FOLD_ERROR]
