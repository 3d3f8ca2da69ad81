"""One run of LOP or Hillside, from a matrix to its card."""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from rplib.cards import OrderingCard
from rplib.cards.optimal_set import OptimalSet
from rplib.data import Matrix
from rplib.limits import MAX_MATRIX_ITEMS, check_matrix_size
from rplib.maths.budget import Budget
from rplib.maths.optimal_set.central import central_order
from rplib.maths.optimal_set.complete import CompleteSet, complete_set
from rplib.maths.optimal_set.near import near_optimal
from rplib.maths.optimal_set.partial import partial_set
from rplib.maths.ordering.arcs import Arcs
from rplib.maths.ordering.layers import TooLarge
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.optimum import Optimum, minimise, proves
from rplib.maths.solving import Solved, solve_problem
from rplib.methods.ordering import describe_set
from rplib.methods.ordering.instance import Instance
from rplib.methods.ordering.rankings import Rankings
from rplib.methods.result import Result, Solution
from rplib.methods.settings import Progress, Settings

COUNTING_SHARE = 0.9  # The rest of the time is for the margins.
SECONDS_A_CELL = 1.5e-6
SECONDS_BETWEEN_REPORTS = 0.1
SECONDS_TO_FIRST_CARD = 0.3


def solve_ordering(method: str, matrix: Matrix, settings: Settings) -> Result:
    budget = settings.started()
    with budget.ended_by_ctrl_c():
        lacks_room = not budget.has_room_for(len(matrix.items))
        is_quick = (settings.optimum_only or lacks_room) and not settings.solver
        instance = Instance(method, matrix, is_quick)
        start = None if settings.start is None else instance.order(settings.start)
        solved = _solve(instance, settings, _for_search(instance, budget), start)
        if (instance.is_sparse or not solved.proved) and not settings.optimum_only:
            solved = _centred(solved)
        card = instance.card(solved.order, None if solved.proved else solved.bound, settings.solver)
        if instance.is_sparse and not settings.optimum_only:
            card = replace(card, absent=_beyond_reach(instance, matrix, settings))
        if settings.optimum_only or instance.is_sparse or not solved.proved:
            return Result(card)
        settings.report(Progress("counting optimal rankings", card.objective, card.bound, card))
        on_counted = (
            partial(report_count, instance, card, settings) if settings.on_progress else None
        )
        solved, optimal_set, found = _count(solved, budget.share(COUNTING_SHARE), on_counted)
        order = found.centroid.first if found else solved.order
        ranking = [instance.items[index] for index in order.tolist()]
        card = replace(instance.with_ranking(card, ranking), optimal_set=optimal_set)
        near = None
        if settings.within is not None and instance.items:
            settings.report(Progress("counting near-optimal rankings", card=card))
            near = near_optimal(solved, settings.within, budget.share(COUNTING_SHARE))
            card = replace(
                card, near_optimal=describe_set.of_near(near, settings.within, card.items)
            )
    return Result(
        card,
        Rankings(instance, found.rankings, order) if found else None,
        near_optimal_rankings=(
            Rankings(instance, near.rankings, order, near.within)
            if near and near.rankings
            else None
        ),
        solution=Solution(solved, found),
    )


def _for_search(instance: Instance, budget: Budget) -> Budget:
    """A large graph's search leaves the time that its card will take."""
    if not instance.is_sparse:
        return budget
    kept = min(SECONDS_A_CELL * instance.problem.net.size, budget.seconds_left() / 3)
    return replace(budget, deadline=budget.deadline - kept)


def _beyond_reach(instance: Instance, matrix: Matrix, settings: Settings) -> dict[str, str]:
    """The measures that need a dense matrix, each with the reason that there is none."""
    reason = f"that needs a dense matrix, which holds at most {MAX_MATRIX_ITEMS:,} items"
    if len(instance.items) <= MAX_MATRIX_ITEMS:
        reason = "that needs a dense matrix, which the memory limit does not allow"
    keys = ["optimal_set", "beta", "margins", "rankability"]
    keys += ["near_optimal"] * (settings.within is not None)
    keys += ["uncertainty"] * bool(matrix.root.unit and settings.resamples != 0)
    return dict.fromkeys(keys, reason)


