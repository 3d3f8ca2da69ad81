"""The library as the site's overview pages see it."""

from dataclasses import dataclass
from functools import cached_property

from rplib.library import Collection, Library
from rplib.site.dataset_pages.entries import About, Entry, Headline


@dataclass
class Contents:
    """`errors` say what had to be left out."""

    library: Library
    collections: list[tuple[Collection, list[Entry]]]
    methods: dict[str, About]
    errors: list[str]

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for _, entries in self.collections for entry in entries]

    @cached_property
    def cards(self) -> list[tuple[Entry, str, Headline]]:
        """Each card's dataset, method and headline."""
        return [(entry, name, card) for entry in self.entries for name, card in entry.cards.items()]
