"""The relaxation with a variable for every pair and a row for every triangle in use."""

import numpy as np

from rplib.maths.ordering import triangle_kernels as kernels
from rplib.maths.ordering.distances import precedence
from rplib.maths.ordering.ladders import NO_LADDERS
from rplib.maths.ordering.proof import Multipliers
from rplib.maths.ordering.relaxation import Relaxation
from rplib.maths.ordering.work import CALL


class Triangles(Relaxation):
    def __init__(self, net: np.ndarray, above: np.ndarray, order: np.ndarray) -> None:
        super().__init__(net, above, order)
        self.costs = net.astype(float).ravel()
        self.x = np.triu(~precedence(order), 1).astype(float)
        self.rows = np.empty((0, 3), np.uint32)
        self.y = np.empty(0)
        self.ladders, self.cutting = NO_LADDERS, False
        self._measure()

    def ranking(self) -> np.ndarray:
        return np.argsort(np.arange(len(self.x)) + self.x.sum(axis=1) - self.x.sum(axis=0))

    def _advance(self, sweeps: int) -> None:
        n, count = len(self.net), len(self.y)
        rows = np.empty((count + n * (n - 1) // 2, 3), np.uint32)
        y = np.empty(len(rows))
        rows[:count], y[:count] = self.rows, self.y
        count = kernels.separate(self.x, self.above, self.order, rows, y, count)
        self.rows, self.y = rows[:count], y[:count]
        if self.cutting:
            self.ladders = self.ladders.renewed(self.x, self.work)
        held = self.rows, self.y, self.ladders.rows, self.ladders.y
        kernels.ascend(self.costs, self.x.ravel(), self.above, *held, self.step, sweeps)
        entries = 2 * count + len(self.ladders.rows[1]) + n * n // 4
        self.work.done += 4 * CALL + (sweeps + 2) * entries + 15 * n * n + n**3 // 8

    def _measure(self) -> None:
        whole = np.empty(len(self.y) + len(self.ladders.y), np.int64)
        self.whole_y, self.whole_ladder_y = whole[: len(self.y)], whole[len(self.y) :]
        self.penalty = np.empty_like(self.net)
        self.scaled_bound = kernels.certify(
            self.net,
            self.above,
            self.rows,
            self.y,
            self.ladders.rows,
            self.ladders.y,
            self.scale,
            whole,
            self.penalty,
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
        """The fractional pair whose two orders each drag the most multiplier weight along."""
        n = len(self.net)
        load = np.bincount(self.rows.ravel(), np.abs(self.y).repeat(3), n * n).reshape(n, n) + 1e-9
        doubt = self.x * (1 - self.x) + 1e-6
        pairs = np.flatnonzero(np.triu(self.open_pairs()))
        i, j = np.divmod(pairs[np.argsort((doubt * load).ravel()[pairs])[-4 * n :]], n)
        share = np.triu(1 - self.x, 1) + self.x.T
        load = load + load.T
        shift = (share[j] - share[i]) * (load[i] + load[j])
        best = np.argmax(shift.clip(min=0).sum(1) * -shift.clip(max=0).sum(1) * doubt[i, j])
        high, low = int(i[best]), int(j[best])
        return (high, low) if share[high, low] > 0.5 else (low, high)
