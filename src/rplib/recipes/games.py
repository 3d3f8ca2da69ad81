"""Recipes for games."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

from rplib.data import Games, Matrix
from rplib.recipes.registration import recipe, shown_items

if TYPE_CHECKING:
    import numpy as np

_CELLS_AT_ONCE = 2**22
_MOST_DENSE_PRODUCTS = 2e10  # About a second.


@recipe("direct", takes=Games, version=2, reads_amounts=True, reads_order=False, reads_points=False)
def direct(games: Games) -> Matrix:
    """The number of games in which the row team beat the column team; a draw counts for neither."""
    return _among_shown(games, games.amounts * ~games.drawn)


@recipe("margin", takes=Games, version=2, reads_amounts=True, reads_order=False)
def margin(games: Games) -> Matrix:
    """The total points by which the row team won its games against the column team."""
    first, second = games.scores.astype(float).T
    return _among_shown(games, games.amounts * abs(first - second))


@recipe(
    "indirect", takes=Games, version=2, reads_amounts=True, reads_order=False, reads_points=False
)
def indirect(games: Games) -> Matrix:
    """The number of ways in which the row team beat any team that beat the column team."""
    import numpy as np

    (winners, losers), wins = games.winners_and_losers(), games.amounts * ~games.drawn
    items, position = _shown(games)
    size, teams = len(items), len(games.items)
    if size * size * teams > _MOST_DENSE_PRODUCTS:
        from scipy.sparse import csr_array

        beat, shown = csr_array((wins, (winners, losers)), shape=(teams, teams)), shown_items(games)
        values = (beat[shown] @ beat[:, shown]).toarray()
    else:
        values, step = np.zeros((size, size)), _CELLS_AT_ONCE // size
        for start in range(0, teams, step):  # Over the teams in the middle.
            width = min(step, teams - start)
            out = _sums(position[winners], losers - start, wins, (size, width))
            values += out @ _sums(winners - start, position[losers], wins, (width, size))
    np.fill_diagonal(values, 0)
    return Matrix(items, values)


@recipe(
    "combined", takes=Games, version=2, reads_amounts=True, reads_order=False, reads_points=False
)
def combined(
    games: Games, weight: Annotated[float, "What an indirect win counts for."] = 1
) -> Matrix:
    """Direct wins plus a weight, 1 by default, times indirect wins."""
    wins = direct(games)
    return replace(wins, values=wins.values + weight * indirect(games).values)


def _among_shown(games: Games, amounts: np.ndarray) -> Matrix:
    (winners, losers), (items, position) = games.winners_and_losers(), _shown(games)
    return Matrix(items, _sums(position[winners], position[losers], amounts, (len(items),) * 2))


def _shown(games: Games) -> tuple[tuple[str, ...], np.ndarray]:
    """The matrix's items, and each team's position among them, or -1."""
    import numpy as np

    if games.selected is None:
        return games.items, np.arange(len(games.items))
    position = np.full(len(games.items), -1)
    position[list(games.selected)] = np.arange(len(games.selected))
    return tuple(games.items[team] for team in games.selected), position


def _sums(
    rows: np.ndarray, columns: np.ndarray, amounts: np.ndarray, shape: tuple[int, ...]
) -> np.ndarray:
    """Adds each amount to its cell, if the shape has that cell."""
    import numpy as np

    height, width = shape
    inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
    cells = (rows[inside] * width + columns[inside]).astype(np.intp, copy=False)
    return np.bincount(cells, amounts[inside], height * width).astype(float).reshape(shape)
