"""What some data rests on, behind any recipe that was applied to it."""

from dataclasses import replace

import numpy as np

from rplib import recipes
from rplib.cards.uncertainty import Evidence
from rplib.data import Ballots, Data, Features, Games, Matrix, Queries
from rplib.data.describe import coverage


def root_of(data: Data) -> Data:
    """The data from which recipes made this, or else the data itself."""
    while isinstance(data, Matrix) and data.derivation and not data.counts:
        data = data.derivation.data
    return data


def remade(data: Data, root: Data) -> Data:
    """What the same recipes make of another root."""
    if not (isinstance(data, Matrix) and data.derivation) or data.counts:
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
            asked = data.derivation.options if isinstance(data, Matrix) and data.derivation else {}
            filled, size = coverage(root, [*asked.get("higher", ()), *asked.get("lower", ())])
            gaps = {name: count for name, count in filled.items() if count < size}
            return Evidence(kind="features", size=size, gaps=gaps or None)
        case Queries():
            return Evidence(kind="queries")
    return Evidence(kind="matrix")


def wins_and_draws(data: Data) -> tuple[Matrix, np.ndarray | None] | None:
    """The dominance matrix, where there is one, and the draws that its recipe passed over."""
    if isinstance(data, Features | Queries):
        return None
    matrix = recipes.to_matrix(data)
    games, recipe, _ = matrix.derivation or (None, None, None)
    if not (isinstance(games, Games) and recipe == "direct" and games.drawn.any()):
        return matrix, None
    drawn = games.take(games.drawn)
    one_way = recipes.to_matrix(replace(drawn, scores=np.tile([1.0, 0.0], (len(drawn.sides), 1))))
    return matrix, one_way.values + one_way.values.T
