"""Which columns cannot serve as features: dates, identifiers and free text."""

import re

import numpy as np

from .categories import Words
from .cells import is_date
from .quantities import Numbers, Written

DATE, IDENTIFIER = "dates or times", "an identifier or free text"

_DATE_NAME = re.compile(r"\b(date|datum|fecha|timestamp)\b|\b(on|at)$")
_ID_NAME = re.compile(r"\b(id|uid|identifier)$|^id\b")
_SERIAL_NAME = re.compile(r"^(index|row|row names?|#|unnamed: \d+)$|\b(no|nr|number|ref)\.?$")


def holds_dates(column: Written) -> bool:
    dates = [k for k in column.words if is_date(column.examples[k])]
    return bool(
        2 * column.counts[dates].sum() > len(column.cells) - column.counts[column.empty].sum()
    )


def unusable(column: Numbers | Words, header: str | None) -> str | None:
    """Why the column is no feature, if it is not. `header` is None in a file that has none."""
    if isinstance(column, Words):
        nearly_all_differ = len(column.labels) > max(2, 0.8 * np.count_nonzero(column.codes >= 0))
        return IDENTIFIER if nearly_all_differ else None
    values = column.values[~np.isnan(column.values)]
    if header is None or column.unit or not len(values):
        return None
    name = re.sub(r"(?<=[a-z])(?=[A-Z])|_", " ", header).lower()
    # A spreadsheet counts days from 1900, so 1954 to 2064 is 20,000 to 60,000.
    as_days, as_digits = (20_000, 60_000), (19_000_101, 21_001_231)
    if _DATE_NAME.search(name) and any(
        low <= values.min() and values.max() <= high for low, high in (as_days, as_digits)
    ):
        return DATE
    # Years, doses and areas may all differ or count up too, so the name must agree.
    if (values % 1).any():
        return None
    all_differ = len(np.unique(values)) == len(values)
    counter = counts_up(column) and (not name or name.endswith("id"))
    serial = all_differ and _SERIAL_NAME.search(name)
    return IDENTIFIER if counter or serial or _ID_NAME.search(name) else None


def counts_up(column: Numbers) -> bool:
    """Whether the values rise by 1, but for a few gaps where rows have gone."""
    steps = np.diff(column.values)
    return bool(len(steps) > 2 and (steps > 0).all() and np.median(steps) == 1)
