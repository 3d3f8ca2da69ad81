"""Arrays, nested lists and DataFrames as data."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from rplib.data import Data
from rplib.data.names import aligned, distinct_names
from rplib.errors import InputError
from rplib.readers.arrays import matrix_of
from rplib.readers.formats import format_named
from rplib.readers.options import Options
from rplib.readers.reading import finish, read_table
from rplib.readers.tables.table import TEXT, Table, check_size


def from_memory(source: Any, format: str | None, given: Mapping[str, Any]) -> Data:
    options = Options.of(given)
    if isinstance(source, Data):
        if format or options != Options():
            raise InputError("the data has been read already, so it takes no format or options")
        return source
    kind = format and format_named(format).kind
    if not hasattr(source, "columns"):
        options.check_suits("matrix")
        return finish(matrix_of(source), "matrix", options)
    if kind in (None, "matrix") and format != "edges" and _is_matrix(source, options):
        options.check_suits("matrix")
        return finish(_frame_matrix(source), "matrix", options)
    return read_table(_frame_table(source), format, options, None)


def _is_matrix(frame: Any, options: Options) -> bool:
    """Whether rows and columns are labelled alike, or the columns only by numbers."""
    is_described = options.higher or options.lower or options.target or options.columns
    is_numeric = all(dtype.kind in "biuf" for dtype in frame.dtypes)
    is_bare = frame.columns.dtype.kind == "i"
    return (_shares_labels(frame) or is_bare) and is_numeric and not is_described


def _shares_labels(frame: Any) -> bool:
    return bool(set(map(str, frame.index[: len(frame.columns)])) & set(map(str, frame.columns)))


def _frame_matrix(frame: Any) -> Data:
    values = frame.to_numpy(dtype=float, na_value=np.nan)
    if frame.shape[0] != frame.shape[1]:
        return matrix_of(values)
    items, columns = distinct_names(frame.index), distinct_names(frame.columns)
    unlabelled = tuple(map(str, range(len(items))))
    if items == unlabelled and set(columns) != set(items):
        return matrix_of(values, columns)
    if columns == unlabelled and set(columns) != set(items):
        return matrix_of(values, items)
    return matrix_of(values[:, aligned(items, columns)], items)


def _texts(column: Any) -> np.ndarray:
    """Whole numbers lose their point, so that the team 2 is not also the team 2.0."""
    values, is_missing = column.to_numpy(), column.isna().to_numpy()
    if values.dtype.kind in "bf":
        known = np.where(is_missing, 0, values)
        if (np.abs(known) < 2**53).all() and (known % 1 == 0).all():
            values = known.astype(np.int64)
    return np.where(is_missing, "", np.strings.strip(values.astype(TEXT)))


def _frame_table(frame: Any) -> Table:
    """The cells that `to_csv` would write, with an index of names as the first column."""
    check_size(len(frame) + 1, len(frame.columns) + 1)
    series = [frame.index.to_series(), *(column for _, column in frame.items())]
    cells = np.zeros((len(frame) + 1, len(series)), dtype=TEXT)
    cells[0] = [str(frame.index.name or ""), *map(str, frame.columns)]
    for position, column in enumerate(series):
        cells[1:, position] = _texts(column)
    only_counts = frame.index.name is None and frame.index.dtype.kind == "i"
    first = int(only_counts and not _shares_labels(frame))
    return Table(cells[:, first:], np.arange(1, len(cells) + 1)).without_blanks()
