"""Reading one handed-in file: its predictions, its claim, and the codes of its rows."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..tables.messages import Log, TableError, counted, named, quoted
from ..tables.reading.cells import is_empty_number, key
from ..tables.reading.files import WORKBOOKS
from ..tables.reading.grid import Grid, Reading, read_grid
from ..tables.reading.numerals import numeral, size
from .errors import AssignmentError, reworded
from .solutions import Solution
from .tasks import CLAIM, CODE, WITHHELD, Task
from .traps import TO_PREDICT

SUFFIXES = (".csv", ".tsv", ".txt", *WORKBOOKS)
MOST_BYTES = 10_000_000  # over ten times the largest file to predict
LARGEST = 1e100  # so that a square stays finite

_PREDICTED = re.compile(r"\b(pred(ict\w*|s)?|forecasts?|y ?(hat|pred))\b")
_CLAIMED = re.compile(r"\b(claim\w*|rmse|typical miss)\b|^(expected )?error$")


@dataclass(frozen=True)
class Submission(Solution):
    notes: list[str]  # for the student, on how the file was read


def open_table(path: Path) -> Grid:
    """The file's cells, as text. Nothing in it is run."""
    if path.suffix.lower() not in SUFFIXES:
        raise AssignmentError(f"{path.name} is not a CSV file or an Excel workbook.")
    log = Log()
    try:
        if path.stat().st_size > MOST_BYTES:
            raise AssignmentError(
                f"{path.name} holds over {MOST_BYTES:,} bytes. Keep fewer columns."
            )
        grid = read_grid(path, [CODE], Reading(), log, every_row=True)
        log.raise_doubts()
    except TableError as error:
        raise reworded(error, path.name) from None
    except OSError as error:
        raise AssignmentError(f"{path.name} could not be opened ({error.strerror}).") from None
    return grid


def code_column(grid: Grid, codes: set[str]) -> list[str]:
    """The cells of the column that holds most of these codes, or none if no column has any."""
    # A number is no code, and most columns of a wide table can be passed over at a glance.
    worded = (cells for cells in grid.cells.T.tolist() if any(map(str.isalpha, cells[:20])))
    columns = [[cell.upper() for cell in cells] for cells in worded]
    best = max(columns, key=lambda cells: len(codes.intersection(cells)), default=[])
    return best if codes.intersection(best) else []


def read_submission(grid: Grid, task: Task) -> Submission:
    """The predictions, in the order of the rows to predict, and the claim."""
    notes: list[str] = []
    j = _prediction_column(grid, task)
    values = [_number(grid, i, j) for i in _places(grid, task, notes)]
    return Submission(np.array(values), _claim(grid, notes), notes)


def _prediction_column(grid: Grid, task: Task) -> int:
    """The one column that says that it predicts, or is named as the target, or is alone."""
    target = task.trap.target
    filled = {j: key(name) for j, name in enumerate(grid.names) if any(grid.cells[:, j])}
    others = {j: name for j, name in filled.items() if not _CLAIMED.search(name)}
    found = [j for j, name in others.items() if _PREDICTED.search(name)]
    found = found or [j for j, name in others.items() if name == target]
    if not found and len(grid.names) <= len([CODE, "predictions", CLAIM]):
        given = task.rows.numbers
        found = [j for j in others if others[j] not in given and numeral(grid.cells[-1, j])]
    if len(found) > 1:
        raise AssignmentError(
            f"{grid.file} has several columns that could be the predictions: "
            f'{named(grid.names[j] for j in found)}. Keep one, headed "predicted {target}".'
        )
    if not found:
        raise AssignmentError(f'{grid.file} has no filled column headed "predicted {target}".')
    return found[0]


def _places(grid: Grid, task: Task, notes: list[str]) -> list[int]:
    """Where each row to predict stands in the file."""
    wanted, given = task.codes[WITHHELD], code_column(grid, set(task.codes))
    if not given:
        headed = grid.matches(CODE)
        if headed and any(map(str.isalpha, grid.cells[:, headed[0]])):
            raise AssignmentError(f"The codes in {grid.file} are not those of the rows to predict.")
        if len(grid.rows) != TO_PREDICT:
            raise AssignmentError(
                f'{grid.file} has no column "{CODE}", and {counted(len(grid.rows), "row")} in '
                f"place of {TO_PREDICT}."
            )
        notes.append(f'There is no column "{CODE}", so the rows were taken in the order given.')
        return list(range(TO_PREDICT))

    counts = Counter(given)
    for problem, codes in [
        ("lacks", [code for code in wanted if not counts[code]]),
        ("repeats", [code for code in wanted if counts[code] > 1]),
    ]:
        if codes:
            raise AssignmentError(
                f"{grid.file} {problem} {len(codes)} of the {TO_PREDICT} rows to predict: "
                f"{named(codes, 3)}."
            )
    places = [given.index(code) for code in wanted]
    if places != sorted(places):
        notes.append("The rows were in another order, and were matched by their codes.")
    return places


def _claim(grid: Grid, notes: list[str]) -> float | None:
    """The one number under a heading for the claim. If there is none, a note says why."""
    columns = [j for j, name in enumerate(grid.names) if _CLAIMED.search(key(name))]
    cells = [(i, j) for j in columns for i in range(len(grid.rows))]
    try:
        claims = {_number(grid, *at) for at in cells if not is_empty_number(grid.cells[at])}
    except AssignmentError as error:
        notes.append(f"The claim could not be read. {error}")
        return None
    if len(claims) == 1 and min(claims) >= 0:
        return claims.pop()
    if not claims:
        notes.append(f'No error is claimed: that needs a number in a column headed "{CLAIM}".')
    else:
        found = named(f"{claim:g}" for claim in sorted(claims))
        notes.append(f"The claim must be one number, 0 or more, but the file has {found}.")
    return None


def _number(grid: Grid, i: int, j: int) -> float:
    """A cell's value. No target reaches 1,000, so the comma of 1,234 is a decimal mark."""
    cell = grid.cells[i, j]
    form = numeral(cell)
    if form and cell[form.unit] != "%":
        mark = "," if "," in form.marks and "." not in cell[form.digits] else form.marks[0]
        digits = re.sub(rf"[^\deE+\-{mark}]", "", cell[form.digits]).replace(mark, ".")
        if (value := size(digits)) < LARGEST:
            return -value if form.negative else value
    raise AssignmentError(
        f"Row {grid.rows[i]} of {grid.file} has {quoted(cell) if cell else 'nothing'} under "
        f"{quoted(grid.names[j])}, where a number belongs."
    )
