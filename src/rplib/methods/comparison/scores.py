"""Any method's ranking, scored by LOP's objective."""

import numpy as np

from rplib.cards import Card
from rplib.cards.phrases import significant
from rplib.data import Data
from rplib.limits import MAX_MATRIX_ITEMS
from rplib.methods.comparison.places import Places
from rplib.methods.registration import get
from rplib.recipes import to_matrix
from rplib.recipes.registration import shown_items


def ranking_objective(card: Card, data: Data) -> float | None:
    """The LOP objective of the card's ranking, where it is not the card's own `objective`."""
    size = len(shown_items(data))
    if card.method == "lop" or card.family == "learning" or size > MAX_MATRIX_ITEMS:
        return None
    if not get("lop").suits(data.kind):
        return None
    matrix = to_matrix(data)
    above = Places.of(card, matrix.items).all_pairs()
    np.fill_diagonal(above, 0)
    return significant((above * matrix.values).sum(), 13)
