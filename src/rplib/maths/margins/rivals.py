"""The best ranking with some pairs forced, found from the multipliers of the free problem."""

import copy
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.incumbent import Incumbent
from rplib.maths.ordering.layers import first_path
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.prefixes import sweep
from rplib.maths.ordering.relaxation import THOROUGH, Effort, Relaxation
from rplib.maths.ordering.tree import Tree
from rplib.maths.ordering.triangles import Triangles
from rplib.maths.ordering.work import CALL, WorkBudget

STEADY = Effort(patience=2, stall=0.1, most_step=4)


@dataclass
class Loss:
    """A loss lies from `low`, which is proved, to `high`, which some ranking attains."""

    low: int
    high: int

    @property
    def known(self) -> bool:
        return self.low >= self.high


class Rivals:
    """Some items of a problem, numbered by their places in an optimal ranking."""

    def __init__(self, net: np.ndarray, items: np.ndarray) -> None:
        self.items = items
        self.net = np.ascontiguousarray(net[items].take(items, 1))
        self.order = np.arange(len(items), dtype=np.int64)
        self.least = cost(self.net, self.order)
        self.prepared = False

    @cached_property
    def root(self) -> Triangles:
        return Triangles(self.net, np.zeros(self.net.shape, bool), self.order)

    def prepare(self, budget: WorkBudget) -> None:
        """Find good multipliers for the free problem, once."""
        if not self.prepared:
            self.prepared, self.root.work = True, budget.work
            self.root.tighten(self.least, budget, THOROUGH)

    def quick_bound(self, high: int, lows: np.ndarray) -> int:
        """A bound on the loss of putting `high` above all of `lows`, from the reduced costs."""
        extra = int(self.root.penalty[high, lows].clip(min=0).sum())
        return max(0, -(-(self.root.scaled_bound + extra) // self.root.scale) - self.least)

    def narrow(self, loss: Loss, high: int, lows: np.ndarray, budget: WorkBudget) -> None:
        """Search for the least loss of a ranking with `high` above all of `lows`."""
        above = np.zeros(self.net.shape, bool)
        above[high, lows] = True
        start = np.insert(np.delete(self.order, high), min(int(lows.min()), high), high)
        best = Incumbent(self.net, above, start)
        best.work = budget.work
        budget.work.done += 30 * CALL + 20 * self.net.size
        # Where each item gains as much as it loses, as in a balanced table, rotating is free.
        best.offer(np.roll(self.order, -high))
        best.search_from(best.order.copy(), rounds=8)
        loss.high = min(loss.high, best.cost - self.least)
        if loss.known:
            return
        node = copy.copy(self.root)
        node.above = node.given = above
        node.x, node.order, node.work = self.root.x.copy(), best.order, budget.work
        node.bound = self.least + loss.low
        search = _Search(node, best, self.least + loss.high)
        search.run(budget)
        loss.high = search.limit + 1 - self.least
        loss.low = min([search.limit + 1, *(each.bound for each in search.open)]) - self.least


class _Search(Tree):
    """Looks for a ranking that costs less than the best so far and the ceiling."""

    most_states = 2_000

    def __init__(self, root: Triangles, best: Incumbent, ceiling: int) -> None:
        super().__init__(root)
        self.best, self.ceiling = best, ceiling

    @property
    def limit(self) -> int:
        return min(self.best.cost, self.ceiling) - 1

    def run(self, budget: WorkBudget) -> None:
        root = self.open[0]
        while not root.tighten(self.limit, budget, STEADY, rounds=4):
            self.best.search_from(root.ranking())
        self.explore(budget)

    def settle(self, node: Relaxation, budget: Budget, most_states: float) -> bool:
        assert isinstance(node, Triangles)
        self.best.search_from(node.ranking())
        if node.bound > self.limit:
            return True
        if most_states and (layers := sweep(node, self.limit, budget, most_states)):
            self.best.offer(first_path(layers))
        return bool(most_states)
