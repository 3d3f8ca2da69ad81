"""What a caller may say about a file."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any, Literal

from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.questions import Question
from rplib.readers.formats import FORMATS
from rplib.wording import did_you_mean

_LISTS = ("sheet", "higher", "lower", "ignore", "select", "items")
_MAPPINGS = ("where", "columns", "aliases", "convert", "blank_below", "outcomes")
_TEXTS = ("member", "date_format", "item", "target", "strip")
_CHOICES: dict[str, tuple] = {
    "decimal": (".", ","),
    "percent": ("drop", "divide"),
    "counts": (True, False),
    "unlisted": ("last", "unknown"),
    "cells": ("places", "scores"),
}
OUTCOMES = ("first", "second", "draw", "skip")


class NothingLeftError(InputError):
    """The options leave none of a file's rows, which is no fault in one file of several."""


@dataclass(frozen=True)
class Options:
    """The manual's page on formats explains each option."""

    member: str | None = None
    sheet: Sequence[str] = ()
    decimal: str | None = None
    percent: Literal["drop", "divide"] | None = None
    where: Mapping[str, list[str]] = field(default_factory=dict)
    names: Path | str | None = None
    decimals: int | None = None
    counts: bool | None = None
    matrix: int | str | None = None
    columns: Mapping[str, str] = field(default_factory=dict)
    outcomes: Mapping[str, str] = field(default_factory=dict)
    date_format: str | None = None
    since: str | None = None
    until: str | None = None
    teams: Path | str | None = None
    items: Sequence[str] = ()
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
    unlisted: Literal["last", "unknown"] | None = None
    cells: Literal["places", "scores"] | None = None
    append: Path | str | None = None

    # The rest is not given, but describes the reading in hand.
    asks: bool = field(default=True, compare=False)
    is_part: bool = field(default=False, compare=False)
    unasked: list[str] = field(default_factory=list, compare=False)
    names_seen: set[str] = field(default_factory=set, compare=False)

    @classmethod
    def of(cls, given: Mapping[str, Any], asks: bool = True) -> "Options":
        """Options from keywords. None stands for the default, and a lone name for a list of one."""
        chosen = {name: value for name, value in given.items() if value is not None}
        for name in chosen:
            if name not in _NAMES:
                raise InputError(f"unknown option {name!r}{did_you_mean(name, _NAMES)}")
        return cls(**{name: _checked(name, value) for name, value in chosen.items()}, asks=asks)

    def given(self) -> list[str]:
        values = ((name, getattr(self, name)) for name in _NAMES)
        return [name for name, value in values if value or value == 0]

    def check_suits(self, format: str) -> None:
        """An option that the format would ignore is refused, since the caller expects an effect."""
        for name in self.given():
            if name not in FORMATS[format].options:
                self.refuse(name, FORMATS[format].description)

    def refuse(self, name: str, what: str) -> None:
        raise InputError(f"the option {name} does not apply to {what}")

    def ask(self, question: Question) -> None:
        """Raises it, unless nobody can answer: a manifest keeps the reading that it always had."""
        if self.asks:
            raise question
        self.unasked.append(f"The manifest leaves this open: {question.problem}.")


_NAMES = [option.name for option in fields(Options) if option.compare]


def _checked(name: str, value: Any) -> Any:
    if name in ("higher", "lower") and hasattr(value, "items"):
        return [f"{column}={weight}" for column, weight in value.items()]
    if name in _LISTS:
        if isinstance(value, Mapping):
            raise InputError(f"the option {name} takes a list of names, not a mapping")
        return _texts(value)
    if name in _MAPPINGS:
        if not isinstance(value, Mapping):
            raise InputError(f"the option {name} must map names to values")
        return {_key(name, key): _entry(name, entry) for key, entry in value.items()}
    if name == "decimals" and value not in range(16):
        raise InputError("the option decimals must be a whole number from 0 to 15")
    if name in _CHOICES and value not in _CHOICES[name]:
        raise InputError(f"the option {name} must be {' or '.join(map(repr, _CHOICES[name]))}")
    return str(value) if name in _TEXTS else value


def _key(name: str, key: Any) -> str:
    return clean_name(str(key)) if name == "aliases" else str(key)


def _entry(name: str, entry: Any) -> Any:
    if name == "where":
        return _texts(entry)
    if name == "outcomes" and entry not in OUTCOMES:
        raise InputError(f"an outcome is {', '.join(OUTCOMES[:-1])} or skip, not {entry!r}")
    return entry if name == "blank_below" else _key(name, entry)


def _texts(value: Any) -> list[str]:
    is_list = isinstance(value, Iterable) and not isinstance(value, str)
    return list(map(str, value if is_list else [value]))
