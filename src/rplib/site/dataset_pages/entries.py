"""What the overview pages need to know of each dataset, so that no card is read twice."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from rplib.cards import Card
from rplib.cards.card import Published, RecordHolder
from rplib.forecasts.leaderboard.repeats import SeasonKey, repeated
from rplib.library import Collection, Library
from rplib.methods import available
from rplib.store.tidy_tables import recipe_of

_FAMILY_ORDER = ("ordering", "hierarchy", "rating", "learning")


@dataclass(frozen=True)
class Headline:
    """A card's row in the catalogue, with its file's address and what else the tables show."""

    row: dict[str, Any]
    address: str
    recipe: str | None
    stamps: dict[str, Any]

    @classmethod
    def of(cls, card: Card, address: str, dataset: dict[str, Any]) -> "Headline":
        parts = {"published": card.published, "record": card.record}
        stamps = {name: part.to_json() for name, part in parts.items() if part}
        return cls(card.row(), address, recipe_of(card, dataset), stamps)

    @property
    def published(self) -> Published | None:
        return Published.from_json(found) if (found := self.stamps.get("published")) else None

    @property
    def record(self) -> RecordHolder | None:
        return RecordHolder.from_json(found) if (found := self.stamps.get("record")) else None


@dataclass
class DatasetEntry:
    """One dataset, in a form that is kept as JSON from one build to the next.

    `row` is its line of catalog.json. `data` are the addresses of its processed files, and `files`
    those of everything written for it. `why_no_input` is empty where its data is served, and
    `has_raw` says that its raw files are too. `tallies` are for the leaderboard, `season` for
    the findings, and `season_key` tells a repeated season. `card_lines` are its rows of the tidy
    table of cards.
    """

    fingerprint: str
    row: dict[str, Any] = field(default_factory=dict)
    cards: dict[str, Headline] = field(default_factory=dict)
    items: list[str] = field(default_factory=list)
    data: list[str] = field(default_factory=list)
    why_no_input: str = ""
    has_raw: bool = False
    tallies: Sequence[Sequence[Any]] = ()
    season: dict[str, Any] | None = None
    season_key: Sequence[Any] | None = None
    card_lines: Sequence[Sequence[Any]] = ()
    files: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "DatasetEntry":
        cards = {method: Headline(**each) for method, each in fields["cards"].items()}
        return replace(cls(**fields), cards=cards)

    @property
    def id(self) -> str:
        return self.row["id"]

    @property
    def title(self) -> str:
        return self.row["title"]


class About(NamedTuple):
    """A method as the pages name it."""

    name: str
    title: str
    description: str
    family: str


def season_of(cards: Iterable[Card]) -> dict[str, Any] | None:
    """The measures of a season's training games, and how well its later games were picked."""
    for card in cards:
        if card.scores and (training := card.scores.training) and (late := card.scores.heldout):
            found = {"method": card.method, "games": late.games, "accuracy": late.accuracy}
            return found | {"finished": late.finished, "training": training.values()}
    return None


def described_methods(names_on_cards: set[str]) -> dict[str, About]:
    """Registered methods and those known by their cards alone, the library's classics first."""
    methods = [About(m.name, m.title, m.description, m.family) for m in available().values()]
    methods += [About(name, name, "", "rating") for name in names_on_cards - available().keys()]
    methods.sort(key=lambda about: (_FAMILY_ORDER.index(about.family), about.name))
    first = dict.fromkeys(("lop", "hillside", "massey", "colley"))
    by_name = {about.name: about for about in methods}
    return {name: by_name[name] for name in {**first, **by_name} if name in by_name}


@dataclass
class Contents:
    """`errors` say what had to be left out."""

    library: Library
    collections: list[tuple[Collection, list[DatasetEntry]]]
    methods: dict[str, About]
    errors: list[str]

    @cached_property
    def entries(self) -> list[DatasetEntry]:
        return [entry for _, entries in self.collections for entry in entries]

    @cached_property
    def repeats(self) -> dict[str, str]:
        """The datasets that repeat a season, each with the one that is counted for it."""
        return repeated({e.id: SeasonKey(*e.season_key) for e in self.entries if e.season_key})

    @cached_property
    def cards(self) -> list[tuple[DatasetEntry, str, Headline]]:
        """Each card's dataset, method and headline."""
        return [(entry, name, card) for entry in self.entries for name, card in entry.cards.items()]
