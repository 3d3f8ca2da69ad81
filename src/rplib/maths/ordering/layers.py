"""Rankings as the paths through layers of sets of unplaced items."""

from dataclasses import dataclass

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.partial_orders import unpack

CELLS_AT_ONCE = 2**20


@dataclass(frozen=True)
class Layer:
    """The sets of one size and the edges out of them, sorted by parent.

    An edge places `item` next. A negative entry `~item` instead lets that item loose: it has no
    net evidence with any unplaced item, so it may go anywhere among them.
    """

    sets: np.ndarray
    parent: np.ndarray
    item: np.ndarray
    child: np.ndarray

    @property
    def nbytes(self) -> int:
        return self.sets.nbytes + self.parent.nbytes + self.item.nbytes + self.child.nbytes


class TooLarge(Exception):
    """The programme ran out of states, memory or time in layer `depth`."""

    def __init__(self, depth: int = 0) -> None:
        self.depth = depth


def edge_items(entries: np.ndarray) -> np.ndarray:
    """The item of each edge, loose or not."""
    return np.maximum(entries, ~entries).astype(np.intp)


def first_edges(layer: Layer) -> np.ndarray:
    """Where each set's edges start, and then where the last one's end."""
    return layer.parent.searchsorted(np.arange(len(layer.sets) + 1, dtype=np.int32))


def first_path(layers: list[Layer]) -> np.ndarray:
    """The ranking that comes first in input order, in a graph with no loose items."""
    order, node = [], 0
    for layer in layers:
        edge = layer.parent.searchsorted(node)
        order.append(layer.item[edge])
        node = layer.child[edge]
    return np.array(order, np.int64)


def without_dead_ends(layers: list[Layer]) -> list[Layer]:
    alive, number = np.ones(1, bool), np.zeros(1, np.int32)
    for depth in reversed(range(len(layers))):
        layer = layers[depth]
        kept = alive[layer.child]
        parent, child = layer.parent[kept], number[layer.child[kept]]
        alive = np.zeros(len(layer.sets), bool)
        alive[parent] = True
        number = alive.cumsum(dtype=np.int32) - 1
        layers[depth] = Layer(layer.sets[alive], number[parent], layer.item[kept], child)
    return layers


def edge_losses(
    layers: list[Layer], net: np.ndarray, budget: Budget
) -> tuple[list[np.ndarray], int]:
    """What each edge loses against the best way on from its set, and the best path's cost.

    A path loses the sum of its edges' losses. Raises `TooLarge` out of time.
    """
    n, against = len(net), net.T.clip(min=0)
    to_end, losses, batch = np.zeros(1, np.int64), [], 1 + CELLS_AT_ONCE // n
    for layer in reversed(layers):
        through = to_end[layer.child]
        for start in range(0, len(through), batch):
            if budget.seconds_left() == 0:
                raise TooLarge
            edges = slice(start, start + batch)
            unplaced = unpack(layer.sets[layer.parent[edges]], n)
            through[edges] += (against[edge_items(layer.item[edges])] * unplaced).sum(axis=1)
        to_end = np.minimum.reduceat(through, first_edges(layer)[:-1])
        losses.append(through - to_end[layer.parent])
    return losses[::-1], int(to_end[0])


def lossless_paths(layers: list[Layer], losses: list[np.ndarray]) -> list[Layer]:
    """The graph of just the paths that lose nothing."""
    best, reached = [], np.zeros(1, np.int32)
    for layer, loss in zip(layers, losses, strict=True):
        kept = (loss == 0) & np.isin(layer.parent, reached)
        sets, parent = layer.sets[reached], reached.searchsorted(layer.parent[kept])
        reached, child = np.unique(layer.child[kept], return_inverse=True)
        best.append(Layer(sets, parent.astype(np.int32), layer.item[kept], child.astype(np.int32)))
    return best
