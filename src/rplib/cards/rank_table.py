"""The table of ranks: one row an item. Summaries, pages, CSV and DataFrames all show this one."""

import math
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any

from rplib.cards.card import Card
from rplib.cards.json_form import FAMILIES
from rplib.cards.measure import ItemColumn, measures_of


def _all_keys() -> tuple[str, ...]:
    measures = [each for family in FAMILIES.values() for each in measures_of(family)]
    columns = sorted((c for each in measures for c in each.per_item), key=lambda c: c.position)
    return ("item", "rank", "group", *dict.fromkeys(column.key for column in columns))


ITEM_KEYS = _all_keys()


class RankRow(SimpleNamespace):
    """What a card says of one item: an attribute for each of `ITEM_KEYS`, which may be None."""


def rank_rows(card: Card, top: int | None = None) -> list[RankRow]:
    """The first `top` items of the ranking, or all."""
    header, rows = rank_table(card, top)
    blank = dict.fromkeys(ITEM_KEYS)
    return [RankRow(**blank | dict(zip(header, row, strict=True))) for row in rows]


def rank_table(card: Card, top: int | None = None) -> tuple[list[str], list[list[Any]]]:
    """The header and the rows, without the columns that this card does not have."""
    known = _by_name(card)
    places = card.places(top).items()
    rows = [[name, rank, *(values.get(name) for values in known.values())] for name, rank in places]
    return ["item", "rank", *known], rows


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


def item_columns(card: Card) -> list[tuple[ItemColumn, Mapping[str, Any]]]:
    """The columns that this card's measures have, in order, each with its values by name."""
    found = ((column, column.of(card)) for each, _ in card.measured() for column in each.per_item)
    held = [(column, values) for column, values in found if values is not None]
    return sorted(held, key=lambda pair: pair[0].position)


def _by_name(card: Card) -> dict[str, Mapping[str, Any]]:
    groups = {"group": card.group_numbers()} if len(card.ranked_groups()) > 1 else {}
    return {**groups, **{column.key: values for column, values in item_columns(card)}}
