"""A library as two tidy tables: one row a card, and one row a ranked item."""

import json
from collections.abc import Iterator, Sequence
from functools import cache
from types import NoneType
from typing import Any, Literal, get_origin

from rplib.cards import FAMILIES, Card
from rplib.cards.json_form import all_columns
from rplib.cards.measure import Measure, measures_of
from rplib.cards.part import is_part, keys_of, members
from rplib.cards.phrases import count_log10, significant
from rplib.cards.rank_table import ITEM_KEYS, rank_rows
from rplib.store.open_library import View
from rplib.store.query import Query
from rplib.store.rows import Row

OF_DATASET = ("collection", "title", "kind", "size", "recipe")
ITEM_HEADER = ("dataset", "method", *ITEM_KEYS)

Path = tuple[str, ...]

_OWN = {
    "dataset": "The dataset's id.",
    "method": "The method's name.",
    "collection": "The collection's id.",
    "title": "The dataset's title.",
    "kind": "What the data is, such as games or ballots.",
    "size": "The number of items.",
    "recipe": "How the matrix was made. Blank for a given matrix, or a method that needs none.",
    "tags": "The dataset's tags, as JSON.",
    "options": "The method's options that differ from their defaults, as JSON.",
    "ranked": "The number of items that have a rank.",
}
_OWN_OF_ITEMS = {
    "item": "The item's name.",
    "rank": "Its place, from 1. Equal ratings share one.",
    "group": "Its group, where ranks start again in each.",
    "rating": "Its rating; higher is better.",
    "rating_low": "The lower end of its rating's bootstrap confidence interval.",
    "rating_high": "The upper end.",
    "mean_rank": "Its mean rank over the tasks of a full task table.",
    "tie_best": "Its best rank in any optimal ranking.",
    "tie_worst": "Its worst.",
    "tie_mean": "Its mean rank over the optimal rankings.",
    "near_best": "Its best rank in any near-optimal ranking, where those were asked for.",
    "near_worst": "Its worst.",
    "rank_low": "The best rank in its bootstrap confidence interval.",
    "rank_high": "The worst.",
    "first_share": "The share of the resamples in which it is first.",
    "margin": "The loss of the best ranking with it on top.",
    "swap_margin": "The loss of the best ranking that puts the next item above it.",
    "margins_exact": "False makes those two proved lower bounds.",
    "columns": "The columns of a feature table in which it has a value.",
    "appearances": "The number of games, ballots or tasks that it is in.",
}
_FORECASTERS = {
    "own": ("backtest", "the method"),
    "with_home": ("backtest_with_home", "the method with a home advantage"),
    "home_side": ("backtest_home_side", "always picking the home side"),
    "win_rate": ("backtest_win_rate", "picking the better win rate"),
}
# These stand in the table already, under the catalogue's shorter names.
SHORTER_NAMES = {
    "linearity_value": "linearity",
    "beta_value": "beta",
    "scores_kind": "kind",
    "significance_told_apart": "told_apart",
    "majority_condorcet_winner": "condorcet_winner",
    **{f"hierarchy_{name}": name for name in ("h_prime", "steepness", "transitivity")},
    **{f"optimal_set_{name}": name for name in ("count", "exact")},
    **{f"rankability_{name}": name for name in ("k", "p", "r", "spectral")},
    **{f"evaluation_network_{name}": name for name in ("ndcg", "pairwise_accuracy")},
}


def tidy_table(name: str, view: View, query: Query) -> list[list[Any]]:
    """The table "cards" or "items": its header, and then its rows."""
    rows = [list(ITEM_HEADER) if name == "items" else list(card_meanings())]
    for dataset in query.rows(view):
        for method in dataset["cards"]:
            card = view.read_card(dataset["id"], method)
            rows += item_lines(card) if name == "items" else [card_line(card, dataset)]
    return rows if name == "items" else without_empty_columns(rows)


def without_empty_columns(table: Sequence[Sequence[Any]]) -> list[list[Any]]:
    """A table with a header, less the columns that are blank in all of its rows, if it has any."""
    header, *rows = table
    kept = [k for k in range(len(header)) if any(row[k] not in (None, "") for row in rows)]
    return [[row[k] for k in kept] for row in table] if rows else [list(header)]


def item_lines(card: Card) -> list[list[Any]]:
    return [[card.dataset, card.method, *vars(row).values()] for row in rank_rows(card)]


