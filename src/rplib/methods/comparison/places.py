"""The order that a card claims between pairs of items, which may be none."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rplib.cards import Card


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
