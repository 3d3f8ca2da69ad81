"""The files of the runtime, each pinned by its hash, and where a library keeps them."""

import tomllib
from importlib import resources
from pathlib import Path
from typing import NamedTuple

from rplib.files import sha256_of


class Pin(NamedTuple):
    """`registry` is "npm" or "pypi"."""

    registry: str
    file: str
    sha256: str

    @property
    def name(self) -> str:
        return self.file.split("-")[0]

    @property
    def version(self) -> str:
        return self.file.removesuffix(".tgz").split("-")[1]

    def is_in(self, folder: Path) -> bool:
        return (folder / self.file).is_file() and sha256_of(folder / self.file) == self.sha256


def pins() -> list[Pin]:
    """Pyodide, and then the wheels."""
    text = resources.files(__package__).joinpath("pins.toml").read_text(encoding="utf-8")
    return [
        Pin(registry, file, sha256)
        for registry, files in tomllib.loads(text).items()
        for file, sha256 in files.items()
    ]


def runtime_folder(library_root: Path) -> Path:
    return library_root / "build" / "runtime"


def missing_pins(folder: Path) -> list[Pin]:
    """Those that are absent, or are not the pinned file."""
    return [pin for pin in pins() if not pin.is_in(folder)]
