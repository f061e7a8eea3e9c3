"""The table inside a file: named columns of text, and the number of each row."""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from .body import data_rows
from .cells import key
from .files import Sheet, read_sheets
from .header import Pattern, header_by_looks, header_naming
from .messages import TableError, in_rows, named, quoted


@dataclass(frozen=True)
class Grid:
    file: str
    header: list[str] | None  # as written, so perhaps with gaps and repeats
    names: list[str]  # all different
    rows: NDArray[np.int_]
    cells: NDArray[np.object_]
    separator: str | None

    def matches(self, name: str) -> list[int]:
        """The columns of that name: those spelled just so, or else those in another case."""
        if name in self.names:
            return [self.names.index(name)]
        return [j for j, other in enumerate(self.names) if key(other) == key(name)]

    def find(self, column: str | int, role: str) -> int:
        count = len(self.names)
        if isinstance(column, int | np.integer):
            found = [int(column) % count] if -count <= column < count else []
        else:
            found = self.matches(str(column))
        if len(found) == 1:
            return found[0]
        columns = f"Its columns are {named(self.names, 60)}."
        if self.header is None:
            columns = f"It has no header, and its first row is {named(self.cells[0], 12)}."
        raise TableError(
            f"{self.file} has {'more than one' if found else 'no'} column {column!r} ({role}). "
            f"{columns} You can give a position from 0 to {count - 1}, or -1 for the last."
        )

    def take(self, keep: NDArray[np.bool_]) -> "Grid":
        return replace(self, rows=self.rows[keep], cells=self.cells[keep])


def read_grid(
    path: Path,
    wanted: Collection[str],
    notes: list[str],
    sheet: str | None,
    encoding: str,
    separator: str | None,
) -> Grid:
    """`wanted` holds any column names that are known, which help to find the sheet and header."""
    chosen = _choose(read_sheets(path, encoding, separator), wanted, sheet, notes)
    rows, pattern = chosen.rows, Pattern.of(chosen.rows)
    at = header_naming(rows, pattern, wanted)
    if at is None:
        at = header_by_looks(rows, pattern)
    if at is None:
        starts = (i for i, row in enumerate(rows) if pattern.numbers(row) or pattern.is_wide(row))
        header, start = None, next(starts, 0)
        above = rows[:start]
        notes.append("Found no header, so the columns go by position, counting from 0.")
    else:
        header, start, above = rows[at], at + 1, rows[:at]
    if above:
        notes.append(f"Skipped {in_rows(row.number for row in above)}, above the table.")
    body = data_rows(rows[start:], header, pattern, notes)
    if not body:
        raise TableError(f"{path.name} has no rows of data. It needs a row for each example.")

    lines = [header.cells if header else [], *(row.cells for row in body)]
    cells = np.full((len(lines), max(map(len, lines))), "", dtype=object)
    for i, line in enumerate(lines):
        cells[i, : len(line)] = line
    used = [j for j, column in enumerate(cells.T) if any(column)]
    cells = cells[:, used[0] : used[-1] + 1]  # without the margins
    written, numbers = list(cells[0]), np.array([row.number for row in body])
    names = _distinct(written, notes)
    return Grid(path.name, written if header else None, names, numbers, cells[1:], chosen.separator)


def _choose(
    sheets: list[Sheet], wanted: Collection[str], name: str | None, notes: list[str]
) -> Sheet:
    if name is not None:
        found = [sheet for sheet in sheets if key(sheet.name) == key(str(name))]
    elif len(sheets) == 1:
        return sheets[0]
    else:
        found = [s for s in sheets if header_naming(s.rows, Pattern.of(s.rows), wanted) is not None]
    if len(found) != 1:
        raise TableError(
            f"Say which sheet to read, as in sheet={(found or sheets)[0].name!r}. "
            f"The sheets that hold something are {named((sheet.name for sheet in sheets), 30)}."
        )
    notes.append(f"Read the sheet {quoted(found[0].name)}.")
    return found[0]


def _distinct(written: list[str], notes: list[str]) -> list[str]:
    names, seen, taken = [], Counter[str](), set(written)
    for j, name in enumerate(written):
        base = unique = name or f"column {j}"
        while seen[unique] or (unique != name and unique in taken):
            seen[base] += 1
            unique = f"{base} ({seen[base]})"
        if name and unique != name:
            notes.append(f"Another column is also headed {quoted(name)}: it is {quoted(unique)}.")
        seen[unique] += 1
        names.append(unique)
    return names
