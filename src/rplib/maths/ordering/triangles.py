"""The relaxation with a variable for every pair and a row for every triangle in use.

Once it is `cutting`, it holds Möbius ladders too.
"""

import numpy as np

from rplib.maths.ordering import triangle_kernels as kernels
from rplib.maths.ordering.branching import best_pair
from rplib.maths.ordering.ladders import NO_LADDERS
from rplib.maths.ordering.proof import Multipliers
from rplib.maths.ordering.relaxation import Relaxation
from rplib.maths.ordering.violated_triangles import separate
from rplib.maths.ordering.work import CALL


class Triangles(Relaxation):
    def __init__(self, net: np.ndarray, above: np.ndarray, order: np.ndarray) -> None:
        super().__init__(net, above, order)
        self.costs = net.astype(float).ravel()
        place, item = order.argsort(), np.arange(len(net))
        self.x = ((place[:, None] > place) & (item[:, None] < item)).astype(float)
        self.rows = np.empty((0, 3), np.uint32)
        self.y = np.empty(0)
        self.ladders = NO_LADDERS
        self._measure()

    @property
    def size(self) -> int:
        return len(self.y) + 3 * len(self.ladders.y) + self.net.size // 2

    def ranking(self) -> np.ndarray:
        places = np.arange(len(self.x)) + self.x.sum(axis=1) - self.x.sum(axis=0)
        return np.argsort(places, kind="stable")

    def _held(self) -> tuple[object, ...]:
        return self.rows, self.y, self.ladders.rows, self.ladders.y

    def _advance(self, sweeps: int) -> None:
        n, count = len(self.net), len(self.y)
        rows = np.empty((count + n * (n - 1) // 2, 3), np.uint32)
        y = np.empty(len(rows))
        rows[:count], y[:count] = self.rows, self.y
        count = separate(self.x, self.above, self.order, rows, y, count)
        self.rows, self.y = rows[:count], y[:count]
        if self.cutting:
            self.ladders = self.ladders.renewed(self.x, self.work)
        kernels.ascend(self.costs, self.x.ravel(), self.above, *self._held(), self.step, sweeps)
        entries = 9 * count // 4 + 5 * len(self.ladders.rows[1]) // 4 + n * n // 3
        self.work.done += 4 * CALL + (sweeps + 6) * entries + 20 * n * n

    def _measure(self) -> None:
        whole = np.empty(len(self.y) + len(self.ladders.y), np.int64)
        self.whole_y, self.whole_ladder_y = whole[: len(self.y)], whole[len(self.y) :]
        self.penalty = np.empty_like(self.net)
        self.scaled_bound = kernels.certify(
            self.net, self.above, *self._held(), self.scale, whole, self.penalty
        )

    def _multipliers(self) -> Multipliers:
        used, ladders = np.flatnonzero(self.whole_y), np.flatnonzero(self.whole_ladder_y)
        items = self.cycles()[:, used].T.astype(np.int16).ravel()
        lengths, weights = np.full(len(used), 3, np.int16), np.abs(self.whole_y[used])
        rungs = self.ladders.unpacked(ladders)
        return Multipliers(self.scale, items, lengths, weights, rungs, self.whole_ladder_y[ladders])

    def cycles(self) -> np.ndarray:
        """The items i, j, k of each row, such that it forbids the cycle i -> j -> k -> i."""
        i, j = np.divmod(self.rows[:, 0], len(self.net))
        k = self.rows[:, 1] % len(self.net)
        return np.where(self.whole_y < 0, (i, j, k), (i, k, j))

    def _forced(self, allowance: int) -> np.ndarray:
        return self.penalty < -allowance

    def _most_doubtful_pair(self) -> tuple[int, int]:
        self.work.done += 30 * CALL + 70 * self.net.size
        return best_pair(self.x, self.above, *self._held(), self.mean_weight)
