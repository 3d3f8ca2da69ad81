"""Good rankings quickly, and the incumbent: the best ranking that a search has found so far.

Iterated local search with insertion moves (Schiavinotto and Stützle, Journal of Mathematical
Modelling and Algorithms 3, 2004). The kernels take `net[i, j] = D[i, j] - D[j, i]` as 32-bit
integers, which lets the processor test many items at once. `coarse` makes such a matrix.
"""

from typing import Any

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.compiled import HAS_NUMBA, helper, kernel
from rplib.maths.ordering.distances import precedence
from rplib.maths.ordering.work import CALL, Cores, Work

MOST_DISPLACED = 12
MARGIN = 6
MOST_CELLS = 2 * 10**7 if HAS_NUMBA else 10**5  # Of the matrix, times the rounds of one call.
PLACES = 2**16
_wide: Any = np.int64  # Numba's `int` would keep 32 bits.
LANES = 32  # Rows are padded to a multiple of this, which leaves vector loops no remainder.


class Incumbent:
    """Starts at `order`, and only ever gets better. It always respects the partial order."""

    def __init__(self, net: np.ndarray, above: np.ndarray, order: np.ndarray) -> None:
        self.net, self.above, self.order = net, above, order
        self.cost = cost(net, order)
        self.constrained = bool(above.any())
        guide = net
        if self.constrained:
            # No move gains enough to pay for reversing a settled pair.
            wall = float(np.abs(net).sum(axis=1).max() + 1)
            guide = net + wall * above - wall * above.T
        self.guide = coarse(guide)
        self._seed, self._score = 1, -np.inf
        self.work = Work()

    def offer(self, order: np.ndarray) -> None:
        """Keep a ranking if it is better."""
        if (offered := cost(self.net, order)) >= self.cost:
            return
        if not (self.constrained and (self.above.T & precedence(order)).any()):
            self.order, self.cost = order.copy(), offered

    def search_from(self, order: np.ndarray, rounds: int = 0) -> None:
        """Improve a ranking in place by local search, and offer it."""
        # Fewer rounds on large input keep one call short, so that time limits hold.
        rounds, scores = min(rounds, MOST_CELLS // self.net.size), np.empty(1, np.int64)
        work = improve(self.guide, order[None], scores, rounds, self._next_seed(1))
        self._keep(order, scores[0], work)

    def search_from_each(self, orders: np.ndarray, budget: Budget, cores: Cores) -> np.ndarray:
        """Descend from each row in place, while the budget lasts. Returns scores: higher wins."""
        scores, seed = np.full(len(orders), -(2**62), np.int64), self._next_seed(len(orders))
        size = min(-(-len(orders) // cores.jobs), 1 + 10**7 // self.net.size)

        def descend(start: int) -> int:
            if budget.seconds_left() == 0:
                return 0
            rows = slice(start, start + size)
            return int(improve(self.guide, orders[rows], scores[rows], 0, seed + start))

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


def coarse(net: np.ndarray) -> np.ndarray:
    """`net` itself where its row sums fit 31 bits, else a scaled-down copy. Zeros pad it."""
    divisor = int(np.abs(net).sum(axis=1).max()) // 2**30 + 1
    padded = np.zeros((len(net) + 1, -(-len(net) // LANES) * LANES), np.int32)
    padded[:-1, : len(net)] = net if divisor == 1 else net / divisor
    return padded


@helper
def _below(state: np.ndarray, limit: int) -> int:
    """A random integer below `limit`, from Knuth's MMIX linear congruential generator."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(((state[0] >> np.uint64(32)) * np.uint64(limit)) >> np.uint64(32))  # type: ignore[return-value]


@helper
def _move(order: np.ndarray, place: np.ndarray, source: int, target: int) -> None:
    item, step = order[source], 1 if target > source else -1
    while source != target:
        other = order[np.uint64(source + step)]
        order[np.uint64(source)], place[other] = other, source
        source += step
    order[target], place[item] = item, target


@helper
def _best_slide(net: np.ndarray, order: np.ndarray, source: int, goal: int) -> int:
    """The best move of the item at `source` towards `goal`, as `gain * PLACES + distance`.

    Packed so, one maximum finds the largest gain and, among equal gains, the longest move.
    """
    item, step = order[source], 1 if goal > source else -1
    key = best = 0
    for distance in range(1, abs(goal - source) + 1):
        key += 1 - _wide(net[item, order[np.uint64(source + step * distance)]]) * step * PLACES
        best = max(best, key)
    return best


@helper
def _survey(net: np.ndarray, order: np.ndarray, values: np.ndarray) -> None:
    """Score every item at every place, in one vectorised pass that takes four places at a time.

    For each item, `values` gets its score where it stands (`here`), its best score (`best`), and
    the first of the four places among which that best lies (`goal`).
    """
    n, width = len(order), net.shape[1]
    running, here, best, goal = values[0], values[1], values[2], values[3]
    for item in range(width):
        running[item] = best[item] = goal[item] = 0
    for rank in range(0, n, 4):
        a, b, c, d = order[rank], np.uint32(n), np.uint32(n), np.uint32(n)
        here[a] = running[a]
        if rank + 1 < n:
            b = order[rank + 1]
            here[b] = running[b] + net[a, b]
        if rank + 2 < n:
            c = order[rank + 2]
            here[c] = running[c] + net[a, c] + net[b, c]
        if rank + 3 < n:
            d = order[rank + 3]
            here[d] = running[d] + net[a, d] + net[b, d] + net[c, d]
        for item in range(width):
            first = np.int32(running[item] + net[a, item])
            second = np.int32(first + net[b, item])
            third = np.int32(second + net[c, item])
            running[item] = fourth = np.int32(third + net[d, item])
            most = max(max(first, second), max(third, fourth))
            goal[item] = max(goal[item], np.int32(rank) if most > best[item] else np.int32(0))
            best[item] = max(best[item], most)


def _survey_in_numpy(net: np.ndarray, order: np.ndarray, values: np.ndarray) -> None:
    """`_survey` for plain Python, where its loops would overrun a time limit by seconds."""
    running = net[order].cumsum(axis=0, dtype=np.int32)
    values[1, order] = running[np.arange(len(order)), order]
    values[2] = running.max(axis=0, initial=0)
    values[3] = np.where(values[2] > 0, running.argmax(axis=0) // 4 * 4, 0)


_score_places = _survey if HAS_NUMBA else _survey_in_numpy


@helper
def _descend(
    net: np.ndarray, order: np.ndarray, place: np.ndarray, state: np.ndarray, values: np.ndarray
) -> tuple[int, int]:
    """Make improving insertions until none is left.

    Returns the score, which is `net` summed over the ranking, and the work.
    """
    n, work = len(order), 0
    here, best, goal, improvable = values[1], values[2], values[3], values[4]
    while True:
        _score_places(net, order, values)
        count = score = 0
        for item in range(n):
            improvable[count] = item
            count += int(best[item] > here[item])
            score += _wide(here[item])
        work += net.size // 16 + 4 * n + (30 + n // 4) * count
        if count == 0:
            return score, work
        # Each move shifts the others' goals a little, so they look a little further.
        for left in range(count, 0, -1):
            pick = _below(state, left)
            item = improvable[pick]
            improvable[pick], source = improvable[left - 1], _wide(place[item])
            up = _best_slide(net, order, source, max(min(goal[item] - MARGIN, source), 0))
            down = _best_slide(net, order, source, min(max(goal[item] + 3 + MARGIN, source), n - 1))
            _move(
                order, place, source, source - up % PLACES if up > down else source + down % PLACES
            )


@kernel("i8(i4[,], i8[,], i8[], i8, i8)")
def improve(net: np.ndarray, orders: np.ndarray, scores: np.ndarray, rounds: int, seed: int) -> int:
    """Descend; then, `rounds` times, displace a few items, descend, and keep what is no worse.

    Each row of `orders` is improved in place, with the next seed. Returns the work.
    """
    n, work = orders.shape[1], 0
    state, values = np.empty(1, np.uint64), np.empty((5, net.shape[1]), np.int32)
    trial, place = np.empty(n, np.uint32), np.empty(n, np.int32)
    for row in range(len(orders)):
        state[0], scores[row] = seed + row, -(2**62)
        for attempt in range(rounds + 1):
            for rank in range(n):
                trial[rank], place[orders[row, rank]] = orders[row, rank], rank
            for _ in range(2 + _below(state, MOST_DISPLACED) if attempt else 0):
                _move(trial, place, _below(state, n), _below(state, n))
            score, spent = _descend(net, trial, place, state, values)
            work += spent
            if score >= scores[row]:
                scores[row] = score
                for rank in range(n):
                    orders[row, rank] = trial[rank]
    return work


@kernel("i8(i8[,], i8[])")
def cost(net: np.ndarray, order: np.ndarray) -> int:
    """The net evidence that a ranking contradicts. The best rankings are those of least cost."""
    total = 0
    for low in range(len(order)):
        for high in range(low):
            total += max(0, net[order[low], order[high]])
    return total
