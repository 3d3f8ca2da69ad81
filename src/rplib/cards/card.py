"""What every card holds."""

from collections.abc import Iterator
from typing import Any, ClassVar, Literal, TypeVar

from rplib.cards.elections import MAJORITY, Majority
from rplib.cards.measure import (
    Check,
    Column,
    Facts,
    ItemColumn,
    Measure,
    TextTable,
    Unfinished,
    either,
    measure,
    measures_of,
)
from rplib.cards.part import Part, key
from rplib.cards.phrases import number_text
from rplib.cards.rankability import RANKABILITY, Rankability
from rplib.cards.scores import SCORES, Scores
from rplib.cards.tasks import FRAGILITY, INFLUENCE, SIGNIFICANCE, Fragility, Influence, Significance
from rplib.cards.uncertainty import APPEARANCES, UNCERTAINTY, Evidence, Uncertainty, order_facts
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


def _absent_facts(card: "Card") -> Facts:
    labels = {declared.key: declared.label for declared in measures_of(type(card))}
    by_reason: dict[str, list[str]] = {}
    for name, reason in (card.absent or {}).items():
        by_reason.setdefault(reason, []).append(labels.get(name, name).lower())
    for k, (reason, names) in enumerate(by_reason.items()):
        yield "" if k else "Left out", f"{', '.join(names)}: {reason}"


def _still_absent(kept: "Card", other: "Card") -> dict[str, str] | None:
    reasons = (other.absent or {}) | (kept.absent or {})
    held = {declared.key for card in (kept, other) for declared, _ in card.measured()}
    return {name: reason for name, reason in reasons.items() if name not in held} or None


def _scores_held(card: "Card") -> dict[str, int | None] | None:
    if not (card.evidence and card.evidence.gaps):
        return None
    return {name: card.evidence.gaps.get(name, card.evidence.size) for name in card.items}


class Card(Part):
    """The result of one method on one dataset. Rankings are best first.

    `family` names the subclass, and `told_by` is the key that only its JSON has.
    """

    family: ClassVar[str]
    told_by: ClassVar[str]
    schema_rules: ClassVar = {
        "required": ["schema_version", "dataset", "method", "items", "unranked", "ranking"]
    }

    schema_version: Literal[1] = key("The version of this format: 1.", default=1)
    dataset: str | None = key("The dataset's id, or null for a user's own file.", default=None)
    method: str = key("The method's name.", minLength=1)
    options: dict[str, Any] | None = measure(
        "Options",
        "The method's options that differ from their defaults.",
        facts=_option_facts,
        optional=True,
    )
    items: list[str] = measure(
        "Items",
        "The names of the ranked items, in input order.",
        facts=_item_facts,
        uniqueItems=True,
    )
    unranked: list[str] = key("Items that no evidence touches.", uniqueItems=True)
    ranking: list[str] = measure(
        "Ranking",
        "The items, best first.",
        Column("first", "Listed first", "text", lambda names: next(iter(names), None), brief=True),
        uniqueItems=True,
    )
    significance: Significance | None = SIGNIFICANCE
    fragility: Fragility | None = FRAGILITY
    influence: Influence | None = INFLUENCE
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
        facts=order_facts,
        per_item=[ItemColumn("columns", _scores_held, 60)],
        merge=either("evidence"),
        default=None,
        last=True,
    )
    appearances: dict[str, int] | None = APPEARANCES
    uncertainty: Uncertainty | None = UNCERTAINTY
    rankability: Rankability | None = RANKABILITY
    majority: Majority | None = MAJORITY
    scores: Scores | None = SCORES
    absent: dict[str, str] | None = measure(
        "Left out",
        "The measures that could not be had, each with the reason.",
        facts=_absent_facts,
        merge=_still_absent,
        optional=True,
        last=True,
    )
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
        "The submitted ranking that the card shows, if it shows one.",
        check=Check.STAMP,
        optional=True,
        last=True,
    )
    provenance: dict[str, Any] | None = measure(
        "Provenance",
        "In a library: the raw files' hashes, how they were read, the recipe, the options, and the "
        "versions of recipe and method. A change in any makes the card stale.",
        check=Check.STAMP,
        optional=True,
        last=True,
    )

    @property
    def is_unfinished(self) -> bool:
        """Whether solving it again with more time could establish more."""
        return any(work.retried for work in self.unfinished())

    def unfinished(self) -> list[Unfinished]:
        """The work that was cut short. A measure that is `absent` for a reason is not such work."""
        measures = (each for each in measures_of(type(self)) if each.key not in (self.absent or {}))
        return [work for each in measures for work in each.unfinished if work.test(self)]

    def tables(self) -> list[TextTable]:
        """The measures' own tables."""
        return list(filter(None, (each.table(self) for each, _ in self.measured() if each.table)))

    def sentences(self) -> list[str]:
        """What the measures add to the verdict."""
        said = (each.sentence(self) for each, _ in self.measured() if each.sentence)
        return list(filter(None, said))

    def places(self, top: int | None = None) -> dict[str, int]:
        """The rank of each item, or of the first `top`, in the order of the ranking."""
        return {name: rank for rank, name in enumerate(self.ranking[:top], 1)}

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
