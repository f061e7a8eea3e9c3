"""Reading a column of words, in which North, north and NORTH are one category."""

from collections import Counter
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from .cells import is_empty, key
from .grid import Grid
from .messages import named, quoted


@dataclass(frozen=True)
class Words:
    name: str
    labels: list[str]  # in alphabetical order, each in its commonest spelling
    codes: NDArray[np.int_]  # each row's place in `labels`, or -1 for an empty cell

    def take(self, rows: NDArray[np.int_]) -> "Words":
        return replace(self, codes=self.codes[rows])

    def present(self) -> list[str]:
        return [self.labels[code] for code in np.unique(self.codes) if code >= 0]


def read_words(grid: Grid, j: int, notes: list[str]) -> Words:
    name, cells = grid.names[j], grid.cells[:, j].tolist()
    counts = Counter(cells)
    spellings = sorted(counts, key=lambda cell: (-counts[cell], len(cell.encode())))
    # Among codes such as EU and SA, NA is one more.
    coded = len(spellings) > 2 and all(len(c) == 2 and c.isupper() for c in spellings if c)
    empty = [cell for cell in spellings if is_empty(cell) and not (coded and cell)]
    groups: dict[str, list[str]] = {}
    for cell in spellings:
        if cell not in empty:
            groups.setdefault(key(cell), []).append(cell)
    ordered = [groups[k] for k in sorted(groups)]
    code = {cell: k for k, group in enumerate(ordered) for cell in group}
    if merged := [" = ".join(group) for group in ordered if len(group) > 1]:
        notes.append(f"In {quoted(name)}, joined spellings of one category: {named(merged)}.")
    if any(empty):
        notes.append(f"In {quoted(name)}, read {named(filter(None, empty))} as empty.")
    return Words(name, [group[0] for group in ordered], np.array([code.get(c, -1) for c in cells]))
