"""Choose among the optimal rankings by a second objective."""

import math
from contextlib import suppress

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.optimal_set.search import all_optima
from rplib.maths.ordering.layers import Layer, TooLarge, first_path
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.optimum import minimise
from rplib.maths.ordering.partial_orders import unpack

TIE = 1e-9
# Shares are rounded to multiples of 1 / 232,792,560, which keeps simple fractions exact.
DENOMINATOR = math.lcm(*range(1, 21))
MOST_NODES = 1_000


class Chooser:
    """Finds the optimal ranking with the least sum of `penalty[i, j]` over i above j."""

    def __init__(
        self, net: np.ndarray, xstar: np.ndarray, plain: list[Layer] | None, budget: Budget
    ) -> None:
        self.net, self.plain, self.budget = net, plain, budget
        self.fractional = np.logical_and(xstar > 0, xstar.T > 0, order="C")  # As kernels take it.
        self.settled = (xstar > 0) & ~self.fractional
        self.strictness = 4

    def best(
        self, penalty: np.ndarray, start: np.ndarray, break_ties: bool = False
    ) -> tuple[np.ndarray, bool]:
        """A ranking no worse than `start`, and whether it is proved best.

        With `break_ties`, proved also means that it is the first in input order among equals.
        """
        if not self.fractional.any():
            return start, True
        if self.plain is not None:
            return _shortest_path(self.plain, penalty), True
        return self._by_solver(penalty, start, break_ties)

    def _by_solver(
        self, penalty: np.ndarray, start: np.ndarray, break_ties: bool
    ) -> tuple[np.ndarray, bool]:
        """Minimise the penalty plus a multiple of the cost, raised until the cost is least."""
        unit = 1 if penalty.dtype == bool else DENOMINATOR
        wish = np.rint((1.0 * penalty.T - penalty) * unit).astype(np.int64) * self.fractional
        wish = np.ascontiguousarray(wish)
        evidence = self.net * self.fractional
        evidence //= int(np.gcd.reduce(evidence, axis=None)) or 1
        total, least = int(np.abs(evidence).sum()), cost(evidence, start)
        typical = total / np.count_nonzero(evidence) if total else 1
        while not self.budget.spent():
            weight = math.ceil(self.strictness * unit / typical)
            if weight * total > 2**55:
                break
            net = weight * evidence + wish
            found = minimise(
                net, self.budget, start, self.settled, most_nodes=MOST_NODES if break_ties else 20
            )
            if cost(evidence, found.order) > least:
                self.strictness *= 3
                continue
            if found.proved and break_ties:
                with suppress(TooLarge):
                    return first_path(
                        all_optima(net, found.order, self.budget, self.settled).layers
                    ), True
            return found.order, found.proved and not break_ties
        return start, False


def _shortest_path(layers: list[Layer], penalty: np.ndarray) -> np.ndarray:
    n = len(layers)
    penalty = penalty * ~np.eye(n, dtype=bool)
    least, best_edges = np.zeros(1), []
    for layer in reversed(layers):
        unplaced = unpack(layer.sets[layer.parent], n)
        through = (penalty[layer.item] * unplaced).sum(axis=1) + least[layer.child]
        least = np.minimum.reduceat(through, layer.parent.searchsorted(np.arange(len(layer.sets))))
        best = through <= least[layer.parent] + TIE
        best_edges.append(
            Layer(layer.sets, layer.parent[best], layer.item[best], layer.child[best])
        )
    return first_path(best_edges[::-1])
