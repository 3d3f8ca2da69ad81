"""What each family's card page shows, as values for its template."""

import math
from itertools import groupby
from statistics import fmean
from typing import Any, NamedTuple

from rplib.figures import cells
from rplib.figures.cells import Card
from rplib.site.drawings import charts, network
from rplib.site.drawings.spaghetti import spaghetti_plots

# A longer table helps no reader, and the card has every item.
MOST_ROWS = 1000

# Ratings are shown to this many digits of their range.
_DIGITS = 4


class RankRow(NamedTuple):
    name: str
    best: int | None = None
    worst: int | None = None
    mean: float | None = None
    ends_tier: bool = True


def rank_rows(card: Card) -> list[RankRow]:
    """An ordering card's ranking, with ranges of ranks where optimal rankings differ."""
    optimal = cells.optimal_set(card)
    if not optimal.get("ranks") or optimal["count"] == "1":
        return [RankRow(name) for name in card["ranking"]]
    ends = {*optimal["tiers"], len(card["ranking"])}
    ranks = zip(card["ranking"], cells.ranks_in_order(card), strict=True)
    return [
        RankRow(name, rank["best"], rank["worst"], rank["mean"], place in ends)
        for place, (name, rank) in enumerate(ranks, 1)
    ]


def ordering_view(card: Card) -> dict[str, Any]:
    return {"rows": rank_rows(card), "spaghetti": spaghetti_plots(card)}


def rating_view(card: Card) -> dict[str, Any]:
    """A table for each ranked group. Bars start at 0, or at the mean if all lie on one side."""
    ratings = card["ratings"]
    if not ratings:
        return {"groups": []}
    low, high = min(ratings.values()), max(ratings.values())
    width = high - low or 1
    decimals = max(0, _DIGITS - math.ceil(math.log10(width)))
    middle = 0 if low <= 0 <= high else fmean(ratings.values())

    def row(name: str) -> tuple[Any, ...]:
        rating = ratings[name]
        ends = sorted(round(100 * (value - low) / width, 1) for value in (middle, rating))
        return card["ranks"][name], name, f"{rating:z,.{decimals}f}", *ends, rating < middle

    groups = card["groups"] if card.get("within_groups") else []
    group_of = {name: number for number, names in enumerate(groups) for name in names}
    shown = groupby(card["ranking"][:MOST_ROWS], group_of.get)
    return {
        "groups": [list(map(row, names)) for _, names in shown],
        "baseline": "Against the mean" if middle else "Against zero",
    }


def learning_view(card: Card) -> dict[str, Any]:
    curve = card["learning_curve"]
    series = [
        charts.Series(name, line=list(zip(curve["epoch"], curve[key], strict=True)))
        for key, name in (("train", "Training"), ("validation", "Validation"))
    ]
    return {
        **rating_view(card),
        "layers": network.layers(card["architecture"]),
        "curve": charts.chart(series, "Epoch", "Loss"),
    }


VIEWS = {"ordering": ordering_view, "rating": rating_view, "learning": learning_view}
