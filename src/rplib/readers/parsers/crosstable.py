"""Tournament crosstables: numbered opponents, standings beside the results, and half points."""

import re

import numpy as np

from rplib.readers.tables.numbers import is_blank, is_number, is_text
from rplib.readers.tables.table import Table, fold
from rplib.wording import listed

MOST_PLAYERS = 500
STANDINGS = ("pts", "points", "score", "rank", "place", "pos", "rating", "rtg", "elo", "sb", "tb")
_GAMES = re.compile(r"[01½=]( ?[01½=])*")


def with_named_opponents(table: Table) -> Table:
    """Where columns 1 to n stand for the n rows, the names and those columns alone."""
    size, header = table.height - 1, table.header
    if size < 2 or "1" not in header:
        return table
    start = header.index("1")
    results = list(range(start, start + size))
    names = [column for column in range(start) if is_text(table.top[1:, column])]
    if not names or any(map(is_number, filter(None, header[:start]))):
        return table
    if header[start : start + size + 1] not in (
        [str(number + 1) for number in range(size)] + more
        for more in ([], [title for title in header[start + size :][:1] if not title.isdecimal()])
    ):
        return table
    if any(re.search("[1-9½]", cell) for cell in table.cells[1:, results].diagonal().tolist()):
        return table
    titled = [column for column in names if fold(header[column]) in ("name", "player", "team")]
    kept = [(titled or names)[0], *results]
    cells = table.cells[:, kept]
    cells[0, 1:] = cells[1:, 0]
    table = table.with_cells(cells).noting("The numbered columns stand for the rows, in order.")
    others = [title for column, title in enumerate(header) if title and column not in kept]
    return table.noting(f"Not taken as items: {listed(others)}.") if others else table


def from_names_on(table: Table) -> Table:
    """Drops the places or numbers that stand before the column with the opponents' names."""
    for column in range(1, min(3, table.width - table.height + 1)):
        names = set(table.top[1:, column].tolist())
        if (
            len(names) > 1
            and is_text(table.top[1:, column])
            and names <= set(table.top[0].tolist())
        ):
            note = f"Not taken as items: {listed(table.header[:column])}."
            return table.columns(slice(column, None)).noting(note)
    return table


def add_up_games(cells: np.ndarray) -> None:
    """Where there are half points, rewrites "1 ½" as its sum and a pair that never met as 0."""
    if len(cells) > MOST_PLAYERS:
        return
    cells[cells == "1/2"] = "½"
    if not (np.strings.find(cells, "½") >= 0).any():
        return
    written = set(cells.ravel().tolist())
    has_several = any(
        _GAMES.fullmatch(c) and (" " in c or (c[:1] in "0½" and len(c) > 1)) for c in written
    )
    for cell in written:
        if _GAMES.fullmatch(cell) and (has_several or len(cell) == 1):
            cells[cells == cell] = str(cell.count("1") + (cell.count("½") + cell.count("=")) / 2)
    blank = np.vectorize(is_blank)(cells)
    cells[blank & blank.T] = "0"
