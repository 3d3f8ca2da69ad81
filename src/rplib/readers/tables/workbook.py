"""One sheet of an xlsx workbook as a table."""

import datetime
import io
import warnings
from collections.abc import Iterator
from typing import Any

import openpyxl

from rplib.data.names import positions
from rplib.errors import InputError
from rplib.readers.tables.table import Table, check_size
from rplib.wording import listed


def parse_workbook(content: bytes, sheet: str | None = None) -> Table:
    """The named sheet, or else the first that holds a table."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They concern styles, not values.
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=computed)
                for computed in (True, False)
            )
            titles = [each.title for each in values.worksheets]
            title = _choose(values, titles, sheet)
            table = Table.of_rows(_rows(values[title], formulas[title]))
    except InputError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged workbook.
        raise InputError(f"a damaged xlsx workbook ({error})") from None
    if len(titles) > 1 and sheet is None:
        return table.noting(
            f"Sheet {title!r} of {listed(titles)} was read; the option sheet chooses another."
        )
    return table


def _choose(book: Any, titles: list[str], wanted: str | None) -> str:
    if wanted is not None:
        return titles[positions([wanted], titles, what="sheet")[0]]
    for title in titles:
        rows = book[title].iter_rows(max_row=50, max_col=50, values_only=True)
        is_table = sum(len(row) - row.count(None) > 1 for row in rows) > 1
        if is_table and book[title].sheet_state == "visible":
            return title
    return titles[0]


def _rows(values: Any, formulas: Any) -> Iterator[tuple[int, list[str]]]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs state a wrong size, which would cut rows off.
    rows = zip(values.values, formulas.values, strict=True)
    for line, (row, written) in enumerate(rows, 1):
        check_size(line, 0)  # Empty rows never reach the table's own check.
        if row.count(None) != written.count(None):
            raise InputError(
                "a formula has no saved value; save the file from a spreadsheet program", line=line
            )
        cells = [_cell_text(value) for value in row]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield line, cells


def _cell_text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.date().isoformat()
    return "" if value is None else str(value)
