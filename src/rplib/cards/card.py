"""What every card holds."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal, TypeVar

from rplib.cards.measure import Check, Column, Facts, Measure, either, measure, measures_of
from rplib.cards.part import Part, key
from rplib.cards.phrases import number_text
from rplib.cards.rankability import RANKABILITY, Rankability
from rplib.cards.scores import SCORES, Scores
from rplib.cards.uncertainty import UNCERTAINTY, Evidence, Uncertainty
from rplib.wording import listed


class Published(Part):
    """The LOP objective in the literature."""

    value: float
    status: str
    source: str | None = key(default=None)


class RecordHolder(Part):
    """The submitted ranking that holds the card's objective."""

    objective: float
    author: str
    method: str | None = key(optional=True)
    date: str | None = key(optional=True)


def _item_facts(card: "Card") -> Facts:
    yield "Items", f"{len(card.items):,} ranked"
    if card.unranked:
        yield "Unranked", f"{listed(card.unranked)} (no evidence)"


def _option_facts(card: "Card") -> Facts:
    yield "Options", ", ".join(f"{name}={value}" for name, value in (card.options or {}).items())


def _published_facts(card: Any) -> Facts:
    published = card.published
    yield "Published", f"{number_text(published.value)} ({published.status.replace('_', ' ')})"


class Card(Part):
    """The result of one method on one dataset. Rankings are best first.

    `family` names the subclass, and `told_by` is the key that only its JSON has.
    """

    family: ClassVar[str]
    told_by: ClassVar[str]
    schema_rules: ClassVar = {
        "required": ["schema_version", "dataset", "method", "items", "unranked", "ranking"]
    }

    schema_version: Literal[1] = 1
    dataset: str | None = key("The dataset's id, or null for a user's own file.", default=None)
    method: str = key(minLength=1)
    options: dict[str, Any] | None = measure(
        "Options",
        "The method's options that differ from their defaults.",
        facts=_option_facts,
        optional=True,
    )
    items: list[str] = measure(
        "Items", "The ranked items, in input order.", facts=_item_facts, uniqueItems=True
    )
    unranked: list[str] = key("Items that no evidence touches.", uniqueItems=True)
    ranking: list[str] = measure(
        "Ranking",
        "The items, best first.",
        Column("first", "Listed first", "text", lambda names: next(iter(names), None), brief=True),
        uniqueItems=True,
    )
    caveat: str | None = measure(
        "Caveat",
        "What a reader needs to know beside this result.",
        facts=lambda card: [("Caveat", card.caveat)],
        optional=True,
        last=True,
    )
    evidence: Evidence | None = measure(
        "Evidence",
        "What the ranking rests on, and whether that is a sample.",
        merge=either("evidence"),
        default=None,
        last=True,
    )
    uncertainty: Uncertainty | None = UNCERTAINTY
    rankability: Rankability | None = RANKABILITY
    scores: Scores | None = SCORES
    published: Published | None = measure(
        "Published",
        "The LOP objective in the literature.",
        facts=_published_facts,
        check=Check.STAMP,
        optional=True,
        last=True,
    )
    record: RecordHolder | None = measure(
        "Record",
        "The submitted ranking that holds the card's objective.",
        check=Check.STAMP,
        optional=True,
        last=True,
    )
    provenance: dict[str, Any] | None = measure(
        "Provenance",
        "What the card was made from; a change here makes it stale.",
        check=Check.STAMP,
        optional=True,
        last=True,
    )

    @property
    def is_unfinished(self) -> bool:
        """Whether more time could establish more."""
        return bool(self.uncertainty and self.uncertainty.stopped)

    def places(self) -> dict[str, int]:
        """Each item's rank, in the order of the ranking."""
        return {name: rank for rank, name in enumerate(self.ranking, 1)}

    def ranked_groups(self) -> list[list[str]]:
        """The sets of items within which ranks count from 1."""
        return [self.items]

    def group_numbers(self) -> dict[str, int]:
        """Each item's place among `ranked_groups`, from 1."""
        return {name: k for k, names in enumerate(self.ranked_groups(), 1) for name in names}

    def measured(self) -> Iterator[tuple[Measure, Any]]:
        """The measures that have a value here, with that value."""
        for declared in measures_of(type(self)):
            if (value := getattr(self, declared.key)) is not None:
                yield declared, value

    def facts(self) -> list[tuple[str, str]]:
        """The measures in words, each with its label. A blank label continues the one before."""
        return [fact for each, _ in self.measured() if each.facts for fact in each.facts(self)]

    def row(self) -> dict[str, Any]:
        """The card's row in the catalogue: its size, and each column that has a value."""
        cells = {c.key: c.of(value) for each, value in self.measured() for c in each.columns}
        known = {name: cell for name, cell in cells.items() if cell is not None}
        return {"size": len(self.items) + len(self.unranked), **known}

    @classmethod
    def columns(cls) -> list[Column]:
        """The columns of this kind of card in the catalogue."""
        return [column for declared in measures_of(cls) for column in declared.columns]


AnyCard = TypeVar("AnyCard", bound=Card)
