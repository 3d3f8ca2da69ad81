"""The declaration of a measure: a key of a card, with everything that other code needs of it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import MISSING, field
from enum import Enum
from typing import Any, Literal, NamedTuple

from rplib.cards.part import Part, key, keys_of, per_class
from rplib.cards.phrases import count_text, number_text, share_text

Row = Mapping[str, Any]
Facts = Iterable[tuple[str, str]]

# Ratings and shares are floating-point, and their last digits depend on the machine.
RELATIVE_TOLERANCE = 1e-6


class Column(NamedTuple):
    """One value that catalogues and tables show. `of` takes it from the measure's value.

    `qualify` adds to its text what the rest of the catalogue's row says against it. `brief` puts
    it into the command line's narrow tables too. A `qualifier` is there for another column's
    `qualify` to read, and the site's tables do not show it apart.
    """

    key: str
    label: str
    type: Literal["text", "choice", "flag", "number", "share", "count"]
    of: Callable[[Any], Any] = lambda value: value
    format: Callable[[Any], str] | None = None
    qualify: Callable[[str, Row], str] = lambda text, row: text
    meaning: str = ""
    brief: bool = False
    qualifier: bool = False

    def text(self, row: Row) -> str:
        """The column's cell in a row of the catalogue, or nothing."""
        if (value := row.get(self.key)) is None:
            return ""
        usual: dict[str, Callable] = {"number": number_text, "share": share_text}
        write = self.format or (usual | {"count": count_text}).get(self.type, str)
        return self.qualify(write(value), row)


class ItemColumn(NamedTuple):
    """One value for each item: a column of `to_frame()`, `--csv` and the library's item table.

    `of` takes the card, and gives the values by name, or None where this card has no such column.
    Columns stand in rising `position`. With a `title` the printed summary shows the column too,
    and `cell` writes it from the item's `RankRow` and the format of the card's ratings.
    """

    key: str
    of: Callable[[Any], Mapping[str, Any] | None]
    position: int = 100
    title: str = ""
    cell: Callable[[Any, str], str] | None = None


def range_columns(
    keys: tuple[str, str],
    of: Callable[[Any], Mapping[str, Sequence[Any]] | None],
    position: int,
    title: str,
    cell: Callable[[Any, str], str],
) -> tuple[ItemColumn, ItemColumn]:
    """A column for each end of a [low, high] range, which the summary prints as one."""

    def end(card: Any, k: int) -> dict[str, Any] | None:
        ranges = of(card)
        return None if ranges is None else {name: ends[k] for name, ends in ranges.items()}

    return (
        ItemColumn(keys[0], lambda card: end(card, 0), position, title, cell),
        ItemColumn(keys[1], lambda card: end(card, 1), position),
    )


class TextTable(NamedTuple):
    """A titled table of text. `rows` starts with the header, and the last column holds names."""

    title: str
    rows: Sequence[tuple[str, ...]]
    has_figure: bool = False  # A page draws that in its place.


class Unfinished(NamedTuple):
    """Work that was cut short. `name` is its name in a sentence, and `test` takes the card.

    `retried` makes `build --retry-unfinished` solve the card again. `if_hurried` is for work that
    may be beyond any time limit, and so is mentioned only after a run that used most of its time.
    """

    name: str
    test: Callable[[Any], bool]
    retried: bool = True
    if_hurried: bool = False


class Objection(NamedTuple):
    """A claim that was not borne out. `wants_time` if a longer search might still bear it out."""

    key: str
    cause: str
    wants_time: bool = False


class Check(Enum):
    """The usual ways in which `rplib check` bears a measure out."""

    SOLVED_AGAIN = "It is the same when the card is solved again."
    FROM_RANKING = "The audit works it out from the input and the card's own ranking."
    WITH_EXACT_SET = "It is the same on another card whose optimal set is exact."
    AS_BOUND = "No ranking found beats it, and solving again proves at least as much."
    STAMP = "The library put it there, and is asked again."


class Measure(NamedTuple):
    """See `measure`."""

    key: str
    label: str
    meaning: str
    columns: tuple[Column, ...]
    facts: Callable[[Any], Facts] | None
    per_item: Sequence[ItemColumn]
    sentence: Callable[[Any], str] | None
    table: Callable[[Any], TextTable | None] | None
    unfinished: Sequence[Unfinished]
    merge: Callable[[Any, Any], Any] | None
    reach: Callable[[Any], tuple] | None
    check: Check | Callable[[Any, list[Any]], Iterable[Objection]]
    blank_if_equal: str | None


