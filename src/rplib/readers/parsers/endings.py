"""How the games of a list ended."""

from typing import NamedTuple

import numpy as np

from rplib.readers.parsers.outcomes import VOID

_SCORES_OF = np.array([[1, 0], [0, 1], [0.5, 0.5], *[[np.nan] * 2] * 3])


class Results(NamedTuple):
    """`scores` are NaN for a game that was not played; `void` marks those that never will be.

    `tallies` replace them where a row sums up a pair: each side's wins, and the draws.
    """

    scores: np.ndarray
    void: np.ndarray
    has_points: bool = True
    tallies: np.ndarray | None = None
    has_sets: bool = False

    @classmethod
    def of(cls, kinds: np.ndarray) -> "Results":
        return cls(_SCORES_OF[kinds], kinds == VOID, has_points=False)
