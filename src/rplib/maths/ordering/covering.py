"""Covering rows on a graph's arcs, and the kernels that solve their linear programme.

`x` and `pin` are as `cycles` explains them.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rplib.maths.compiled import helper, kernel

OVERSHOOT = 1.4
AVERAGED = 0.4  # The share of the sweeps whose multipliers are averaged.
KEPT_SLACK = 0.1  # An idle row this near to binding is likely to be needed again.
LEAST_DEPTH = 0.004  # The distance by which x must miss a row for it to be recalled.
MOST_RECALLED = 600
ROWS = "i8[], u4[], i8[], f8[]"


class Rows(NamedTuple):
    """Row r says that the x of `arcs[start[r]:start[r + 1]]` sum to at least `least[r]`.

    Its multiplier is `y[r]`. A number past the last arc is a reversed arc, whose x is 0. `tag[r]`
    is 0 for a cycle, which lists its arcs in their order, and otherwise identifies a cut.
    """

    start: np.ndarray
    arcs: np.ndarray
    least: np.ndarray
    y: np.ndarray
    tag: np.ndarray

    def joined(
        self, start: np.ndarray, arcs: np.ndarray, least: np.ndarray, tag: np.ndarray
    ) -> "Rows":
        more = (start[1:] + len(self.arcs), arcs, least, np.zeros(len(least)), tag)
        return Rows(*map(np.concatenate, zip(self, more, strict=True)))

    def pruned(self, x: np.ndarray, old: int) -> "Rows":
        """Less the idle rows that `x` leaves slack, and repeats after the first `old`. In place."""
        return self.first(_prune(x, *self, old))

    def first(self, count: int) -> "Rows":
        start, arcs, *others = self
        return Rows(start[: count + 1], arcs[: start[count]], *(it[:count] for it in others))

    def violated(self, x: np.ndarray) -> tuple[np.ndarray, ...]:
        """The rows that `x` violates, as `joined` takes them. It holds the reversed arcs too."""
        rows, start = np.empty(MOST_RECALLED, np.int64), np.empty(MOST_RECALLED + 1, np.int64)
        arcs = np.empty(len(self.arcs), np.uint32)
        count = _violated(x, *self[:3], rows, start, arcs)
        rows = rows[:count]
        return start[: count + 1], arcs[: start[count]], self.least[rows], self.tag[rows]


def stacked(several: Sequence[Rows]) -> Rows:
    starts, *others = zip(*several, strict=True)
    ends = np.concatenate([[0], *map(np.diff, starts)]).cumsum(dtype=np.int64)
    return Rows(ends, *map(np.concatenate, others))


NONE = np.empty(0, np.int64)
NO_ROWS = Rows(np.zeros(1, np.int64), np.empty(0, np.uint32), NONE, np.empty(0), NONE)


@helper
def _fingerprint(arcs: np.ndarray, first: int, last: int) -> np.int64:
    """A hash of a row's arcs in any order. Unsigned, since only then is overflow well defined."""
    total = np.int64(0)
    for entry in range(first, last):
        mixed = (np.uint64(arcs[entry]) + np.uint64(1)) * np.uint64(0x1E3779B97F4A7C15)
        mixed = (mixed ^ mixed >> np.uint64(29)) * np.uint64(0x3F58476D1CE4E5B9)
        total += np.int64(mixed >> np.uint64(20))
    return total


@kernel(f"i8(f8[], {ROWS}, i8[], i8)")
def _prune(
    x: np.ndarray,
    start: np.ndarray,
    arcs: np.ndarray,
    least: np.ndarray,
    y: np.ndarray,
    tag: np.ndarray,
    old: int,
) -> int:
    """Drop the slack rows, and new ones that are there already. Returns how many are left."""
    known = np.empty(8 * len(y) + 1, np.int64)  # A row that this forgets is merely held twice.
    for slot in range(len(known)):
        known[slot] = 0
    kept = used = last = 0
    for row in range(len(y)):
        first, last = last, start[row + 1]
        total = 0.0
        for entry in range(first, last if y[row] == 0 else first):
            total += x[arcs[entry]] if arcs[entry] < len(x) else 0.0
        mark = _fingerprint(arcs, first, last)
        if total > least[row] + KEPT_SLACK or (row >= old and known[mark % len(known)] == mark):
            continue
        known[mark % len(known)] = mark
        for entry in range(first, last):
            arcs[used] = arcs[entry]
            used += 1
        y[kept], least[kept], tag[kept], start[kept + 1] = y[row], least[row], tag[row], used
        kept += 1
    return kept


@kernel("i8(f8[], i8[], u4[], i8[], i8[], i8[], u4[])")
def _violated(
    x: np.ndarray,
    start: np.ndarray,
    arcs: np.ndarray,
    least: np.ndarray,
    rows: np.ndarray,
    new_start: np.ndarray,
    new_arcs: np.ndarray,
) -> int:
    """List the first violated `rows` with their arcs, and return how many there are."""
    count = new_start[0] = 0
    for row in range(len(least)):
        lacking, first, last = float(least[row]), np.uint64(start[row]), np.uint64(start[row + 1])
        for entry in range(first, last):
            lacking -= x[arcs[entry]]
        if lacking > 0 and lacking**2 > LEAST_DEPTH**2 * (last - first) and count < len(rows):
            used = new_start[count]
            for entry in range(first, last):
                new_arcs[used] = arcs[entry]
                used += 1
            rows[count], new_start[count + 1] = row, used
            count += 1
    return count


