"""Branch and bound (Land and Doig, 1960): a depth-first tree, and a queue for best-first search.

Nodes with a small gap are closed by the dynamic programme in `prefixes`. The node with the weakest
bound goes first, so a stopped search reports more than its root. Nodes are taken in fixed batches,
so a finished search is the same with any number of jobs.

A semidefinite bound would halve the first gap of the hardest random matrices, but each node would
cost far more, and it has no form in a certificate.
"""

import heapq
from abc import ABC, abstractmethod
from collections.abc import Iterable
from itertools import count

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.layers import TooLarge
from rplib.maths.ordering.relaxation import HASTY, Relaxation

ALWAYS_SWEPT = 23  # With this few items, even every set of them is affordable.
BATCH = 32  # Nodes taken at once. It does not depend on the threads, so neither does the search.


class Tree(ABC):
    """Visits every ranking that costs at most `limit`. It is finished when `open` is empty."""

    most_states: int

    def __init__(self, root: Relaxation) -> None:
        self.open = [root]
        self._widest_gap = 2.0

    @property
    @abstractmethod
    def limit(self) -> int: ...

    @abstractmethod
    def settle(self, node: Relaxation, budget: Budget, most_states: float) -> bool:
        """Deal with all of a node's rankings and return True; or False or `TooLarge` to branch."""

    def explore(self, budget: Budget, nodes: float = np.inf) -> None:
        while self.open and nodes > 0 and not budget.spent():
            nodes -= 1
            node = self.open.pop()
            node.tighten(self.limit, budget, HASTY)
            if not node.fix(self.limit):
                continue
            if budget.spent():
                self.open.append(node)
            elif not self._settled(node, budget):
                self.open.extend(node.branches())

    def _settled(self, node: Relaxation, budget: Budget) -> bool:
        """Try the dynamic programme, if the gap is no wider than one that it has closed before."""
        gap = node.gap(self.limit)
        if node.items <= ALWAYS_SWEPT or not node.is_open:
            most_states = np.inf
        else:
            most_states = self.most_states if gap < self._widest_gap else 0
        try:
            settled = self.settle(node, budget, most_states)
        except TooLarge:
            self._widest_gap = min(self._widest_gap, 0.8 * gap)
            return False
        if settled:
            self._widest_gap *= 1.01
        return settled


class Frontier:
    """The open nodes, weakest bound first. With `room` of them held, it goes on depth first."""

    def __init__(self, nodes: Iterable[Relaxation], room: int) -> None:
        self.room = room
        self._heap: list[tuple[int, int, int, Relaxation]] = []
        self._stack: list[Relaxation] = []
        self._arrivals = count()
        self.add(nodes)

    def __len__(self) -> int:
        return len(self._heap) + len(self._stack)

    def bounds(self) -> list[int]:
        """Some of the nodes' bounds, the least among them."""
        return [entry[0] for entry in self._heap[:1]] + [node.bound for node in self._stack]

    def weakest(self) -> list[Relaxation]:
        """A batch of nodes with weak bounds, which stay open."""
        return [entry[-1] for entry in self._heap[:BATCH]]

    def add(self, nodes: Iterable[Relaxation]) -> None:
        for node in nodes:
            if self._stack or len(self._heap) >= self.room:
                self._stack.append(node)
            else:
                entry = (node.bound, node.scaled_bound, next(self._arrivals), node)
                heapq.heappush(self._heap, entry)

    def take(self) -> list[Relaxation]:
        size = min(max(self.room // BATCH, 2), BATCH, len(self))
        return [
            self._stack.pop() if self._stack else heapq.heappop(self._heap)[-1] for _ in range(size)
        ]
