"""The row of totals that a spreadsheet's author adds below the data."""

import math

from rplib.readers.tables.numbers import to_number
from rplib.readers.tables.table import Table, fold

_TITLES = ("total", "totals", "grandtotal", "sum", "all", "overall")


def is_total(title: str) -> bool:
    return fold(title) in _TITLES


def without_totals(table: Table) -> Table:
    """Drops a last row that is called Total and does add up; an item may have that name too."""
    if table.height < 3 or not any(map(is_total, table.row(-1))):
        return table
    if not any(_adds_up(table, mark) for mark in ".,"):
        return table
    return table.rows(slice(-1)).noting(f"Line {table.line(-1)} was skipped as a row of totals.")


def _adds_up(table: Table, mark: str) -> bool:
    verdicts = []
    for column in table.cells[1:].T:
        if total := to_number(column[-1] or "?", mark):
            parts = (to_number(cell, mark) or 0.0 for cell in column[:-1].tolist())
            added = sum(part for part in parts if not math.isnan(part))
            verdicts.append(math.isclose(added, total, rel_tol=1e-3))
    return sum(verdicts) > len(verdicts) / 2
