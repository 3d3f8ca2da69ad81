"""What a caller may say about a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from rplib.errors import InputError
from rplib.readers.formats import FORMATS
from rplib.wording import did_you_mean

_LISTS = ("higher", "lower", "ignore", "select")
_MAPPINGS = ("where", "columns", "aliases", "convert", "blank_below")
_TEXTS = ("member", "sheet", "date_format", "item", "target", "strip")


@dataclass(frozen=True)
class Options:
    """The manual's page on formats explains each option."""

    member: str | None = None
    sheet: str | None = None
    decimal: str | None = None
    where: Mapping[str, Any] = field(default_factory=dict)
    names: Path | str | None = None
    decimals: int | None = None
    matrix: int | str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    date_format: str | None = None
    since: str | None = None
    until: str | None = None
    teams: Path | str | None = None
    select: Sequence[str] = ()
    select_file: Path | str | None = None
    aliases: Mapping[str, str] = field(default_factory=dict)
    item: str | None = None
    higher: Sequence[str] = ()
    lower: Sequence[str] = ()
    target: str | None = None
    ignore: Sequence[str] = ()
    convert: Mapping[str, str] = field(default_factory=dict)
    blank_below: Mapping[str, float] = field(default_factory=dict)
    strip: str | None = None
    counts: bool | None = None
    unlisted: Any = None
    append: Path | str | None = None

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Options":
        """Options from keywords. None stands for the default, and a lone name for a list of one."""
        known = [option.name for option in fields(cls)]
        chosen = {name: value for name, value in given.items() if value is not None}
        for name, value in chosen.items():
            if name not in known:
                raise InputError(f"unknown option {name!r}{did_you_mean(name, known)}")
            if name in _LISTS:
                is_list = isinstance(value, Iterable) and not isinstance(value, str)
                chosen[name] = list(map(str, value if is_list else [value]))
            elif name in _MAPPINGS and not isinstance(value, Mapping):
                raise InputError(f"the option {name} must map names to values")
            elif name in _TEXTS:
                chosen[name] = str(value)
        if chosen.get("decimals", 0) not in range(16):
            raise InputError("the option decimals must be a whole number from 0 to 15")
        if chosen.get("decimal", ".") not in (".", ","):
            raise InputError("the option decimal must be '.' or ','")
        return cls(**chosen)

    def check_suits(self, format: str) -> None:
        """An option that the format would ignore is refused, since the caller expects an effect."""
        for name, value in vars(self).items():
            if (value or value == 0) and name not in FORMATS[format].options:
                raise InputError(
                    f"the option {name} does not apply to {FORMATS[format].description}"
                )
