"""What exports and spreadsheets put around a table: titles, row names, units, totals."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import islice, pairwise
from statistics import fmean, median

import numpy as np

from rplib.errors import InputError
from rplib.readers.reading import NothingLeftError, Reading
from rplib.readers.tables.numbers import is_blank, is_number, is_numeric, is_text, to_number
from rplib.readers.tables.table import TOP_ROWS, Table, fold
from rplib.wording import did_you_mean, listed, plural


def without_title(table: Table) -> Table:
    """Drops the title and the "key, value" rows that exports put above a table."""
    filled = table.top[:TOP_ROWS] != ""
    extents = filled.shape[1] - filled[:, ::-1].argmax(axis=1)
    usual = max(Counter(extents.tolist()).items(), key=lambda seen: (seen[1], seen[0]))[0]
    top = 0
    while top < len(extents) - 1 and _may_be_title(table, top):
        is_short = extents[top] < min(usual, 3)
        if extents[top] == usual - 1 and _has_row_names(table.rows(slice(top, None))):
            break
        # Split at its spaces, a title may be longer than the rows.
        is_prose = table.delimiter == " " and usual < extents[top] > extents[top + 1 :].max()
        if not (is_short or is_prose or _groups_columns(table.top[top : top + 3])):
            break
        top += 1
    return table.from_row(top).without_blanks() if top else table


def _may_be_title(table: Table, row: int) -> bool:
    first = table.top[row, 0]
    is_label = first in table.top[row + 1 : row + 3, 0].tolist()
    return any(map(str.isalpha, first)) and not is_label


def _groups_columns(rows: np.ndarray) -> bool:
    """Whether the first of three rows has a few headings above a whole header."""
    if len(rows) < 3 or (rows[0] != "").sum() > rows.shape[1] / 2:
        return False
    above, header, below = (
        [is_number(c) and not is_blank(c) for c in row] for row in rows.tolist()
    )
    return "" not in rows[1].tolist() and not any(above + header) and any(below)


def tidy_list(table: Table, reading: Reading) -> Table:
    """A table that starts with its header, as the header and the rows that `where` keeps."""
    if table.height > 1 and not table.top[0, -1]:
        table = table.without_blanks()
    if _has_row_names(table):
        cells = table.cells.copy()
        cells[0] = np.roll(cells[0], 1)
        table = table.with_cells(cells).noting("The first column has no header: it names the rows.")
    return where(table, reading)


def _has_row_names(table: Table) -> bool:
    """Whether the header lacks a first cell above a column of row names, as R writes it."""
    header, rows = table.top[0], table.top[1:]
    if table.width < 3 - table.quoted or header[-1] or not len(rows) or "" in header[:-1].tolist():
        return False
    rows = rows[rows[:, 0] != header[0]]
    names = rows[:, 0].tolist()
    if not names or "" in rows[:, -1].tolist():
        return False
    if all(name.isdecimal() and len(name) < 10 for name in names):
        counts_up = all(int(a) < int(b) or int(b) <= 1 for a, b in pairwise(names))
        return counts_up and (table.quoted or is_text(rows[:, 1]))
    is_distinct = len(set(names)) == len(names)
    is_measured = table.delimiter != "," and all(map(is_numeric, rows[:, 1:].T))
    return is_distinct and (table.quoted or is_measured) and len(names) > 1


def where(table: Table, reading: Reading) -> Table:
    """The header, and the rows that hold one of the wanted values in each named column."""
    keep = np.ones(table.height, dtype=bool)
    for name, values in reading.where.items():
        column = table.column(name)
        keep &= table.holds(column, values)
        if not keep[1:].any():
            raise NothingLeftError(f"no row is left with {listed(values)} in column {name!r}")
        if len(values) > 1 and not reading.is_part:
            present = table.coded(column)[0]
            for value in sorted(set(values) - set(present)):
                hint = did_you_mean(value, present[:10_000])
                error = InputError(f"no row has {value!r} in column {name!r}{hint}")
                others = [each for each in values if each != value]
                raise error.assuming(where={**reading.where, name: others})
    keep[0] = True
    return table.rows(keep) if reading.where else table


def without_repeated_header(table: Table, column: int = 0) -> Table:
    """Drops the headers of files that were joined. `column` is one with few distinct cells."""
    title, texts = fold(table.top[0, column]), table.source.coded(int(table.column_numbers[column]))
    first = table.top[0, column]
    spellings = (text for text in texts[0] if abs(len(text) - len(first)) < 3)
    same = {first, f"\ufeff{first}", first.lower(), first.upper(), first.title()}
    same |= {text for text in islice(spellings, 1000) if fold(text) == title}
    suspects = np.flatnonzero(table.holds(column, same))[1:]
    header = list(map(fold, table.top[0].tolist()))
    rows = table.rows(suspects).cells.tolist()
    verdicts = {row: list(map(fold, row)) == header for row in set(map(tuple, rows))}
    repeats = suspects[[verdicts[tuple(row)] for row in rows]]
    if not len(repeats):
        return table
    note = f"Skipped {plural(len(repeats), 'repeated header')}."
    return table.rows(np.delete(np.arange(table.height), repeats)).noting(note)


def without_units(table: Table) -> Table:
    """Drops a row below the header that names no item and holds no number."""
    if table.height < 3 or any(is_number(cell) and not is_blank(cell) for cell in table.row(1)):
        return table
    units = [cells[1] for cells in table.top.T if is_numeric(cells[2:])]
    # An item whose numbers are all mistyped has a name.
    names = [cells[1] for cells in table.top.T if not is_numeric(cells[2:])]
    if not all(fold(name) in ("", "unit", "units") or name[0] in "([" for name in names):
        return table
    if not units or (not names and all(map(is_blank, units))):
        return table
    note = f"Line {table.line(1)} was skipped as a row of units."
    return table.rows(np.delete(np.arange(table.height), 1)).noting(note)


def refuse_unnamed_columns(table: Table) -> None:
    """Refuses a row that is longer than the header: most often, a separator lacks quotes."""
    extent = max((i for i, title in enumerate(table.top[0].tolist()) if title), default=0) + 1
    if extent < table.width:
        long = np.flatnonzero((table.columns(slice(extent, None)).cells != "").any(axis=1))
        if len(long):
            raise InputError(
                f"the row has more cells than the {extent} that the header names; "
                "put quotes around a cell that holds the separator",
                line=table.line(long[0]),
            )


Summary = Callable[[list[float]], float]

_TOTALS = ("total", "totals", "grandtotal", "sum", "all", "overall")
_SUMMARIES: dict[str, Summary] = {
    **dict.fromkeys(_TOTALS, sum),
    **dict.fromkeys(("average", "averages", "avg", "mean", "leagueaverage"), fmean),
    "median": median,
}
_MOST_ROWS = 3


def is_total(title: str) -> bool:
    return fold(title) in _TOTALS


def sums_up(cells: np.ndarray) -> bool:
    """Whether the last row holds each column's sum. A cell without a digit counts as 0."""
    for mark in ".,":
        numbers = [[to_number(cell, mark) for cell in row] for row in cells.tolist()]
        values = np.array(numbers, dtype=float)
        if not any(map(str.isdigit, "".join(cells[np.isnan(values)].tolist()))):
            sums = np.nansum(values[:-1], axis=0)
            return bool(np.allclose(sums, values[-1], rtol=1e-6, atol=0))
    return False


