"""Recipes that count, for each pair of items, the columns or the voters that prefer the first."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

from rplib.data import Ballots, Features
from rplib.data.names import positions, weighted_column
from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.recipes.registration import recipe
from rplib.wording import listed

if TYPE_CHECKING:
    import numpy as np


@recipe("features", takes=Features, version=2)
def features(
    table: Features,
    higher: Annotated[Sequence[str], "Columns in which more is better: NAME or NAME=WEIGHT."] = (),
    lower: Annotated[Sequence[str], "Columns in which less is better: NAME or NAME=WEIGHT."] = (),
) -> np.ndarray:
    """The chosen columns in which the row item is strictly better, each times its weight.

    `higher` and `lower` replace the table's own directions. Ties and blanks count for neither.
    """
    import numpy as np

    from rplib.data.preferences import count_preferences

    more, less = (
        dict(weighted_column(entry, table.columns) for entry in given) for given in (higher, lower)
    )
    if both := more.keys() & less.keys():
        raise InputError(f"{listed(sorted(both))} cannot be better both higher and lower")
    better = dict.fromkeys(more, "higher") | dict.fromkeys(less, "lower") or dict(table.better)
    if not better:
        raise _which_way(table)
    columns = positions(better, table.columns, what="column")
    weights = [(more | less).get(column) or table.weights.get(column, 1) for column in better]
    places = np.zeros((len(columns), len(table.items)), dtype=np.int32)
    for row, column, direction in zip(places, columns, better.values(), strict=True):
        values = table.values[:, column] * (-1 if direction == "higher" else 1)
        filled = ~np.isnan(values)
        row[filled] = np.unique(values[filled], return_inverse=True)[1] + 1
    return count_preferences(places, np.array(weights, dtype=float))


@recipe("ballots", takes=Ballots, version=2)
def ballots(votes: Ballots) -> np.ndarray:
    """The number of voters who rank the row item strictly above the column item.

    `votes.unlisted` says how items that a ballot leaves out count. LOP on this matrix gives the
    Kemeny ranking.
    """
    from rplib.data.preferences import preferences

    return preferences(votes)


def _which_way(table: Features) -> Question:
    return Question(
        "this was read as a feature table (a matrix has the same names on its rows and columns, "
        "and ballots need --format ballots), so say which of its columns "
        f"({listed(table.columns)}) are better higher or lower",
        [
            Answer(f"{amount} is better", {direction: [column]})
            for column in table.columns
            for direction, amount in (("higher", "more"), ("lower", "less"))
        ],
        several=True,
    )
