"""From a path or an address to the library there."""

import os
from pathlib import Path

from rplib.library import Library
from rplib.store.checkout import Checkout
from rplib.store.view import View


def is_site(location: Path | str | None) -> bool:
    return str(location).lower().startswith(("http://", "https://"))


def open_library(location: Path | str | None = None) -> View:
    """The library at a path or an address, else at RPLIB_LIBRARY, else around this folder."""
    location = location or os.environ.get("RPLIB_LIBRARY")
    if is_site(location):
        from rplib.store.published_site import PublishedSite

        return PublishedSite(str(location))
    return Checkout(Library.find(location, validate=False))
