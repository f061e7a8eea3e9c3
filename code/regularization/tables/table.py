"""A table that is ready for a model."""

from dataclasses import dataclass, replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..core.arguments import Array
from ..core.models import Kind
from ..holdout import LEAST_ROWS, Design, find_designs
from .columns.features import Columns, Encoding
from .columns.plan import Column
from .columns.relations import find_clues
from .columns.settings import Answers
from .columns.target import Target
from .messages import Log, counted, named
from .new_rows import NewRows, find_cautions
from .reading.categories import Words
from .reading.grid import Reading
from .second_file import Source, read_second_file


@dataclass(frozen=True, repr=False)
class Table:
    """A file's features and target, and the uses for which a model of them should be tested.

    The uses are looked for when they are first needed, since that takes a few quick fits.
    """

    X: Array  # NaN marks an empty cell
    rows: NDArray[np.int_]  # each row's number in the file
    target: Target
    encoding: Encoding
    planned: list[Column]  # as their own values decided
    answers: Answers
    reading_notes: list[str]
    source: Source

    @property
    def y(self) -> Array:
        return self.target.y

    @property
    def kind(self) -> Kind:
        return self.target.model.kind

    @property
    def feature_names(self) -> list[str]:
        return self.encoding.feature_names

    @cached_property
    def data(self) -> Columns:
        """The values of every column that was read, whether or not it is a feature."""
        return {column.name: column.data for column in self.planned if column.data}

    @cached_property
    def designs(self) -> list[Design]:
        """One for each use that the data give a reason to test, the least demanding first."""
        widest = self._encoded([*self._features(), *self._identifiers()])
        clues = find_clues(self.planned, self.target, self.answers)
        found = find_designs(widest.X, self.y, self.target.model, clues)
        if self.encoding.degree == 1:
            return found
        # Products can recognize rows that straight lines cannot, and they add to the reasons.
        straight = self._straight.designs
        names = [design.name for design in straight]
        return straight + [design for design in found if design.name not in names]

    @cached_property
    def testable(self) -> list[Design]:
        """Those of `designs` that leave enough rows to learn from."""
        if len(self.y) < LEAST_ROWS:
            return []
        return [design for design in self.designs if design.can_test(self.y, self.target.model)]

    @cached_property
    def design(self) -> Design:
        """The use that the table's own model is made for, until a second file shows another.

        That is a new subject, if a column names subjects and is no feature. Then come later rows
        and new look-alikes, since choosing λ on shuffled rows would leave too little penalty there.
        """
        if self.encoding.degree > 1:
            return self._straight.design
        first, features = self.designs[0], self._features()
        for design in self.testable:
            loses_no_feature = design.group_name not in features
            if design is not first and (loses_no_feature or design.group_name == first.group_name):
                return design
        return first

    @property
    def plan(self) -> list[Column]:
        """Each column's role and the reason."""
        tested = {
            "group": ("a new one is tested", {design.group_name for design in self.testable}),
            "order": ("later ones are tested", {design.order_name for design in self.testable}),
        }
        plan = list(self.planned)
        for j, column in enumerate(plan):
            for role in "group", "order":
                words, names = tested[role]
                if column.is_dropped and column.name in names:
                    plan[j] = replace(column, role=role, reason=f"{column.reason}; {words}")
        return plan

    @property
    def remarks(self) -> list[str]:
        """What was done with the rows and cells, and last which uses will be tested."""
        reasons = " ".join(design.reason for design in self.designs if design.reason)
        return [*self.reading_notes, reasons]

    @property
    def notes(self) -> list[str]:
        """The remarks, and then the plan in a few sentences."""
        names: dict[str, list[str]] = {}
        for column in self.plan:
            reason = "" if column.is_feature else f" ({column.reason})"
            names.setdefault(column.role.capitalize() + reason, []).append(column.name)
        return self.remarks + [f"{role}: {named(group, 30)}." for role, group in names.items()]

    def at_degree(self, degree: int) -> "Table":
        """The same rows, with products of the numeric columns up to `degree`."""
        return self._encoded(self.encoding.columns, degree)

    def for_design(self, design: Design) -> "Table":
        """The same rows, with the features that suit this use.

        A label that will be new has no weight to go by, so its column is left out. An identifier
        that will not be new says whose row it is, so its column comes in.
        """
        if design.name == self.design.name:
            return self._encoded(self._features())
        tested = {other.group_name for other in self.designs}
        names = [*self._features(), *(name for name in self._identifiers() if name in tested)]
        if isinstance(self.data.get(design.group_name or ""), Words):
            names = [name for name in names if name != design.group_name]
        return self._encoded(names)

    def check_testable(self) -> None:
        """Raise a `TableError` that says why, if the rows are too few for the test asked for."""
        log = Log()
        if len(self.y) < LEAST_ROWS:
            log.ask(
                f"There are only {len(self.y)} rows. Holding some out for a test, and "
                f"cross-validating on the rest, needs at least {LEAST_ROWS}."
            )
        else:
            self.target.check_classes(self.rows, log)
        log.raise_doubts()
        if not self.designs[0].can_test(self.y, self.target.model):
            roles = {c.name: "left out" for c in self.planned if c.role in ("group", "order")}
            log.ask(
                f"{self.designs[0].reason} But too few groups, times or early examples of each "
                "class are left to learn from, so no such test can be made.",
                {"Treat the rows as independent": {"group": False, "order": False, "roles": roles}},
            )
        log.raise_doubts()

    def folds(self) -> list[tuple[NDArray[np.int_], NDArray[np.int_]]]:
        """The rows to fit and to hold out in each round that chooses λ, as scikit-learn's `cv`."""
        plan = self.design.tuning_rounds(self.y, self.target.model)
        return [(np.flatnonzero(fitted), np.flatnonzero(held)) for fitted, held in plan]

    def split(self, degree: int = 1, seed: int = 0) -> tuple["Table", "Table"]:
        """Training rows and test rows, with products of the numeric columns up to `degree`.

        The test rows are a quarter, for the most demanding use: whole groups if there are groups,
        and the last if the order matters. The training rows alone decide which categories exist.
        """
        self.check_testable()
        quarter = self.testable[-1].quarter(self.y, self.target.model, seed)
        train, test = map(np.flatnonzero, quarter)
        columns = {name: self.data[name].take(train) for name in self.encoding.columns}
        encoding = Encoding.learn(columns, degree)
        return self._part(train, encoding), self._part(test, encoding)

    def read_like(
        self, path: str | PathLike[str], *, roles: dict[str, str] | None = None, **layout: Any
    ) -> NewRows:
        """The same features for every row of a second file, whose columns may come in any order.

        It takes the settings of `load_table` from `sheet` on, and inherits none.
        """
        path, reading = Path(path).expanduser(), Reading(**layout)
        features = {name: self.data[name] for name in self.encoding.columns}
        names = [name for d in self.designs for name in (d.group_name, d.order_name) if name]
        arranging = {name: self.data[name] for name in names}
        second = read_second_file(path, self.source, features, arranging, reading, roles or {})
        X = self.encoding.apply(second.columns, len(second.grid.rows))
        return NewRows(X, second, find_cautions(second.columns, features, self.encoding))

    @cached_property
    def _straight(self) -> "Table":
        return self.at_degree(1)

    def _features(self) -> list[str]:
        return [column.name for column in self.planned if column.is_feature]

    def _identifiers(self) -> list[str]:
        return [column.name for column in self.planned if column.names_subjects]

    def _encoded(self, names: list[str], degree: int | None = None) -> "Table":
        degree = self.encoding.degree if degree is None else degree
        if set(names) == set(self.encoding.columns) and degree == self.encoding.degree:
            return self
        columns = {name: self.data[name] for name in names}
        encoding = Encoding.learn(columns, degree)
        return replace(self, X=encoding.apply(columns, len(self.y)), encoding=encoding)

    def _part(self, rows: NDArray[np.int_], encoding: Encoding) -> "Table":
        planned = [column.take(rows) for column in self.planned]
        X = encoding.apply({c.name: c.data for c in planned if c.data}, len(rows))
        target = self.target.take(rows)
        return Table(X, self.rows[rows], target, encoding, planned, self.answers, [], self.source)

    def __repr__(self) -> str:
        m, n = self.X.shape
        size = f"{self.source.path.name}: {counted(m, 'row')}, {counted(n, 'feature')}"
        return "\n".join([size, *(f"- {note}" for note in self.notes)])
