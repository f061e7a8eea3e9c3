"""Which rows may test a model of which: any others, other groups, or later ones."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import NDArray

from ..core.arguments import Array
from ..core.folds import NEVER, Round, assign_folds, cross_validate, rounds
from ..core.models import Model
from ..core.selection import Choice, ScaledPath, best_place, choose_lambda, default_grid, l1_grid

LEAST_ROWS = 20
FOLDS = 5
BLOCKS = 8  # in an ordered test. The last FOLDS of them are tested


@dataclass(frozen=True)
class Design:
    reason: str = "Neighbouring rows are no more alike than others, so they count as independent."
    groups: NDArray[np.int_] | None = None
    times: Array | None = None
    order_name: str | None = None  # of the column that gave the times
    within_classes: bool = False  # whether each class has its own early and late rows

    @property
    def is_independent(self) -> bool:
        return self.groups is None and self.times is None

    def take(self, rows: NDArray[np.int_]) -> "Design":
        groups = None if self.groups is None else self.groups[rows]
        return replace(self, groups=groups, times=None if self.times is None else self.times[rows])

    def rounds(self, y: Array, model: Model, seed: int = 0, folds: int = FOLDS) -> list[Round]:
        """The rows to fit and the rows to test, in each round that has enough to learn from."""
        try:
            if self.times is None:
                count = folds if self.groups is None else min(folds, len(np.unique(self.groups)))
                plan = rounds(assign_folds(y, count, model.has_classes, seed, self.groups))
            else:
                plan = [self._apart(k, *r) for k, r in enumerate(_later_rows(self.times))]
        except ValueError:  # too few groups or times
            return []
        classes = y.astype(int) if model.has_classes else np.zeros(len(y), int)
        least = 2 if model.has_classes else 4
        return [
            (fitted, held)
            for fitted, held in plan
            if held.any() and np.bincount(classes, weights=fitted).min() >= least
        ]

    def quarter(self, y: Array, model: Model, seed: int) -> Round:
        """One round, which tests about a quarter of the rows."""
        plan = self.rounds(y, model, seed, folds=4)
        if self.times is None:
            return plan[0]
        return (plan[-2][0], plan[-2][1] | plan[-1][1]) if self.groups is None else plan[-1]

    def choose(self, X: Array, y: Array, model: Model, l1_ratio: float) -> Choice:
        """`choose_lambda`, on folds that keep to this design as far as these rows allow."""
        folds, together = self._together(y, model, FOLDS)
        return choose_lambda(X, y, model.kind, None, folds, 0, _mix(y, model, l1_ratio), together)

    def validate(self, X: Array, y: Array, model: Model, l1_ratio: float) -> tuple[Array, Array]:
        """A coarser grid than `choose` tries, and each λ's error. Many rows need fewer folds."""
        many, mix = len(y) >= 500, _mix(y, model, l1_ratio)
        step = 3 if many and model.has_classes else 2
        grid = l1_grid(X, y, model.kind, mix) if mix else default_grid(*X.shape)[8:-4:step]
        folds, together = self._together(y, model, 3 if many else FOLDS)
        plan = rounds(assign_folds(y, folds, model.has_classes, 0, together))
        fit = partial(ScaledPath.fit, kind=model.kind, lambdas=grid, l1_ratio=mix)
        return grid, cross_validate(fit, X, y, plan)[1].mean(axis=0)

    def fit(self, X: Array, y: Array, model: Model, l1_ratio: float) -> ScaledPath:
        """A path whose first λ is the best that `validate` found. The others only lead to it."""
        grid, errors = self.validate(X, y, model, l1_ratio)
        lambdas = grid[best_place(errors) :: 4]
        return ScaledPath.fit(X, y, model.kind, lambdas, _mix(y, model, l1_ratio))

    def _together(self, y: Array, model: Model, folds: int) -> tuple[int, NDArray[np.int_] | None]:
        """How many folds, and which rows share one. None, if a class would then go unlearned."""
        if model.has_classes:
            folds = min(folds, int(np.bincount(y.astype(int)).min()))
        folds = min(folds, len(y))
        for units in self.groups, None if self.times is None else _blocks(self.times, FOLDS):
            if units is not None:
                with suppress(ValueError):
                    count = min(folds, len(np.unique(units)))
                    assign_folds(y, count, model.has_classes, 0, units)
                    return count, units
        return folds, None

    def _apart(self, k: int, fitted: NDArray[np.bool_], held: NDArray[np.bool_]) -> Round:
        """The same round, with no group on both sides."""
        if self.groups is None:
            return fitted, held
        if np.isin(self.groups[fitted], self.groups[held]).mean() > 0.5:
            held = held & (self.groups % FOLDS == k)  # they run side by side, so take turns
        return fitted & ~np.isin(self.groups, self.groups[held]), held


def _mix(y: Array, model: Model, l1_ratio: float) -> float:
    """The elastic net's mix in the target's units, given that for a target of deviation 1."""
    if model.has_classes or not 0 < l1_ratio < 1:
        return l1_ratio
    l1 = l1_ratio * (float(y.std()) or 1)
    return l1 / (l1 + 1 - l1_ratio)


def _blocks(times: Array, count: int) -> NDArray[np.int_]:
    """Each row's stretch of time, from 0. Rows of one time stay together."""
    earlier = np.searchsorted(np.sort(times), times)
    return np.asarray(np.unique(earlier * count // len(times), return_inverse=True)[1])


def _later_rows(times: Array) -> list[Round]:
    order, blocks = np.argsort(times, kind="stable"), _blocks(times, BLOCKS)
    folds = np.maximum(blocks - max(1, int(blocks.max()) + 1 - FOLDS), NEVER)
    back = np.argsort(order)
    return [(fitted[back], held[back]) for fitted, held in rounds(folds[order], ordered=True)]
