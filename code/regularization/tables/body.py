"""Telling the rows of data from the units, headings, totals and footnotes among them."""

import re
from collections import Counter

from .cells import is_empty_number, key
from .files import Row
from .header import TOP, Pattern, comes_again, filled
from .messages import TableError, counted, in_rows, named
from .numerals import numeral

_TOTAL = re.compile(r"(.+ |sub-?)?totals?( ?\(.*\))?:?", re.IGNORECASE)
_SUMMARY = re.compile(
    r"(totals? .+|totale|sum|summe|somme|suma|gesamt|average|avg|mean|median|min|max|count"
    r"|minimum|maximum|st(d|\.) ?dev|sd|合计|合計|итого)( ?\(.*\))?[:.]?",
    re.IGNORECASE,
)
_FOOTNOTE = re.compile(r"(sources?|notes?) ?:|[*†#]+ ", re.IGNORECASE)


def data_rows(rows: list[Row], header: Row | None, pattern: Pattern, notes: list[str]) -> list[Row]:
    """Of the rows below the header, those that are examples."""
    skipped: dict[str, list[Row]] = {}
    labels = Counter(map(_label, rows))
    kept, at_foot = [], True
    for row in reversed(rows):
        if header and row.cells == header.cells:
            reason = "a repeat of the header"
        elif all(map(is_empty_number, row.cells)):
            reason = "holding no values"
        elif _is_remark(row, pattern, at_foot):
            reason = "a heading or footnote"
        elif _is_summary(row, pattern, at_foot, repeated=labels[_label(row)] > 1):
            reason = "a total or summary"
        elif header and row is rows[0] and _is_units(row, rows[1:TOP], pattern):
            reason = "units or more of the header"
        else:
            kept.append(row)
            at_foot = False
            continue
        skipped.setdefault(reason, []).append(row)
    for reason, group in reversed(skipped.items()):
        where = in_rows(row.number for row in reversed(group))
        notes.append(f"Skipped {where} as {reason}: {named(map(_label, reversed(group)), 3)}.")
    kept.reverse()
    _check_lengths(kept, header)
    return kept


def _label(row: Row) -> str:
    return next(filter(None, row.cells))


def _is_remark(row: Row, pattern: Pattern, at_foot: bool) -> bool:
    label = _label(row)
    if filled(row) == 1 and pattern.width > 1 and not (numeral(label) or is_empty_number(label)):
        return at_foot or pattern.width > 2
    split_sentence = len(row.cells) < pattern.width and pattern.is_all_words(row)
    return at_foot and (split_sentence or bool(_FOOTNOTE.match(label)))


def _is_summary(row: Row, pattern: Pattern, at_foot: bool, repeated: bool) -> bool:
    label = _label(row)
    if not (_TOTAL.fullmatch(label) or (at_foot and _SUMMARY.fullmatch(label))):
        return False
    if repeated and filled(row) >= pattern.width and not key(label).startswith("sub"):
        return False  # "Average" or "Total" is one of the column's categories
    others = list(filter(None, row.cells))[1:]
    return all(numeral(cell) or is_empty_number(cell) for cell in others)


def _is_units(row: Row, below: list[Row], pattern: Pattern) -> bool:
    """Whether the row goes with the header, and is not an example with a stray word in it."""
    said = sum(not is_empty_number(cell) for cell in row.cells)
    enough = pattern.words(row) > 1 or said == 1
    return pattern.is_all_words(row) and enough and not comes_again(row, below)


def _check_lengths(rows: list[Row], header: Row | None) -> None:
    """A row with a cell too many or too few would put its values in the wrong columns."""
    if not rows:
        return
    usual = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    expected = len(header.cells) if header else usual
    for number, cells in rows:
        if len(cells) not in (usual, expected) or any(cells[expected:]):
            raise TableError(
                f"Row {number} has {counted(len(cells), 'cell')}, but "
                f"{'the header has' if header else 'most rows have'} {expected}: "
                f"{named(cells, 12)}. Give it one cell for each column, and put quotation marks "
                "round a cell that holds the separator. If the cells are split in the wrong "
                'places, name the separator, such as separator=";".'
            )
