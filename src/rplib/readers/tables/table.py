"""A grid of text cells that remembers the line of each row."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, islice

import numpy as np
from numpy.dtypes import StringDType

from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_limit
from rplib.wording import did_you_mean, listed

TEXT = StringDType()
TOP_ROWS = 30
_ROWS_AT_ONCE = 256


@dataclass(frozen=True, eq=False)
class Table:
    """Trimmed cells without blank rows or columns. `delimiter` is None where there was none."""

    cells: np.ndarray
    lines: np.ndarray
    delimiter: str | None = None
    notes: tuple[str, ...] = ()

    @classmethod
    def of_rows(
        cls, rows: Iterable[tuple[int, list[str]]], delimiter: str | None = None
    ) -> "Table":
        """A table from (line, cells) pairs, with short rows padded."""
        blocks, lines, height, width = [], [], 0, 0
        remaining = iter(rows)
        while batch := list(islice(remaining, _ROWS_AT_ONCE)):
            numbers, cells = zip(*batch, strict=True)
            lengths = set(map(len, cells))
            height, width = height + len(cells), max(width, *lengths)
            check_size(height, width)
            if lengths != {width}:
                cells = tuple(row + [""] * (width - len(row)) for row in cells)
            block = np.array(list(map(str.strip, chain.from_iterable(cells))), dtype=TEXT)
            blocks.append(block.reshape(-1, width))
            lines.append(np.array(numbers))
        grid = np.zeros((height, width), dtype=TEXT)
        for start in reversed(range(0, height, _ROWS_AT_ONCE)):
            block = blocks.pop()
            grid[start : start + len(block), : block.shape[1]] = block
        return cls(grid, np.concatenate(lines or [np.empty(0)]), delimiter).without_blanks()

    def without_blanks(self) -> "Table":
        filled = self.cells != ""
        if not filled.any():
            raise InputError("the table is empty")
        rows, columns = filled.any(axis=1), filled.any(axis=0)
        table = self if rows.all() else self.rows(rows)
        return table if columns.all() else replace(table, cells=table.cells[:, columns])

    def without_title(self) -> "Table":
        """Drops the title and the "key, value" rows that exports put above a table."""
        filled = self.cells[:TOP_ROWS] != ""
        extents = filled.shape[1] - filled[:, ::-1].argmax(axis=1)
        usual = max(Counter(extents.tolist()).items(), key=lambda seen: (seen[1], seen[0]))[0]
        top = 0
        while extents[top] < min(usual, 3) and self._may_be_title(top):
            top += 1
        return self.from_row(top).without_blanks() if top else self

    def _may_be_title(self, row: int) -> bool:
        first = self.cells[row, 0]
        is_label = first in self.cells[row + 1 : row + 3, 0].tolist()
        return any(map(str.isalpha, first)) and not is_label

    def from_row(self, row: int) -> "Table":
        if row == 0:
            return self
        note = f"The lines above line {self.lines[row]} were skipped as a title."
        return self.rows(slice(row, None)).noting(note)

    def rows(self, which: slice | np.ndarray) -> "Table":
        return replace(self, cells=self.cells[which], lines=self.lines[which])

    def columns(self, which: slice | Sequence[int]) -> "Table":
        return replace(self, cells=self.cells[:, which])

    def noting(self, note: str) -> "Table":
        return replace(self, notes=(*self.notes, note))

    @property
    def header(self) -> list[str]:
        return labels(self.cells[0])

    @property
    def body(self) -> "Table":
        if len(self.cells) < 2:
            raise InputError("there are no rows below the header", line=int(self.lines[0]))
        return self.rows(slice(1, None))

    def column(self, name: str) -> int:
        """The position of the column called `name`, exactly or else in any case and spacing."""
        header = self.header
        found = [i for i, title in enumerate(header) if title == clean_name(name)] or [
            i for i, title in enumerate(header) if fold(title) == fold(name) != ""
        ]
        if len(found) == 1:
            return found[0]
        cause = f"two columns are named {name!r}"
        if not found:
            cause = f"no column {name!r}{did_you_mean(name, header)} (found {listed(header)})"
        raise InputError(cause, line=int(self.lines[0]))

    def where(self, wanted: dict[str, list[str]]) -> "Table":
        """The header, and the rows that hold one of the wanted values in each named column."""
        keep = np.ones(len(self.cells), dtype=bool)
        for name, values in wanted.items():
            cells = self.cells[:, self.column(name)]
            keep &= np.logical_or.reduce([cells == value for value in values])
            if not keep[1:].any():
                raise InputError(f"no row is left with {listed(values)} in column {name!r}")
        keep[0] = True
        return self.rows(keep)

    def refuse_unnamed_columns(self) -> None:
        """A row that runs past the header has most often been split at an unquoted separator."""
        extent = max(i for i, title in enumerate(self.cells[0].tolist()) if title) + 1
        long = np.flatnonzero((self.cells[:, extent:] != "").any(axis=1))
        if len(long):
            raise InputError(
                f"the row has more cells than the {extent} that the header names; "
                "put quotes around a cell that holds the separator",
                line=int(self.lines[long[0]]),
            )


def check_size(height: int, width: int) -> None:
    check_limit(height - 1, MAX_ROWS, "rows")
    check_limit(width, MAX_COLUMNS, "columns")
    check_limit(height * width, MAX_CELLS, "cells")


def labels(cells: np.ndarray) -> list[str]:
    """The names that a row or column of cells holds."""
    return [clean_name(plain_cell(cell)) for cell in cells.tolist()]


def fold(title: str) -> str:
    """A column's title without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", clean_name(title).casefold())


def encode(cells: np.ndarray) -> tuple[list[str], np.ndarray]:
    """The distinct cells in order of appearance, and each cell's position among them."""
    codes: dict[str, int] = defaultdict(count().__next__)
    positions = np.fromiter(map(codes.__getitem__, cells.flat), dtype=np.int64, count=cells.size)
    return list(codes), positions.reshape(cells.shape)
