"""The I&SI order of de Vries (1998), exactly: fewest inconsistencies, then least total strength.

Least I is a linear ordering problem, which the solver proves. SI adds up along the prefixes of an
order, so least SI is a shortest path in the solver's graph of all orders with least I. Neither is
raised by keeping each strongly connected component together, so each is solved alone.
"""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.compiled import HAS_NUMBA
from rplib.maths.dominance.isi_kernels import MOST_FOR_SUBSETS, best_by_subsets, reinsert
from rplib.maths.dominance.measures import inconsistencies
from rplib.maths.optimal_set.counted import Interleaved, OneGraph, counted
from rplib.maths.optimal_set.search import all_optima
from rplib.maths.ordering.layers import CELLS_AT_ONCE, TooLarge, first_edges, lossless_paths
from rplib.maths.ordering.optimum import minimise
from rplib.maths.ordering.partial_orders import components, unpack
from rplib.maths.ordering.relaxation import THOROUGH
from rplib.maths.ordering.triangles import Triangles
from rplib.maths.ordering.work import CALL, WorkBudget

COLD = 1e-3  # A heat at which no move that costs anything is taken.
NEVER = 1e9  # A price of one inconsistency that no saving in SI makes up for.
TIE_SWEEPS = 5
ANNEALING_RUNS = 40
ANNEALING_SWEEPS = 300
MOST_PLACES = 10**7 if HAS_NUMBA else 10**5  # That one call visits, so that time limits hold.
WORK_A_PLACE = 8  # Of `reinsert`, in the units of `ordering.work`.
WORK_A_PREFIX = 80  # Of `best_by_subsets`.


@dataclass(frozen=True)
class IsiOrder:
    """An order with its I and SI, and proved lower bounds on those of the true I&SI order.

    `settled[i, j]` marks some of the pairs that every I&SI order has with i above j.
    """

    order: np.ndarray
    inconsistencies: int
    strength: int
    inconsistencies_bound: int
    strength_bound: int
    settled: np.ndarray

    @property
    def proved(self) -> bool:
        bounds = self.inconsistencies_bound, self.strength_bound
        return (self.inconsistencies, self.strength) == bounds


def isi_order(relation: np.ndarray, budget: Budget, random: np.random.Generator) -> IsiOrder:
    """The best order that the budget allows, for a `dominance` relation. Ties fall at random."""
    budget = WorkBudget.within(budget, np.inf)
    parts = components(relation > 0) if len(relation) else []
    cyclic = sorted((part for part in parts if len(part) > 1), key=len)
    settled, least_i, least_si = np.zeros(relation.shape, bool), 0, 0
    for turn, part in enumerate(cyclic):
        within = relation[part].take(part, 1)
        if len(part) <= MOST_FOR_SUBSETS:
            found = _small_component(within, budget, random)
        else:
            found = _large_component(within, budget.share(1 / (len(cyclic) - turn)), random)
            settled[np.ix_(part, part)] = found.settled
        least_i += found.inconsistencies_bound
        least_si += found.strength_bound
        part[:] = part[found.order]
    order = np.concatenate([np.empty(0, np.int64), *parts])
    if budget.seconds_left():
        order = shuffled_ties(relation, order, random)
    budget.work.done += 30 * CALL + WORK_A_PLACE * TIE_SWEEPS * relation.size
    return IsiOrder(order, *inconsistencies(relation, order), least_i, least_si, settled)


def all_isi_orders(relation: np.ndarray, best: IsiOrder, budget: Budget) -> OneGraph | Interleaved:
    """Every order that ties with the proved `best`. Raises `TooLarge` out of time or memory."""
    if best.inconsistencies == 0:
        return counted(relation, best.order, budget)
    cyclic = np.zeros(len(relation), bool)
    for part in components(relation > 0):
        cyclic[part] = len(part) > 1
    return _least_strength(relation, best.order, cyclic, best.settled, budget)


def shuffled_ties(
    relation: np.ndarray, order: np.ndarray, random: np.random.Generator
) -> np.ndarray:
    """The order after a short random walk on which it never gets worse."""
    return _walk(relation, order, NEVER, np.full(TIE_SWEEPS, COLD), random)


def _walk(
    relation: np.ndarray,
    order: np.ndarray,
    price: float,
    heats: np.ndarray,
    random: np.random.Generator,
) -> np.ndarray:
    order = order.astype(np.int64)
    reinsert(relation, order, price, heats, random.random((len(heats), len(order))))
    return order


