"""The pair to branch on in a triangle relaxation.

Settling a pair either way shifts the pairs that it forms with each third item. The bound rises
where heavy multipliers hold those pairs stiff, and hardly where they are fractional and give way.
The score was fitted to trial branches on random matrices, and stands in for strong branching.
"""

import numpy as np

from rplib.maths.compiled import kernel
from rplib.maths.ordering.triangle_kernels import CUTS

GRAIN = np.float32(2**12)  # Sums are taken in integers, which the processor adds many at a time.
TINY = np.float32(1e-6)


@kernel(f"UniTuple(i8, 2)(f8[,], b1[,], u4[,], f8[], {CUTS}, f8[], f8)")
def best_pair(
    x: np.ndarray,
    above: np.ndarray,
    rows: np.ndarray,
    y: np.ndarray,
    cuts: tuple[np.ndarray, ...],
    cut_y: np.ndarray,
    mean_weight: float,
) -> tuple[int, int]:
    """An open pair, in its likelier order."""
    n = len(x)
    flat = np.empty(n * n)  # The multipliers that bear on each pair.
    for pair in range(n * n):
        flat[pair] = 0
    for row in range(len(y)):
        for side in range(3):
            flat[rows[row, side]] += abs(y[row])
    start, pairs, _, _ = cuts
    for row in range(len(cut_y)):
        for entry in range(start[row], start[row + 1]):
            flat[pairs[entry]] += cut_y[row]
    z, doubt = np.empty((n, n), np.float32), np.empty((n, n), np.float32)
    load, place = np.empty((n, n), np.float32), np.empty(n)
    most = 0.0
    for i in range(n):
        z[i, i], doubt[i, i], load[i, i], place[i] = 0.5, 0, TINY, 0
        for j in range(i):
            z[i, j], z[j, i] = x[j, i], 1 - x[j, i]
            place[i] += z[j, i]
            place[j] += z[i, j]
            doubt[i, j] = doubt[j, i] = x[j, i] * (1 - x[j, i]) + TINY
            load[i, j] = load[j, i] = min(flat[j * n + i] / mean_weight, 100.0) + TINY
            if not (above[i, j] or above[j, i]):
                most = max(most, doubt[i, j] * (load[i, j] + 0.05))
    best, high, low = -1.0, 0, 0
    for i in range(n):
        for j in range(i):
            score = doubt[i, j] * (load[i, j] + 0.05)
            if above[i, j] or above[j, i] or score < 0.1 * most:
                continue
            rise = fall = easy_rise = easy_fall = np.int32(0)
            for k in range(n):
                shift = z[j, k] - z[i, k]
                joint = load[i, k] * load[j, k] / (load[i, k] + load[j, k])
                stiff = GRAIN * shift * abs(shift) * joint
                easy = GRAIN * shift * (doubt[i, k] + doubt[j, k])
                rise = np.int32(rise + max(np.int32(stiff), np.int32(0)))
                fall = np.int32(fall - min(np.int32(stiff), np.int32(0)))
                easy_rise = np.int32(easy_rise + max(np.int32(easy), np.int32(0)))
                easy_fall = np.int32(easy_fall - min(np.int32(easy), np.int32(0)))
            apart = 1 + abs(place[i] - place[j]) / 50
            score *= apart * apart * (rise + 40.0) * (fall + 40.0)
            score *= np.sqrt(doubt[i, j] / ((easy_rise + 40.0) * (easy_fall + 40.0)))
            if score > best:
                best, high, low = score, i, j
    return (high, low) if z[high, low] > 0.5 else (low, high)
