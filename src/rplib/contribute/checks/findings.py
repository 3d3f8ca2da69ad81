"""What a check reports."""

from dataclasses import dataclass
from pathlib import Path

from rplib.errors import InputError

REBUILD = "restore the card, or delete it for `rplib build` or CI to compute again"
NEW_CODE = (
    "some of these cards are made by code that the base does not have",
    "they rest on the change's own check, and on a review of that code",
)
# What reading a card raises where it is malformed in a part that its schema leaves open.
MALFORMED = (LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class Finding:
    """A fault, its place and its remedy. A warning is pointed out, and fails no check.

    `is_stale` marks a fault that the next build puts right.
    """

    path: Path
    line: int | None
    cause: str
    remedy: str = ""
    is_warning: bool = False
    is_stale: bool = False

    @classmethod
    def of(cls, error: InputError, otherwise: Path, remedy: str = "") -> "Finding":
        return cls(Path(error.path or otherwise), error.line, error.cause, remedy)

    @classmethod
    def at_key(cls, path: Path, key: object, cause: str, remedy: str = REBUILD) -> "Finding":
        """A fault on the line of a card where `key` stands."""
        lines = enumerate(path.read_bytes().split(b"\n"), 1)
        line = next((k for k, text in lines if text.lstrip().startswith(f'"{key}"'.encode())), 1)
        return cls(path, line, cause, remedy)

    def as_text(self, root: Path) -> str:
        return f"{self._file(root)}:{self.line or 1}: {self._level}: {self._message}"

    def as_annotation(self, root: Path) -> str:
        """A GitHub workflow command, which marks the line in the pull request."""
        file = _escaped(self._file(root), "%\r\n:,")
        message = _escaped(self._message, "%\r\n")
        return f"::{self._level} file={file},line={self.line or 1}::{message}"

    @property
    def _level(self) -> str:
        return "warning" if self.is_warning else "error"

    @property
    def _message(self) -> str:
        return f"{self.cause.rstrip('.')}; {self.remedy}" if self.remedy else self.cause

    def _file(self, root: Path) -> str:
        inside = self.path.is_relative_to(root)
        return (self.path.relative_to(root) if inside else self.path).as_posix()


def _escaped(text: str, characters: str) -> str:
    return text.translate({ord(each): f"%{ord(each):02X}" for each in characters})
