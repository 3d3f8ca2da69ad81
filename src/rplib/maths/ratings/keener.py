"""Keener's direct method (The Perron–Frobenius Theorem and the Ranking of Football Teams, SIAM
Review 35, 1993), on plain shares, with a small constant added to every entry (Langville and
Meyer, Who's #1?, 2012, chapter 4).

Two of its optional steps are left out. Laplace's rule pays for losing to a strong item, and
dividing by the games played puts an item first on one game.
"""

import numpy as np

from rplib.maths.ratings import Tick, never_stop
from rplib.maths.ratings.groups import groups_between
from rplib.maths.ratings.perron import perron_vector
from rplib.maths.ratings.wins import Wins


def keener(wins: Wins, tick: Tick = never_stop) -> np.ndarray:
    """The Perron vector of the shares of wins; it sums to 1 in each group. A lone item gets 0."""
    played = wins.won + wins.lost
    winners, losers, shares = wins._replace(
        won=wins.won / played, lost=wins.lost / played
    ).one_way()
    group = groups_between(wins.size, wins.first, wins.second)
    items, rows = _split(group), _split(group[winners], group.max() + 1)
    ratings, place = np.zeros(wins.size), np.empty(wins.size, dtype=np.intp)
    for members, own in zip(items, rows, strict=True):
        if (size := len(members)) > 1:
            tick()
            place[members] = np.arange(size)
            entries = (place[winners[own]], place[losers[own]], shares[own])
            # With this constant, ratings fall about evenly along a chain of wins of any length.
            ratings[members] = perron_vector(size, *entries, 1 / size**2, tick)
    return ratings


def _split(labels: np.ndarray, count: int = 0) -> list[np.ndarray]:
    """The positions that have each label."""
    ends = np.bincount(labels, minlength=count).cumsum().tolist()
    order = labels.argsort(kind="stable")
    return [order[start:end] for start, end in zip([0, *ends], ends, strict=False)]
