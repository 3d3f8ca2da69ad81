import csv
import os
import shutil
import signal
from pathlib import Path

import pytest

from rplib.library import Library
from rplib.library.fetch import fetch_files
from tests.libraries import REPOSITORY


@pytest.fixture(scope="session", autouse=True)
def _ctrl_c_is_heard():
    """A shell's background job ignores it, and so would the searches that tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def mirror():
    """The folder of linked files, read in place."""
    folder = os.environ.get("RPLIB_MIRROR")
    if not folder or not Path(folder).is_dir():
        pytest.skip("set RPLIB_MIRROR to a mirror of the linked files")
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def reference(mirror):
    """Reads a table of expected results, kept beside the mirror, as a list of rows."""
    folder = mirror.parent / "reference"
    if not folder.is_dir():
        pytest.skip("no reference results beside RPLIB_MIRROR")

    def rows(name):
        with (folder / name).open(encoding="utf-8", newline="") as file:
            return list(csv.DictReader(file))

    return rows


@pytest.fixture(scope="session")
def load(mirror, tmp_path_factory):
    """Loads one of the library's datasets by id, fetching into a temporary copy."""
    root = tmp_path_factory.mktemp("library")
    shutil.copytree(
        REPOSITORY / "data/raw", root / "data/raw", ignore=shutil.ignore_patterns("linked")
    )
    library = Library(root, validate=False)

    def loaded(dataset):
        spec = library.dataset(dataset)
        fetch_files(spec.files, mirror)
        return library.load(spec)

    return loaded
