"""What the paths of a graph lose against its best one, and the graph of those that lose little."""

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.optimal_set.graph import Graph
from rplib.maths.ordering.layers import Layer, TooLarge, edge_losses, first_edges

NO_LOSS_FOUND = 2**62


def losses_of(graph: Graph, net: np.ndarray, budget: Budget) -> list[np.ndarray]:
    """Each edge's loss, as `edge_losses` gives it."""
    return edge_losses(graph.layers, net.T if graph.upward else net, budget)[0]


def least_loss_above(graph: Graph, losses: list[np.ndarray], floor: int) -> int:
    """The least loss of a path with an edge that loses more than `floor`, or `NO_LOSS_FOUND`."""
    least, so_far = NO_LOSS_FOUND, np.zeros(1, np.int64)
    for layer, loss in zip(graph.layers, losses, strict=True):
        through = so_far[layer.parent] + loss
        least = int(through[loss > floor].min(initial=least))
        so_far = np.full(int(layer.child.max()) + 1, NO_LOSS_FOUND, np.int64)
        np.minimum.at(so_far, layer.child, through)
    return least


def paths_within(graph: Graph, losses: list[np.ndarray], within: int, budget: Budget) -> Graph:
    """The graph of just the paths that lose at most `within`. `TooLarge` if it does not fit.

    Its nodes are a set and the loss that is still allowed. Allowances that cover every way on
    from a set are alike, so they share a node.
    """
    n = len(graph.layers)
    most = [np.zeros(1, np.int64)]
    for layer, loss in zip(graph.layers[::-1], losses[::-1], strict=True):
        most.append(np.maximum.reduceat(loss + most[-1][layer.child], first_edges(layer)[:-1]))
    most.pop()
    node, allowed = np.zeros(1, np.intp), np.full(1, within, np.int64)
    layers, memory = [], budget.memory - graph.nbytes - 16 * sum(map(len, losses))
    for layer, loss in zip(graph.layers, losses, strict=True):
        first = first_edges(layer)
        degree = np.diff(first)[node]
        edges = int(degree.sum(dtype=np.int64))
        # As in `prefixes`, these sizes include what counting the graph will need.
        if budget.spent() or len(node) * 24 * n + edges * 250 > memory:
            raise TooLarge
        parent = np.arange(len(node)).repeat(degree)
        edge = (first[node] - (degree.cumsum() - degree))[parent] + np.arange(edges)
        left = allowed[parent] - loss[edge]
        parent, edge, left = parent[left >= 0], edge[left >= 0], left[left >= 0]
        after = layer.child[edge]
        left = np.minimum(left, most.pop()[after])
        by_state = np.lexsort((left, after))
        after, left = after[by_state], left[by_state]
        new = np.append(True, (np.diff(after) != 0) | (np.diff(left) != 0))
        child = np.empty(len(edge), np.int32)
        child[by_state] = new.cumsum() - 1
        layers.append(Layer(layer.sets[node], parent.astype(np.int32), layer.item[edge], child))
        memory -= layers[-1].nbytes + 72 * len(node) + 18 * len(edge)
        node, allowed = after[new].astype(np.intp), left[new]
    return Graph(layers, graph.twin_of, graph.upward)
