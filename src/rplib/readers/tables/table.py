"""Rows and columns of text cells that remember the line of each row."""

import re
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

import numpy as np

from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.limits import MAX_CELLS, MAX_COLUMNS, MAX_ROWS, check_affordable, check_limit
from rplib.readers.reading import Use
from rplib.readers.tables.sources import TEXT, Coded, Grid, Source, distinct_values
from rplib.wording import did_you_mean, listed

TOP_ROWS = 30
SAMPLE_ROWS = 200
Batch = tuple[Sequence[int] | np.ndarray, list[list[str]]]


@dataclass(frozen=True, eq=False)
class Table:
    """Some rows and columns of a source, with trimmed cells.

    `delimiter` is None where there was none. `quoted` says that the header was in quotes. The
    `body` of a table keeps its header as `titles`, and that header's line as `title_line`.
    """

    source: Source
    row_numbers: np.ndarray
    column_numbers: np.ndarray
    delimiter: str | None = None
    quoted: bool = False
    notes: tuple[str, ...] = ()
    titles: tuple[str, ...] = ()
    title_line: int | None = None

    @classmethod
    def of(cls, source: Source) -> "Table":
        check_size(len(source.lines), source.width)
        if not len(source.lines) or not source.width:
            raise InputError("the table is empty")
        return cls(source, np.arange(len(source.lines)), np.arange(source.width))

    @classmethod
    def of_batches(cls, batches: Iterable[Batch]) -> "Table":
        """A table from lots of lines and rows. Short rows are padded, and blank ones left out."""
        blocks, lines, height, width = [], [np.empty(0, dtype=np.intp)], 0, 0
        for numbers, rows in batches:
            lengths = set(map(len, rows))
            height, width = height + len(rows), max(width, *lengths, 1)
            check_size(height, width)
            if lengths != {width}:
                rows = [row + [""] * (width - len(row)) for row in rows]
            block = np.array(list(map(str.strip, chain.from_iterable(rows))), dtype=TEXT)
            blocks.append(block.reshape(-1, width))
            lines.append(np.asarray(numbers))
        grid = np.zeros((height, width), dtype=TEXT)
        while blocks:
            block = blocks.pop()
            grid[height - len(block) : height, : block.shape[1]] = block
            height -= len(block)
        return cls.of(Grid(grid, np.concatenate(lines))).without_blanks()

    @property
    def height(self) -> int:
        return len(self.row_numbers)

    @property
    def width(self) -> int:
        return len(self.column_numbers)

    @cached_property
    def lines(self) -> np.ndarray:
        return self.source.lines[self.row_numbers]

    def line(self, row: int | np.integer = 0) -> int:
        return int(self.source.lines[self.row_numbers[row]])

    @cached_property
    def cells(self) -> np.ndarray:
        """Every cell. Long lists are better read through `top` and `coded`."""
        return self.source.cells(self.row_numbers, self.column_numbers)

    @cached_property
    def top(self) -> np.ndarray:
        """The first rows, from which the kind of each column is told."""
        return self.source.cells(self.row_numbers[:SAMPLE_ROWS], self.column_numbers)

    def row(self, row: int | np.integer) -> list[str]:
        return self.source.cells(self.row_numbers[[int(row)]], self.column_numbers)[0].tolist()

    def sample(self, column: int) -> list[str]:
        return self.top[:, column].tolist()

    @cached_property
    def memo(self) -> dict[Hashable, Any]:
        """What was worked out of these cells while guessing, so that no parser repeats it."""
        return {}

    def texts(self, column: int) -> Coded:
        """A column's distinct cells in reading order, and each row's position among them."""
        if column not in self.memo:
            texts, codes = self.coded(column)
            self.memo[column] = texts, codes[:, 0]
        return self.memo[column]

    def meant(self, use: Use, default: float = 0) -> np.ndarray:
        """What each cell of a column means, by the spellings of its use."""
        texts, codes = self.texts(use.column)
        return np.array([use.meanings.get(text, default) for text in texts])[codes]

    def both(self, first: int, second: int) -> Coded:
        """`coded` for the columns of two sides, which several steps need."""
        if (first, second) not in self.memo:
            self.memo[first, second] = self.coded(first, second)
        return self.memo[first, second]

    def coded(self, *columns: int) -> Coded:
        """As `texts`, for several columns at once: a row of positions for each row."""
        texts: list[str] = []
        codes = np.empty((self.height, len(columns)), dtype=np.intp)
        for position, column in enumerate(columns):
            more, found = self.source.coded(int(self.column_numbers[column]))
            codes[:, position] = found[self.row_numbers] + len(texts)
            texts += more
        first = np.full(len(texts), codes.size)
        np.minimum.at(first, codes.ravel(), np.arange(codes.size))
        used = np.argsort(first)[: np.count_nonzero(first < codes.size)]
        renumbered = np.zeros(len(texts), dtype=np.intp)
        distinct, renumbered[used] = distinct_values(map(texts.__getitem__, used.tolist()))
        return distinct, renumbered[codes]

    def count_distinct(self, column: int) -> int:
        """Quicker than `texts` where few cells repeat."""
        codes = self.source.coded(int(self.column_numbers[column]))[1][self.row_numbers]
        return int(np.count_nonzero(np.bincount(codes)))

    def holds(self, column: int, values: Iterable[str]) -> np.ndarray:
        """Which rows have one of the values in a column."""
        texts, codes = self.source.coded(int(self.column_numbers[column]))
        return np.fromiter(map(set(values).__contains__, texts), bool)[codes[self.row_numbers]]

    def kept_numbers(self) -> np.ndarray | None:
        """Every cell as a float, if the source keeps them so."""
        columns = []
        for column in self.column_numbers.tolist():
            if (numbers := self.source.numbers(self.row_numbers, column)) is None:
                return None
            columns.append(numbers)
        return np.column_stack(columns)

    def rows(self, which: slice | np.ndarray) -> "Table":
        return replace(self, row_numbers=self.row_numbers[which])

    def columns(self, which: slice | list[int] | np.ndarray) -> "Table":
        titles = np.array(self.titles, dtype=object)[which] if self.titles else ()
        return replace(self, column_numbers=self.column_numbers[which], titles=tuple(titles))

    def with_cells(self, cells: np.ndarray) -> "Table":
        """Other cells on the same lines."""
        rows, columns = map(np.arange, cells.shape)
        source = Grid(cells, self.lines)
        return replace(self, source=source, row_numbers=rows, column_numbers=columns)

    def noting(self, note: str) -> "Table":
        return replace(self, notes=(*self.notes, note))

    def without_blanks(self) -> "Table":
        filled = self.cells != ""
        if not filled.any():
            raise InputError("the table is empty")
        return self.rows(filled.any(axis=1)).columns(filled.any(axis=0))

    def from_row(self, row: int) -> "Table":
        if row == 0:
            return self
        note = f"The lines above line {self.line(row)} were skipped as a title."
        return self.rows(slice(row, None)).noting(note)

    @cached_property
    def header(self) -> list[str]:
        return labels(self.top[0])

    @property
    def body(self) -> "Table":
        if self.height < 2:
            raise InputError("there are no rows below the header", line=self.line())
        return replace(self.rows(slice(1, None)), titles=tuple(self.header), title_line=self.line())

    def column(self, name: str) -> int:
        """The position of a column by its title, in any case and spacing, or else its number."""
        header = self.titles or self.header
        found = [i for i, title in enumerate(header) if title == clean_name(name)] or [
            i for i, title in enumerate(header) if fold(title) == fold(name) != ""
        ]
        if not found and name.isdecimal() and len(name) < 10:
            found = np.flatnonzero(self.column_numbers == int(name) - 1).tolist()
        if len(found) == 1:
            return found[0]
        cause = f"two columns are named {name!r}"
        if not found:
            cause = f"no column {name!r}{did_you_mean(name, header)} (found {listed(header)})"
        raise InputError(cause, line=self.title_line or self.line())

    def handle(self, column: int) -> str:
        """How an option names a column: by its title if that is its own, or else by its number."""
        is_titled = self.title_line and self.titles[column]
        if is_titled and self.titles.count(self.titles[column]) == 1:
            return self.titles[column]
        return str(self.column_numbers[column] + 1)

    def named(self, column: int) -> str:
        """How a message names a column."""
        return repr((self.titles and self.titles[column]) or int(self.column_numbers[column]) + 1)

    def error(self, faulty: np.ndarray, fault: str, *columns: int) -> InputError:
        """An error that quotes the first faulty cell of these columns, by default of all."""
        among = columns or range(self.width)
        row, at = divmod(int(faulty.argmax()), len(among))
        cell = self.row(row)[among[at]]
        quoted = repr(cell[:60]) if cell else "the blank cell"
        return InputError(
            f"{quoted} in column {self.named(among[at])} {fault}", line=self.line(row)
        )


def check_size(height: int, width: int) -> None:
    check_limit(height - 1, MAX_ROWS, "rows")
    check_limit(width, MAX_COLUMNS, "columns")
    check_limit(height * width, MAX_CELLS, "cells")
    check_affordable(cells=height * width)


def labels(cells: np.ndarray) -> list[str]:
    """The names that a row or column of cells holds."""
    return [clean_name(plain_cell(cell)) for cell in cells.tolist()]


@lru_cache(maxsize=4096)
def fold(title: str) -> str:
    """A column's title without case, spaces and punctuation."""
    return re.sub(r"[\W_]+", "", clean_name(title[:200]).casefold())


def words(title: str) -> list[str]:
    """The words of "gameCount" or "Game count", in lower case."""
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", title[:200]).casefold())
