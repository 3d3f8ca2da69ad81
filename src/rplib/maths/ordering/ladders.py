"""The Möbius ladders that a triangle relaxation holds, with their multipliers."""

import numpy as np

from rplib.maths.ordering import ladder_kernels as kernels
from rplib.maths.ordering.work import CALL, Work

MOST_ITEMS = kernels.MASK + 1
MOST_RUNGS = 14
EDGES_A_PAIR = 40


class Ladders:
    """Each row of `rungs` is one ladder. `rows` spells them out, as the kernels take them."""

    def __init__(self, rungs: np.ndarray, y: np.ndarray, n: int) -> None:
        self.rungs, self.y = rungs, y
        start, least = np.empty(len(y) + 1, np.int32), np.empty(len(y), np.int32)
        pairs, signs = np.empty(3 * rungs.size, np.uint32), np.empty(3 * rungs.size, np.int8)
        kernels.spell_out(rungs, n, start, pairs, signs, least)
        self.rows = start, pairs[: start[-1]].copy(), signs[: start[-1]].copy(), least

    def renewed(self, x: np.ndarray, work: Work) -> "Ladders":
        """Without the idle ladders, and with some that x violates."""
        n = len(x)
        first = np.empty(n * n // 2 + 1, np.int32)
        edges = np.empty((EDGES_A_PAIR * n * n // 2, 3), np.int32)
        nodes = kernels.link(x, first, edges)
        first, edges = first[: nodes + 1], edges[: first[nodes]]
        kept = np.flatnonzero(self.y)
        room = len(kept) + nodes // 2
        rungs, y = np.empty((room, MOST_RUNGS), np.int32), np.zeros(room)
        rungs[: len(kept)], y[: len(kept)] = self.rungs[kept], self.y[kept]
        count, steps = map(int, kernels.find(first, edges, rungs, len(kept)))
        work.done += 8 * CALL + 2 * n * nodes + 6 * len(edges) + 4 * steps + 80 * count
        return Ladders(rungs[:count].copy(), y[:count], n)

    def unpacked(self, rows: np.ndarray) -> np.ndarray:
        """The items (a, b, c) of each rung of these ladders."""
        shifts = np.array([2, 1, 0], np.int32) * kernels.BITS
        return (self.rungs[rows, :, None] >> shifts & kernels.MASK).astype(np.int16)


NO_LADDERS = Ladders(np.empty((0, MOST_RUNGS), np.int32), np.empty(0), 0)