def _small_component(
    relation: np.ndarray, budget: WorkBudget, random: np.random.Generator
) -> IsiOrder:
    """Solves a small component by dynamic programming over subsets, in one kernel call."""
    n = len(relation)
    order = shuffled_ties(relation, np.argsort(-relation.sum(axis=1), kind="stable"), random)
    bits, most = 1 << np.arange(n, dtype=np.int64), inconsistencies(relation, order)[0]
    tables = np.zeros(2**n, np.int32), np.zeros(2**n, np.float32)
    masks = (relation > 0) @ bits, (relation < 0) @ bits
    visited = best_by_subsets(*masks, most, *tables, random.random(n), order)
    budget.work.done += 20 * CALL + WORK_A_PREFIX * visited + 2**n
    values = inconsistencies(relation, order)
    return IsiOrder(order, *values, *values, np.zeros((n, n), bool))


def _large_component(
    relation: np.ndarray, budget: WorkBudget, random: np.random.Generator
) -> IsiOrder:
    nothing = np.zeros(relation.shape, bool)
    fewest = minimise(relation, budget.share(0.8))
    if fewest.proved:
        with suppress(TooLarge):
            everyone = np.ones(len(relation), bool)
            tied = _least_strength(relation, fewest.order, everyone, nothing, budget.share(0.7))
            order = tied.sample(1, random)[0]
            values = inconsistencies(relation, order)
            return IsiOrder(order, *values, *values, (tied.xstar > 0) & (tied.xstar.T == 0))
    least_si = _strength_bound(relation, fewest.order, fewest.bound, budget.share(0.3))
    order = _annealed(relation, fewest.order, budget, random)
    return IsiOrder(order, *inconsistencies(relation, order), fewest.bound, least_si, nothing)


def _least_strength(
    relation: np.ndarray, order: np.ndarray, cyclic: np.ndarray, settled: np.ndarray, budget: Budget
) -> OneGraph:
    """Of the orders that have as few inconsistencies as `order`, those with least SI.

    Extra weight on the `settled` pairs, which `order` must respect, keeps the graph small.
    """
    weighted = relation + 3 * np.subtract(settled, settled.T, dtype=np.int64)
    graph = all_optima(np.ascontiguousarray(weighted), order, budget, anchors=cyclic)
    n, arcs = len(relation), (relation < 0 if graph.upward else relation > 0).astype(np.float32)
    to_end, losses, batch = np.zeros(1, np.int64), [], 1 + CELLS_AT_ONCE // n
    for layer in reversed(graph.layers):
        through = to_end[layer.child]
        to_end = np.minimum.reduceat(through, first_edges(layer)[:-1])
        losses.append(through - to_end[layer.parent])
        for start in range(0, len(to_end), batch):
            if budget.seconds_left() == 0:
                raise TooLarge
            unplaced = unpack(layer.sets[start : start + batch], n)
            crossing = (unplaced @ arcs).sum(axis=1, where=~unplaced)
            to_end[start : start + batch] += crossing.astype(np.int64)
    return OneGraph(replace(graph, layers=lossless_paths(graph.layers, losses[::-1])), budget)


def _strength_bound(
    relation: np.ndarray, order: np.ndarray, fewest: int, budget: WorkBudget
) -> int:
    """A lower bound on the SI of every order with least I, which is at least `fewest`.

    An inconsistency spans at least 2 ranks, or swapping the pair would lower I. It also spans
    every animal that the relaxation's reduced costs prove to lie between the two.
    """
    relaxation = Triangles(relation, np.zeros(relation.shape, bool), order)
    relaxation.work, limit = budget.work, inconsistencies(relation, order)[0]
    relaxation.tighten(limit, budget, THOROUGH)
    relaxation.fix(limit)
    above = relaxation.above
    between = above.astype(np.float32) @ above.astype(np.float32)
    spans = np.maximum(between.astype(np.int64) + 1, 2)
    certain = spans[above & (relation < 0)]
    return int(certain.sum()) + 2 * max(0, fewest - len(certain))


def _annealed(
    relation: np.ndarray, order: np.ndarray, budget: WorkBudget, random: np.random.Generator
) -> np.ndarray:
    """The best of some runs of simulated annealing, each from the best order so far."""
    best = shuffled_ties(relation, order, random) if budget.seconds_left() else order
    sweeps = max(2, min(ANNEALING_SWEEPS, 10**7 // relation.size))
    for _ in range(ANNEALING_RUNS):
        if budget.spent():
            break
        heat = 2 ** random.uniform(0, 4)
        price = heat * 2 ** random.uniform(1.5, 5)
        heats = heat * np.linspace(1, 0.02, sweeps)
        order, step = best, max(2, MOST_PLACES // relation.size)
        for start in range(0, sweeps, step):
            order = _walk(relation, order, price, heats[start : start + step], random)
            if start + step < sweeps and budget.seconds_left() == 0:
                return best
        order = shuffled_ties(relation, order, random)
        best = min(order, best, key=lambda each: inconsistencies(relation, each))
        budget.work.done += 20 * CALL + WORK_A_PLACE * (sweeps + TIE_SWEEPS) * relation.size
    return best
