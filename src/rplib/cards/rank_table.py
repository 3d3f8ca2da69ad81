"""The table of ranks: one row an item. Summaries, pages, CSV and DataFrames all show this one."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

from rplib.cards.card import Card
from rplib.cards.ordering import OrderingCard
from rplib.cards.rating import RatingCard

TIES = "Ties for best"
COULD_BE = "Could be, given more evidence"


class RankRow(NamedTuple):
    """What a card says of one item. A field is None where the card does not have it.

    `tie_…` is over the optimal set, `near_…` over the near-optimal rankings, and `rank_low` to
    `rank_high` the interval. `margin` is the loss of the best ranking with the item on top, and
    `swap_margin` that of the best ranking that puts the next item above it. `columns` is the
    number of a feature table's columns in which the item has a value.
    """

    item: str
    rank: int
    group: int | None = None
    rating: float | None = None
    rating_low: float | None = None
    rating_high: float | None = None
    tie_best: int | None = None
    tie_worst: int | None = None
    tie_mean: float | None = None
    near_best: int | None = None
    near_worst: int | None = None
    rank_low: int | None = None
    rank_high: int | None = None
    first_share: float | None = None
    margin: float | None = None
    swap_margin: float | None = None
    margins_exact: bool | None = None
    columns: int | None = None


def rank_rows(card: Card, top: int | None = None) -> list[RankRow]:
    """The first `top` items of the ranking, or all."""
    known = _by_name(card)
    places = list(card.places().items())[:top]
    return [
        RankRow(name, rank, **{field: values.get(name) for field, values in known.items()})
        for name, rank in places
    ]


def rank_table(card: Card) -> tuple[list[str], list[list[Any]]]:
    """The header and the rows, without the columns that this card does not have."""
    known = {"item", "rank", *_by_name(card)}
    header = [field for field in RankRow._fields if field in known]
    return header, [[getattr(row, field) for field in header] for row in rank_rows(card)]


def rating_format(rows: Sequence[RankRow]) -> str:
    """One format for a column of ratings, with the digits that tell different ranks apart."""
    ratings = [row.rating or 0.0 for row in rows]
    scale = (max(ratings) - min(ratings)) or abs(ratings[0]) or 1
    steps = (abs(ratings[k] - ratings[k - 1]) for k in range(1, len(rows)) if _differ(rows, k))
    finest = min(scale / 1_000, *filter(None, steps), scale)
    decimals = max(0, math.ceil(-math.log10(finest)))
    return f"z,.{decimals}f" if decimals <= 12 and scale < 1e15 else "z.10g"


def _differ(rows: Sequence[RankRow], k: int) -> bool:
    return rows[k].rank != rows[k - 1].rank and rows[k].group == rows[k - 1].group


def _by_name(card: Card) -> dict[str, dict[str, Any]]:
    known: dict[str, dict[str, Any]] = {}

    def ends(low: str, high: str, spans: dict[str, list]) -> None:
        for end, field in enumerate((low, high)):
            known[field] = {name: span[end] for name, span in spans.items()}

    if len(groups := card.ranked_groups()) > 1:
        known["group"] = {name: k for k, names in enumerate(groups, 1) for name in names}
    if isinstance(card, RatingCard):
        known["rating"] = card.ratings
    if uncertainty := card.uncertainty:
        ends("rank_low", "rank_high", uncertainty.ranks)
        known["first_share"] = uncertainty.first
        if uncertainty.ratings:
            ends("rating_low", "rating_high", uncertainty.ratings)
    if card.evidence and card.evidence.gaps:
        known["columns"] = dict.fromkeys(card.items, card.evidence.size) | card.evidence.gaps
    if isinstance(card, OrderingCard):
        if card.optimal_set and (ranges := card.optimal_set.ranks):
            for end in ("best", "worst", "mean"):
                values = (getattr(each, end) for each in ranges)
                known[f"tie_{end}"] = dict(zip(card.items, values, strict=True))
        if card.near_optimal:
            ends("near_best", "near_worst", card.near_optimal.ranks)
        if margins := card.margins:
            known["margin"] = margins.first
            known["swap_margin"] = dict(zip(card.ranking, margins.swap, strict=False))
            known["margins_exact"] = dict.fromkeys(card.items, margins.exact)
    return known
