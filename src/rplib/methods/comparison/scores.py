"""The part of a comparison that needs the input, and so is stored on the method's own card."""

from dataclasses import replace

import numpy as np

from rplib.cards import Card, OrderingCard
from rplib.cards.optimal_set import is_exact
from rplib.cards.phrases import significant
from rplib.cards.scores import Heldout, Scores
from rplib.data import Data, Games
from rplib.limits import MAX_MATRIX_ITEMS
from rplib.methods.comparison.places import Places
from rplib.methods.registration import get
from rplib.methods.running.run import run
from rplib.methods.settings import Settings
from rplib.recipes import to_matrix

HELD_OUT_SHARE = 0.2
MOST_SECONDS = 10.0


def scores(card: Card, data: Data, settings: Settings) -> Scores:
    """The card's `scores`. `data` is the dataset as loaded, before any default recipe."""
    heldout = held_out(card.method, data, settings) if isinstance(data, Games) else None
    return Scores(kind=data.kind, objective=ranking_objective(card, data), heldout=heldout)


def ranking_objective(card: Card, data: Data) -> float | None:
    """The LOP objective of the card's ranking, where it is not the card's own `objective`."""
    selected = getattr(data, "selected", None)
    size = len(data.items if selected is None else selected)
    if card.method == "lop" or card.family == "learning" or size > MAX_MATRIX_ITEMS:
        return None
    if not get("lop").suits(data.kind):
        return None
    matrix = to_matrix(data)
    above = Places.of(card, matrix.items).all_pairs()
    np.fill_diagonal(above, 0)
    return significant((above * matrix.values).sum(), 13)


def held_out(method: str, games: Games, settings: Settings) -> Heldout | None:
    """Fits the method to the earlier games, and counts the winners it picks in the later ones."""
    split = split_by_date(games)
    if split is None:
        return None
    earlier, winners, losers = split
    limits = Settings(min(settings.time_limit, MOST_SECONDS), settings.memory_gb)
    limits = replace(limits, options=settings.options, resamples=0, margins=False)
    result = run(method, earlier, limits)
    if result.interrupted:
        raise KeyboardInterrupt
    correct = float(Places.of(result.card, games.items).above(winners, losers).sum())
    return Heldout(games=len(winners), correct=correct, finished=_is_settled(result.card))


def _is_settled(card: Card) -> bool:
    """Whether every machine would give this ranking: the optimal one nearest the centroid."""
    if not isinstance(card, OrderingCard):
        return True
    return is_exact(card.optimal_set and card.optimal_set.centroid)


def split_by_date(games: Games) -> tuple[Games, np.ndarray, np.ndarray] | None:
    """The games before the last fifth, and the winners and losers of those that can be predicted.

    These are the later games that had a winner, between shown teams that had both played before.
    They are the same for every method. None if there are no dates, or no such games.
    """
    if games.dates is None or len(games.dates) == 0:
        return None
    early = games.dates < np.sort(games.dates)[int((1 - HELD_OUT_SHARE) * len(games.dates))]
    known = np.unique(games.sides[early])
    if games.selected is not None:
        known = np.intersect1d(known, games.selected)
    decisive = games.scores[:, 0] != games.scores[:, 1]
    late = ~early & decisive & np.isin(games.sides, known).all(axis=1)
    if not late.any():
        return None
    earlier = games.take(early)
    first_won = games.scores[late, 0] > games.scores[late, 1]
    first, second = games.sides[late].T
    return earlier, np.where(first_won, first, second), np.where(first_won, second, first)
