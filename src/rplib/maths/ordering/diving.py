"""Good rankings of a graph from its relaxation: runs of dives, each guided by the best before it.

Annealing alone ends about ten games short on a whole season, and single dives two or three. A run
soon settles on one family of rankings, so the next starts afresh, from another node of the tree.
"""

from collections.abc import Sequence

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.annealing import Annealer
from rplib.maths.ordering.cycles import Cycles
from rplib.maths.ordering.relaxation import Relaxation

PATIENCE = 8  # Dives in a row without a better ranking, which end a run.
SHARE = 0.06  # Of the fractional arcs, which a step of a dive fixes on average.
POLISH = 30  # Sweeps of annealing after a dive.


class Diver:
    def __init__(self, root: Cycles) -> None:
        self._root, self._misses = root, 0
        self._run: Annealer | None = None  # Holds the best ranking of this run.

    def dive(self, nodes: Sequence[Relaxation], budget: Budget) -> np.ndarray:
        """The best ranking of the run, after one more dive. A new run starts at one of `nodes`."""
        root, run = self._root, self._run
        random = np.random.default_rng(root.work.done)
        share = SHARE * random.uniform(0.5, 1.5)
        if run is None or self._misses == PATIENCE:
            node = nodes[int(random.integers(len(nodes)))] if nodes else root
            assert isinstance(node, Cycles)
            node.work = root.work
            self._run = run = Annealer(root.graph, node.dive(budget, random, share))
            run.work, self._misses = root.work, 0
        before, order = run.cost, root.dive(budget, random, share, run.order)
        run.offer(order)
        run.search_from(order, POLISH)
        self._misses = 0 if run.cost < before else self._misses + 1
        return run.order
