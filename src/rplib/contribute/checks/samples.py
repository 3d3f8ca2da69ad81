"""A small, ordinary dataset of each kind, on which methods and recipes are tried."""

from itertools import permutations

import numpy as np

from rplib.data import Ballots, Data, Features, Games, Matrix, Queries

_ITEMS = ("Ash", "Birch", "Cedar", "Elm", "Fir", "Oak")
_COLUMNS = ("height", "price", "rating")
_ROWS, _QUERIES = 30, 6


def samples() -> dict[str, Data]:
    """By kind. They hold what real data does: draws, upsets, ties and short ballots."""
    random = np.random.default_rng(0)
    size = len(_ITEMS)
    strength = np.arange(size, 0, -1)
    counts = random.poisson(strength[:, None], (size, size)) * (1.0 - np.eye(size))
    sides = random.permutation(np.array(list(permutations(range(size), 2)), dtype=np.int64))
    scores = random.poisson(strength[sides]).astype(float)
    scores[0] = 1
    dates = np.datetime64("2020-01-04") + 7 * (np.arange(len(sides), dtype=np.int64) // 3)
    places = np.array([[1, 2, 3, 4, 5, 6], [2, 1, 3, 3, 6, 5], [1, 0, 2, 0, 3, 0]], dtype=np.int64)
    rows = tuple(f"Row {number}" for number in range(1, 13))
    values = random.uniform(1, 10, (_ROWS, len(_COLUMNS))).round(1)
    values[:, 2] = values[:, 0] + 10 - values[:, 1]
    queries = np.arange(_ROWS, dtype=np.int64) // (_ROWS // _QUERIES)
    documents = tuple(f"{query}-{k % (_ROWS // _QUERIES) + 1}" for k, query in enumerate(queries))
    better: dict = {"price": "lower", "rating": "higher"}
    found = (
        Matrix(_ITEMS, counts, counts=True),
        Games(_ITEMS, sides, scores, dates, venue=np.ones(len(sides), dtype=np.int8)),
        Ballots(_ITEMS, places, np.array([5, 3, 2], dtype=np.int64), "last"),
        Features(rows, _COLUMNS, values[: len(rows)], better, "rating"),
        Queries(documents, ("1", "2", "3"), values, values[:, 2] // 5, queries),
    )
    return {data.kind: data for data in found}
