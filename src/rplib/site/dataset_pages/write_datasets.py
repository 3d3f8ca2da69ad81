"""Writes everything that belongs to one dataset: its page, its cards' pages, figures and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple

from rplib import methods
from rplib.cards import Card, OrderingCard, SearchCard
from rplib.errors import InputError
from rplib.figures.cells import why_not_drawn
from rplib.files import csv_text, write_atomic
from rplib.forecasts.leaderboard.repeats import season_key
from rplib.forecasts.leaderboard.tallies import tallies_of
from rplib.library import Collection, DatasetSpec, Library, RawFile
from rplib.methods import Settings
from rplib.site.caches import item_lines_file
from rplib.site.dataset_pages import downloads
from rplib.site.dataset_pages.card_body import card_view
from rplib.site.dataset_pages.entries import About, DatasetEntry, Headline, season_of
from rplib.site.dataset_pages.side_by_side import side_by_side
from rplib.site.drawings.heatmaps import Heatmap
from rplib.site.drawings.rank_lines import history_plot
from rplib.site.drawings.ranking_table import MOST_ROWS
from rplib.site.rendering.metadata import dataset_metadata
from rplib.site.rendering.output import Output
from rplib.site.rendering.renderer import Renderer
from rplib.site.rendering.urls import address_of, page_of
from rplib.site.rendering.wording import full_names, in_a_line, noun_of
from rplib.store import CardStore, dataset_row
from rplib.store.tidy_tables import card_line, item_lines

# What a card that breaks its schema raises on the way to its page. Validating takes far longer.
_DAMAGE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)

# The benchmark `certificates` certifies a card within ten times its solving time, but for the
# hardest, which were given 300 seconds or more: such proofs can be too large to check.
_TOO_LONG_TO_CERTIFY, _TIMES_SOLVING = 300, 10


class ProofPlan(NamedTuple):
    """How a reader can check a card. `seconds` is the time limit, if the default may not do."""

    seconds: float | None
    why_no_certificate: str


def proof_plan(card: OrderingCard, spec: DatasetSpec) -> ProofPlan:
    seconds = card.time_limit or spec.time_limit or 0
    why = ""
    if card.is_proved and (card.time_limit or 0) >= _TOO_LONG_TO_CERTIFY:
        why = "searches this long have given proofs too large for the checker"
    seconds *= _TIMES_SOLVING if card.is_proved else 1
    return ProofPlan(seconds if seconds > Settings.time_limit else None, why)


@dataclass(frozen=True)
class Task:
    """A dataset whose pages are due.

    `methods` have a card on it, and `derived` are the id and title of each matrix made from it.
    `sharers` says of each of its raw files how many datasets are read from that, and
    `withheld` names those of them that one of these datasets keeps off the site.
    """

    spec: DatasetSpec
    methods: list[About]
    derived: list[tuple[str, str]]
    sharers: list[int]
    withheld: list[str]
    fingerprint: str = ""


def write_datasets(
    tasks: list[Task], collection: Collection, root: Path, folder: Path, renderer: Renderer
) -> list[DatasetEntry]:
    library, names = Library(root, validate=False), full_names(collection.also_known_as)
    return [
        _Pages(task, collection, names, library, Output(folder), renderer).write() for task in tasks
    ]


@dataclass
class _Pages:
    task: Task
    collection: Collection
    full_names: dict[str, str]
    library: Library
    output: Output
    renderer: Renderer

    def __post_init__(self) -> None:
        self.spec, self.store = self.task.spec, CardStore(self.library)
        self.entry = DatasetEntry(self.task.fingerprint)
        self.entry.why_no_input = downloads.why_no_input(self.spec, self.collection)
        self.input: downloads.Input | None = None

    def write(self) -> DatasetEntry:
        if not self.entry.why_no_input:
            try:
                self.input = downloads.Input(self.spec, self.library, self.output)
            except Exception as error:  # A contributed recipe may raise anything.
                self.entry.errors.append(f"{self.spec.id}: {error}")
                self.entry.why_no_input = "the data could not be read"
        self.entry.has_raw = bool(self.input) and all(map(self._raw_address, self.spec.files))
        cards = self._write_cards(self.task.methods)
        self.entry.row = dataset_row(self.spec, {m.name: c.row() for m, c in cards.items()})
        names = (name for card in cards.values() for name in card.ranking[:MOST_ROWS])
        self.entry.items = list(dict.fromkeys(names))
        self.entry.data = list(self.input.processed.values()) if self.input else []
        self._tabulate(list(cards.values()))
        self._write_dataset(cards)
        self.entry.files = self.output.addresses
        return self.entry

    def _raw_address(self, file: RawFile) -> str | None:
        alone = replace(self.collection, datasets=(self.spec,))
        is_served = file.name not in self.task.withheld and downloads.is_served(
            file, alone, self.library
        )
        return address_of(file.path, self.library) if is_served else None

    def _tabulate(self, cards: list[Card]) -> None:
        entry, by_name = self.entry, sorted(cards, key=lambda card: card.method)
        entry.tallies, entry.season = tallies_of(cards), season_of(cards)
        entry.season_key = season_key(cards)
        entry.card_lines = [card_line(card, entry.row) for card in by_name]
        lines = (line for card in by_name for line in item_lines(card))
        write_atomic(item_lines_file(self.output.folder, self.spec.id), csv_text(lines))

    def _write_cards(self, listed: list[About]) -> dict[About, Card]:
        cards: dict[About, Card] = {}
        self.entry.cards = {}
        for method in listed:
            with self._skipping_damage(method):
                if (card := self.store.read(self.spec.id, method.name)) is None:
                    continue
                address = self._write_card(method, card, listed)
                self.entry.cards[method.name] = Headline.of(
                    card, address, dataset_row(self.spec, {})
                )
                cards[method] = card
        # The sound cards' pages must not link to the page of a damaged one.
        return cards if len(cards) == len(listed) else self._write_cards(list(cards))

    @contextmanager
    def _skipping_damage(self, method: About) -> Iterator[None]:
        path = self.store.path(self.spec.id, method.name)
        try:
            yield
        except InputError as error:
            self.entry.errors.append(str(error) if error.path else f"{path}: {error}")
        except _DAMAGE as error:
            self.entry.errors.append(f"{path}: damaged ({error!r}); `rplib check` says where")

    def _write_card(self, method: About, card: Card, listed: list[About]) -> str:
        page, file = page_of(self.spec.id, method.name), self.store.path(self.spec.id, method.name)
        address = address_of(file, self.library)
        is_known = method.name in methods.available()
        why_stale = self.store.why_stale(self.spec, method.name, card) if is_known else None
        # A stale card may describe other data than the input holds, and options may reweigh it.
        is_of_input = self.spec.provenance().items() <= (card.provenance or {}).items()
        is_apart = why_stale and not is_of_input
        given = None if is_apart or card.options else self.input
        why_apart = "the card is out of date" if is_apart else "the card's options change it"
        shown = given if isinstance(card, SearchCard) and not why_not_drawn(card) else None

        def place(figure: Heatmap) -> str:
            self.output.write(page + figure.file_name, figure.png())
            return figure.file_name

        values = card_view(
            card, shown.matrix if shown else None, place, noun=noun_of(self.spec.tags)
        )
        self._render(
            page,
            "card.html",
            listed,
            title=f"{self.spec.title}: {method.title}",
            description=values["verdict"],
            card_path=address,
            matrix_path=shown and shown.matrix_address,
            system_path=given and given.system_address(method.name),
            method=method,
            proof=proof_plan(card, self.spec) if isinstance(card, OrderingCard) else None,
            records=self.store.current_records(self.spec, method.name),
            why_stale=why_stale,
            why_no_input=self.entry.why_no_input or why_not_drawn(card) or why_apart,
            **values,
        )
        return self.output.write(address, file.read_bytes())

    def _write_dataset(self, cards: dict[About, Card]) -> None:
        spec, given = self.spec, self.input
        raw = [
            (file, self._raw_address(file), sharers)
            for file, sharers in zip(spec.files, self.task.sharers, strict=True)
        ]
        # A rating moves smoothly, while the ranking that is shown of many optima jumps.
        rated = sorted(cards, key=lambda method: method.family == "ordering")
        offered = [*self.entry.data, *(card.address for card in self.entry.cards.values())]
        self._render(
            page_of(spec.id),
            "dataset.html",
            list(cards),
            title=spec.title,
            description=spec.description or self.collection.description,
            structured=dataset_metadata(spec, self.collection, offered, self.renderer.site_url),
            headlines=[(method, in_a_line(card)) for method, card in cards.items()],
            comparison=side_by_side(list(cards.values())),
            history=next(((m, plot) for m in rated if (plot := history_plot(cards[m]))), None),
            preview=given and downloads.preview(given.table, given.data),
            processed=given and given.processed,
            raw=raw,
            derived=self.task.derived,
            size=self.entry.row["size"],
            why_no_input=self.entry.why_no_input,
        )

    def _render(self, page: str, template: str, listed: list[About], **values: Any) -> None:
        tabs = [(page_of(self.spec.id), "Dataset")]
        tabs += [(page_of(self.spec.id, method.name), method.title) for method in listed]
        values |= {"spec": self.spec, "collection": self.collection, "tabs": tabs}
        values |= {"subject": values["title"], "full_names": self.full_names}
        self.renderer.write(self.output, page, template, has_raw=self.entry.has_raw, **values)
