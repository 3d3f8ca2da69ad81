"""One ranking of least cost, with a lower bound that proves it where time allows."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.cycles import Cycles
from rplib.maths.ordering.incumbent import Incumbent
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.memetic import evolve
from rplib.maths.ordering.partial_orders import components
from rplib.maths.ordering.prefixes import first_path, sweep
from rplib.maths.ordering.proof import NO_MULTIPLIERS, Case, Proof
from rplib.maths.ordering.relaxation import THOROUGH, Relaxation
from rplib.maths.ordering.tree import Tree
from rplib.maths.ordering.triangles import Triangles
from rplib.maths.ordering.work import Work, WorkBudget

SPARSE_DEGREE = 10  # Up to this many arcs an item, cycle rows beat triangle rows.
HOPELESS_GAP = 25  # In typical weights. Past this the time goes to better rankings, not to a proof.


@dataclass(frozen=True)
class Optimum:
    """A ranking, its cost, and a proved lower bound on every ranking's cost."""

    order: np.ndarray
    cost: int
    bound: int
    work: int = 0
    proofs: tuple[Proof, ...] = ()

    @property
    def proved(self) -> bool:
        return self.cost == self.bound


def minimise(
    net: np.ndarray,
    budget: Budget,
    start: np.ndarray | None = None,
    above: np.ndarray | None = None,
    on_progress: Callable[[int, int], None] = lambda cost, bound: None,
    most_nodes: float = np.inf,
    most_work: float = np.inf,
    jobs: int = 1,
    recorded: bool = False,
) -> Optimum:
    """Solve each strongly connected component of `net[i, j] = D[i, j] - D[j, i]` apart.

    The result is no worse than `start`. It respects the partial order `above`, if `start` does.
    """
    if len(net) == 0:
        return Optimum(np.empty(0, np.int64), 0, 0)
    if start is None:
        start = np.argsort(-net.sum(axis=1), kind="stable")
    if above is None:
        above = np.zeros(net.shape, bool)
    work = Work()
    budget = WorkBudget(**vars(budget), work=work, most_work=most_work)
    place = np.argsort(start)
    parts = components((net > 0) | above)
    searches = {
        index: _Search(
            net[part].take(part, 1),
            above[part].take(part, 1),
            np.argsort(place[part]),
            work,
            recorded,
        )
        for index, part in enumerate(parts)
        if len(part) > 1
    }

    def totals() -> tuple[int, int]:
        found = searches.values()
        return sum(each.best.cost for each in found), sum(each.bound for each in found)

    waiting = sorted(searches.values(), key=lambda search: search.best.net.size)
    for turn, search in enumerate(waiting):
        # Small components go first, and leave the time that they do not need to the large.
        share = budget.share(1 / (len(waiting) - turn))
        search.run(share, most_nodes, lambda: on_progress(*totals()))
    for turn, search in enumerate(unfinished := [each for each in waiting if each.open]):
        search.explore(budget.share(1 / (len(unfinished) - turn)), most_nodes)
    proofs = tuple(
        Proof(parts[index], each.bound, each.case) for index, each in searches.items() if each.case
    )
    for index, search in searches.items():
        parts[index] = parts[index][search.best.order]
    order = np.concatenate(parts)
    return Optimum(order, cost(net, order), totals()[1], work.done, proofs)


def proves(net: np.ndarray, bound: int, start: np.ndarray, budget: Budget) -> bool:
    """Whether it can be shown in time that no ranking costs less than `bound`.

    Branching soon passes a bound that another run's relaxation reached, though no run repeats it.
    """
    search = _Search(net, np.zeros(net.shape, bool), start, Work())
    search.ceiling = bound
    search.tighten_root(budget)
    search.explore(budget)
    return not search.open and search.best.cost >= bound


def _is_sparse(net: np.ndarray) -> bool:
    return bool(np.count_nonzero(net) < 2 * len(net) * min(SPARSE_DEGREE, len(net) / 8))


class _Search(Tree):
    """The search of one component, for any ranking below the best so far and the ceiling."""

    most_states = 2_000

    def __init__(
        self,
        net: np.ndarray,
        above: np.ndarray,
        start: np.ndarray,
        work: Work,
        recorded: bool = False,
    ) -> None:
        self.best = Incumbent(net, above, start)
        self.best.work = work
        self.best.search_from(start.copy(), rounds=20)
        kind = Cycles if _is_sparse(net) and not self.best.constrained else Triangles
        self.root = kind(net, above, self.best.order)
        self.root.work = work
        self.case = self.root.case = Case() if recorded else None
        self.ceiling = self.best.cost
        self.report: Callable[[], None] = lambda: None
        super().__init__(self.root)

    @property
    def limit(self) -> int:
        return min(self.best.cost, self.ceiling) - 1

    @property
    def bound(self) -> int:
        return min([self.best.cost, *(node.bound for node in self.open)])

    def run(self, budget: Budget, most_nodes: float, report: Callable[[], None]) -> None:
        self.report = report
        self.tighten_root(budget.share(0.5))
        self.explore(budget.share(0.5), min(most_nodes, 40))
        if self.open and most_nodes == np.inf:
            if self.root.gap(self.limit) > HOPELESS_GAP:
                evolve(self.best, budget.share(0.99), np.inf, report)
            else:
                evolve(self.best, budget.share(0.5), len(self.best.order) ** 2 // 100, report)
        self.explore(budget, most_nodes)

    def tighten_root(self, budget: Budget) -> None:
        """Alternate between the bound and rankings rounded from it, in ever longer turns."""
        rounds, stalled = 3, False
        while not stalled and not budget.spent():
            stalled = self.root.tighten(self.limit, budget, THOROUGH, rounds)
            if self.root.bound <= self.limit and not budget.spent():
                self.best.search_from(self.root.ranking(), 10 * rounds)
            if self.root.bound > self.limit:
                self.open.clear()
                return
            self.report()
            rounds = min(2 * rounds, 24)

    def settle(self, node: Relaxation, budget: Budget, most_states: float) -> bool:
        self.report()
        if not node.open_pairs().any():
            self.best.offer(np.argsort(node.above.sum(axis=0)))
            if node.case:
                node.case.multipliers = NO_MULTIPLIERS
            return True
        self.best.search_from(node.ranking())
        if node.bound > self.limit:
            return True
        if not (most_states and isinstance(node, Triangles)) or node.case:
            return False
        if layers := sweep(node, self.limit, budget, most_states):
            self.best.offer(first_path(layers))
        return True
