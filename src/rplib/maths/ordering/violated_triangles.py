"""Which triangles the relaxation holds, as rows in the form that `triangle_kernels` describes."""

import numpy as np

from rplib.maths.compiled import helper, kernel

MOST_SCANNED = 5 * 10**7  # Keeps one call short, so that time limits hold on large input.
KEPT_SLACK = 0.2  # An idle row this near to binding is likely to be needed again.


@helper
def _scramble(number: int) -> int:
    return number * 2654435761 >> 7


@helper
def _write_row(rows: np.ndarray, row: int, n: int, a: int, b: int, c: int) -> None:
    i, k = min(a, b, c), max(a, b, c)
    j = a + b + c - i - k
    rows[row, 0], rows[row, 1], rows[row, 2] = i * n + j, j * n + k, i * n + k


@kernel("i8(f8[,], b1[,], i8[], u4[,], f8[], i8)")
def separate(
    x: np.ndarray, above: np.ndarray, order: np.ndarray, rows: np.ndarray, y: np.ndarray, count: int
) -> int:
    """Drop slack rows, add a violated row for each pair that defies `order`; return the count."""
    n = len(x)
    settled = np.empty(n * n, np.uint8)
    # The rows of one outer pair form a linked list, to tell whether a row is there already.
    latest = np.empty(n * n, np.int32)
    earlier = np.empty(len(y), np.int32)
    share = np.empty((n, n), np.float32)
    for i in range(n):
        share[i, i] = 0.5
        for j in range(i + 1, n):
            share[j, i], share[i, j] = x[i, j], 1 - x[i, j]
            settled[i * n + j] = above[i, j] or above[j, i]
            latest[i * n + j] = -1
    kept, flat = 0, x.reshape(n * n)
    for row in range(count):
        ij, jk, ik = rows[row, 0], rows[row, 1], rows[row, 2]
        total = flat[ij] + flat[jk] - flat[ik]
        if (y[row] != 0 or min(total, 1 - total) < KEPT_SLACK) and settled[ij] + settled[
            jk
        ] + settled[ik] < 2:
            rows[kept, 0], rows[kept, 1], rows[kept, 2], y[kept] = ij, jk, ik, y[row]
            earlier[kept], latest[ik] = latest[ik], kept
            kept += 1
    count, scanned = kept, 0
    # Every cycle has an arc a -> b that defies the order, and few do near a good one.
    for turn in range(n):
        low = (turn + _scramble(kept)) % n
        for high in range(low if scanned < MOST_SCANNED else 0):
            a, b = order[low], order[high]
            if share[a, b] <= 0:
                continue
            worst = np.float32(1 - share[a, b] + 1e-7)
            violated = np.int32(0)
            for c in range(n):
                violated = np.int32(violated + (share[b, c] - share[a, c] > worst))
            if violated == 0:
                continue
            third, c = -1, _scramble(count) % n
            for tried in range(n):
                c = c + 1 if c + 1 < n else 0
                if share[b, c] - share[a, c] > worst and c != a and c != b:
                    _write_row(rows, count, n, a, b, c)
                    row = latest[rows[count, 2]]
                    while row >= 0 and rows[row, 0] != rows[count, 0]:
                        row = earlier[row]
                    if row < 0:
                        third, worst = c, share[b, c] - share[a, c]
                scanned += 1
                if third >= 0 and tried >= 128:
                    break
            if third >= 0:
                _write_row(rows, count, n, a, b, third)
                earlier[count], latest[rows[count, 2]] = latest[rows[count, 2]], count
                y[count] = 0
                count += 1
    # Shuffled rows converge sooner, and the processor can overlap their updates.
    for row in range(kept, count):
        other = _scramble(row + count) % (row + 1)
        for side in range(3):
            rows[row, side], rows[other, side] = rows[other, side], rows[row, side]
        y[row], y[other] = y[other], y[row]
    return count