@kernel(f"i8(i8[], f8[], i1[], {ROWS}, f8, i8)")
def ascend(
    weight: np.ndarray,
    x: np.ndarray,
    pin: np.ndarray,
    start: np.ndarray,
    arcs: np.ndarray,
    least: np.ndarray,
    y: np.ndarray,
    step: float,
    sweeps: int,
) -> int:
    """Proximal steps on x, each solved roughly by one sweep of coordinate ascent on y.

    Returns the entries that a sweep passes.
    """
    m, target = len(x), np.empty(len(x))
    for arc in range(m):
        target[arc] = x[arc] - step * weight[arc] + 1e30 * pin[arc]
    # The sweeps see only the arcs that are not fixed.
    stop, free = np.empty(len(y) + 1, np.uint32), np.empty(len(arcs), np.uint32)
    needed, stride, sums = np.empty(len(y)), np.empty(len(y)), np.empty(len(y))
    used = stop[0] = 0
    for row in range(len(y)):
        y[row], needed[row], sums[row], norm = y[row] * step, least[row], 0, 0
        for entry in range(start[row], start[row + 1]):
            arc = arcs[entry]
            if arc < m and pin[arc] == 0:
                norm += 3 if used > stop[row] and free[used - 1] == arc else 1
                free[used] = arc
                used += 1
            elif arc < m and pin[arc] > 0:
                needed[row] -= 1
        if needed[row] <= 0:
            y[row], used = 0, stop[row]
        stop[row + 1], stride[row] = used, 1 / max(norm, 1)
        for entry in range(stop[row], stop[row + 1]):
            target[free[entry]] += y[row]
    averaged = max(1, int(AVERAGED * sweeps))
    for sweep in range(sweeps):
        for row in range(len(y)):
            lacking = needed[row]
            for entry in range(stop[row], stop[row + 1]):
                lacking -= min(max(target[free[entry]], 0.0), 1.0)
            change = max(-y[row], lacking * stride[row])
            if change != 0:
                y[row] += change
                for entry in range(stop[row], stop[row + 1]):
                    target[free[entry]] += change
        for arc in range(m):
            move = OVERSHOOT * (min(max(target[arc], 0.0), 1.0) - x[arc])
            target[arc] += move
            x[arc] += move
        if sweep >= sweeps - averaged:
            for row in range(len(y)):
                sums[row] += y[row]
    for arc in range(m):
        x[arc] = min(max(target[arc] if pin[arc] else x[arc], 0.0), 1.0)
    for row in range(len(y)):
        y[row] = sums[row] / (averaged * step)
    return used + 2 * len(y) + m // 2


@kernel(f"i8(i8[], i1[], {ROWS}, i8, i8[], i8[])")
def certify(
    weight: np.ndarray,
    pin: np.ndarray,
    start: np.ndarray,
    arcs: np.ndarray,
    least: np.ndarray,
    y: np.ndarray,
    scale: int,
    whole_y: np.ndarray,
    reduced: np.ndarray,
) -> int:
    """A lower bound on `scale` times the cost, in integers, so it holds however poor y is.

    Fills `whole_y` with the multipliers used, and `reduced` with each arc's reduced cost.
    """
    m, mass, bound = len(weight), 0.0, 0
    for row in range(len(y)):
        mass += y[row] * (start[row + 1] - start[row])
    factor = scale * min(1.0, 2.0**60 / (scale * mass + 1))  # No sum below can overflow.
    for arc in range(m):
        reduced[arc] = scale * weight[arc]
    for row in range(len(y)):
        whole_y[row] = max(0, np.int64(y[row] * factor))
        for entry in range(start[row], start[row + 1]):
            if arcs[entry] < m:
                reduced[arcs[entry]] -= whole_y[row]
    # Shrink each cycle that overloads several arcs, and grow each that fills none.
    for row in range(len(y)):
        lowest = second = 2**61
        for entry in range(start[row], start[row + 1] if least[row] == 1 else 0):
            arc = arcs[entry]
            if arc < m and pin[arc] >= 0:
                spare = 0 if pin[arc] else reduced[arc]
                lowest, second = min(lowest, spare), min(second, max(lowest, spare))
        change = max(-whole_y[row], min(second, 0) if lowest < 0 else lowest)
        if change and lowest < 2**61:
            whole_y[row] += change
            for entry in range(start[row], start[row + 1]):
                if arcs[entry] < m:
                    reduced[arcs[entry]] -= change
        bound += whole_y[row] * least[row]
    for arc in range(m):
        if pin[arc] > 0 or (pin[arc] == 0 and reduced[arc] < 0):
            bound += reduced[arc]
    return bound
