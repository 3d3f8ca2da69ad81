"""A library in a folder."""

from __future__ import annotations

import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from rplib.cards import Card
from rplib.errors import InputError
from rplib.library import Library
from rplib.store.cards import CardStore
from rplib.store.index import collection_catalog
from rplib.store.rows import Row, catalog_document
from rplib.store.view import View

if TYPE_CHECKING:
    from rplib.data import Data


class Checkout(View):
    def __init__(self, library: Library):
        self.library = library

    def catalog(self, collections: Sequence[str] = ()) -> Row:
        present = self.library.collection_ids()
        is_narrowed = bool(collections) and set(collections) <= set(present)
        whole = catalog_document([], [])
        for name in sorted(set(collections)) if is_narrowed else present:
            try:
                part = collection_catalog(self.library, name)
            except InputError as error:
                if is_narrowed:
                    raise
                warnings.warn(f"{name} is left out: {error}", stacklevel=2)
                continue
            whole["collections"] += part["collections"]
            whole["datasets"] += part["datasets"]
        return whole

    def load(self, dataset: str) -> Data:
        from rplib.library.fetch import fetch_files

        spec = self.library.dataset(dataset)
        fetch_files(spec.files)
        return self.library.load(spec)

    def read_card(self, dataset: str, method: str) -> Card:
        store = CardStore(self.library)
        if (card := store.read(dataset, method)) is None:
            raise InputError("the card has gone", store.path(dataset, method))
        return card

    def why_stale(self, card: Card) -> str | None:
        spec = self.library.dataset(card.dataset or "")
        with suppress(InputError):  # Its method or recipe may not be installed here.
            return CardStore(self.library).why_stale(spec, card.method, card)
        return None
