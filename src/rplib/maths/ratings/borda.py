"""The Borda count (Borda, Mémoire sur les élections au scrutin, 1781)."""

import numpy as np

from rplib.maths.ratings.ranks import NOISE_SHARE_OF_SIZE
from rplib.maths.ratings.wins import Wins


def borda(wins: Wins) -> np.ndarray:
    """Evidence for each item minus evidence against it, so that a missing comparison is neutral."""
    size, first, second = wins[:3]
    net = wins.won - wins.lost
    totals = np.bincount(first, net, size) - np.bincount(second, net, size)
    gross = np.bincount(first, np.abs(net), size) + np.bincount(second, np.abs(net), size)
    return np.where(np.abs(totals) <= NOISE_SHARE_OF_SIZE * gross, 0.0, totals)
