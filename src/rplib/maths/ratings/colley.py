"""Colley's ratings (Colley's Bias Free College Football Ranking Method, 2002)."""

from typing import Any

import numpy as np

from rplib.maths.ratings import Tick, never_stop
from rplib.maths.ratings.borda import borda
from rplib.maths.ratings.schedule import Schedule
from rplib.maths.ratings.wins import Wins


def colley(wins: Wins, tick: Tick = never_stop) -> np.ndarray:
    """The solution of (2I + L) r = 1 + (wins - losses) / 2."""
    # That is least squares in which each team also drew twice with one more, whose rating is 1/2.
    size, played = wins.size, wins.won + wins.lost
    first = np.concatenate((wins.first, np.arange(size)))
    second = np.concatenate((wins.second, np.full(size, size)))
    weights = np.concatenate((played, np.full(size, 2.0)))
    targets = np.concatenate(((wins.won - wins.lost) / (2 * played), np.zeros(size)))
    ratings, _ = Schedule(size + 1, first, second, tick).fit(weights, targets)
    return 0.5 + (ratings[:-1] - ratings[-1])


def colley_system(wins: Wins) -> tuple[Any, np.ndarray]:
    """The textbook matrix, sparse, and its right-hand side."""
    from scipy import sparse

    from rplib.maths.ratings.multilevel import laplacian

    played = laplacian(wins.size, wins.first, wins.second, wins.won + wins.lost)
    return (played + 2 * sparse.eye_array(wins.size)).tocsr(), 1 + borda(wins) / 2
