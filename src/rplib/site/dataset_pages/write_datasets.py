"""Writes everything that belongs to one dataset: its page, its cards' pages, figures and files."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rplib import methods
from rplib.errors import InputError
from rplib.figures.cells import Card
from rplib.library import Collection, DatasetSpec, Library
from rplib.methods.comparison.leaderboard import essentials
from rplib.methods.phrases import family_of
from rplib.methods.trust import trust
from rplib.site.dataset_pages import card_view, downloads
from rplib.site.dataset_pages.entries import About, Entry, headline
from rplib.site.dataset_pages.previews import preview
from rplib.site.dataset_pages.side_by_side import side_by_side
from rplib.site.drawings.heatmaps import heatmaps
from rplib.site.rendering.metadata import dataset_metadata
from rplib.site.rendering.output import Output
from rplib.site.rendering.renderer import Renderer
from rplib.site.rendering.urls import address_of, page_of
from rplib.site.rendering.wording import in_a_line
from rplib.store import CardStore, card_row, dataset_row

# What a card that breaks its schema raises on the way to its page. Validating takes far longer.
_DAMAGE = (ArithmeticError, AttributeError, LookupError, TypeError, ValueError)


@dataclass(frozen=True)
class Task:
    """A dataset whose pages are due.

    `methods` have a card on it, and `derived` are the id and title of each matrix made from it.
    """

    spec: DatasetSpec
    methods: list[About]
    derived: list[tuple[str, str]]
    fingerprint: str = ""


def write_datasets(
    tasks: list[Task], collection: Collection, root: Path, folder: Path, renderer: Renderer
) -> list[Entry]:
    library = Library(root, validate=False)
    return [_Pages(task, collection, library, Output(folder), renderer).write() for task in tasks]


@dataclass
class _Pages:
    task: Task
    collection: Collection
    library: Library
    output: Output
    renderer: Renderer

    def __post_init__(self) -> None:
        self.spec, self.store = self.task.spec, CardStore(self.library)
        self.entry = Entry(self.task.fingerprint)
        self.why_no_input = downloads.why_no_input(self.spec, self.collection)
        self.input: downloads.Input | None = None

    def write(self) -> Entry:
        if not self.why_no_input:
            try:
                self.input = downloads.Input(self.spec, self.library, self.output)
            except Exception as error:  # A contributed recipe may raise anything.
                self.entry.errors.append(f"{self.spec.id}: {error}")
                self.why_no_input = "the data could not be read"
        cards = self._write_cards(self.task.methods)
        self.entry.row = dataset_row(self.spec, {m.name: card_row(c) for m, c in cards.items()})
        names = (name for card in cards.values() for name in card["ranking"][: card_view.MOST_ROWS])
        self.entry.items = list(dict.fromkeys(names))
        self.entry.data = list(self.input.processed.values()) if self.input else []
        self._write_dataset(cards)
        self.entry.files = self.output.addresses
        return self.entry

    def _write_cards(self, listed: list[About]) -> dict[About, Card]:
        cards: dict[About, Card] = {}
        self.entry.cards, self.entry.scored = {}, []
        for method in listed:
            with self._skipping_damage(method):
                card = self.store.read(self.spec.id, method.name) or {}
                address = self._write_card(method, card, listed)
                self.entry.cards[method.name] = headline(card, address)
                self.entry.scored.append(essentials(card))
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
        page, family = page_of(self.spec.id, method.name), family_of(card)
        file = self.store.path(self.spec.id, method.name)
        address = address_of(file, self.library)
        is_known = method.name in methods.available()
        is_stale = is_known and self.store.is_stale(self.spec, method.name, dict(card))
        # A stale card may describe other data than the input now holds.
        given = None if is_stale else self.input
        values = card_view.VIEWS[family](card)
        if family == "ordering":
            figures = heatmaps(card, given.matrix if given else None)
            for figure in figures:
                self.output.write(page + figure.file_name, figure.png())
            values["heatmaps"] = figures
            values["matrix_path"] = given and given.matrix_address
            values["history"] = self.store.current_records(self.spec, method.name)
        self._render(
            page,
            f"card-{family}.html",
            listed,
            title=f"{self.spec.title}: {method.title}",
            description=trust(card),
            card=card,
            card_path=address,
            method=method,
            is_stale=is_stale,
            why_no_input=self.why_no_input or "the card is out of date",
            system_path=given and given.system_address(method.name),
            most_rows=card_view.MOST_ROWS,
            **values,
        )
        return self.output.write(address, file.read_bytes())

    def _write_dataset(self, cards: dict[About, Card]) -> None:
        spec, given = self.spec, self.input
        raw = [
            (
                file,
                downloads.is_served(file, self.collection) and address_of(file.path, self.library),
            )
            for file in spec.files
        ]
        offered = [*self.entry.data, *(card["address"] for card in self.entry.cards.values())]
        self._render(
            page_of(spec.id),
            "dataset.html",
            list(cards),
            title=spec.title,
            description=spec.description or self.collection.description,
            structured=dataset_metadata(spec, self.collection, offered, self.renderer.site_url),
            headlines=[(method, in_a_line(card)) for method, card in cards.items()],
            comparison=side_by_side(list(cards.values())),
            preview=given and preview(given.table, spec.kind),
            processed=given and given.processed,
            raw=raw,
            derived=self.task.derived,
            size=self.entry.row["size"],
            why_no_input=self.why_no_input,
        )

    def _render(self, page: str, template: str, listed: list[About], **values: Any) -> None:
        tabs = [(page_of(self.spec.id), "Dataset")]
        tabs += [(page_of(self.spec.id, method.name), method.title) for method in listed]
        values |= {"spec": self.spec, "collection": self.collection, "tabs": tabs}
        self.renderer.write(self.output, page, template, **values)
