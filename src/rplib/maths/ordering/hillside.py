"""The cost matrix of the Hillside count (Pedings, Langville and Yamamoto, 2012)."""

import numpy as np

from rplib.maths.compiled import HAS_NUMBA, kernel


def hillside_costs(values: np.ndarray) -> np.ndarray:
    """`C[i, j] = #{k : D[i, k] < D[j, k]} + #{k : D[k, i] > D[k, j]}`, in O(n²) memory."""
    rows = np.concatenate([values, -values.T], axis=1)
    if not HAS_NUMBA:
        return np.array([(row < rows).sum(axis=1) for row in rows], np.int64).reshape(values.shape)
    # Only the order within a column matters, and small integers are compared many at a time.
    levels = rows.clip(-(2**14), 2**14).astype(np.int16)
    if not (levels == rows).all():
        levels = _levels(np.ascontiguousarray(rows.T)).T
    costs = np.empty(values.shape, np.int64)
    _count_lower(np.ascontiguousarray(levels), costs)
    return costs


def _levels(rows: np.ndarray) -> np.ndarray:
    """Each entry's place among the distinct values of its row."""
    order = np.argsort(rows, axis=1)
    rises = np.diff(np.take_along_axis(rows, order, axis=1), axis=1) > 0
    levels = np.zeros(rows.shape, np.int16)
    np.put_along_axis(levels, order[:, 1:], rises.cumsum(axis=1, dtype=np.int16), axis=1)
    return levels


@kernel("void(i2[,], i8[,])")
def _count_lower(levels: np.ndarray, costs: np.ndarray) -> None:
    n = len(levels)
    for block in range(0, n, 32):  # A block of rows stays in the cache.
        for j in range(n):
            for i in range(block, min(block + 32, n)):
                count = np.int16(0)
                for k in range(levels.shape[1]):
                    count = np.int16(count + (levels[i, k] < levels[j, k]))
                costs[i, j] = count
