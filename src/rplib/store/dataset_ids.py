"""A name that may be a file's or a dataset's. A file comes first."""

from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING

from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.store.view import View


def is_dataset_id(name: object) -> bool:
    is_shaped = isinstance(name, str) and re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name)
    return bool(is_shaped) and not Path(str(name)).exists()


def view_holding(name: str, location: Path | str | None) -> View:
    """The library, once it is known to have this dataset."""
    from rplib.store.open_library import open_library

    try:
        (view := open_library(location)).entry(name)
    except InputError as error:
        raise InputError(f"there is no such file, and as a dataset: {error}", name) from None
    return view
