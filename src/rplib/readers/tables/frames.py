"""DataFrames and Parquet files as tables."""

import io
from typing import Any

import numpy as np

from rplib.errors import InputError
from rplib.limits import MAX_FILE_BYTES, check_limit
from rplib.readers.tables.sources import Columns, cell_text
from rplib.readers.tables.table import Table, check_size
from rplib.wording import listed


def frame_table(frame: Any, with_index: bool = False) -> Table:
    """The cells that `to_csv` would write. An index that only numbers the rows is left out."""
    check_size(len(frame) + 1, len(frame.columns) + 1)
    titles = [cell_text(t) if not isinstance(t, tuple) else " ".join(map(str, t)) for t in frame]
    columns = [column for _, column in frame.items()]
    if with_index or frame.index.name is not None or frame.index.dtype.kind not in "iu":
        levels = range(frame.index.nlevels)
        titles[:0] = map(cell_text, frame.index.names)
        columns[:0] = (frame.index.get_level_values(level).to_series() for level in levels)
    table = Table.of(Columns(titles, columns))
    blank = np.arange(len(frame))
    for column in columns:
        blank = blank[column.array.take(blank).isna()]
    return table.rows(np.delete(np.arange(table.height), blank + 1))


def parse_parquet(content: bytes) -> Table:
    """Columns of lists and records, such as whole conversations, are not read."""
    try:
        import pyarrow
        from pyarrow.parquet import ParquetFile
    except ImportError:
        raise InputError(
            "a Parquet file needs pyarrow: pip install pyarrow, or give the data as CSV"
        ) from None
    try:
        file = ParquetFile(io.BytesIO(content))
        facts, fields = file.metadata, file.schema_arrow
        flat = [field.name for field in fields if not pyarrow.types.is_nested(field.type)]
        check_size(facts.num_rows + 1, len(flat))
        groups = map(facts.row_group, range(facts.num_row_groups))
        parts = (group.column(at) for group in groups for at in range(group.num_columns))
        size = sum(part.total_uncompressed_size for part in parts if part.path_in_schema in flat)
        check_limit(size, 4 * MAX_FILE_BYTES, "unpacked bytes")
        # As dictionaries, texts that repeat take no more room than they do in the file.
        file = ParquetFile(io.BytesIO(content), read_dictionary=flat)
        table = frame_table(file.read(flat, use_threads=False).to_pandas(use_threads=False))
    except InputError:
        raise
    except (pyarrow.ArrowException, OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"a damaged or cut-off Parquet file ({error})") from None
    nested = [name for name in fields.names if name not in flat]
    return table.noting(f"Not read, as they are nested: {listed(nested)}.") if nested else table
