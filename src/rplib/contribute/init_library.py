"""A new, empty library."""

from pathlib import Path

from rplib.errors import InputError
from rplib.files import write_atomic

_FILES = {
    "data/raw/.gitkeep": "",
    "data/.gitattributes": "# Files are known by their hashes, so git must keep their line ends.\n"
    "* -text\n",
    ".gitignore": "# Drafts that a killed build leaves.\n.*.tmp\n",
    "build/.gitignore": "*\n!.gitignore\n",
}


def init_library(folder: Path) -> None:
    """Makes `folder` a library. It may hold other things already, and no file is replaced.

    Raises:
        InputError: It is a library already.
    """
    if (folder / "data" / "raw").is_dir():
        raise InputError("this is a library already", folder)
    for name, content in _FILES.items():
        if not (folder / name).exists():
            write_atomic(folder / name, content)
