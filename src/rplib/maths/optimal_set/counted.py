"""A counted optimal set: one graph, or the interleavings of parts that no evidence connects."""

import math
from collections.abc import Iterator
from fractions import Fraction

import numpy as np
from more_itertools import distinct_permutations

from rplib.maths.budget import Budget
from rplib.maths.optimal_set.counting import count, sample
from rplib.maths.optimal_set.graph import Graph
from rplib.maths.optimal_set.marginals import TINY, marginals
from rplib.maths.optimal_set.search import all_optima
from rplib.maths.optimal_set.unfolding import rankings
from rplib.maths.ordering.partial_orders import components

MOST_JOINT_SETS = 10_000  # Up to this size one graph serves for all parts, and can be unfolded.


class OneGraph:
    """A graph's rankings. `rank_shares[i, r]` is the share of them with item i at rank r + 1."""

    def __init__(self, graph: Graph, budget: Budget) -> None:
        self.graph = graph
        self.counts = count(self.graph, budget)
        self.total, self.mean_ranks = self.counts.total, self.counts.mean_ranks
        self.xstar, self.rank_shares = marginals(self.graph, self.counts, budget)

    def sample(self, size: int, rng: np.random.Generator) -> np.ndarray:
        return sample(self.graph, self.counts, size, rng)

    def __iter__(self) -> Iterator[list[int]]:
        return rankings(self.graph)


class Interleaved:
    """Every way to shuffle together one optimal ranking of each group of items."""

    def __init__(self, groups: list[np.ndarray], parts: list[OneGraph]) -> None:
        self.groups, self.parts = groups, parts
        sizes = [len(group) for group in groups]
        n = sum(sizes)
        self.labels = np.arange(len(groups)).repeat(sizes)
        shuffles = math.factorial(n) // math.prod(map(math.factorial, sizes))
        self.total = shuffles * math.prod(part.total for part in parts)
        self.mean_ranks = [Fraction(0)] * n
        self.xstar, self.rank_shares = np.empty((n, n)), np.empty((n, n))
        # Groups of one size are treated together: their items, and their ranks within the group.
        by_size = {}
        for size in set(sizes):
            chosen = [index for index, each in enumerate(sizes) if each == size]
            items = np.concatenate([groups[index] for index in chosen])
            by_size[size] = items, np.vstack([parts[index].rank_shares for index in chosen])
        for size, (items, shares) in by_size.items():
            spread = _spread(size, n)
            possible = (shares > 0) @ (spread > 0).astype(float) > 0
            self.rank_shares[items] = np.maximum(shares @ spread, TINY * possible)
            for other_size, (others, other_shares) in by_size.items():
                p, q = np.ogrid[:size, :other_size]
                before = _spread(size, size + other_size).cumsum(axis=1)[p, p + q]
                self.xstar[np.ix_(items, others)] = (shares @ before @ other_shares.T).clip(TINY, 1)
        for group, part in zip(groups, parts, strict=True):
            self.xstar[np.ix_(group, group)] = part.xstar
            for item, mean in zip(group, part.mean_ranks, strict=True):
                self.mean_ranks[item] = mean * (n + 1) / (len(group) + 1)

    def sample(self, size: int, rng: np.random.Generator) -> np.ndarray:
        pairs = zip(self.groups, self.parts, strict=True)
        in_groups = np.hstack([group[part.sample(size, rng)] for group, part in pairs])
        return _shuffled(in_groups, rng.permuted(np.tile(self.labels, (size, 1)), axis=1))

    def __iter__(self) -> Iterator[list[int]]:
        # An odometer, because `itertools.product` would list each part's rankings first.
        wheels = [iter(part) for part in self.parts]
        orders = [next(wheel) for wheel in wheels]
        while True:
            pairs = zip(self.groups, orders, strict=True)
            in_groups = np.concatenate([group[order] for group, order in pairs])
            for labels in distinct_permutations(self.labels.tolist()):
                yield _shuffled(in_groups, np.array(labels)).tolist()
            for index, wheel in enumerate(wheels):
                if (order := next(wheel, None)) is not None:
                    orders[index] = order
                    break
                wheels[index] = iter(self.parts[index])
                orders[index] = next(wheels[index])
            else:
                return


def counted(net: np.ndarray, order: np.ndarray, budget: Budget) -> OneGraph | Interleaved:
    """The set that holds the optimal ranking `order`. Raises `TooLarge` out of time or memory."""
    groups = [group for group in components(net != 0) if len(group) > 1]
    if len(groups) < 2:
        return OneGraph(all_optima(net, order, budget), budget)
    groups[0] = np.union1d(groups[0], np.flatnonzero(~net.any(axis=1)))
    place, parts = np.argsort(order), []
    for group in groups:
        graph = all_optima(net[group].take(group, 1), np.argsort(place[group]), budget)
        parts.append(OneGraph(graph, budget))
        budget = budget.less(parts[-1].graph.nbytes * 2)
    sets = math.prod(sum(len(layer.sets) for layer in part.graph.layers) for part in parts)
    if sets > MOST_JOINT_SETS:
        return Interleaved(groups, parts)
    return OneGraph(all_optima(net, order, budget), budget)


def rank_ranges(rankings: OneGraph | Interleaved) -> tuple[np.ndarray, np.ndarray]:
    """Each item's best and worst rank."""
    possible = rankings.rank_shares > 0
    return possible.argmax(axis=1) + 1, len(possible) - possible[:, ::-1].argmax(axis=1)


def _spread(size: int, n: int) -> np.ndarray:
    """`[p, r]`: the chance that the p-th of `size` items, spread over n places, is in place r."""
    log_factorial = np.concatenate([[0], np.log(np.arange(1, n + 1)).cumsum()])

    def log_choose(total: np.ndarray | int, chosen: np.ndarray | int) -> np.ndarray:
        return log_factorial[total] - log_factorial[chosen] - log_factorial[total - chosen]

    p, r = np.ogrid[:size, :n]
    inside = r.clip(p, p + n - size)
    ways = log_choose(inside, p) + log_choose(n - 1 - inside, size - 1 - p)
    return np.exp(ways - log_choose(n, size)).clip(TINY) * (r == inside)


def _shuffled(in_groups: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """Deal out each group's items, in their order, to the places that carry its label."""
    orders = np.empty_like(in_groups)
    np.put_along_axis(orders, np.argsort(labels, axis=-1, kind="stable"), in_groups, axis=-1)
    return orders
