"""Ratings that are the leading eigenvector of a matrix of results: Keener's, and PageRank."""

from collections.abc import Callable

import numpy as np

from rplib.maths.ratings import Tick, is_installed, never_stop, suits_dense
from rplib.maths.ratings.groups import groups_between
from rplib.maths.ratings.perron import perron_vector
from rplib.maths.ratings.ranks import NOISE_SHARE_OF_SIZE
from rplib.maths.ratings.wins import Wins

LAST_SHARE = 1e-14


def keener(
    wins: Wins, laplace: bool = False, skew: bool = False, tick: Tick = never_stop
) -> np.ndarray:
    """Keener's direct method (SIAM Review 35, 1993): the Perron vector of each pair's shares.

    It sums to 1 in each group, and a lone item gets 0. With both `laplace` and `skew`, and points
    for wins, it is the example of Langville and Meyer (Who's #1?, 2012, chapter 4).

    Args:
        laplace: Add 1 to both sides of every pair, so that a pair that never met shares evenly.
        skew: Spread the shares near 1/2 apart, so that running up the score gains less.
    """
    lead = (wins.won - wins.lost) / (wins.won + wins.lost + 2 * laplace)
    if skew:  # The square root would magnify rounding.
        lead = np.sign(lead) * np.sqrt(np.abs(lead)) * (np.abs(lead) > NOISE_SHARE_OF_SIZE)
    # Under Laplace's rule the entries are kept as their differences from 1/2, which are sparse.
    shares = (np.concatenate((lead, -lead)) + (not laplace)) / 2
    winners, losers = np.append(wins.first, wins.second), np.append(wins.second, wins.first)
    group = groups_between(wins.size, wins.first, wins.second)
    items, rows = _split(group), _split(group[winners], group.max() + 1)
    ratings, place = np.zeros(wins.size), np.empty(wins.size, dtype=np.intp)
    for members, own in zip(items, rows, strict=True):
        if (size := len(members)) > 1:
            tick()
            place[members] = np.arange(size)
            entries = (place[winners[own]], place[losers[own]], shares[own])
            # With 1 / size², ratings fall about evenly along a chain of wins of any length.
            ratings[members] = perron_vector(size, *entries, 0.5 if laplace else size**-2.0, tick)
    return ratings


def _split(labels: np.ndarray, count: int = 0) -> list[np.ndarray]:
    """The positions that have each label."""
    ends = np.bincount(labels, minlength=count).cumsum().tolist()
    order = labels.argsort(kind="stable")
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]


def pagerank(wins: Wins, damping: float, tick: Tick = never_stop) -> np.ndarray:
    """PageRank (Brin and Page, Computer Networks 30, 1998), with a link from loser to winner.

    The ratings sum to 1. An unbeaten item passes its rating on to all items alike.
    """
    size = wins.size
    winners, losers, amounts = wins.one_way()
    chances = damping * amounts / np.bincount(losers, amounts, size)[losers]
    if suits_dense(size, len(winners), sparse_needs_scipy=False):
        system = np.eye(size)
        system[winners, losers] = -chances
        visits = np.linalg.solve(system, np.ones(size))
    else:
        follow = _product(size, winners, losers, chances)
        visits, arrivals = np.ones(size), np.ones(size)
        while arrivals.max() > LAST_SHARE * visits.max():
            tick()
            arrivals = follow(arrivals)
            visits += arrivals
    return visits / visits.sum()


def _product(
    size: int, rows: np.ndarray, columns: np.ndarray, values: np.ndarray
) -> Callable[[np.ndarray], np.ndarray]:
    """Multiplies a vector by a sparse matrix. SciPy does so sooner, but a browser lacks it."""
    if not is_installed("scipy"):
        return lambda vector: np.bincount(rows, values * vector[columns], size)
    from scipy.sparse import csr_array

    return csr_array((values, (rows, columns)), shape=(size, size)).dot
