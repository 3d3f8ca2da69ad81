"""What the nodes of one graph's search tree learn from each other.

Finding a row costs far more than testing it, so the rows that bound any node are pooled. And an arc
whose branching raised the bound once tends to do so again: its pseudo-costs (Bénichou and others,
Mathematical Programming 1, 1971). Both change only between batches of nodes, so threads agree.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from rplib.maths.ordering.covering import NO_ROWS, Rows, stacked
from rplib.maths.ordering.work import CALL, Work

MOST_POOLED = 80_000  # Entries. The rows that bound a node longest ago leave first.
IDLE_RISE = 0.03  # What a bound gains from its further rounds alone, in typical weights.
PRIOR = 2.0  # The weight of all arcs' average in each arc's pseudo-cost, in units of a guess.


class Lesson(NamedTuple):
    """Fixing the x of `arc` to `side` raised a bound by `rise`, where the parent made a `guess`."""

    arc: int
    side: int
    rise: float
    guess: float


def merit(upheld: Any, contradicted: Any) -> Any:
    """Of a branching, from its two rises. Products and roots round alike on every machine."""
    return upheld * np.sqrt(upheld) * contradicted


class Experience:
    def __init__(self, arcs: int) -> None:
        self._pool = NO_ROWS
        self._rises, self._guesses = np.zeros((2, 2, arcs))
        self._average = np.ones((2, 1))

    def learn(self, lessons: Sequence[Lesson], rows: Sequence[Rows], work: Work) -> None:
        for arc, side, rise, guess in lessons:
            self._rises[side, arc] += max(rise - IDLE_RISE, 0)
            self._guesses[side, arc] += guess
        self._average = (self._rises.sum(1, keepdims=True) + 0.1) / (
            self._guesses.sum(1, keepdims=True) + 0.5
        )
        held = stacked([*rows, self._pool])
        work.done += 4 * len(held.arcs)
        # Where every x is 1, just the rows with a multiplier are kept.
        pool = held.pruned(np.ones(self._rises.size), 0)
        self._pool = pool.first(int(pool.start.searchsorted(MOST_POOLED, "right")) - 1)

    def recall(self, x: np.ndarray, pin: np.ndarray, work: Work) -> tuple[np.ndarray, ...]:
        """The pooled rows that `x` violates. One with a reversed arc needs that arc fixed so."""
        work.done += 4 * CALL + len(self._pool.arcs)
        return self._pool.violated(np.concatenate([x, np.where(pin > 0, 0, np.inf)]))

    def rises(self, arcs: np.ndarray, guesses: np.ndarray) -> np.ndarray:
        """What fixing each of these arcs' x to 0 and to 1 is expected to add to the bound."""
        seen = self._rises[:, arcs] + PRIOR * self._average
        return guesses * seen / (self._guesses[:, arcs] + PRIOR)
