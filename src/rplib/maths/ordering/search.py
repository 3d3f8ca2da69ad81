"""Branch and cut on one strongly connected component, in turns with local search."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.annealing import Annealer
from rplib.maths.ordering.arcs import Arcs, as_graph
from rplib.maths.ordering.cycles import Cycles
from rplib.maths.ordering.diving import Diver
from rplib.maths.ordering.ladders import MOST_ITEMS
from rplib.maths.ordering.layers import TooLarge, first_path
from rplib.maths.ordering.local_search import Incumbent
from rplib.maths.ordering.memetic import evolve
from rplib.maths.ordering.prefixes import sweep
from rplib.maths.ordering.proof import NO_MULTIPLIERS, Case
from rplib.maths.ordering.relaxation import BRISK, CUTTING, THOROUGH, Relaxation
from rplib.maths.ordering.tree import Frontier, Tree
from rplib.maths.ordering.triangles import Triangles
from rplib.maths.ordering.work import Cores, Work, WorkBudget

SPARSE_DEGREE = 10  # Up to this many arcs an item, cycle rows beat triangle rows.
MOST_SMALL = 80  # Up to this many items, a matrix is not worth reducing.
MOST_LOCAL = 150  # Up to this many, local search on a matrix beats annealing on a graph.
MOST_DENSE = 2_000
HOPELESS_GAP = 50  # In typical weights. Past this the time goes to better rankings, not to a proof.
SWEPT_GAP = 0.02  # Multipliers close the last of a gap slowly, and the programme closes it at once.
FIRST_TURN = 3 * 10**7
DIVES_SHARE = 0.08  # Of each turn on a graph's bound, for dives afterwards.
CUT_GAP = 1.5  # A graph with a narrower gap is branched without cuts, until that proves slow.
SLOW_TURN = 10 * FIRST_TURN
MOST_ZEAL = 3.0  # The most turns' worth of work for better rankings, after each turn on the bound.
MOST_DOUBT = 8.0  # Where a proof is far off, dives get up to five times the work of the bound.
MOST_RECORDED = 6 * 10**7  # Multipliers, which keeps a certificate within its checker's limits.
BYTES_A_RECORDED = 60  # To hold a multiplier, and later to write it.


def is_sparse(items: int, arcs: int) -> bool:
    return arcs < items * min(max(SPARSE_DEGREE, items / 20), items / 8)


class Search(Tree):
    """Looks for any ranking below the best so far. `open` holds the root until that is branched.

    `evidence` is a net matrix or a graph. Only a matrix can come with a partial order, `above`.
    """

    most_states = 2_000

    def __init__(
        self,
        evidence: np.ndarray | Arcs,
        above: np.ndarray | None,
        start: np.ndarray,
        budget: WorkBudget,
        recorded: bool = False,
    ) -> None:
        n = len(evidence)
        arcs = (
            len(evidence.tail)
            if isinstance(evidence, Arcs)
            else int(np.count_nonzero(evidence)) // 2
        )
        by_cycles = is_sparse(n, arcs) and (above is None or not above.any())
        if isinstance(evidence, Arcs) and not (n <= MOST_DENSE and budget.has_room_for(n)):
            by_cycles = True
        self.best: Incumbent | Annealer
        if by_cycles and (n > MOST_LOCAL or not budget.has_room_for(n)):
            self.best = Annealer(as_graph(evidence), start)
        else:
            net = evidence.net() if isinstance(evidence, Arcs) else evidence
            above = np.zeros((n, n), bool) if above is None else above
            self.best = Incumbent(net, above, start)
        self.best.work = self.work = budget.work
        self.best.search_from(start.copy(), rounds=min(n // 2, 20))
        self.root: Cycles | Triangles
        if isinstance(self.best, Annealer) or by_cycles:
            self.root = Cycles(as_graph(evidence), self.best.order)
        else:
            self.root = Triangles(self.best.net, self.best.above, self.best.order)
        self.root.work = self.work
        self._diver = Diver(self.root) if isinstance(self.root, Cycles) else None
        self.evidence = self.root.graph if isinstance(self.root, Cycles) else self.root.net
        self._most_recorded = min(MOST_RECORDED, budget.memory / BYTES_A_RECORDED)
        self.case = self.root.case = Case() if recorded else None
        self.report: Callable[[], None] = lambda: None
        self._frontier = Frontier((), 0)
        self._ceiling, self._rounds, self._turn = self.best.cost, 3, FIRST_TURN
        self._recorded, self._zeal = 0, 0.0
        self._stalled = self._improved = False
        super().__init__(self.root)

    @property
    def limit(self) -> int:
        return min(self.best.cost, self._ceiling) - 1

    @property
    def bound(self) -> int:
        return min([self.limit + 1, *(node.bound for node in self.open), *self._frontier.bounds()])

    @property
    def can_go_on(self) -> bool:
        fits = (
            self._recorded <= self._most_recorded and len(self._frontier) <= 3 * self._frontier.room
        )
        return fits and self.bound <= self.limit

    def is_hopeless(self, late: bool) -> bool:
        """Whether the gap is too wide for a proof, once the bound has stalled or it is `late`."""
        gap = (self.limit - self.bound) / self.root.mean_weight
        return (self._stalled or late) and gap > HOPELESS_GAP and not self._improved

    def improve(self, budget: WorkBudget, cores: Cores) -> None:
        self._evolve(budget, cores)
        self._improved = True

    def _evolve(self, budget: WorkBudget, cores: Cores) -> None:
        if isinstance(self.best, Annealer):
            self.best.evolve(budget, cores, self.report)
        else:
            evolve(self.best, budget, cores, self.report)

    def dive(self, budget: Budget, nodes: float) -> None:
        """A short search, depth first and without cuts."""
        share = budget.share(0.5)
        while self.open and not share.spent() and not self._tighten_root(share):
            pass
        self.explore(budget, nodes)

    def take_turn(self, budget: WorkBudget, cores: Cores, ceiling: int | None = None) -> None:
        """Work on the bound for twice as long as last time, stopping if it reaches `ceiling`."""
        self._ceiling = self._ceiling if ceiling is None else min(ceiling, self._ceiling)
        end = self.work.done + self._turn
        while self.work.done < end and self.can_go_on and not budget.spent():
            if not self.open:
                self._expand(budget, cores)
            elif self._tighten_root(budget) and self.can_go_on and not budget.spent():
                self._after_stall(budget)
                if self.is_hopeless(late=False):
                    return
        if self._stalled and self.can_go_on and ceiling is None and not self._improved:
            self._seek_better(budget, cores)
        self._turn *= 2

    def _seek_better(self, budget: WorkBudget, cores: Cores) -> None:
        """Seek better rankings: longer for a wide gap, for many items, or after a success."""
        root, before = self.root, self.best.cost
        if self._diver:
            doubt, wanted = _doubt((self.limit - self.bound) / root.mean_weight, root.items)
            turns = DIVES_SHARE + 0.6 * min(wanted, MOST_DOUBT)
            dives = WorkBudget.within(budget, turns * self._turn)
            while self.can_go_on and not dives.spent():
                nodes = self._frontier.weakest() if doubt < 1 else []
                self.best.offer(self._diver.dive(nodes, budget))
                self.report()
            share = min(wanted, 1) / 4
        else:
            _, wanted = _doubt(root.gap(self.limit), root.items)
            share = max(min(wanted, 1), self._zeal)
        self._evolve(WorkBudget.within(budget, share * self._turn), cores)
        self._zeal = MOST_ZEAL if self.best.cost < before else self._zeal / 3

    def _dive_from(self, node: Cycles, budget: Budget) -> None:
        """Dive for a ranking, and then improve it for as long again."""
        random = np.random.default_rng(self.work.done)
        before = self.work.done
        order = node.dive(budget, random, 0.03 * random.uniform(0, 1.5))
        self.best.offer(order)
        if isinstance(self.best, Annealer):
            self.best.polish(order, WorkBudget.within(budget, self.work.done - before))
        else:
            self.best.search_from(order, 40)
        self.report()

    def _tighten_root(self, budget: Budget) -> bool:
        """Some rounds on the bound, then a ranking rounded from it. True if the bound stalled."""
        root = self.root
        if isinstance(root, Cycles):
            root.order = self.best.order
        stalled = root.tighten(
            self.limit, budget, CUTTING if root.cutting else THOROUGH, self._rounds
        )
        if root.bound <= self.limit and not budget.spent():
            self.best.search_from(root.ranking(), 10 * self._rounds)
        if (
            isinstance(root, Cycles)
            and (stalled or self._rounds > 3)
            and 0 <= root.gap(self.limit) < HOPELESS_GAP
        ):
            self._dive_from(root, budget)
        if root.bound > self.limit:
            self.open.clear()
        self._rounds = min(2 * self._rounds, 24)
        self.report()
        return stalled

    def _after_stall(self, budget: Budget) -> None:
        """When the root's bound stalls, try the dynamic programme, then cuts, and then branch."""
        root, first_time, self._stalled = self.root, not self._stalled, True
        if not root.fix(self.limit) or self._settled(root, budget):
            self.open.clear()
        elif first_time and _suits_cuts(root, self.limit):
            root.cutting = True
        else:
            room = max(int(budget.memory / 3 / root.nbytes), 2)
            self._frontier, self.open = Frontier(root.branches(), room), []
            root.share([root])

    def _expand(self, budget: Budget, cores: Cores) -> None:
        batch = [node for node in self._frontier.take() if node.bound <= self.limit]
        for node in batch:
            node.work = Work()
            node.cutting |= isinstance(node, Cycles) and self._turn > SLOW_TURN
        outcomes = cores.map(partial(self._visit, budget), batch)
        for node, (children, _) in zip(batch, outcomes, strict=True):
            self.work.done += node.work.done
            self._recorded += node.size if node.case else 0
            self._frontier.add(children)
        orders = [order for _, order in outcomes if order is not None]
        if isinstance(self.best, Annealer):  # Annealing each would take as long as its node did.
            orders = sorted(orders, key=self.best.graph.cost)[:1]
        for order in orders:
            self.best.offer(order)
            self.best.search_from(order)
        self.root.share(batch)
        self.report()

    def _visit(
        self, budget: Budget, node: Relaxation
    ) -> tuple[list[Relaxation], np.ndarray | None]:
        """Bound a node; return its open children and a ranking to try. Safe to run in a thread."""
        node.tighten(self.limit, budget, BRISK)
        # Settling pairs this deep saves little, and would double a certificate.
        if node.bound > self.limit or not (node.case or node.fix(self.limit)):
            return [], None
        if _is_decided(node):
            return [], _only_ranking(node)
        if budget.spent():
            return [node], None
        if node.gap(self.limit) < SWEPT_GAP and isinstance(node, Triangles) and not node.case:
            with suppress(TooLarge):
                layers = sweep(node, self.limit, budget, self.most_states)
                return [], first_path(layers) if layers else None
        return node.branches(), node.ranking()

    def settle(self, node: Relaxation, budget: Budget, most_states: float) -> bool:
        self.report()
        if _is_decided(node):
            self.best.offer(_only_ranking(node))
            return True
        if not node.is_open:
            self.best.offer(node.ranking())
        self.best.search_from(node.ranking())
        if node.bound > self.limit:
            return True
        if not (most_states and isinstance(node, Triangles)) or node.case:
            return False
        if layers := sweep(node, self.limit, budget, most_states):
            self.best.offer(first_path(layers))
        return True


def _doubt(gap: float, items: int) -> tuple[float, float]:
    """How far off a proof is, and how many turns' worth of work better rankings then deserve."""
    doubt = gap * items / 4_000
    return doubt, doubt * doubt + 0.02


def _suits_cuts(root: Relaxation, limit: int) -> bool:
    return root.gap(limit) > CUT_GAP if isinstance(root, Cycles) else root.items <= MOST_ITEMS


def _is_decided(node: Relaxation) -> bool:
    """Arcs that are all fixed may still hold a cycle, so there the bound has the last word."""
    return isinstance(node, Triangles) and not node.is_open


def _only_ranking(node: Relaxation) -> np.ndarray:
    """With every pair settled, the cost is known, and it needs no multipliers."""
    if node.case:
        node.case.multipliers = NO_MULTIPLIERS
    return node.ranking()
