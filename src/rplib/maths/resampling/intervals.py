"""Percentile intervals (Efron and Tibshirani, "An Introduction to the Bootstrap", 1993).

Arrays have one row a resample and one column an item.
"""

import numpy as np

from rplib.maths.ratings.ranks import tie_tolerance

LEVEL = 0.95


def central(values: np.ndarray) -> np.ndarray:
    """Each column's [low, high], which hold at least `LEVEL` of its numbers, NaN aside."""
    ordered = np.sort(values, axis=0)
    known = np.count_nonzero(ordered == ordered, axis=0)
    cut = ((1 - LEVEL) / 2 * known).astype(np.intp)
    columns = np.arange(values.shape[1])
    return np.column_stack([ordered[cut, columns], ordered[known - 1 - cut, columns]])


def random_ranks(
    ratings: np.ndarray, pieces: np.ndarray, group: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """Ranks from 1 within each `group` of items, highest rating first.

    Ratings compare only within one piece of a resample. Equal ratings are ordered at random, and
    pieces are interleaved at random, so an item that is a piece by itself may land anywhere.
    """
    ratings = np.nan_to_num(ratings)
    tolerance = tie_tolerance(ratings)
    order = np.lexsort((-ratings, pieces))
    steps = -np.diff(np.take_along_axis(ratings, order, 1)) > tolerance[:, None]
    level = np.zeros(ratings.shape, np.int64)
    np.put_along_axis(level, order[:, 1:], steps.cumsum(axis=1), 1)
    order = np.lexsort((random.random(ratings.shape), level, pieces))
    # Each piece gets random positions on one line, and fills them in its own order.
    spots = random.random(ratings.shape)
    position = np.empty(ratings.shape)
    np.put_along_axis(position, order, np.take_along_axis(spots, np.lexsort((spots, pieces)), 1), 1)
    overall = np.lexsort((position, np.broadcast_to(group, ratings.shape))).argsort(axis=1)
    return overall - np.searchsorted(np.sort(group), group) + 1
