"""Restate a problem in small integers that have the same optimal rankings."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from rplib.maths.levels import MOST_ENTRIES, shrunk_gains
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.partial_orders import components
from rplib.maths.ordering.problem import LARGEST_SUM, Problem


class Restated(NamedTuple):
    """A difference of 1 in cost under `net` stands for at most `largest_unit` of the objective."""

    net: np.ndarray
    largest_unit: Fraction


def restate(problem: Problem, settled: np.ndarray, order: np.ndarray) -> Restated | None:
    """None if the weights of the open pairs do not fit.

    `settled` is a partial order that `order` and every optimal ranking respect. Strongly connected
    components do not compete, so each gets a unit of its own, and an arc between them weighs 1.
    """
    open_arcs = (problem.net > 0) & ~(settled | settled.T)
    weights = (open_arcs | settled).astype(np.int64)
    place, room, pairs_left = np.argsort(order), LARGEST_SUM, MOST_ENTRIES // 2
    largest_unit = problem.cost_unit
    for part in components(weights > 0):
        high, low = np.nonzero(open_arcs[np.ix_(part, part)])
        if len(high) == 0:
            continue
        pairs_left -= len(high)
        exact = _exact_weights(problem, part[high], part[low]) if pairs_left >= 0 else None
        if exact is None or sum(exact[0]) > room:
            return None
        block = np.zeros((len(part), len(part)), np.int64)
        block[high, low] = exact[0]
        # Reversing a settled pair reverses one with nothing between, so only those need a wall.
        above = settled[np.ix_(part, part)]
        direct = above & (above.astype(np.float32) @ above.astype(np.float32) == 0)
        wall = cost(np.ascontiguousarray(block - block.T), np.argsort(place[part])) + 1
        typical = min(wall, sorted(exact[0])[len(high) // 2])
        room -= sum(exact[0]) + wall * int(direct.sum()) + typical * int(above.sum())
        if room < 0:
            return None
        block[above], block[direct] = typical, wall
        weights[np.ix_(part, part)] = block
        largest_unit = max(largest_unit, exact[1])
    return Restated(np.ascontiguousarray(weights - weights.T), largest_unit)


def _exact_weights(
    problem: Problem, high: np.ndarray, low: np.ndarray
) -> tuple[list[int], Fraction] | None:
    """Whole weights that order all sums as these pairs' net evidence does, and the most 1 means."""
    shrunk = shrunk_gains(problem, np.concatenate([high, low]), np.concatenate([low, high]))
    if shrunk is None:
        return None
    pairs = zip(shrunk.gains[: len(high)], shrunk.gains[len(high) :], strict=True)
    net = [one - other for one, other in pairs]
    divisor = math.gcd(*net)
    return [each // divisor for each in net], shrunk.largest_unit * divisor
