"""Solve a `Problem` exactly, even where its numbers do not suit the solver's integers.

That happens when fractions have too many denominators, or entries span too many powers of ten.
A rounded problem then shows which pairs every true optimum orders alike. Only the other pairs need
their exact weights, and those are restated in small integers with the same optimal set.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from rplib.errors import InputError
from rplib.maths.budget import BYTES_A_PAIR, Budget
from rplib.maths.components import strong_components
from rplib.maths.levels import shrunk_problem
from rplib.maths.ordering.arcs import Arcs, places
from rplib.maths.ordering.distances import precedence
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.optimum import Optimum, minimise
from rplib.maths.ordering.partial_orders import closure, components
from rplib.maths.ordering.problem import Problem, rounded_net
from rplib.maths.ordering.search import MOST_DENSE
from rplib.maths.restating import restate

BYTES_AN_ARC = 500  # What the whole analysis of a graph takes, as measured on large ones.
DWARFS = 1_000  # Weights this many times the sum of the rest hide the rest from the relaxation.

Search = Callable[[np.ndarray | Arcs, Budget, np.ndarray | None], Optimum]


@dataclass(frozen=True)
class Solved:
    """A ranking of `problem` that no other beats by more than `gap`, in the input's units.

    If it is `proved`, the rankings of least cost in `net` are exactly the problem's optimal set.
    """

    problem: Problem
    order: np.ndarray
    gap: Fraction
    net: np.ndarray

    @property
    def proved(self) -> bool:
        return self.gap == 0

    @property
    def objective(self) -> int | float:
        return self.problem.objective_of(self.order)

    @property
    def bound(self) -> int | float:
        """A valid bound, which equals `objective` only if that is proved optimal."""
        return self.problem.bound(self.order, self.gap)

    def shrunk(self) -> tuple["Solved", Callable[[int], Fraction]] | None:
        """A proved optimum as that of `levels.shrunk_problem`, where that suits the solver more."""
        problem = self.problem
        if not (problem.error or _is_uneven(problem.net)) or not (found := shrunk_problem(problem)):
            return None
        small, loss = found
        if not problem.error and small.net.max() >= problem.net.max():
            return None
        return Solved(small, self.order, self.gap, self.net), loss


def solve_problem(
    problem: Problem, budget: Budget, start: np.ndarray | None = None, search: Search = minimise
) -> Solved:
    """The best ranking that the budget allows, from `start` if that is given.

    `search(net, budget, start)` does the main work. Its `net` is the very array `problem.evidence`,
    unless the problem had to be restated.

    Raises:
        InputError: If the search cannot even start within the memory limit.
    """
    if len(problem.evidence) == 0:
        return Solved(problem, np.empty(0, np.int64), Fraction(0), problem.net)
    check_room(problem.evidence, budget)
    if isinstance(problem.evidence, Arcs):
        return _solve_sparse(problem, problem.evidence, budget, start, search)
    uneven = _is_uneven(problem.net)
    if uneven:
        first = minimise(problem.net, budget.share(0.1), start, most_nodes=0)
    else:
        first = search(problem.net, budget, start)

    def gap(reached: int) -> Fraction:
        return (reached - first.bound + problem.error) * problem.cost_unit

    if (uneven or (problem.error and first.proved)) and not budget.spent():
        settled, order = _settle(problem, first.order, budget)
        if restated := restate(problem, settled, order):
            found = search(restated.net, budget, order)
            restated_gap = (found.cost - found.bound) * restated.largest_unit
            least = min(gap(problem.cost(found.order)), restated_gap)
            if least <= gap(first.cost):
                return Solved(problem, found.order, least, restated.net)
        elif uneven:
            first = search(problem.net, budget, first.order)
    return Solved(problem, first.order, gap(first.cost), problem.net)


def _solve_sparse(
    problem: Problem, graph: Arcs, budget: Budget, start: np.ndarray | None, search: Search
) -> Solved:
    """Where the weights are rounded, the small components are then solved exactly, as matrices."""
    found = search(graph, budget, start)
    order, gap = found.order, (found.cost - found.bound + problem.error) * problem.cost_unit
    if problem.error and found.proved:
        # Arcs between components are all upheld, so their rounding is of no account.
        label, place = strong_components(graph.size, graph.tail, graph.head), places(order)
        gap = int(np.count_nonzero(label[graph.tail] == label[graph.head])) * problem.cost_unit
        most_items = min(MOST_DENSE, int((max(budget.memory, 0) / BYTES_A_PAIR) ** 0.5) // 2)
        for items, part in problem.parts(label, most_items):
            if budget.spent():
                break
            exact = solve_problem(part, budget, place[items].argsort())
            place[items[exact.order]] = np.arange(len(items))
            gap += exact.gap - part.error * problem.cost_unit
        order = np.lexsort((place, label))
    return Solved(problem, order, gap, problem.net)


def check_room(net: np.ndarray | Arcs, budget: Budget) -> None:
    """Raises `InputError` if a search cannot even start within the memory limit."""
    if isinstance(net, Arcs):
        if (lacking := BYTES_AN_ARC * len(net.tail) - max(budget.memory, 1e7)) > 0:
            raise InputError(
                f"{len(net.tail):,} pairs take a memory limit about {lacking / 1e9:.2g} GB higher"
            )
    elif not budget.has_room_for(len(net)):
        largest = max(map(len, components(net > 0)))
        if not budget.has_room_for(largest):
            raise InputError(
                f"cycles of evidence join {largest:,} items, which takes a memory limit about "
                f"{(BYTES_A_PAIR * largest**2 - budget.memory) / 1e9:.2g} GB higher"
            )


def _heaviest_dwarfed(net: np.ndarray) -> int:
    """The largest weight that the heavier ones dwarf, summed with all below it; or else 0."""
    if (most := net.max(initial=0) // DWARFS) > 1 and most > (weights := net[net > 0]).min():
        weights.sort()
        steps = np.flatnonzero(weights[1:] // DWARFS > weights.cumsum()[:-1])
        # One tiny weight among many ordinary ones hides nothing.
        if len(steps) and steps[-1] + 1 >= np.sqrt(len(weights)) / 2:
            return int(weights[steps[-1]])
    return 0


def _is_uneven(net: np.ndarray) -> bool:
    return _heaviest_dwarfed(net) > 0


def _settle(problem: Problem, order: np.ndarray, budget: Budget) -> tuple[np.ndarray, np.ndarray]:
    """A partial order that every optimal ranking respects, and a good ranking that does too."""
    values = problem.entries.floats if problem.error else problem.net.clip(min=0).astype(float)
    # No optimal ranking contradicts evidence that lies on no cycle.
    reach = closure(problem.net > 0)
    settled = closure((problem.net > 0) & ~reach.T)
    order = order[np.argsort((reach & ~reach.T).sum(axis=0)[order], kind="stable")]
    while not budget.spent():
        net = rounded_net(values * ~(settled | settled.T))[0]
        if not _is_uneven(net) and restate(problem, settled, order):
            break
        agreed, order = _agreed_pairs(net, settled, order, budget)
        if not agreed.any():
            break
        settled = closure(settled | agreed)
    return settled, order


def _agreed_pairs(
    net: np.ndarray, settled: np.ndarray, order: np.ndarray, budget: Budget
) -> tuple[np.ndarray, np.ndarray]:
    """Pairs that every true optimum orders alike, though each weight in `net` may be off by 1.

    Reversing such a pair is rewarded with more than rounding and the light pairs could be worth.
    If the ranking still cannot be beaten, no true optimum reverses any of them.
    """
    heavy = np.abs(net) > _heaviest_dwarfed(net)
    light_worth = int((net[~heavy & (net > 0)] + 1).sum())
    net = net * heavy
    order = minimise(net, budget, order, settled).order
    agreed = heavy & precedence(order)
    while agreed.any():
        reward = 1 + light_worth + int(np.count_nonzero(heavy)) // 2 - int(np.count_nonzero(agreed))
        tempted = net - np.int64(reward) * agreed + np.int64(reward) * agreed.T
        rival = minimise(np.ascontiguousarray(tempted), budget, order, settled)
        if rival.bound == cost(np.ascontiguousarray(tempted), order):
            break
        agreed &= precedence(rival.order) & rival.proved
    return agreed, order
