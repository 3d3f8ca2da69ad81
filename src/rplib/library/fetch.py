"""Getting linked files: from a cache, a mirror folder or their URL."""

import os
import shutil
from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlsplit

from rplib.errors import InputError
from rplib.files import sha256_of, write_atomic
from rplib.library.collection_files import is_relative_name
from rplib.library.specs import RawFile

if TYPE_CHECKING:
    from rplib.library.download import Downloader


class Fetcher:
    """Puts linked files in place. Use one for many files, so that it learns which hosts refuse.

    Args:
        mirror: A folder that holds files at their URLs' paths; RPLIB_MIRROR by default.
        cache: A folder in which fetched files are kept under their SHA-256; RPLIB_FETCH_CACHE by
            default.

    Raises:
        InputError: The mirror is not a folder.
    """

    def __init__(self, mirror: Path | str | None = None, cache: Path | str | None = None):
        self._mirror = mirror or os.environ.get("RPLIB_MIRROR")
        self._cache = cache or os.environ.get("RPLIB_FETCH_CACHE")
        if self._mirror and not Path(self._mirror).is_dir():
            raise InputError("the mirror is not a folder", self._mirror)

    def fetch(self, file: RawFile) -> bool:
        """Puts a file in place, whole or not at all. False if there was nothing to do.

        Raises:
            InputError: The file could not be had, or has another hash than the manifest pins.
        """
        if file.url is None or (file.path.is_file() and file.sha256_on_disk() == file.sha256):
            return False
        import pooch

        cached = Path(self._cache, file.sha256) if self._cache else None
        is_cached = cached and cached.is_file() and sha256_of(cached) == file.sha256
        copy = cached if is_cached else self._in_mirror(file.url)
        pooch.get_logger().setLevel("WARNING")
        try:
            keep_out_of_git(file.path.parents[file.name.count("/")])
            get = partial(self._get, file, copy)
            pooch.retrieve(file.url, file.sha256, file.path.name, file.path.parent, downloader=get)
        except InputError as error:
            raise type(error)(f"{copy or file.url}: {error.cause}", file.path) from None
        except (OSError, ValueError) as error:
            raise InputError(f"could not fetch {copy or file.url}: {error}", file.path) from None
        if cached and not is_cached:
            write_atomic(cached, file.path.read_bytes())
        return True

    @cached_property
    def _downloader(self) -> "Downloader":
        from rplib.library.download import Downloader

        return Downloader()

    def _in_mirror(self, url: str) -> Path | None:
        name = unquote(urlsplit(url).path).lstrip("/")
        if self._mirror and is_relative_name(name) and Path(self._mirror, name).is_file():
            return Path(self._mirror, name)
        return None

    def _get(self, file: RawFile, copy: Path | None, url: str, draft: str, _pooch: object) -> None:
        if copy:
            shutil.copyfile(copy, draft)
        else:
            self._downloader.download(url, Path(draft))
        if (found := sha256_of(Path(draft))) != file.sha256:
            raise InputError(
                f"wrong hash: the manifest pins SHA-256 {file.sha256}, but the file has {found}; "
                "it has changed or was cut off, and was not kept"
            )


def fetch_files(files: Iterable[RawFile], mirror: Path | str | None = None) -> int:
    """Fetches the linked ones among `files`, and says how many were not in place already."""
    linked = [file for file in files if file.url]
    return sum(map(Fetcher(mirror).fetch, linked)) if linked else 0


def keep_out_of_git(folder: Path) -> None:
    """Makes git ignore a folder, in whichever repository it is."""
    write_atomic(folder / ".gitignore", "*\n")
