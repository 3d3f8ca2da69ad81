"""What a run of LOP or Hillside tells of itself before it has finished."""

import time
from dataclasses import replace

import numpy as np

from rplib.cards import OrderingCard
from rplib.maths.optimal_set.complete import CompleteSet
from rplib.methods.ordering import describe_set
from rplib.methods.ordering.instance import Instance
from rplib.methods.settings import Progress, Settings

SECONDS_BETWEEN_REPORTS = 0.1
SECONDS_TO_FIRST_CARD = 0.3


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