def _solve(
    instance: Instance, settings: Settings, budget: Budget, start: np.ndarray | None
) -> Solved:
    problem = instance.problem
    if settings.certificate is None:
        return solve_problem(problem, budget, start, partial(_search, instance, settings))
    from rplib.certificates.write import certify

    report = SearchReports(instance, settings).on_progress
    return certify(problem, settings.certificate, budget, start, report, settings.jobs)


def _count(
    solved: Solved, budget: Budget, on_counted: Callable[[CompleteSet], None] | None
) -> tuple[Solved, OptimalSet, CompleteSet | None]:
    if len(solved.order) == 0:
        return solved, describe_set.of_no_items(), None
    try:
        found = complete_set(solved.net, solved.order, budget, on_counted)
    except TooLarge:
        solved = _centred(solved)
        return solved, describe_set.of_partial(partial_set(solved.net, solved.order, budget)), None
    return solved, describe_set.of_complete(found), found


def _centred(solved: Solved) -> Solved:
    """With a central ranking among its equals, for where the optimal set is not known."""
    problem = solved.problem
    above, below = problem.ends(problem.net > 0)
    order = central_order(solved.order, above, below)
    gain = 0 if solved.proved else problem.loss(solved.order, order)
    return replace(solved, order=order, gap=solved.gap - gain)


def _search(
    instance: Instance,
    settings: Settings,
    net: np.ndarray | Arcs,
    budget: Budget,
    start: np.ndarray | None,
) -> Optimum:
    if settings.solver:
        check_matrix_size(len(net))
        assert not isinstance(net, Arcs)
        answer = _by_other_solver(net, settings.solver, budget)
        if settings.optimum_only or not answer.proved:
            return answer
        # Counting rests on the optimum, so it is not taken on another solver's word.
        start = answer.order
    problem, reports = instance.problem, SearchReports(instance, settings)
    in_own_units = net is problem.evidence
    is_heard = in_own_units and settings.on_progress is not None
    known = 0
    if settings.claimed_bound is not None and start is not None and in_own_units:
        claim = problem.cost_at(settings.claimed_bound)
        known = claim if claim > 0 and proves(net, claim, start, budget, settings.jobs) else 0
    found = minimise(
        net,
        budget,
        start,
        on_progress=reports.on_progress if is_heard else None,
        on_ranking=reports.on_ranking if is_heard else None,
        jobs=settings.jobs,
    )
    return replace(found, bound=max(known, found.bound))


def _by_other_solver(net: np.ndarray, solver: str, budget: Budget) -> Optimum:
    from rplib.maths.external_solver import solve_textbook

    answer = solve_textbook(net.clip(min=0), solver, budget)
    by_net = np.argsort(-net.sum(axis=1), kind="stable")
    order = by_net if answer.order is None else np.array(answer.order, np.int64)
    return Optimum(order, cost(net, order), cost(net, order) if answer.proved else 0)


class SearchReports:
    """Passes the search's best cost and bound on now and then, and more rarely its ranking."""

    def __init__(self, instance: Instance, settings: Settings) -> None:
        self._instance, self._settings, self._started = instance, settings, time.monotonic()
        self._next_report, self._next_card = SECONDS_BETWEEN_REPORTS, SECONDS_TO_FIRST_CARD
        self._untold: np.ndarray | None = None

    def on_ranking(self, order: np.ndarray) -> None:
        self._untold = order.copy()

    def on_progress(self, best: int, bound: int) -> None:
        if (seconds := time.monotonic() - self._started) < self._next_report:
            return
        self._next_report = seconds + SECONDS_BETWEEN_REPORTS
        problem, order, card = self._instance.problem, self._untold, None
        if order is not None and seconds > self._next_card:
            gap = (problem.cost(order) - bound + problem.error) * problem.cost_unit
            card = self._instance.card(order, problem.bound(order, gap))
            self._untold, self._next_card = None, 1.5 * seconds + 1
        self._settings.report(
            Progress("searching", problem.objective(best), problem.objective(bound), card)
        )


def report_count(
    instance: Instance, card: OrderingCard, settings: Settings, found: CompleteSet
) -> None:
    """The card with its count, while the optimal rankings are still being compared."""
    ranking = [instance.items[index] for index in found.centroid.first.tolist()]
    so_far = replace(
        instance.with_ranking(card, ranking), optimal_set=describe_set.of_complete(found)
    )
    settings.report(Progress("comparing optimal rankings", card=so_far))