def measure(
    label: str,
    meaning: str,
    *columns: Column,
    facts: Callable[[Any], Facts] | None = None,
    per_item: Sequence[ItemColumn] = (),
    sentence: Callable[[Any], str] | None = None,
    table: Callable[[Any], TextTable | None] | None = None,
    unfinished: Sequence[Unfinished] = (),
    merge: Callable[[Any, Any], Any] | None = None,
    reach: Callable[[Any], tuple] | None = None,
    check: Check | Callable[[Any, list[Any]], Iterable[Objection]] = Check.SOLVED_AGAIN,
    blank_if_equal: str | None = None,
    last: bool = False,
    default: Any = MISSING,
    optional: bool = False,
    **rules: Any,
) -> Any:
    """Declares a measure, as a field of a card. The field gives its key and its type.

    Args:
        label: Its name in print.
        meaning: One line, for the schema and the site.
        columns: What the catalogue, `catalog()`, CSV and the site's tables show of it.
        facts: Its lines in the summary of a card, each a label and a text.
        per_item: Its columns in the table with one row an item.
        sentence: What it adds to the verdict that opens a result, from the card.
        table: A table of its own, from the card, which the summary prints below the ranking.
        unfinished: The ways in which a time limit can leave it incomplete.
        merge: Its value on the merge of two cards, from the one whose ranking is kept and the
            other. By default it stays with the ranking.
        reach: Scales that only grow with more work. A card that falls on one is weaker.
        check: How `rplib check` bears it out. A function gets the card and the witnesses, which
            are the card solved again and the base's card, if there is one.
        blank_if_equal: Another measure's key. The table of cards leaves this one blank where it
            would only repeat that one.
        last: It stands at the end of the file.
        default, optional, rules: As for `key`.
    """
    plain = key(meaning, default=default, optional=optional, **rules)
    columns = tuple(column._replace(meaning=column.meaning or meaning) for column in columns)
    declared = Measure(
        "",
        label,
        meaning,
        columns,
        facts,
        per_item,
        sentence,
        table,
        unfinished,
        merge,
        reach,
        check,
        blank_if_equal,
    )
    return field(default=plain.default, metadata={**plain.metadata, "last": last, "of": declared})


@per_class
def measures_of(card: type[Part]) -> tuple[Measure, ...]:
    """The measures of a kind of card, in the order of the file."""
    declared = keys_of(card).items()
    return tuple(f.metadata["of"]._replace(key=name) for name, f in declared if "of" in f.metadata)


def either(name: str) -> Callable[[Any, Any], Any]:
    """The merge rule of a measure that does not depend on the ranking."""
    return lambda kept, other: getattr(kept, name) or getattr(other, name)


def is_close(stated: Any, found: Any, scale: float = 0.0) -> bool:
    """Whether two values on cards are equal, but for the last digits of floating point."""
    if isinstance(found, Part) and isinstance(stated, Part):
        stated, found = stated.values(), found.values()
    if isinstance(found, float) and isinstance(stated, int | float):
        return math.isclose(stated, found, rel_tol=RELATIVE_TOLERANCE, abs_tol=scale * 1e-9)
    if isinstance(found, dict) and isinstance(stated, dict):
        scale = _largest(found.values())
        return stated.keys() == found.keys() and all(
            is_close(stated[k], found[k], scale) for k in found
        )
    if isinstance(found, list) and isinstance(stated, list):
        scale = max(scale, _largest(found))
        pairs = zip(stated, found, strict=False)
        return len(stated) == len(found) and all(is_close(a, b, scale) for a, b in pairs)
    return stated == found


def differences(stated: Part, again: Part, keys: Iterable[str]) -> Iterator[Objection]:
    ours, theirs = stated.values(), again.values()
    for name in keys:
        if not is_close(ours.get(name), found := theirs.get(name)):
            brief = isinstance(found, int | float | str) and len(str(found)) < 60
            outcome = f"is {found}" if brief else "differs"
            yield Objection(name, f"`{name}` {outcome} when solved again")


def _largest(values: Iterable[Any]) -> float:
    return max((abs(value) for value in values if isinstance(value, float)), default=0.0)
