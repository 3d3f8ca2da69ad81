"""The open nodes of a search, weakest bound first, so that the bound of the whole keeps rising."""

import heapq
from collections.abc import Iterable
from itertools import count

from rplib.maths.ordering.relaxation import Relaxation

BATCH = 32  # Nodes taken at once. It does not depend on the threads, so neither does the search.


class Frontier:
    """Once it holds `room` nodes, it finishes the subtrees of those taken before it takes more."""

    def __init__(self, nodes: Iterable[Relaxation], room: int) -> None:
        self.room = room
        self._heap: list[tuple[int, int, int, Relaxation]] = []
        self._stack: list[Relaxation] = []
        self._arrivals = count()
        self.add(nodes)

    def __len__(self) -> int:
        return len(self._heap) + len(self._stack)

    def bounds(self) -> list[int]:
        """Some of the nodes' bounds, the least among them."""
        return [entry[0] for entry in self._heap[:1]] + [node.bound for node in self._stack]

    def add(self, nodes: Iterable[Relaxation]) -> None:
        for node in nodes:
            if self._stack or len(self._heap) >= self.room:
                self._stack.append(node)
            else:
                entry = (node.bound, node.scaled_bound, next(self._arrivals), node)
                heapq.heappush(self._heap, entry)

    def take(self) -> list[Relaxation]:
        size = min(max(self.room // BATCH, 2), BATCH, len(self))
        return [
            self._stack.pop() if self._stack else heapq.heappop(self._heap)[-1] for _ in range(size)
        ]
