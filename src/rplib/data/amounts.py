"""Counts and weights, for code that knows of neither."""

from dataclasses import replace

from rplib.data.kinds import Data, Games
from rplib.errors import InputError
from rplib.limits import MAX_ROWS, check_limit


def one_row_a_game(data: Data, reader: str) -> Data:
    """Games with each row repeated as often as it counts, so that `reader` drops no evidence."""
    if not isinstance(data, Games) or (data.counts is None and data.weights is None):
        return data
    import numpy as np

    amounts = data.amounts
    if (amounts % 1).any():
        raise InputError(
            f"these games have weights, which {reader} would ignore; its function must multiply "
            "each game by `games.amounts`, and be registered with reads_amounts=True"
        )
    check_limit(int(amounts.sum()), MAX_ROWS, f"games, each a row for {reader},")
    rows = np.repeat(np.arange(len(amounts)), amounts.astype(np.intp))
    return replace(data, counts=None, weights=None).take(rows)
