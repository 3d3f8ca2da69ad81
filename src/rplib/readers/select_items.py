"""Options that apply once a file is parsed: a selection of items, and new names for them."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rplib.data import Data, Features, Games, Matrix
from rplib.data.names import distinct_names, positions
from rplib.errors import InputError
from rplib.wording import plural


def without_idle_teams(games: Games) -> Games:
    """Leaves out the teams that play none of the games, since nothing is known of them."""
    plays = np.bincount(games.sides.ravel(), minlength=len(games.items)) > 0
    items = tuple(item for item, kept in zip(games.items, plays, strict=True) if kept)
    return replace(games, items=items, sides=(np.cumsum(plays) - 1)[games.sides])


def selected(data: Data, names: Sequence[str], lines: Sequence[int] | None = None) -> Data:
    """The named items, in that order. Games keep every team, and only mark the selection."""
    items = distinct_names(names, lines)
    chosen = positions(items, data.items, lines)
    if isinstance(data, Games):
        return replace(data, selected=tuple(chosen))
    assert isinstance(data, Matrix | Features)
    rows = data.values[chosen]
    return replace(data, items=items, values=rows[:, chosen] if isinstance(data, Matrix) else rows)


def named(matrix: Matrix, names: Sequence[str], lines: Sequence[int]) -> Matrix:
    if len(names) != len(matrix.items):
        raise InputError(f"{plural(len(names), 'name')} for {plural(len(matrix.items), 'item')}")
    return replace(matrix, items=distinct_names(names, lines))
