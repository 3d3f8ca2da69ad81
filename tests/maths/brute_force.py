"""Every ranking of a small matrix, with its objective in Python's exact numbers."""

from itertools import combinations, permutations


def objectives(matrix):
    return {
        order: sum(matrix[high][low] for high, low in combinations(order, 2))
        for order in permutations(range(len(matrix)))
    }


def losses(matrix):
    values = objectives(matrix)
    best = max(values.values())
    return {order: best - value for order, value in values.items()}
