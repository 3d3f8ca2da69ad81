"""Dated games in consecutive steps, none of which splits a day."""

from dataclasses import replace

import numpy as np

from rplib.data import Data, Games
from rplib.errors import InputError
from rplib.methods.running.evidence import root_of


def is_dated(data: Data) -> bool:
    return isinstance(data, Games) and data.dates is not None and data.time_question is None


def dated_games(data: Data, purpose: str) -> Games:
    """The games behind the data, in time order. Raises InputError where there are no such."""
    games = root_of(data)
    if not isinstance(games, Games):
        raise InputError(f"{purpose} needs games, not {games.kind} data")
    games = games.in_time_order()
    if games.dates is None:
        raise InputError(f"{purpose} needs dates; name their column with --columns date=COLUMN")
    return replace(games, fixtures=None)


def cuts(games: Games, parts: int) -> list[int]:
    """The rows at which `parts` about equal parts start, and then the end. Some may be equal."""
    assert games.dates is not None
    rows = len(games.dates)
    first_days = games.dates[[part * rows // parts for part in range(parts)]]
    return [*games.dates.searchsorted(first_days).tolist(), rows]


def counts_of(games: Games) -> np.ndarray:
    return np.ones(len(games.sides)) if games.counts is None else games.counts.astype(float)


def foreseeable(earlier: Games, later: Games) -> Games:
    """The later games between shown teams that have both played before, whatever the method."""
    known = np.zeros(len(earlier.items), dtype=bool)
    known[earlier.sides] = True
    if earlier.selected is not None:
        known &= np.isin(np.arange(len(known)), earlier.selected)
    return later.take(known[later.sides].all(axis=1))
