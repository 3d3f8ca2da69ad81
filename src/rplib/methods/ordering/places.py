"""The order that a card claims between pairs of items, and LOP's objective for that order."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rplib.cards import Card
from rplib.cards.phrases import significant
from rplib.data import Data
from rplib.limits import MAX_MATRIX_ITEMS
from rplib.methods.registration import available
from rplib.recipes import to_matrix


class Places(NamedTuple):
    """Each item's rank, and the group within which it holds; group 0 is that of the unranked."""

    rank: np.ndarray
    group: np.ndarray

    @classmethod
    def of(cls, card: Card, names: Sequence[str]) -> "Places":
        ranks, group = card.places(), card.group_numbers()
        return cls(
            np.array([ranks.get(name, 0) for name in names]),
            np.array([group.get(name, 0) for name in names]),
        )

    def above(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """1 where `first` is above `second`, 0 where below, and 1/2 where no order is claimed.

        A half is what tossing a coin would earn, so a method neither gains nor loses by a tie.
        """
        comparable = self.group[first] == self.group[second]
        return (1 + comparable * np.sign(self.rank[second] - self.rank[first])) / 2

    def all_pairs(self) -> np.ndarray:
        index = np.arange(len(self.rank))
        return self.above(index[:, None], index)


def ranking_objective(card: Card, data: Data) -> float | None:
    """The LOP objective of the card's ranking, where it is not the card's own `objective`."""
    size = len(data.shown)
    method = available().get(card.method)
    if (method and method.scores_agreement) or card.family == "learning" or size > MAX_MATRIX_ITEMS:
        return None
    if not data.has_matrix:
        return None
    matrix = to_matrix(data)
    above = Places.of(card, matrix.items).all_pairs()
    np.fill_diagonal(above, 0)
    return significant((above * matrix.values).sum(), 13)
