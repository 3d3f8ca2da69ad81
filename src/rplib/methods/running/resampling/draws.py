"""As much evidence again, drawn with replacement from the games, voters or counts at hand."""

from dataclasses import replace

import numpy as np

from rplib import recipes
from rplib.data import Ballots, Data, Games, Matrix
from rplib.errors import InputError
from rplib.methods.registration import Method
from rplib.methods.running.call import Call
from rplib.methods.running.evidence import remade, root_of

LARGEST_SAMPLE = 2**62
ONE_BY_ONE = 16  # Up to this many games a cell, picking each is quicker than a binomial a cell.


class Draws:
    """Resamples of a call's data, in the form that its method takes.

    Each is one multinomial draw over the distinct kinds of evidence, of which there are `cells`.
    """

    def __init__(self, call: Call) -> None:
        self._taken, root = call.taken, root_of(call.taken)
        if isinstance(root, Games):
            root = _pooled(root, call)
            counts = np.ones(len(root.sides)) if root.counts is None else root.counts
        elif isinstance(root, Ballots):
            counts = root.voters
        else:
            assert isinstance(root, Matrix)
            self._filled = np.nonzero((root.values != 0) & ~np.eye(len(root.items), dtype=bool))
            counts = root.values[self._filled]
        if counts.min() < 0 or counts.sum(dtype=float) > LARGEST_SAMPLE:
            raise InputError("these entries cannot be counts: they are negative, or too large")
        self.root, self.cells = root, len(counts)
        self._size, self._shares = max(1, round(counts.sum())), counts / counts.sum()
        self._cell_of = None
        if self._size < ONE_BY_ONE * self.cells and not (counts % 1).any():
            self._cell_of = np.repeat(np.arange(self.cells), counts.astype(np.intp))

    def _counts(self, random: np.random.Generator) -> np.ndarray:
        if self._cell_of is None:
            return random.multinomial(self._size, self._shares)
        picked = self._cell_of.take(random.integers(self._size, size=self._size, dtype=np.int32))
        return np.bincount(picked, minlength=self.cells).astype(np.int64, copy=False)

    def draw(self, random: np.random.Generator) -> Data:
        counts, root = self._counts(random), self.root
        if isinstance(root, Games):
            root = replace(root, counts=counts)
        elif isinstance(root, Ballots):
            root = replace(root, voters=counts)
        else:
            values = np.zeros(root.values.shape)
            values[self._filled] = counts
            root = replace(root, values=values)
        return remade(self._taken, root)

    def is_faithful(self) -> bool:
        """False for a matrix that was edited after its recipe made it."""
        if not (isinstance(self._taken, Matrix) and self._taken.derivation):
            return True
        again = remade(self._taken, self.root)
        assert isinstance(again, Matrix)
        return again.items == self._taken.items and np.allclose(again.values, self._taken.values)


def _pooled(games: Games, call: Call) -> Games:
    """One row, with a count, for all the games that the method or recipe cannot tell apart."""
    data = call.taken
    reader: recipes.Recipe | Method = call.method
    while isinstance(data, Matrix) and (made := data.derivation):
        data, reader = made.data, recipes.get(made.recipe)
    games = replace(games, fixtures=None)
    if reader.reads_order:
        return games.in_time_order() if games.time_question is None else games
    if not reader.reads_points:
        games = replace(games, scores=np.column_stack([games.outcomes, 1 - games.outcomes]))
    swapped = games.sides[:, :1] > games.sides[:, 1:]
    games = replace(
        games,
        sides=np.sort(games.sides, axis=1),
        scores=np.where(swapped, games.scores[:, ::-1], games.scores),
        venue=None if games.venue is None else np.where(swapped[:, 0], -games.venue, games.venue),
    )
    kind = np.zeros(len(games.sides), np.int64)
    for column in (*games.sides.T, *games.scores.T, games.venue, games.weights):
        if column is not None:
            kind = _numbered(kind * (len(kind) + 1) + _numbered(column))
    some_row = np.empty(kind.max() + 1, np.intp)
    some_row[kind] = np.arange(len(kind))
    counts = np.bincount(kind.astype(np.intp), games.counts).astype(np.int64)
    return replace(games.take(some_row), counts=counts, dates=None, times=None, seasons=None)


def _numbered(values: np.ndarray) -> np.ndarray:
    return np.unique(values, return_inverse=True)[1].astype(np.int64)
