"""Every method scored on the same datasets, from cards alone."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np

from rplib.cards import Card, OrderingCard
from rplib.cards.optimal_set import is_exact
from rplib.methods.comparison.places import Places

COLUMNS = {
    "gap": (
        "Gap to the optimum",
        "How far the ranking's LOP objective falls short of the proved optimum, as a share of it. "
        "Lower is better; LOP scores 0 by definition.",
    ),
    "distance": (
        "Distance to the centroid ranking",
        "The share of pairs ordered otherwise than in the optimal ranking nearest the centroid "
        "(the Kendall distance). Lower is better; LOP scores 0 by definition.",
    ),
    "accuracy": (
        "Held-out accuracy",
        "The share of winners picked in the last fifth of the games, after fitting to the games "
        "before. Higher is better.",
    ),
}
KIND_ORDER = ("games", "matrix", "ballots", "features", "queries")


class Row(NamedTuple):
    """A method's mean scores, each a share, or None where no dataset gives one."""

    method: str
    gap: float | None
    distance: float | None
    accuracy: float | None


class Board(NamedTuple):
    """The rows for one kind of data, best first, and the number of datasets behind each column."""

    kind: str
    rows: list[Row]
    datasets: dict[str, int]


def leaderboard(cards: Iterable[Card], methods: Collection[str] | None = None) -> list[Board]:
    """One board for each kind of data, of all methods or of the given ones.

    A column averages over the datasets on which every method of the board has that score.
    """
    kinds: dict[str, dict[str, dict[str, Card]]] = defaultdict(lambda: defaultdict(dict))
    for card in cards:
        if card.scores and card.family != "learning":  # That has seen the answers.
            kinds[card.scores.kind][card.dataset or ""][card.method] = card
    boards = [_board(kind, kinds[kind].values(), methods) for kind in KIND_ORDER if kind in kinds]
    return [board for board in boards if any(board.datasets.values())]


def _board(
    kind: str, datasets: Collection[Mapping[str, Card]], wanted: Collection[str] | None
) -> Board:
    present = {name for cards in datasets for name in cards}
    methods = sorted(present if wanted is None else present & set(wanted))
    columns: dict[str, list[tuple[Any, ...]]] = {column: [] for column in COLUMNS}
    for cards in datasets:
        if methods and cards.keys() >= set(methods):
            lop = cards.get("lop")
            scored = [_scores(cards[name], lop) for name in methods]
            for column, values in zip(COLUMNS, zip(*scored, strict=True), strict=True):
                if None not in values:
                    columns[column].append(values)
    rows = [
        Row(
            name, *(fmean(row[k] for row in table) if table else None for table in columns.values())
        )
        for k, name in enumerate(methods)
    ]
    rows.sort(key=lambda row: (-(row.accuracy or 0), row.gap or 0, row.distance or 0))
    return Board(kind, rows, {column: len(table) for column, table in columns.items()})


def _scores(card: Card, lop: Card | None) -> tuple[float | None, float | None, float | None]:
    accuracy = card.scores.heldout.accuracy if card.scores and card.scores.heldout else None
    if not isinstance(lop, OrderingCard):
        return None, None, accuracy
    return _gap(card, lop), _distance(card, lop), accuracy


def _gap(card: Card, lop: OrderingCard) -> float | None:
    objective = lop.objective if card is lop else card.scores.objective if card.scores else None
    if not lop.is_proved or lop.objective <= 0 or objective is None:
        return None
    # The optimum is that of the rounded matrix, which may cost a last digit.
    return max(0.0, round(1 - objective / lop.objective, 10))


def _distance(card: Card, lop: OrderingCard) -> float | None:
    if not is_exact(lop.optimal_set) or len(lop.ranking) < 2:
        return None
    above = Places.of(card, lop.ranking).all_pairs()
    return float(above[np.tril_indices(len(above), -1)].mean())
