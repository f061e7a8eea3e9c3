"""A file's cells as text. The csv module splits text files, and calamine reads workbooks."""

import csv
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from .cells import tidy
from .limits import check_file
from .messages import TableError

WORKBOOKS = (".xlsx", ".xlsm", ".xls")
SEPARATORS = "\t;|,"  # a comma comes last, since it may be a decimal mark


class Row(NamedTuple):
    number: int  # as a spreadsheet shows it
    cells: list[str]


@dataclass(frozen=True)
class Sheet:
    name: str
    rows: list[Row]  # all but the empty ones
    separator: str | None = None


def read_sheets(path: Path, encoding: str, separator: str | None) -> list[Sheet]:
    """Every visible sheet that holds something. A text file is one sheet."""
    if not path.is_file():
        raise TableError(
            f"There is no file {path.resolve()}. Put it in that folder, or give its full path."
        )
    check_file(path.name, size=path.stat().st_size)
    try:
        is_workbook = path.suffix.lower() in WORKBOOKS
        sheets = list(_workbook(path)) if is_workbook else [_text(path, encoding, separator)]
    except UnicodeError:
        raise TableError(
            f'{path.name} is not {encoding} text. Save it as "CSV UTF-8" or as .xlsx, or name its '
            'encoding: encoding="cp1252" for CSV from Excel in western Europe and the Americas, '
            'encoding="utf-16" for its "Unicode Text".'
        ) from None
    except csv.Error as error:
        raise TableError(
            f"{path.name} could not be split into columns ({error}). Its rows may differ in "
            'length. Add separator="," or separator=";" to be shown the first faulty row.'
        ) from None
    except (CalamineError, zipfile.BadZipFile) as error:
        raise TableError(
            f"{path.name} could not be opened as a workbook ({error}). Save it again as .xlsx, "
            "with no password. If it is really text, rename it to end in .csv."
        ) from None
    if not any(sheet.rows for sheet in sheets):
        raise TableError(f"{path.name} is empty. Save the table again, with a row per example.")
    return [sheet for sheet in sheets if sheet.rows]


def middle(count: int) -> slice:
    """Which of a table's first rows are likeliest to be data, and no title or footnote."""
    return slice(count // 2 if count > 2 else count - 1, count - count // 5)


def _text(path: Path, encoding: str, separator: str | None) -> Sheet:
    with path.open(encoding=encoding, newline="") as file:
        separator = separator or _sniff(file)
        file.seek(0)
        widths = [line.count(separator) + 1 for line in file]
        check_file(path.name, rows=len(widths), cells=sum(widths))
        file.seek(0)
        lines = (line.removeprefix("\ufeff") for line in file)
        records = csv.reader(lines, delimiter=separator, skipinitialspace=True)
        return Sheet(path.name, _rows(_closed(records, separator)), separator)


def _sniff(lines: Iterable[str]) -> str:
    """The library's guess, from rows of data: it is misled by titles and by what quotes hold."""
    text = re.sub(r"\"[^\"]*\"|'", "x", "".join(islice(lines, 80)))
    top = [line for line in text.splitlines() if set(line) & set(SEPARATORS)]
    top = [line for line in top if line.strip(SEPARATORS + " ")]
    sniffer = csv.Sniffer()
    sniffer.preferred = list(SEPARATORS)
    return sniffer.sniff("\n".join(top[middle(len(top))]) or ",", SEPARATORS).delimiter


def _closed(records: Iterable[list[str]], separator: str) -> Iterator[list[str]]:
    """The same records, unless a quotation mark left open has swallowed whole rows."""
    for number, cells in enumerate(records, start=1):
        later = "".join(cells).splitlines()[1:]
        if later and later[0].count(separator) >= max(len(cells) - 1, 1):
            raise TableError(f'Row {number} opens a quotation mark (") and does not close it.')
        yield cells


def _workbook(path: Path) -> Iterator[Sheet]:
    if path.suffix.lower() != ".xls":
        with zipfile.ZipFile(path) as archive:
            check_file(path.name, size=sum(part.file_size for part in archive.infolist()))
    with CalamineWorkbook.from_path(path) as book:
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=True)
                height, width = sheet.total_height + 1, sheet.total_width + 1
                check_file(path.name, rows=height, cells=height * width)
                values = sheet.to_python(skip_empty_area=False)
                # A cell merged downwards speaks for each of its rows.
                for (top, j), (bottom, _) in sheet.merged_cell_ranges:
                    for row in values[top + 1 : bottom + 1]:
                        row[j : j + 1] = values[top][j : j + 1]
                yield Sheet(about.name, _rows(list(map(_as_text, row)) for row in values))


def _as_text(value: object) -> str:
    if not isinstance(value, float):
        return str(value)
    text = repr(value).removesuffix(".0")
    return text + "0" if text[-4:-3] == "." else text  # 1.2340 cannot be taken for thousands


def _rows(records: Iterable[list[str]]) -> list[Row]:
    rows = (Row(number, tidy(cells)) for number, cells in enumerate(records, start=1))
    return [row for row in rows if any(row.cells)]
