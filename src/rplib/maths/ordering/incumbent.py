"""The best ranking found so far."""

import numpy as np

from rplib.maths.ordering import local_search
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
        self._seed, self._score = 0, -np.inf
        self.work = Work()

    def offer(self, order: np.ndarray) -> None:
        """Keep a ranking if it is better."""
        cost = local_search.cost(self.net, order)
        if cost < self.cost and not (self.constrained and (self.above.T & precedence(order)).any()):
            self.order, self.cost = order.copy(), cost

    def search_from(self, order: np.ndarray, rounds: int = 0) -> int:
        """Improve a ranking in place by local search, offer it, and return a score: higher wins."""
        self._seed += 1
        # Fewer rounds on large input keep one call short, so that time limits hold.
        rounds = min(rounds, 10**7 // self.net.size)
        score = local_search.improve(self.guide, order, rounds, self._seed)
        self.work.done += CALL + (rounds + 2) * (self.net.size + 100 * len(order))
        if score >= self._score:
            self._score = score
            self.offer(order)
        return score
