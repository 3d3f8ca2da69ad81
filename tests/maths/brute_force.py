"""Every ranking of a small matrix, with its objective in Python's exact numbers."""

from itertools import combinations, permutations

import numpy as np


def objectives(matrix):
    return {
        order: sum(matrix[high][low] for high, low in combinations(order, 2))
        for order in permutations(range(len(matrix)))
    }


def losses(matrix):
    values = objectives(matrix)
    best = max(values.values())
    return {order: best - value for order, value in values.items()}


def random_matrix(seed):
    """Dense or sparse, with light or heavy weights, and often with twins or few cycles."""
    rng = np.random.default_rng(seed)
    n = rng.integers(1, 7) if seed % 4 == 0 else 6
    values = rng.choice([[0, 1], [2, 3], [-4, 7, 9, 20, 33]][seed % 3], (n, n))
    values = values * (rng.random((n, n)) < rng.uniform(0.2, 1.1))
    if seed % 5 == 0:
        values = np.triu(values, -1)
    items = rng.integers(n, size=n) if seed % 7 == 0 else rng.permutation(n)
    return values[items][:, items]
