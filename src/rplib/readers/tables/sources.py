"""Where a table's cells are kept. A column becomes text only when a parser asks for it."""

import datetime
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, count
from typing import Any

import numpy as np
from numpy.dtypes import StringDType

TEXT = StringDType()
Coded = tuple[list[str], np.ndarray]


class Source:
    """`lines` has the line of each row, the header's included."""

    has_lines = True

    def __init__(self, lines: np.ndarray, width: int):
        self.lines, self.width = lines, width
        self._coded: dict[int, Coded] = {}

    def cells(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def numbers(self, rows: np.ndarray, column: int) -> np.ndarray | None:
        """The cells as floats, if that is how they are kept."""
        return None

    def coded(self, column: int) -> Coded:
        """A whole column, as texts and each row's position among them."""
        if column not in self._coded:
            self._coded[column] = self._encode(column)
        return self._coded[column]

    def _encode(self, column: int) -> Coded:
        raise NotImplementedError


class Grid(Source):
    """Cells that were text from the start."""

    def __init__(self, grid: np.ndarray, lines: np.ndarray):
        super().__init__(lines, grid.shape[1])
        self.grid = grid

    def cells(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        down, across = _as_slice(rows), _as_slice(columns)
        if isinstance(down, slice) or isinstance(across, slice):
            return self.grid[down, across]
        return self.grid[np.ix_(rows, columns)]

    def _encode(self, column: int) -> Coded:
        return encode(self.grid[:, column])


class Columns(Source):
    """Titled columns of any values: lists, or pandas Series.

    Without `lines`, rows are numbered as in a CSV with a header.
    """

    def __init__(
        self, titles: Sequence[str], columns: Sequence[Any], lines: np.ndarray | None = None
    ):
        self.has_lines = lines is not None
        height = len(columns[0]) if columns else 0
        super().__init__(np.arange(1, height + 2) if lines is None else lines, len(titles))
        self.titles, self.columns = titles, columns

    def cells(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        grid, below = np.zeros((len(rows), len(columns)), dtype=TEXT), rows[rows > 0] - 1
        for position, column in enumerate(columns.tolist()):
            values = self.columns[column]
            if isinstance(values, list):
                picked = [values[row] for row in below.tolist()]
            else:
                picked = values.array.take(below).to_numpy(dtype=object, na_value=None).tolist()
            grid[rows > 0, position] = list(map(cell_text, picked))
            grid[rows == 0, position] = self.titles[column]
        return grid

    def numbers(self, rows: np.ndarray, column: int) -> np.ndarray | None:
        values = self.columns[column]
        if not rows.all():
            return None
        if isinstance(values, list):
            is_numeric = set(map(type, values)) <= {float, int, type(None)}
            try:
                return np.array(values, dtype=float)[rows - 1] if is_numeric else None
            except OverflowError:
                return None
        if values.dtype.kind not in "biuf":
            return None
        if values.dtype == np.float32:  # As it prints: 0.1, not 0.10000000149.
            return values.to_numpy()[rows - 1].astype(TEXT).astype(float)
        return values.to_numpy(dtype=float, na_value=np.nan)[rows - 1]

    def _encode(self, column: int) -> Coded:
        values = self.columns[column]
        distinct: Any
        try:
            distinct, codes = (
                distinct_values(values) if isinstance(values, list) else values.factorize()[::-1]
            )
        except TypeError:  # Some values are lists or mappings.
            distinct, codes = distinct_values(list(map(cell_text, values)))
        if getattr(distinct, "dtype", TEXT).kind == "M":
            moments = distinct.tz_localize(None).to_numpy().astype("datetime64[s]")
            texts = np.strings.replace(moments.astype(TEXT), "T00:00:00", "").tolist()
        else:
            texts = list(map(cell_text, distinct))
        codes = np.where(codes < 0, len(texts), codes)
        return [*texts, "", self.titles[column]], np.concatenate([[len(texts) + 1], codes])


def encode(cells: np.ndarray) -> Coded:
    """The distinct cells in order of appearance, and each cell's position among them."""
    flat, step = cells.reshape(-1), 2**16  # Only one lot at a time becomes Python's strings.
    lots = (flat[start : start + step].tolist() for start in range(0, len(flat), step))
    texts, codes = distinct_values(chain.from_iterable(lots))
    return texts, codes.reshape(cells.shape)


def cell_text(value: Any) -> str:
    """A value as a file would hold it. The team 2.0 is the team 2."""
    if isinstance(value, str):
        return value.strip().encode(errors="replace").decode()
    if value is None or isinstance(value, dict):
        return ""
    if isinstance(value, list | tuple | np.ndarray):
        if all(isinstance(each, str) for each in value):
            return " > ".join(map(cell_text, value))
        is_score = len(value) == 2 and all(isinstance(each, int) for each in value)
        return "{}-{}".format(*value) if is_score else ""
    if isinstance(value, float | bool | np.floating | np.bool_):
        is_whole = float(value).is_integer() and abs(float(value)) < 2**53
        return "" if value != value else str(int(value) if is_whole else value)
    if isinstance(value, datetime.datetime):
        return value.replace(tzinfo=None).isoformat(timespec="seconds").removesuffix("T00:00:00")
    return str(value)


def distinct_values(values: Iterable[Any]) -> tuple[list[Any], np.ndarray]:
    seen: dict[Any, int] = defaultdict(count().__next__)
    codes = np.fromiter(map(seen.__getitem__, values), dtype=np.intp)
    return list(seen), codes


def _as_slice(positions: np.ndarray) -> slice | np.ndarray:
    """A run of positions as a slice, which copies nothing."""
    if len(positions) and (np.diff(positions) == 1).all():
        return slice(positions[0], positions[-1] + 1)
    return positions
