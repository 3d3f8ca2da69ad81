"""Where the site's templates, assets and manual are."""

import hashlib
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import rplib

_PACKAGE = Path(rplib.__file__).parent


@dataclass(frozen=True)
class SiteFiles:
    """`home` holds mkdocs.yml and site_src/."""

    home: Path

    @classmethod
    def of(cls, library_root: Path) -> "SiteFiles":
        """The library's own, else those that the wheel carries, else those of the checkout."""
        homes = (library_root, _PACKAGE / "site", _PACKAGE.parents[1])
        return next(cls(home) for home in homes if (home / "site_src" / "theme").is_dir())

    @property
    def config(self) -> Path:
        return self.home / "mkdocs.yml"

    def folder(self, name: str) -> Path:
        return self.home / "site_src" / name

    def digest(self, *folders: str) -> str:
        """Changes with these folders, the configuration, the theme or RPLIB's code."""
        files = [self.config, *_PACKAGE.rglob("*.py")]
        files += [file for name in folders for file in self.folder(name).rglob("*.*")]
        digest = hashlib.sha256(metadata.version("mkdocs-material").encode())
        for file in sorted(files):
            digest.update(file.name.encode() + file.read_bytes())
        return digest.hexdigest()
