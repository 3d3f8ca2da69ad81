"""Rows that sum up a pair: each side's wins, and the draws."""

import numpy as np

from rplib.readers.parsers import outcomes
from rplib.readers.parsers.endings import Results
from rplib.readers.parsers.outcomes import FIRST
from rplib.readers.parsers.paired import paired_columns
from rplib.readers.tables.layout import Layout


def read_tallies(layout: Layout) -> Results | None:
    def numeric(role: str) -> list[int]:
        return [c for c in layout.candidates(role) if layout.is_numeric(c) or role in layout.given]

    pair = paired_columns(layout, "wins")
    first, second = ([pair[0]], [pair[1]]) if pair else (numeric("wins1"), numeric("wins2"))
    played = [c for c in numeric("count") if c not in first] if first and not second else []
    draws = numeric("draws")
    if layout.is_decided and not second:
        if not draws or not (first := first or numeric("count")):
            return None
        played = []
    elif not first or not (second or played):
        return None
    elif not layout.is_decided:
        draws += layout.candidates("draw")
    if second and layout.is_numeric(first[0]):
        blank = np.isnan(layout.numbers(first[0], second[0]))
        for side, column in enumerate((first[0], second[0])):
            if (alone := blank[:, side] & ~blank[:, 1 - side]).any():
                raise layout.error(column, alone, "is not a number; write 0 for no wins")
    tallies = np.zeros((layout.rows.height, 3))
    for at, (role, found) in enumerate((("wins1", first), ("wins2", second), ("draws", draws))):
        if found:
            tallies[:, at] = numbers_of_games(layout, layout.claim(found[0], role))
    if played:
        tallies[:, 1] = numbers_of_games(layout, layout.claim(played[0], "games")) - tallies.sum(
            axis=1
        )
        if (over := tallies[:, 1] < 0).any():
            raise layout.error(played[0], over, "is less than the wins and draws")
    # A row's total says nothing more.
    for column in numeric("count"):
        if (
            "count" not in layout.given
            and (numbers_of_games(layout, column) == tallies.sum(axis=1)).all()
        ):
            layout.ignored.add(column)
    return Results.of(np.full(len(tallies), FIRST))._replace(tallies=tallies)


def numbers_of_games(layout: Layout, column: int) -> np.ndarray:
    """Numbers from 0, or flags. A blank is 0."""
    if layout.is_numeric(column):
        values = np.nan_to_num(layout.numbers(column)[:, 0])
    else:
        texts, codes = layout.coded(column)
        known = [-1 if (value := outcomes.truth_of(text)) is None else value for text in texts]
        values = np.nan_to_num(np.array(known, dtype=float))[codes]
    if (values < 0).any():
        raise layout.error(column, values < 0, "is not a number of games")
    return values
