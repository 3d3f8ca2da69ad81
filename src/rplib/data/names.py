"""The one spelling of an item's name."""

import re
import unicodedata
from collections.abc import Container, Iterable, Sequence

from rplib.errors import InputError
from rplib.limits import MAX_MAGNITUDE, MAX_NAME_LENGTH, check_limit
from rplib.wording import did_you_mean

_BREAKS = re.compile(r"\s*[\t\n\v\f\r\x85\u2028\u2029]\s*")
# Terminal colour codes, control characters, zero-width spaces and stray surrogates.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\x00-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")


def clean_name(name: str) -> str:
    """The name on one line, trimmed, in Unicode NFC and without invisible characters."""
    name = name.strip()
    check_limit(len(name), MAX_NAME_LENGTH, "characters in a name")
    if not name.isprintable():
        name = _INVISIBLE.sub("", _BREAKS.sub(" ", name)).strip()
    return unicodedata.normalize("NFC", name)


def distinct_names(
    names: Iterable[object], lines: Sequence[int] | None = None, what: str = "item"
) -> tuple[str, ...]:
    """Cleaned names, none blank and none repeated. `lines` says where each was read."""
    seen: dict[str, None] = {}
    for index, raw in enumerate(names):
        name = clean_name(str(raw))
        line = None if lines is None else int(lines[index])
        if not name:
            raise InputError(f"{what} {index + 1} has no name", line=line)
        if name in seen:
            raise InputError(f"duplicate {what} name {name!r}", line=line)
        seen[name] = None
    return tuple(seen)


def numbered(count: int) -> tuple[str, ...]:
    """The names of items that have none: "1", "2", ..."""
    return tuple([f"{number}" for number in range(1, count + 1)])


def aligned(
    rows: Sequence[str], columns: Sequence[str], lines: Sequence[int] | None = None
) -> list[int]:
    """The column of each row's name. Case is ignored, unless it tells two names apart."""
    by_folded = {name.casefold(): name for name in columns}
    if len(by_folded) == len(columns) == len({name.casefold() for name in rows}):
        rows = [by_folded.get(name.casefold(), name) for name in rows]
    return positions(rows, columns, lines, "item (no column has its name)")


def positions(
    names: Iterable[str],
    known: Sequence[str],
    lines: Sequence[int] | None = None,
    what: str = "item",
) -> list[int]:
    """Where each name stands in `known`. An unknown one is an error that suggests the nearest."""
    position = {name: index for index, name in enumerate(known)}
    found = []
    for index, name in enumerate(names):
        if name not in position:
            line = None if lines is None else int(lines[index])
            raise InputError(f"unknown {what} {name!r}{did_you_mean(name, known)}", line=line)
        found.append(position[name])
    return found


def weighted_column(entry: str, columns: Container[str]) -> tuple[str, float | None]:
    """The column and the weight of "quality=3". A column's own name may hold such a sign."""
    column, equals, number = entry.rpartition("=")
    if entry in columns or not equals:
        return entry, None
    try:
        weight = float(number)
    except ValueError:
        weight = 0
    if not 0 < weight <= MAX_MAGNITUDE:
        raise InputError(f"the weight of {column!r} must be a positive number, not {number!r}")
    return column, weight
