"""The two closest and the two farthest optimal rankings.

Tiers are ordered independently of each other, so each is treated alone.
"""

from dataclasses import dataclass

import numpy as np

from rplib.maths.optimal_set.annealing import drive_apart
from rplib.maths.optimal_set.choosing import Chooser
from rplib.maths.optimal_set.unfolding import paths
from rplib.maths.ordering.distances import kendall, precedence
from rplib.maths.ordering.local_search import cost

ANNEALING_RUNS = 60
MOST_COMPARED = 5_000  # A tier with this many orders or fewer has all of them compared.


@dataclass(frozen=True)
class Pair:
    """Two optimal rankings. `exact` says that no pair is more extreme."""

    first: np.ndarray
    second: np.ndarray
    exact: bool

    @property
    def distance(self) -> int:
        return kendall(self.first, self.second)


def farthest_pair(chooser: Chooser, tiers: list[slice], starts: list[np.ndarray]) -> Pair:
    """The two optimal rankings that differ most, as far as can be found from `starts`.

    In small tiers all orders are compared. Elsewhere two rankings are driven apart by annealing,
    and each is then replaced in turn by the ranking farthest from the other.
    A tier's distance is also proved when it equals the number of its fractional pairs.
    """
    first, second = starts[0].copy(), starts[0].copy()
    lacking = [_fractional_pairs(chooser, first[tier]) for tier in tiers]
    most = lacking.copy()

    def offer(one: np.ndarray, other: np.ndarray) -> None:
        for index, tier in enumerate(tiers):
            if lacking[index]:
                short = most[index] - kendall(one[tier], other[tier])
                if short < lacking[index]:
                    first[tier], second[tier], lacking[index] = one[tier], other[tier], short

    def climb(away_from: np.ndarray) -> None:
        if not any(lacking):
            return
        one, reached = first.copy(), -1
        other = chooser.best(precedence(away_from), second.copy())[0]
        while any(lacking) and not chooser.budget.spent():
            one, other = other, chooser.best(precedence(other), one)[0]
            offer(one, other)
            if (distance := kendall(one, other)) <= max(reached, 0.98 * kendall(first, second)):
                return
            reached = distance

    for index, tier in enumerate(tiers):
        items = first[tier]
        if np.triu(chooser.net[items].take(items, 1)).sum() == 0:  # Reversing it costs nothing.
            second[tier], lacking[index] = items[::-1], 0
    climb(starts[0])
    for index, tier in enumerate(tiers):
        if lacking[index] and (extremes := _compare_all(chooser, tier, farthest=True)):
            (first[tier], second[tier]), lacking[index] = extremes, 0
    rng = np.random.default_rng(0)
    for run in range(min(ANNEALING_RUNS, 2 + 10**5 // max(sum(most), 1))):
        if not any(lacking) or chooser.budget.spent():
            break
        pair = np.array([first, second]) if run % 2 else rng.choice(starts, 2)
        pair = drive_apart(chooser.net, chooser.fractional, pair, rng)
        if all(cost(chooser.net, order) == cost(chooser.net, first) for order in pair):
            offer(*pair)
        if kendall(*pair) > 0.98 * kendall(first, second):
            climb(pair[0])
    return Pair(first, second, exact=not any(lacking))


def closest_pair(chooser: Chooser, tiers: list[slice], known: list[np.ndarray]) -> Pair | None:
    """The two optimal rankings that differ least, or None if there is only one.

    `known` must hold at least two different optimal rankings, if there are two.
    """
    if not tiers:
        return None
    candidates = []
    for order in known:
        if (moved := shortest_free_move(chooser.net, order)) is not None:
            if kendall(order, moved) == 1:
                return Pair(order, moved, exact=True)
            candidates.append((order, moved))
    exact = True
    for tier in tiers:
        extremes = _compare_all(chooser, tier, farthest=False)
        exact &= extremes is not None
        for parts in [extremes] if extremes else [(known[0][tier], each[tier]) for each in known]:
            one, other = known[0].copy(), known[0].copy()
            one[tier], other[tier] = parts
            if not np.array_equal(one, other):
                candidates.append((one, other))
    if not candidates:
        return None
    one, other = min(candidates, key=lambda pair: kendall(*pair))
    return Pair(one, other, exact or kendall(one, other) == 1)


def move_losses(net: np.ndarray, order: np.ndarray) -> np.ndarray:
    """`[p, q]` is what the ranking loses if its item in place p moves to place q."""
    losses = net[np.ix_(order, order)]
    # Running sums over the items passed, made in place, since the matrix can be large.
    for place, row in enumerate(losses):
        row[place:], row[:place] = row[place:].cumsum(), -row[:place][::-1].cumsum()[::-1]
    return losses


def shortest_free_move(net: np.ndarray, order: np.ndarray) -> np.ndarray | None:
    """The ranking after the shortest move of one item that changes nothing in cost."""
    source, target = np.nonzero((move_losses(net, order) == 0) & ~np.eye(len(order), dtype=bool))
    if len(source) == 0:
        return None
    move = np.abs(source - target).argmin()
    return np.insert(np.delete(order, source[move]), target[move], order[source[move]])


def _fractional_pairs(chooser: Chooser, items: np.ndarray) -> int:
    return int(np.count_nonzero(chooser.fractional[items])) // 2


def _compare_all(
    chooser: Chooser, tier: slice, farthest: bool
) -> tuple[np.ndarray, np.ndarray] | None:
    """The farthest or the closest two orders of a tier, if it has few enough to compare."""
    if chooser.plain is None or chooser.budget.spent():
        return None
    if (orders := paths(chooser.plain[tier], MOST_COMPARED)) is None:
        return None
    items = np.sort(orders[0])
    i, j = np.nonzero(np.triu(chooser.fractional[np.ix_(items, items)]))
    if len(orders) * len(i) > 2 * 10**7:
        return None
    places = np.argsort(orders, axis=1).astype(np.int16)
    signs = np.where(places[:, i] < places[:, j], np.float32(1), np.float32(-1))
    agreement = signs @ signs.T
    if not farthest:
        np.fill_diagonal(agreement, -np.inf)
    one, other = divmod(int(agreement.argmin() if farthest else agreement.argmax()), len(orders))
    return orders[one], orders[other]
