"""One run of LOP or Hillside, from a matrix to its card."""

import time
from dataclasses import replace

import numpy as np

from rplib.cards.analysis import Solution
from rplib.data import Matrix
from rplib.limits import check_matrix_size
from rplib.maths.budget import Budget
from rplib.maths.optimal_set.complete import complete_set
from rplib.maths.optimal_set.partial import partial_set
from rplib.maths.ordering import hillside  # noqa: F401  Compiled before the clock starts.
from rplib.maths.ordering.optimum import Optimum, minimise, proves
from rplib.maths.ordering.prefixes import TooLarge
from rplib.methods.ordering import describe_set
from rplib.methods.ordering.instance import Instance
from rplib.methods.ordering.rankings import Rankings
from rplib.methods.result import Result
from rplib.methods.settings import Progress, Settings

SECONDS_BETWEEN_REPORTS = 0.1


def solve_ordering(method: str, matrix: Matrix, settings: Settings) -> Result:
    check_matrix_size(len(matrix.items))
    budget = settings.started()
    with budget.ended_by_ctrl_c():
        instance = Instance(method, matrix)
        problem = instance.problem
        optimum = _optimum(instance, settings, budget)
        order, bound = optimum.order, problem.objective(optimum.bound)
        found, optimal_set = None, None
        if optimum.proved and not settings.optimum_only and not instance.items:
            optimal_set = describe_set.of_no_items()
        elif optimum.proved and not settings.optimum_only:
            so_far = instance.card(order, bound)
            settings.report(Progress("counting optimal rankings", bound, bound, so_far))
            try:
                found = complete_set(problem.net, order, budget)
            except TooLarge:
                optimal_set = describe_set.of_partial(partial_set(problem.net, order, budget))
            else:
                order, optimal_set = found.centroid.first, describe_set.of_complete(found)
    card = replace(instance.card(order, bound), solver=settings.solver, optimal_set=optimal_set)
    rankings = found and Rankings(instance, found)
    return Result(card, rankings, solution=Solution(problem, order, found))


def _optimum(instance: Instance, settings: Settings, budget: Budget) -> Optimum:
    problem = instance.problem
    if not instance.items:
        return Optimum(np.empty(0, np.int64), 0, 0)
    start = None if settings.start is None else instance.order(settings.start)
    if settings.solver:
        answer = _by_other_solver(instance, settings.solver, budget)
        if settings.optimum_only or not answer.proved:
            return answer
        # Counting rests on the optimum, so it is not taken on another solver's word.
        start = answer.order
    next_report = time.monotonic() + SECONDS_BETWEEN_REPORTS

    def report(cost: int, bound: int) -> None:
        nonlocal next_report
        if settings.on_progress and time.monotonic() > next_report:
            next_report = time.monotonic() + SECONDS_BETWEEN_REPORTS
            figures = problem.objective(cost), problem.objective(bound)
            settings.on_progress(Progress("searching", *figures))

    known = 0
    if settings.claimed_bound is not None and start is not None:
        claim = problem.cost_at(settings.claimed_bound)
        known = claim if claim > 0 and proves(problem.net, claim, start, budget) else 0
    found = minimise(problem.net, budget, start, on_progress=report)
    return replace(found, bound=max(found.bound, known))


def _by_other_solver(instance: Instance, solver: str, budget: Budget) -> Optimum:
    from rplib.maths.external_solver import solve_textbook

    problem = instance.problem
    answer = solve_textbook(problem.gain, solver, budget)
    by_net = np.argsort(-problem.net.sum(axis=1), kind="stable")
    order = by_net if answer.order is None else np.array(answer.order)
    cost = problem.cost(order)
    return Optimum(order, cost, cost if answer.proved else 0)
