"""Exact counts on the graph of an optimal set, and uniform samples from it."""

from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.optimal_set.graph import Graph
from rplib.maths.ordering.layers import TooLarge, edge_items


@dataclass(frozen=True)
class Counts:
    """The number of rankings, each item's exact mean rank, and each edge's chance at its parent."""

    total: int
    mean_ranks: list[Fraction]
    chances: list[np.ndarray]


def count(graph: Graph, budget: Budget) -> Counts:
    """Count the rankings of a graph, in Python's integers, which have no size limit.

    A pass from the end counts the ways to finish from each set. A pass from the start then sums
    each item's ranks. Raises `TooLarge` out of time.
    """
    n = len(graph.layers)
    twins_left = np.triu(graph.twin_of[:, None] == graph.twin_of).sum(axis=0 if graph.upward else 1)
    endings = [np.ones(1, object)]
    chances = []
    for size, layer in enumerate(reversed(graph.layers), 1):
        if budget.spent():
            raise TooLarge
        ways = np.where(layer.item < 0, size, twins_left[edge_items(layer.item)])
        through = _times(endings[-1][layer.child], ways)
        firsts = layer.parent.searchsorted(np.arange(len(layer.sets)))
        endings.append(np.add.reduceat(through, firsts))
        chances.append((through / endings[-1][layer.parent]).astype(float))
    total = endings.pop()[0]

    # An item placed above size - 1 others is `size` from the end. Each loose item that is then
    # put among k items multiplies that distance by (k + 2) / (k + 1) on average, in k + 1 ways.
    distances, beginnings = np.zeros(n, object), np.ones(1, object)
    for size, layer in zip(range(n, 0, -1), graph.layers, strict=True):
        if budget.spent():
            raise TooLarge
        items, loose, ending = edge_items(layer.item), layer.item < 0, endings.pop()
        through = _times(beginnings[layer.parent], np.where(loose, size + 1, twins_left[items]))
        beginnings = np.zeros(len(ending), object)
        np.add.at(beginnings, layer.child, through)
        sums = np.zeros(2 * n, object)
        np.add.at(sums, layer.item, through * ending[layer.child])
        used = np.flatnonzero(np.bincount(items))
        distances[used] += sums[used] * size + sums[~used] * size // 2
    means = [Fraction(distance, total) for distance in distances]
    for group in graph.twin_groups():
        mean = Fraction(distances[group].sum(), total * len(group))
        for item in group:
            means[item] = mean
    return Counts(total, means if graph.upward else [n + 1 - mean for mean in means], chances[::-1])


def _times(numbers: np.ndarray, factors: np.ndarray) -> np.ndarray:
    many = factors > 1
    numbers[many] *= factors[many].astype(object)
    return numbers


def sample(graph: Graph, counts: Counts, size: int, rng: np.random.Generator) -> np.ndarray:
    """Independent rankings of the graph, each equally likely, one a row."""
    n = len(graph.layers)
    node = np.zeros(size, np.int64)
    # Each unplaced item waits an exponential time: a loose one draws its own, and a placed one
    # takes the shortest wait of them all. Sorting by time interleaves the two kinds uniformly.
    times, now = np.empty((size, n)), np.zeros(size)
    for depth, (layer, chance) in enumerate(zip(graph.layers, counts.chances, strict=True)):
        edge, draw = layer.parent.searchsorted(node), rng.random(size)
        last = layer.parent.searchsorted(node, side="right") - 1
        while (further := (draw >= chance[edge]) & (edge < last)).any():
            draw -= further * chance[edge]
            edge += further
        item, wait = layer.item[edge], rng.exponential(size=size)
        time = now + np.where(item < 0, wait, wait / (n - depth))
        times[np.arange(size), edge_items(item)] = time
        node, now = layer.child[edge], np.where(item < 0, now, time)
    for group in graph.twin_groups():
        times[:, group] = rng.permuted(times[:, group], axis=1)
    return np.argsort(-times if graph.upward else times, axis=1)
