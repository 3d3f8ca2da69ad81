"""The rows of totals and averages that a spreadsheet's author adds below the data."""

import math
from collections.abc import Callable
from statistics import fmean, median

from rplib.readers.tables.numbers import to_number
from rplib.readers.tables.table import Table, fold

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
