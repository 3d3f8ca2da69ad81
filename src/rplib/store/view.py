"""A library as its readers see it: a checkout, or a published site."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rplib.cards import Card
from rplib.errors import InputError
from rplib.store.rows import Row
from rplib.wording import did_you_mean

if TYPE_CHECKING:
    from rplib.data import Data


class View(ABC):
    @abstractmethod
    def catalog(self, collections: Sequence[str] = ()) -> Row:
        """A catalogue that holds at least the given collections, or all."""

    @abstractmethod
    def load(self, dataset: str) -> Data:
        """A dataset. Files that are not here yet are downloaded and kept."""

    @abstractmethod
    def read_card(self, dataset: str, method: str) -> Card:
        """A card that the catalogue lists."""

    def entry(self, dataset: str) -> Row:
        """A dataset's row of the catalogue."""
        rows = {row["id"]: row for row in self.catalog([dataset.partition("/")[0]])["datasets"]}
        if dataset not in rows:
            raise InputError(f"unknown dataset {dataset!r}{did_you_mean(dataset, rows)}")
        return rows[dataset]

    def card(self, dataset: str, method: str) -> Card:
        cards = self.entry(dataset)["cards"]
        if method not in cards:
            known = f"it has {', '.join(cards)}" if cards else "`rplib build` makes its cards"
            raise InputError(f"{dataset} has no card for {method!r}; {known}")
        return self.read_card(dataset, method)

    def why_stale(self, card: Card) -> str | None:
        """Why a build would make the card again, where that can be known."""
        return None
