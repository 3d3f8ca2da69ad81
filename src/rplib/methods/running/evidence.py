"""What some data rests on, behind any recipe that was applied to it."""

from typing import Any

import numpy as np

from rplib import recipes
from rplib.cards.uncertainty import Evidence
from rplib.data import Ballots, Data, Features, Games, Matrix, Queries
from rplib.limits import MAX_MATRIX_ITEMS
from rplib.recipes.registration import shown_items


def root_of(data: Data) -> Data:
    """The data from which recipes made this, or else the data itself."""
    while isinstance(data, Matrix) and data.derivation:
        data = data.derivation.data
    return data


def remade(data: Data, root: Data) -> Data:
    """What the same recipes make of another root."""
    if not (isinstance(data, Matrix) and data.derivation):
        return root
    parent, recipe, options = data.derivation
    return recipes.apply(recipe, remade(parent, root), **options)


def evidence_of(data: Data) -> Evidence:
    match root := root_of(data):
        case Games():
            size = len(root.sides) if root.counts is None else int(root.counts.sum())
            return Evidence(kind="games", size=size)
        case Ballots():
            return Evidence(kind="ballots", size=int(root.voters.sum()))
        case Matrix(counts=True):
            return Evidence(kind="counts", size=round(root.values.sum() - np.trace(root.values)))
        case Features():
            return Evidence(kind="features")
        case Queries():
            return Evidence(kind="queries")
    return Evidence(kind="matrix")


def matrix_or_none(data: Data) -> Any:
    """The dominance matrix, where the data is one or is games or ballots that make one."""
    if isinstance(data, Features | Queries) or len(shown_items(data)) > MAX_MATRIX_ITEMS:
        return None
    return recipes.to_matrix(data)
