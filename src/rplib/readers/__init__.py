"""Files and in-memory tables to data. NumPy is imported only on the first read."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rplib.readers.formats import FORMATS

if TYPE_CHECKING:
    from rplib.data import Data

__all__ = ["FORMATS", "as_data", "read"]


def read(
    path: Path | str | Sequence[Path | str], format: str | None = None, **options: Any
) -> "Data":
    """Reads a matrix, games, features, ballots or queries; its `notes` say how.

    Args:
        path: A file, or a list of files of one kind, whose evidence is taken together.
        format: A key of `FORMATS`. By default it is told from the content.
        **options: Those that `FORMATS` lists for the format.

    Raises:
        Question: The file has several readings; its `answers` hold the options that choose one.
        InputError: The file cannot be used.
    """
    from rplib.readers.reading import read_files

    paths = [path] if isinstance(path, str | PathLike) else path
    return read_files([Path(each) for each in paths], format, options)


def as_data(source: Any, format: str | None = None, **options: Any) -> "Data":
    """Data from paths, or from what is in memory. The arguments and errors are those of `read`.

    `source` may be a square array, nested list or sparse matrix; a DataFrame, list of dicts or
    dict of columns that is laid out as a file is; a directed NetworkX graph; or data itself.
    """
    from rplib.readers.memory import from_memory

    paths = source if isinstance(source, list | tuple) and source else [source]
    if all(isinstance(each, str | PathLike) for each in paths):
        return read(paths, format, **options)
    return from_memory(source, format, options)
