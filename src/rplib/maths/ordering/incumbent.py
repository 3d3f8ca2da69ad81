"""The best ranking found so far."""

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering import local_search
from rplib.maths.ordering.cores import Cores
from rplib.maths.ordering.distances import precedence
from rplib.maths.ordering.work import CALL, Work


class Incumbent:
    """Starts at `order`, and only ever gets better. It always respects the partial order."""

    def __init__(self, net: np.ndarray, above: np.ndarray, order: np.ndarray) -> None:
        self.net, self.above, self.order = net, above, order
        self.cost = local_search.cost(net, order)
        self.constrained = bool(above.any())
        guide = net
        if self.constrained:
            # No move gains enough to pay for reversing a settled pair.
            wall = float(np.abs(net).sum(axis=1).max() + 1)
            guide = net + wall * above - wall * above.T
        self.guide = local_search.coarse(guide)
        self._seed, self._score = 1, -np.inf
        self.work = Work()

    def offer(self, order: np.ndarray) -> None:
        """Keep a ranking if it is better."""
        cost = local_search.cost(self.net, order)
        if cost < self.cost and not (self.constrained and (self.above.T & precedence(order)).any()):
            self.order, self.cost = order.copy(), cost

    def search_from(self, order: np.ndarray, rounds: int = 0) -> None:
        """Improve a ranking in place by local search, and offer it."""
        # Fewer rounds on large input keep one call short, so that time limits hold.
        rounds, scores = min(rounds, 2 * 10**7 // self.net.size), np.empty(1, np.int64)
        work = local_search.improve(self.guide, order[None], scores, rounds, self._next_seed(1))
        self._keep(order, scores[0], work)

    def search_from_each(self, orders: np.ndarray, budget: Budget, cores: Cores) -> np.ndarray:
        """Descend from each row in place, while the budget lasts. Returns scores: higher wins."""
        scores, seed = np.full(len(orders), -(2**62), np.int64), self._next_seed(len(orders))
        size = min(-(-len(orders) // cores.jobs), 1 + 10**7 // self.net.size)

        def descend(start: int) -> int:
            if budget.seconds_left() == 0:
                return 0
            rows = slice(start, start + size)
            return int(
                local_search.improve(self.guide, orders[rows], scores[rows], 0, seed + start)
            )

        work = sum(cores.map(descend, range(0, len(orders), size)))
        self._keep(orders[scores.argmax()], scores.max(), work)
        return scores

    def _next_seed(self, count: int) -> int:
        self._seed += count
        return self._seed - count

    def _keep(self, order: np.ndarray, score: int, work: int) -> None:
        self.work.done += CALL + work
        if score >= self._score:
            self._score = score
            self.offer(order)
