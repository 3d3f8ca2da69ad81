"""X* and each item's distribution over ranks, from the graph of an optimal set.

Every share is a sum of positive terms that are kept from underflowing. So a share is zero
exactly where no optimal ranking has that pair's order, or that item at that rank.
"""

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.compiled import kernel
from rplib.maths.optimal_set.counting import Counts
from rplib.maths.optimal_set.graph import Graph
from rplib.maths.ordering.layers import TooLarge

TINY = 1e-280


def marginals(graph: Graph, counts: Counts, budget: Budget) -> tuple[np.ndarray, np.ndarray]:
    """X*, and the share of optimal rankings with item i at rank r + 1. `TooLarge` out of time."""
    n = len(graph.layers)
    widths = [len(layer.sets) for layer in graph.layers[1:]] + [1]
    edges = [
        (layer.parent, layer.item, layer.child, chance)
        for layer, chance in zip(graph.layers, counts.chances, strict=True)
    ]
    at_rank, from_rank = np.zeros((n, n)), np.zeros((n, n))
    mass, reach = np.ones((1, 1)), []
    for depth, layer in enumerate(graph.layers):
        if budget.spent():
            raise TooLarge
        reach.append(mass.sum(axis=1))
        below = np.zeros((widths[depth], mass.shape[1] + bool(layer.item.min() < 0)))
        _pass_down(*edges[depth], depth, mass, below, at_rank, from_rank)
        mass = below
    shares = at_rank + from_rank.cumsum(axis=1)

    over, under, places = np.zeros((n, n)), np.zeros((n, n)), np.zeros((1, n))
    for depth in reversed(range(n)):
        if budget.spent():
            raise TooLarge
        higher = np.zeros((len(reach[depth]), n))
        _pass_up(*edges[depth], n - depth, reach[depth], places, higher, over, under)
        places = higher
    xstar = over + under.T

    for group in graph.twin_groups():
        shares[group] = shares[group].mean(axis=0)
        xstar[group] = xstar[group].mean(axis=0)
        xstar[:, group] = xstar[:, group].mean(axis=1, keepdims=True)
        xstar[np.ix_(group, group)] = 0.5
    xstar[(xstar.T == 0) & (xstar > 0)] = 1
    np.fill_diagonal(xstar, 0)
    return (xstar.T, shares[:, ::-1]) if graph.upward else (xstar, shares)


@kernel("void(i4[], i2[], i4[], f8[], i8, f8[,], f8[,], f8[,], f8[,])")
def _pass_down(
    parent: np.ndarray,
    item: np.ndarray,
    child: np.ndarray,
    chance: np.ndarray,
    depth: int,
    mass: np.ndarray,
    below: np.ndarray,
    at_rank: np.ndarray,
    from_rank: np.ndarray,
) -> None:
    """`mass[s, m]` is the chance to reach set s with m loose items still to come."""
    size = len(at_rank) - depth
    for edge in range(len(item)):
        here = mass[parent[edge]]
        if item[edge] < 0:
            for waiting in range(len(here)):
                if here[waiting] > 0:
                    below[child[edge], waiting + 1] += here[waiting]
                    from_rank[~item[edge], depth - waiting] += here[waiting] / (size + waiting)
            continue
        if edge == 0 or parent[edge] != parent[edge - 1]:
            # Any of the waiting items may come before the set's first.
            for waiting in range(len(here) - 1, 0, -1):
                if here[waiting] > 0:
                    each = here[waiting] / (size + waiting)
                    here[waiting - 1] += max(each * waiting, TINY)
                    here[waiting] = each * size
        for waiting in range(len(here)):
            flow = max(here[waiting] * chance[edge], TINY) if here[waiting] > 0 else 0.0
            below[child[edge], waiting] += flow
            at_rank[item[edge], depth - waiting] += flow


@kernel("void(i4[], i2[], i4[], f8[], i8, f8[], f8[,], f8[,], f8[,], f8[,])")
def _pass_up(
    parent: np.ndarray,
    item: np.ndarray,
    child: np.ndarray,
    chance: np.ndarray,
    size: int,
    reach: np.ndarray,
    places: np.ndarray,
    higher: np.ndarray,
    over: np.ndarray,
    under: np.ndarray,
) -> None:
    """`places[s, i]` is item i's mean place within set s, from 1, or 0 where it is not in s."""
    for edge in range(len(item)):
        flow = max(reach[parent[edge]] * chance[edge], TINY)
        rest, here, share = places[child[edge]], higher[parent[edge]], chance[edge]
        if item[edge] < 0:
            passes, trails = over[~item[edge]], under[~item[edge]]
            for other in range(len(rest)):
                passes[other] += flow * (rest[other] / size)
                trails[other] += flow * ((rest[other] > 0) - rest[other] / size)
                here[other] = rest[other] * (size + 1) / size
            here[~item[edge]] = (size + 1) / 2
        else:
            passes = over[item[edge]]
            for other in range(len(rest)):
                passes[other] += flow * (rest[other] > 0)
                here[other] += share * (rest[other] + (rest[other] > 0))
            here[item[edge]] += share
