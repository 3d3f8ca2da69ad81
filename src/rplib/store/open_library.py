"""From a path or an address to the library there."""

import os
import re
from pathlib import Path

from rplib.library import Library
from rplib.store.checkout import Checkout
from rplib.store.view import View


def is_site(location: Path | str | None) -> bool:
    return str(location).lower().startswith(("http://", "https://"))


def is_dataset_id(name: object) -> bool:
    """Whether a name that may be a file's or a dataset's is the latter. A file comes first."""
    is_shaped = isinstance(name, str) and re.fullmatch(r"\w[\w.-]*/\w[\w.-]*", name)
    return bool(is_shaped) and not Path(str(name)).exists()


def open_library(location: Path | str | None = None) -> View:
    """The library at a path or an address, else at RPLIB_LIBRARY, else around this folder."""
    location = location or os.environ.get("RPLIB_LIBRARY")
    if is_site(location):
        from rplib.store.published_site import PublishedSite

        return PublishedSite(str(location))
    return Checkout(Library.find(location, validate=False))
