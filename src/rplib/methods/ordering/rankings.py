"""A solved optimal set, for use from Python."""

from collections.abc import Iterator, Sequence

import numpy as np

from rplib.cards.phrases import count_digits, count_text
from rplib.errors import InputError
from rplib.maths.optimal_set.complete import CompleteSet
from rplib.methods.ordering.instance import Instance


class Rankings:
    """Every optimal ranking, as lists of names: iterate lazily, `sample`, or test with `in`.

    `count` is the exact number. `xstar` and `rank_shares` are arrays with a row for each of
    `items`, before the card's rounding.
    """

    def __init__(self, instance: Instance, found: CompleteSet) -> None:
        self.items, self.count = instance.items, found.rankings.total
        self.xstar, self.rank_shares = found.rankings.xstar, found.rankings.rank_shares
        self._instance, self._found = instance, found

    def __iter__(self) -> Iterator[list[str]]:
        return map(self._named, self._found.rankings)

    def __contains__(self, ranking: Sequence[str]) -> bool:
        try:
            order = self._instance.order([str(name) for name in ranking])
        except InputError:
            return False
        return self._instance.problem.loss(order, self._found.centroid.first) == 0

    def sample(self, size: int = 1, seed: int | None = None) -> list[list[str]]:
        """`size` independent draws, in which every optimal ranking is equally likely."""
        drawn = self._found.rankings.sample(size, np.random.default_rng(seed))
        return [self._named(order) for order in drawn.tolist()]

    def __repr__(self) -> str:
        count = count_text(count_digits(self.count))
        return f"<optimal rankings of {len(self.items)} items: {count}>"

    def _named(self, order: list[int]) -> list[str]:
        return [self.items[index] for index in order]