def without_totals(table: Table) -> Table:
    """Drops last rows that are called Total or Average and are so; an item may have such a name."""
    for first in range(max(table.height - _MOST_ROWS, 2), table.height):
        rows = range(first, table.height)
        if all(_summary_named(table, row) for row in rows) and all(
            any(_sums_up(table, first, row, mark) for mark in ".,") for row in rows
        ):
            kept = table.rows(slice(first))
            for row in rows:
                kind = "totals" if _summary_named(table, row) is sum else "averages"
                kept = kept.noting(f"Line {table.line(row)} was skipped as a row of {kind}.")
            return kept
    return table


def _summary_named(table: Table, row: int) -> Summary | None:
    return next(filter(None, (_SUMMARIES.get(fold(cell)) for cell in table.row(row))), None)


def _sums_up(table: Table, end: int, row: int, mark: str) -> bool:
    """Whether most numbers in `row` are what its title says of the rows before `end`."""
    summary, verdicts = _summary_named(table, row), []
    tolerance = 1e-3 if summary is sum else 2e-2  # An average is shown rounded.
    for column in table.cells.T:
        if summary and (stated := to_number(column[row] or "?", mark)):
            cells = (to_number(cell or "?", mark) for cell in column[1:end].tolist())
            parts = [part for part in cells if part is not None and not math.isnan(part)]
            verdicts.append(math.isclose(summary(parts or [0]), stated, rel_tol=tolerance))
    return sum(verdicts) > len(verdicts) / 2


def without_comments(table: Table) -> Table:
    """The rows below a title, or below lines that start with # or %."""
    is_comment = [cell.startswith(("#", "%")) for cell in table.top[:, 0].tolist()]
    first = is_comment.index(False) if False in is_comment else 0
    return without_title(table.from_row(first).without_blanks() if first else table)
