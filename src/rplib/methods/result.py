"""The outcome of a method, as Python callers see it."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rplib.cards import Card, card_from_json
from rplib.cards.rank_table import rank_table
from rplib.cards.summary import Summary, summarise
from rplib.methods.registration import title_of

if TYPE_CHECKING:
    from pandas import DataFrame

    from rplib.cards.analysis import Solution
    from rplib.data import Data
    from rplib.methods.settings import Settings


class Fields(dict[str, Any]):
    """A part of a card, whose keys are attributes too."""

    def __getattr__(self, key: str) -> Any:
        try:
            return self[key]
        except KeyError:
            raise AttributeError(key) from None


def _with_attributes(value: Any) -> Any:
    if isinstance(value, dict):
        return Fields((key, _with_attributes(part)) for key, part in value.items())
    return value


class Result:
    """A card: `result.ranking`, `result.beta.value` and `result["beta"]["value"]` all work.

    Attributes:
        card: The typed card.
        rankings: The optimal set, where it has just been counted to the end.
        near_optimal_rankings: The same for the rankings within the loss that was asked for.
        interrupted: Ctrl-C ended the run early.
        notes: How the data was read, and what was skipped.
        data, settings: What a fresh result was made from.
    """

    def __init__(
        self,
        card: Card | Mapping[str, Any],
        rankings: Any = None,
        interrupted: bool = False,
        *,
        near_optimal_rankings: Any = None,
        notes: Sequence[str] = (),
        data: "Data | None" = None,
        settings: "Settings | None" = None,
        solution: "Solution | None" = None,
    ):
        self.card = card if isinstance(card, Card) else card_from_json({"method": "", **card})
        self.rankings, self.near_optimal_rankings = rankings, near_optimal_rankings
        self.interrupted, self.notes = interrupted, tuple(notes)
        self.data, self.settings, self.solution = data, settings, solution

    @cached_property
    def _keys(self) -> Fields:
        """A key that the card leaves out, as an older card does the newer ones, is None."""
        return _with_attributes(self.card.values() | self.card.to_json())

    def __getattr__(self, key: str) -> Any:
        if key.startswith("_") or key == "card":  # Unpickling asks before there is a card.
            raise AttributeError(key)
        if key not in self._keys:
            raise AttributeError(f"this card has no {key!r}; it has {', '.join(self._keys)}")
        return self._keys[key]

    def __dir__(self) -> list[str]:
        return [*super().__dir__(), *self._keys]

    def __getitem__(self, key: str) -> Any:
        return self._keys[key]

    def __contains__(self, key: str) -> bool:
        return key in self.card.to_json()

    def to_dict(self) -> dict[str, Any]:
        """A copy of the card, as plain JSON."""
        return deepcopy(self.card.to_json())

    def to_frame(self) -> "DataFrame":
        """One row a ranked item, best first, with whichever columns the method has."""
        from pandas import DataFrame

        header, rows = rank_table(self.card)
        return DataFrame(rows, columns=header)

    def summary(self, top: int | None = 100) -> str:
        """The result in words and numbers, with the first `top` items (None: all of them)."""
        return self._summary(top).as_text()

    def _summary(self, top: int | None) -> Summary:
        return summarise(self.card, title_of(self.card.method), top, self.notes)

    def __str__(self) -> str:
        return self.summary()

    def __repr__(self) -> str:
        return self.summary(top=10)

    def _repr_html_(self) -> str:
        return self._summary(25).as_html()
