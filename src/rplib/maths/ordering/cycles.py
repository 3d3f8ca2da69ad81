"""The relaxation for sparse matrices: a variable for every arc and a row for every cycle in use."""

import numpy as np

from rplib.maths.ordering import cycle_kernels as kernels
from rplib.maths.ordering.proof import Multipliers
from rplib.maths.ordering.relaxation import Relaxation
from rplib.maths.ordering.work import CALL


class Cycles(Relaxation):
    def __init__(self, net: np.ndarray, above: np.ndarray, order: np.ndarray) -> None:
        super().__init__(net, above, order)
        self.tail, self.head = np.divmod(np.flatnonzero(net > 0), len(net))
        self.weight = net[self.tail, self.head]
        self.first_out = np.searchsorted(self.tail, np.arange(len(net) + 1))
        place = np.argsort(order)
        self.x = (place[self.tail] > place[self.head]).astype(float)
        backward = np.flatnonzero(self.x)
        # Every cycle has one of these arcs. Those with one head share a shortest-path search.
        self.backward = backward[np.argsort(self.head[backward], kind="stable")]
        self.start = np.zeros(1, np.int64)
        self.arcs = np.empty(0, np.uint32)
        self.y = np.empty(0)
        self._measure()

    @property
    def size(self) -> int:
        return len(self.y) + len(self.x)

    def ranking(self) -> np.ndarray:
        order = np.empty(len(self.net), np.int64)
        kernels.peel(self.weight * (1 - self.x), self.head, self.first_out, order)
        return order

    def open_pairs(self) -> np.ndarray:
        return super().open_pairs() & (self.net != 0)

    def _pins(self) -> np.ndarray:
        above = self.above.view(np.int8)
        return above[self.head, self.tail] - above[self.tail, self.head]

    def _advance(self, sweeps: int) -> None:
        more = len(self.backward)
        start = np.concatenate([self.start, np.empty(more, np.int64)])
        arcs = np.concatenate([self.arcs, np.empty(32 * more + len(self.net), np.uint32)])
        y = np.concatenate([self.y, np.empty(more)])
        graph = (self.tail, self.head, self.first_out, self.backward)
        count = kernels.separate(self.x, *graph, start, arcs, y, len(self.y))
        self.start, self.arcs, self.y = start[: count + 1], arcs[: start[count]], y[:count]
        rows = (self.start, self.arcs, self.y)
        kernels.ascend(self.weight, self.x, self._pins(), *rows, self.step, sweeps)
        searched = min(more, len(self.net)) * len(self.x)
        self.work.done += 6 * CALL + 2 * sweeps * (len(self.arcs) + len(self.x)) + 4 * searched

    def _measure(self) -> None:
        self.whole_y, self.reduced = np.empty(len(self.y), np.int64), np.empty_like(self.weight)
        rows = (self.start, self.arcs, self.y)
        self.scaled_bound = kernels.certify(
            self.weight, self._pins(), *rows, self.scale, self.whole_y, self.reduced
        )

    def _multipliers(self) -> Multipliers:
        used, lengths = self.whole_y > 0, np.diff(self.start).astype(np.int16)
        # A row lists its arcs against their direction.
        items = self.tail[self.arcs[used.repeat(lengths)]].astype(np.int16)[::-1]
        return Multipliers(self.scale, items, lengths[used][::-1], self.whole_y[used][::-1])

    def _forced(self, allowance: int) -> np.ndarray:
        forced = np.zeros_like(self.above)
        forced[self.tail, self.head] = self.reduced > allowance
        forced[self.head, self.tail] = self.reduced < -allowance
        return forced

    def _most_doubtful_pair(self) -> tuple[int, int]:
        """The fractional arc on the most cycles that bind."""
        binding = (self.y > 0).repeat(np.diff(self.start).astype(np.intp))
        uses = np.bincount(self.arcs.astype(np.intp), binding, len(self.x))
        doubt = (self.x * (1 - self.x) + 1e-6) * (uses + 1) * self.weight
        arc = np.argmax(np.where(self._pins() == 0, doubt, -1))
        pair = int(self.tail[arc]), int(self.head[arc])
        return pair if self.x[arc] < 0.5 else pair[::-1]
