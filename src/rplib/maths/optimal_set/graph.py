"""The optimal set as a layered graph, kept small by loose items and twins."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from rplib.maths.ordering.layers import Layer, edge_items


@dataclass(frozen=True)
class Graph:
    """A set of rankings as paths through layers. One path can stand for many rankings.

    A loose item (see `Layer`) may go in any place that is still open. Twins are items with the
    same net evidence against all others: paths take them in input order, and stand for every
    order. `twin_of` names each item's first twin. An `upward` graph starts at the worst item.
    """

    layers: list[Layer]
    twin_of: np.ndarray
    upward: bool = False

    @property
    def nbytes(self) -> int:
        return sum(layer.nbytes for layer in self.layers)

    def twin_groups(self) -> Iterator[np.ndarray]:
        for first in np.flatnonzero(np.bincount(self.twin_of) > 1):
            yield np.flatnonzero(self.twin_of == first)


def twins(rows: np.ndarray) -> np.ndarray:
    """For each row, the first row that equals it."""
    first: dict[bytes, int] = {}
    return np.array([first.setdefault(row.tobytes(), item) for item, row in enumerate(rows)])


def layers_from_edges(edges: list[tuple[np.ndarray, np.ndarray]]) -> list[Layer]:
    """Layers from each depth's edges, given as unplaced sets and items, in any order, repeated."""
    layers = []
    n, words = len(edges), edges[0][0].shape[1]
    whole_row = f"V{8 * words}"
    below = np.zeros(words, np.uint64).view(whole_row)
    for sets, items in reversed(edges):
        keys, parent = np.unique(sets.view(whole_row).ravel(), return_inverse=True)
        _, kept = np.unique(parent.astype(np.int64) * 2 * n + items, return_index=True)
        item = items[kept].astype(np.int16)
        after, placed = sets[kept], edge_items(item).astype(np.uint64)
        after[np.arange(len(kept)), edge_items(item) >> 6] ^= np.uint64(1) << (placed & 63)
        child = below.searchsorted(after.view(whole_row).ravel()).astype(np.int32)
        unique_sets = keys.view(np.uint64).reshape(-1, words)
        layers.append(Layer(unique_sets, parent[kept].astype(np.int32), item, child))
        below = keys
    return layers[::-1]
