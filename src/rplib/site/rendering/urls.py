"""The site's stable addresses, relative to its root. A page's address ends with a slash."""

from __future__ import annotations

from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import quote

if TYPE_CHECKING:
    from rplib.library import Library


def page_of(*ids: str) -> str:
    """The page of a collection, of a dataset, or of a dataset and a method."""
    return f"datasets/{'/'.join(ids)}/"


def catalogue_of(name: str) -> str:
    return f"catalog/{name}/"


def relative(address: str, page: str) -> str:
    """The shortest link to an address from a page, which holds under any sub-path."""
    folders, (*wanted, name) = page.split("/")[:-1], address.split("/")
    shared = len(
        list(takewhile(lambda pair: pair[0] == pair[1], zip(folders, wanted, strict=False)))
    )
    return quote("/".join([".."] * (len(folders) - shared) + wanted[shared:] + [name])) or "./"


def root_from(page: str) -> str:
    return "/".join([".."] * page.count("/")) or "."


def address_of(file: Path, library: Library) -> str:
    """Cards, manifests and data lie in the site where they lie in the library."""
    return file.relative_to(library.root).as_posix()


def download_name(*parts: str) -> str:
    """A saved file's name without its suffix, which tells it from those of other datasets."""
    return "-".join(parts).replace("/", "-")
