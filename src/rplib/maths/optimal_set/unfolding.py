"""The plain prefix graph behind a compact one, in which each path is one ranking."""

from collections.abc import Iterator

import numpy as np

from rplib.maths.optimal_set.graph import Graph, layers_from_edges
from rplib.maths.ordering.layers import Layer

# The unplaced items and the loose items as bits, then a node of the compact graph: layer, index.
State = tuple[int, int, int, int]


class Walker:
    """Steps through rankings one item at a time, in the graph's own direction."""

    def __init__(self, graph: Graph) -> None:
        self.layers = graph.layers
        self.twin_bits = [1 << item for item in range(len(graph.layers))]
        for group in graph.twin_groups():
            members = group.tolist()
            bits = sum(1 << item for item in members)
            for item in members:
                self.twin_bits[item] = bits
        self._known_edges: dict[tuple[int, int], list[tuple[int, int]]] = {}
        self.start = self._after_loose_edges((1 << len(graph.layers)) - 1, 0, 0, 0)

    def steps(self, state: State) -> Iterator[tuple[int, State]]:
        unplaced, loose, depth, node = state
        for item in _members(unplaced & loose):
            yield item, (unplaced ^ 1 << item, loose, depth, node)
        for twin, child in self._edges(depth, node):
            for item in _members(unplaced & self.twin_bits[twin]):
                yield item, self._after_loose_edges(unplaced ^ 1 << item, loose, depth + 1, child)

    def _edges(self, depth: int, node: int) -> list[tuple[int, int]]:
        if depth == len(self.layers):
            return []
        if (depth, node) not in self._known_edges:
            layer = self.layers[depth]
            span = slice(*layer.parent.searchsorted(np.array([node, node + 1], np.int32)))
            edges = zip(layer.item[span].tolist(), layer.child[span].tolist(), strict=True)
            self._known_edges[depth, node] = list(edges)
        return self._known_edges[depth, node]

    def _after_loose_edges(self, unplaced: int, loose: int, depth: int, node: int) -> State:
        while (edges := self._edges(depth, node)) and edges[0][0] < 0:
            loose, depth, node = loose | self.twin_bits[~edges[0][0]], depth + 1, edges[0][1]
        return unplaced, loose, depth, node


def _members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


def rankings(graph: Graph) -> Iterator[list[int]]:
    """Every ranking once, lazily."""
    walker = Walker(graph)
    path: list[int] = []
    stack = [walker.steps(walker.start)]
    while stack:
        step = next(stack[-1], None)
        del path[len(stack) - 1 :]
        if step is None:
            stack.pop()
            continue
        path.append(step[0])
        if len(path) == len(graph.layers):
            yield path[::-1] if graph.upward else path.copy()
        else:
            stack.append(walker.steps(step[1]))


def unfold(graph: Graph, most_edges: int) -> list[Layer] | None:
    """The plain graph, running from the best item down, or None if it has too many edges."""
    if sum(len(layer.item) for layer in graph.layers) > most_edges:
        return None
    walker = Walker(graph)
    everything, size = walker.start[0], graph.layers[0].sets.nbytes
    states, edges = {everything: walker.start}, []
    for _ in graph.layers:
        following, sets, items = {}, bytearray(), []
        for unplaced, state in states.items():
            for item, after in walker.steps(state):
                following[after[0]] = after
                sets += (everything ^ after[0] if graph.upward else unplaced).to_bytes(
                    size, "little"
                )
                items.append(item)
            if len(items) > most_edges:
                return None
        most_edges -= len(items)
        edges.append((np.frombuffer(sets, np.uint64).reshape(len(items), -1), np.array(items)))
        states = following
    return layers_from_edges(edges[::-1] if graph.upward else edges)


def paths(layers: list[Layer], most: int) -> np.ndarray | None:
    """All the paths through a run of plain layers that starts at one node, if few enough."""
    found, node = np.empty((1, 0), np.int64), np.zeros(1, np.int64)
    for layer in layers:
        first, last = layer.parent.searchsorted([node, node + 1])
        if (last - first).sum() > most:
            return None
        path = np.arange(len(node)).repeat(last - first)
        edge = first[path] + np.arange(len(path)) - path.searchsorted(path)
        found, node = np.column_stack([found[path], layer.item[edge]]), layer.child[edge]
    return found
