"""Long lists of text cells, kept so that a column which nobody reads costs next to nothing."""

from collections.abc import Iterable, Iterator
from itertools import chain, compress, zip_longest

import numpy as np

from rplib.readers.tables.sources import TEXT, Coded, Source, distinct_values
from rplib.readers.tables.table import Batch, Table, check_size

BETWEEN = "\0"


class Packed(Source):
    """Each lot of rows is one string a column, with BETWEEN between its cells."""

    def __init__(self, lots: list[list[str]], lines: list[np.ndarray]):
        super().__init__(np.concatenate(lines), max(map(len, lots)))
        self.lots, self.starts = lots, np.cumsum([0, *map(len, lines)])

    def cells(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        lot = np.searchsorted(self.starts, rows, side="right") - 1
        sizes = np.diff(self.starts) * (np.bincount(lot, minlength=len(self.lots)) > 0)
        at = (np.cumsum(sizes) - sizes)[lot] + rows - self.starts[lot]
        grid = np.zeros((len(rows), len(columns)), dtype=TEXT)
        for position, column in enumerate(columns.tolist()):
            cells = map(str.strip, self._column(column, np.flatnonzero(sizes).tolist()))
            grid[:, position] = np.array(list(cells), dtype=object)[at]
        return grid

    def _encode(self, column: int) -> Coded:
        texts, codes = distinct_values(self._column(column, range(len(self.lots))))
        return list(map(str.strip, texts)), codes

    def _column(self, column: int, lots: Iterable[int]) -> Iterator[str]:
        return chain.from_iterable(
            self.lots[lot][column].split(BETWEEN)
            if column < len(self.lots[lot])
            else [""] * int(self.starts[lot + 1] - self.starts[lot])
            for lot in lots
        )


def packed_table(batches: Iterable[Batch]) -> Table:
    """As `Table.of_batches`, for cells without BETWEEN."""
    lots, lines, height, filled = [], [], 0, set[int]()
    for numbers, rows in batches:
        kept = list(map(str.strip, map("".join, rows)))
        if not all(kept):
            numbers, rows = list(compress(numbers, kept)), list(compress(rows, kept))
        if rows:
            lots.append(list(map(BETWEEN.join, zip_longest(*rows, fillvalue=""))))
            lines.append(np.asarray(numbers))
            height += len(rows)
            new = set(range(len(lots[-1]))) - filled
            filled |= {column for column in new if lots[-1][column].replace(BETWEEN, "").strip()}
            check_size(height, max(len(lots[-1]), len(filled)))
    if not lots:
        return Table.of_batches([])
    return Table.of(Packed(lots, lines)).columns(sorted(filled))
