"""The table of ranks as a page shows it: text for each cell, and a bar for each row."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from rplib.cards import Card, SearchCard
from rplib.cards.optimal_set import TIES
from rplib.cards.phrases import number_text, share_text, short_text, span_text
from rplib.cards.rank_table import RankRow, item_columns, rank_rows, rating_format
from rplib.cards.summary import resting_on
from rplib.cards.uncertainty import COULD_BE

# A longer table helps no reader, and the card has every item.
MOST_ROWS = 1000
# The columns that this table lays out itself, round its bar.
_PLACED = {"rating", "rating_low", "tie_best", "near_best", "rank_low", "first_share", "margin"}

Cell = Callable[[Any], str]


class Line(NamedTuple):
    """`before` and `after` are the cells on either side of the bar, which `bar` lays out in CSS.

    The bar has a wide span from --c to --d, a narrow one from --a to --b, and a mark at --m.
    """

    rank: int
    item: str
    remark: str
    before: list[str]
    bar: str
    after: list[str]
    classes: str


@dataclass(frozen=True)
class RankingTable:
    """`groups` are ranked apart. A bar's places run from 0 to `extent`."""

    before: list[str]
    bar_title: str
    after: list[str]
    extent: int
    groups: list[list[Line]]
    has_ties: bool
    has_tiers: bool


def ranking_table(card: Card) -> RankingTable:
    rows = rank_rows(card, MOST_ROWS)
    if not rows:
        return RankingTable([], "", [], 0, [], False, False)
    found = card.optimal_set if isinstance(card, SearchCard) else None
    has_ties = bool(rows[0].tie_best and found and (card.uncertainty or not found.is_unique))
    tiers = found.tiers if found and not found.is_unique else None
    ends = {*(range(len(rows)) if tiers is None else tiers), len(rows)}
    before, after = dict(_ranges(rows, has_ties)), dict(_firmness(rows))
    after |= _declared(card, rating_format(rows))
    bars, middle = _rank_bars(rows, has_ties), -math.inf
    title, extent = f"Ranks 1 to {len(card.ranking):,}" if any(bars) else "", len(card.ranking)
    if rows[0].rating is not None:
        bars, middle = _rating_bars(rows, list(card["ratings"].values()))
        title, extent = "Rating against the mean" if middle else "Rating against zero", 100

    def line(row: RankRow, bar: str) -> Line:
        is_low = row.rating is not None and row.rating < middle
        classes = "minus" if is_low else "" if row.rank in ends else "within"
        left, right = ([cell(row) for cell in side.values()] for side in (before, after))
        return Line(row.rank, row.item, resting_on(card, row), left, bar, right, classes)

    by_group = groupby(zip(rows, bars, strict=True), lambda pair: pair[0].group)
    groups = [[line(*pair) for pair in pairs] for _, pairs in by_group]
    return RankingTable([*before], title, [*after], extent, groups, has_ties, bool(tiers))


def _ranges(rows: list[RankRow], has_ties: bool) -> Iterator[tuple[str, Cell]]:
    if rows[0].rating is not None:
        form = rating_format(rows)
        yield "Rating", lambda row: format(row.rating, form)
    if has_ties:
        yield TIES, lambda row: span_text(row.tie_best, row.tie_worst)
    if rows[0].near_best:
        yield "Near-optimal", lambda row: span_text(row.near_best, row.near_worst)
    if rows[0].rank_low:
        yield COULD_BE, lambda row: span_text(row.rank_low, row.rank_high)


def _firmness(rows: list[RankRow]) -> Iterator[tuple[str, Cell]]:
    if rows[0].rating_low is not None:
        form = rating_format([rows[0], rows[-1]])
        yield "Rating interval", lambda row: _interval_text(row.rating_low, row.rating_high, form)
    if rows[0].first_share is not None:
        yield "Share first", lambda row: share_text(row.first_share)
    if rows[0].margin is not None:
        sign = "" if rows[0].margins_exact else "≥ "

        def loss(value: float | None) -> str:
            return "" if value is None else sign + number_text(value)

        yield "Loss if first", lambda row: loss(row.margin)
        yield "Loss if below the next", lambda row: loss(row.swap_margin)


def _declared(card: Card, form: str) -> dict[str, Cell]:
    """Every other column that a measure declares for the summary."""

    def cell(write: Callable[[Any, str], str]) -> Cell:
        return lambda row: write(row, form)

    columns = (column for column, _ in item_columns(card) if column.key not in _PLACED)
    return {column.title: cell(column.cell) for column in columns if column.cell}


def _interval_text(low: float, high: float, form: str) -> str:
    """An interval as text, with more digits if an end would show as 0 or both as equal."""
    ends = [format(end, form) for end in (low, high)]
    is_lost = any(end and format(end, form) == format(0, form) for end in (low, high))
    if is_lost or (ends[0] == ends[1] and low != high):
        digits = next((d for d in range(2, 10) if f"{low:.{d}g}" != f"{high:.{d}g}"), 2)
        ends = [short_text(end, digits) for end in (low, high)]
    return " to ".join(ends)


def _rank_bars(rows: list[Any], has_ties: bool) -> list[str]:
    if not (has_ties or rows[0].rank_low):
        return [""] * len(rows)
    return [
        _css(
            m=row.rank - 0.5,
            **({"a": row.tie_best - 1, "b": row.tie_worst} if has_ties else {}),
            **({"c": row.rank_low - 1, "d": row.rank_high} if row.rank_low else {}),
        )
        for row in rows
    ]


def _rating_bars(rows: list[Any], ratings: list[float]) -> tuple[list[str], float]:
    """The bars, and their baseline: 0, or the mean of all `ratings` if they have one sign."""
    middle = 0 if min(ratings) < 0 <= max(ratings) else fmean(ratings)
    ends = (end for row in rows for end in (row.rating, row.rating_low, row.rating_high))
    drawn = [middle, *(end for end in ends if end is not None)]
    low, high = min(drawn), max(drawn)

    def bar(row: Any) -> str:
        a, b = sorted((middle, row.rating))
        places = {"a": a, "b": b, "c": row.rating_low, "d": row.rating_high}
        known = {name: value for name, value in places.items() if value is not None}
        return _css(**{name: 100 * (at - low) / (high - low or 1) for name, at in known.items()})

    return list(map(bar, rows)), middle


def _css(**places: float) -> str:
    return ";".join(f"--{name}:{round(place, 1):g}" for name, place in places.items())
