"""Branch and bound, depth first, with small gaps closed by the programme over prefixes."""

from abc import ABC, abstractmethod

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.layers import TooLarge
from rplib.maths.ordering.relaxation import HASTY, Relaxation

ALWAYS_SWEPT = 23  # With this few items, even every set of them is affordable.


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
                self.open.extend(node.branches() if node.open_pairs().any() else [node])

    def _settled(self, node: Relaxation, budget: Budget) -> bool:
        """Sweep where the gap is no wider than has worked so far."""
        gap = node.gap(self.limit)
        if len(node.net) <= ALWAYS_SWEPT or not node.open_pairs().any():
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