def item_meanings() -> dict[str, str]:
    """The meaning of each column of the table of items."""
    declared = {column.key: m.meaning for m in _measures() for column in m.per_item}
    return {name: (declared | _OWN | _OWN_OF_ITEMS)[name] for name in ITEM_HEADER}


@cache
def card_meanings() -> dict[str, str]:
    """The meaning of each column: the catalogue's, then every other single value of a card."""
    listed = [column for column in all_columns() if not column.qualifier]
    columns = _OWN | {column.key: column.meaning for column in listed}
    for column in (each for each in listed if each.type == "count"):
        columns[f"{column.key}_log10"] = f"The logarithm of `{column.key}`, which is text."
    columns["crossings"] = "For a drawing of a two-layer graph: the crossings of LOP's ranking."
    columns["backtest_games"] = "The games of the second half that were forecast, in steps."
    for prefix, who in _FORECASTERS.values():
        columns[f"{prefix}_accuracy"] = f"The share of those games' winners picked by {who}."
        columns[f"{prefix}_log_loss"] = f"The mean log loss on them of {who}."
    columns |= {k: meaning for k, (_, meaning) in _scalars().items() if k not in columns}
    return columns | {
        each.key: f"{columns[each.key]} Blank where it equals `{each.blank_if_equal}`."
        for each in _measures()
        if each.blank_if_equal
    }


def card_line(card: Card, dataset: Row) -> list[Any]:
    """A card's row in the table of cards. `dataset` is its dataset's row of the catalogue."""
    headline = card.row()
    cells = {name: _at(card, path) for name, (path, _) in _scalars().items()}
    cells |= {key: dataset[key] for key in OF_DATASET} | headline | dict(_backtest_cells(card))
    cells |= {"ranked": len(card.items), "recipe": recipe_of(card, dataset)}
    for each, value in card.measured():
        if each.blank_if_equal and value == cells[each.blank_if_equal]:
            cells[each.key] = None
    cells["crossings"] = crossings(card.method, headline, dataset)
    for key, value in (("tags", dataset["tags"]), ("options", card.options)):
        cells[key] = json.dumps(value, ensure_ascii=False) if value else None
    for column in all_columns():
        if column.type == "count" and (digits := headline.get(column.key)):
            cells[f"{column.key}_log10"] = round(count_log10(digits), 9)
    return [cells.get(name) for name in card_meanings()]


def recipe_of(card: Card, dataset: Row) -> str | None:
    """The dataset's recipe, or else the default one by which the method got its matrix."""
    from rplib import methods

    method, default = methods.available().get(card.method), (card.provenance or {}).get("recipe")
    if dataset["recipe"] or not default or (method and method.takes_directly(dataset["kind"])):
        return dataset["recipe"]
    return default["name"]


def crossings(method: str, card_row: Row, dataset: Row) -> float | None:
    """Where the dataset is a two-layer graph: all possible crossings, less LOP's objective."""
    total = dataset["tags"].get("all_crossings")
    return total - card_row["objective"] if method == "lop" and total is not None else None


def _measures() -> Iterator[Measure]:
    return (each for family in FAMILIES.values() for each in measures_of(family))


def _backtest_cells(card: Card) -> Iterator[tuple[str, float]]:
    if backtest := card.scores and card.scores.backtest:
        yield "backtest_games", (games := sum(backtest.games))
        for name, (prefix, _) in _FORECASTERS.items():
            if picks := getattr(backtest, name):
                yield f"{prefix}_accuracy", significant(sum(picks.correct) / games)
                yield f"{prefix}_log_loss", significant(sum(picks.loss) / games)


@cache
def _scalars() -> dict[str, tuple[Path, str]]:
    """By the column's name, the keys that lead to the value in a card, and its meaning."""
    found = (each for family in FAMILIES.values() for each in _paths(family, (), ""))
    named = {"_".join(path): (path, meaning) for path, meaning in found}
    return {name: each for name, each in named.items() if name not in SHORTER_NAMES}


def _paths(part: type, above: Path, context: str) -> Iterator[tuple[Path, str]]:
    for name, key in keys_of(part).items():
        hint = next(each for each in members(key.type) if each is not NoneType)
        if is_part(hint):
            yield from _paths(hint, (*above, name), hint.__doc__.partition("\n")[0])
        elif get_origin(hint) in (None, Literal):
            meaning = key.metadata.get("meaning") or f"The card's `{'.'.join((*above, name))}`."
            yield (*above, name), f"{context} {meaning}".strip()


def _at(value: Any, path: Path) -> Any:
    for name in path:
        value = getattr(value, name, None)
    return value
