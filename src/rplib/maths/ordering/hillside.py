"""The cost matrix of the Hillside count (Pedings, Langville and Yamamoto, 2012)."""

import numpy as np

from rplib.maths.compiled import HAS_NUMBA, kernel


def hillside_costs(values: np.ndarray) -> np.ndarray:
    """`C[i, j] = #{k : D[i, k] < D[j, k]} + #{k : D[k, i] > D[k, j]}`, in O(n²) memory."""
    # Only the order within a column matters, and small integers are compared many at a time.
    columns = np.concatenate([values.T, -values])
    order = np.argsort(columns, axis=1)
    rises = np.diff(np.take_along_axis(columns, order, axis=1), axis=1) > 0
    levels = np.zeros(columns.shape, np.int16)
    np.put_along_axis(levels, order[:, 1:], rises.cumsum(axis=1, dtype=np.int16), axis=1)
    if not HAS_NUMBA:
        lower = [(row < levels.T).sum(axis=1) for row in levels.T]
        return np.array(lower, np.int64).reshape(values.shape)
    costs = np.empty(values.shape, np.int64)
    _count_lower(np.ascontiguousarray(levels.T), costs)
    return costs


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
