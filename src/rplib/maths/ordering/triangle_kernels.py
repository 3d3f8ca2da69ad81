"""Kernels of the triangle relaxation.

For i < j, the variable at flat index `i * n + j` is 1 where j goes above i. A row is the three
indices ij, jk, ik of a triple i < j < k, and says 0 <= x_ij + x_jk - x_ik <= 1. Its multiplier is
positive where the upper side binds and negative where the lower side does.
"""

import numpy as np

from rplib.maths.compiled import helper, kernel

OVERSHOOT = 1.4
AVERAGED = 0.4  # The multipliers swing, and their mean over the last sweeps gives a better bound.
CUTS = "Tuple((i4[], u4[], i1[], i4[]))"  # Further rows, as `ladder_kernels.spell_out` fills them.


@helper
def _clip(value: float) -> float:
    return min(max(value, 0.0), 1.0)


@kernel(f"void(f8[], f8[], b1[,], u4[,], f8[], {CUTS}, f8[], f8, i8)")
def ascend(
    costs: np.ndarray,
    x: np.ndarray,
    above: np.ndarray,
    rows: np.ndarray,
    y: np.ndarray,
    cuts: tuple[np.ndarray, ...],
    cut_y: np.ndarray,
    step: float,
    sweeps: int,
) -> None:
    """Proximal steps on x, each solved roughly by one sweep of coordinate ascent on y."""
    n = len(above)
    target = np.empty(n * n)
    for i in range(n):
        for j in range(n):
            pin = -1e30 if above[i, j] or j <= i else 1e30 if above[j, i] else 0.0
            target[i * n + j] = x[i * n + j] - step * costs[i * n + j] + pin
    for row in range(len(y)):
        y[row] *= step
        target[rows[row, 0]] -= y[row]
        target[rows[row, 1]] -= y[row]
        target[rows[row, 2]] += y[row]
    start, pairs, signs, least = cuts
    stride = np.empty(len(cut_y))
    for row in range(len(cut_y)):
        cut_y[row] *= step
        norm = 0
        for entry in range(np.uint32(start[row]), np.uint32(start[row + 1])):
            target[pairs[entry]] += cut_y[row] * signs[entry]
            norm += signs[entry] * signs[entry] * (abs(target[pairs[entry]]) < 1e29)
        stride[row] = 1 / max(norm, 2)
    sums, averaged = np.empty(len(y) + len(cut_y)), max(1, int(AVERAGED * sweeps))
    for row in range(len(sums)):
        sums[row] = 0
    for sweep in range(sweeps):
        for row in range(len(cut_y)):
            first, last = np.uint32(start[row]), np.uint32(start[row + 1])
            lacking = float(least[row])
            for entry in range(first, last):
                lacking -= signs[entry] * _clip(target[pairs[entry]])
            change = max(-cut_y[row], lacking * stride[row])
            if change != 0:
                cut_y[row] += change
                for entry in range(first, last):
                    target[pairs[entry]] += change * signs[entry]
        for row in range(len(y)):
            ij, jk, ik = rows[row, 0], rows[row, 1], rows[row, 2]
            moved = y[row] + (_clip(target[ij]) + _clip(target[jk]) - _clip(target[ik])) * (1 / 3)
            multiplier = min(moved, 0.0) + max(moved - 1 / 3, 0.0)
            change, y[row] = multiplier - y[row], multiplier
            target[ij] -= change
            target[jk] -= change
            target[ik] += change
        for pair in range(n * n):
            move = OVERSHOOT * (_clip(target[pair]) - x[pair])
            target[pair] += move
            x[pair] += move
        if sweep >= sweeps - averaged:
            for row in range(len(y)):
                sums[row] += y[row]
            for row in range(len(cut_y)):
                sums[len(y) + row] += cut_y[row]
    for pair in range(n * n):
        x[pair] = _clip(target[pair] if abs(target[pair]) > 1e29 else x[pair])
    for row in range(len(y)):
        y[row] = sums[row] / (averaged * step)
    for row in range(len(cut_y)):
        cut_y[row] = sums[len(y) + row] / (averaged * step)


@kernel(f"i8(i8[,], b1[,], u4[,], f8[], {CUTS}, f8[], i8, i8[], i8[,])")
def certify(
    net: np.ndarray,
    above: np.ndarray,
    rows: np.ndarray,
    y: np.ndarray,
    cuts: tuple[np.ndarray, ...],
    cut_y: np.ndarray,
    scale: int,
    whole_y: np.ndarray,
    penalty: np.ndarray,
) -> int:
    """A lower bound on `scale` times the cost, in integers, so it holds however poor y is.

    Fills `whole_y` with the multipliers used, the cuts' last, and `penalty[i, j]` with the reduced
    cost of putting i above j rather than below.
    """
    n = len(net)
    flat = penalty.reshape(n * n)
    for i in range(n):
        for j in range(i + 1, n):
            penalty[i, j] = -scale * net[i, j]
    mass = 0.0
    for row in range(len(y)):
        mass += abs(y[row])
    start, pairs, signs, least = cuts
    for row in range(len(cut_y)):
        mass += abs(cut_y[row]) * 32
    factor = scale * min(1.0, 2.0**58 / (scale * mass + 1))  # No sum below can overflow.
    bound = 0
    for row in range(len(y)):
        whole_y[row] = np.int64(np.rint(y[row] * factor))
        flat[rows[row, 0]] -= whole_y[row]
        flat[rows[row, 1]] -= whole_y[row]
        flat[rows[row, 2]] += whole_y[row]
        bound -= max(whole_y[row], 0)
    for row in range(len(cut_y)):
        whole_y[len(y) + row] = whole = max(0, np.int64(np.rint(cut_y[row] * factor)))
        bound += whole * least[row]
        for entry in range(np.uint32(start[row]), np.uint32(start[row + 1])):
            flat[pairs[entry]] += whole * signs[entry]
    for i in range(n):
        penalty[i, i] = 0
        for j in range(i + 1, n):
            penalty[j, i] = -penalty[i, j]
            bound += scale * max(0, -net[i, j])
            if above[j, i] or (penalty[j, i] < 0 and not above[i, j]):
                bound += penalty[j, i]
    return bound
