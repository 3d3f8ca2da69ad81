"""The declaration of a measure: a key of a card, with everything that other code needs of it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import MISSING, field
from enum import Enum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from rplib.cards.part import Part, key, keys_of, per_class
from rplib.cards.phrases import count_text, number_text, share_text

if TYPE_CHECKING:
    from rplib.cards.analysis import Analysis

Row = Mapping[str, Any]
Facts = Iterable[tuple[str, str]]


class Column(NamedTuple):
    """One value that catalogues and tables show. `of` takes it from the measure's value.

    `qualify` adds to its text what the rest of the catalogue's row says against it. `brief` puts
    it into the command line's narrow tables too.
    """

    key: str
    label: str
    type: Literal["text", "choice", "flag", "number", "share", "count"]
    of: Callable[[Any], Any] = lambda value: value
    format: Callable[[Any], str] | None = None
    qualify: Callable[[str, Row], str] = lambda text, row: text
    meaning: str = ""
    brief: bool = False

    def text(self, row: Row) -> str:
        """The column's cell in a row of the catalogue, or nothing."""
        if (value := row.get(self.key)) is None:
            return ""
        usual: dict[str, Callable] = {"number": number_text, "share": share_text}
        write = self.format or (usual | {"count": count_text}).get(self.type, str)
        return self.qualify(write(value), row)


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
    STAMP = "The library put it there, and is asked again."


class Measure(NamedTuple):
    """See `measure`."""

    key: str
    label: str
    meaning: str
    columns: tuple[Column, ...]
    facts: Callable[[Any], Facts] | None
    compute: Callable[[Analysis], Any] | None
    merge: Callable[[Any, Any], Any] | None
    reach: Callable[[Any], tuple] | None
    check: Check | Callable[[Any, list[Any]], Iterable[Objection]]


def measure(
    label: str,
    meaning: str,
    *columns: Column,
    facts: Callable[[Any], Facts] | None = None,
    compute: Callable[[Analysis], Any] | None = None,
    merge: Callable[[Any, Any], Any] | None = None,
    reach: Callable[[Any], tuple] | None = None,
    check: Check | Callable[[Any, list[Any]], Iterable[Objection]] = Check.SOLVED_AGAIN,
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
        compute: Works it out once the method has run, for measures that the method leaves open.
        merge: Its value on the merge of two cards, from the one whose ranking is kept and the
            other. By default it stays with the ranking.
        reach: Scales that only grow with more work. A card that falls on one is weaker.
        check: How `rplib check` bears it out. A function gets the card and the witnesses, which
            are the card solved again and the base's card, if there is one.
        last: It stands at the end of the file.
        default, optional, rules: As for `key`.
    """
    plain = key(meaning, default=default, optional=optional, **rules)
    columns = tuple(column._replace(meaning=column.meaning or meaning) for column in columns)
    declared = Measure("", label, meaning, columns, facts, compute, merge, reach, check)
    return field(default=plain.default, metadata={**plain.metadata, "last": last, "of": declared})


@per_class
def measures_of(card: type[Part]) -> tuple[Measure, ...]:
    """The measures of a kind of card, in the order of the file."""
    declared = keys_of(card).items()
    return tuple(f.metadata["of"]._replace(key=name) for name, f in declared if "of" in f.metadata)


def either(name: str) -> Callable[[Any, Any], Any]:
    """The merge rule of a measure that does not depend on the ranking."""
    return lambda kept, other: getattr(kept, name) or getattr(other, name)
