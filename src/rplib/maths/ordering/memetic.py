"""A memetic search for matrices too large to prove.

Survivors must keep a distance from each other that falls to zero over the run, after Lugo, Segura
and Miranda, Memetic Computing 14 (2022), doi:10.1007/s12293-022-00378-5.
"""

from collections.abc import Callable

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.compiled import kernel
from rplib.maths.ordering.incumbent import Incumbent

SPREAD = 0.35  # The first distance to keep, as a share of that between unrelated local optima.
DONATED = (0.08, 0.28)


def evolve(best: Incumbent, budget: Budget, generations: float, report: Callable[[], None]) -> None:
    """Improve `best`, for this many generations or the whole budget, whichever is shorter."""
    rng = np.random.default_rng(0)
    n, seconds = len(best.order), budget.seconds_left()
    # A longer run can afford more variety: about 90 rankings for 250 items and 10 seconds.
    size = 24 if generations < np.inf else int(np.clip(7000 * seconds**0.5 / n, 6, 200))
    places, costs = np.empty((0, n), np.int16), np.empty(0, np.int64)
    children = np.array([rng.permutation(n) for _ in range(size)])
    seconds = min(seconds, 1e9)
    generation, spread = 0, 0.0
    while generation < generations:
        child_costs = []
        for child in children:
            if budget.spent():
                return
            child_costs.append(-best.search_from(child))
        child_places = np.empty(children.shape, np.int16)
        child_places[np.arange(size)[:, None], children] = np.arange(n)
        if generation == 0:
            spread = SPREAD * np.abs(np.diff(child_places, axis=0)).sum(axis=1).mean()
        generation += 1
        left = min(1 - generation / generations, budget.seconds_left() / seconds)
        places, costs = np.concatenate([child_places, places]), np.concatenate([child_costs, costs])
        by_cost, chosen = np.argsort(costs, kind="stable"), np.empty(size, np.int64)
        _choose_survivors(places[by_cost], max(1, int(spread * left)), chosen)
        places, costs = places[by_cost[chosen]], costs[by_cost[chosen]]
        children = _offspring(places, costs, rng)
        report()


@kernel("void(i2[,], i8, i8[])")
def _choose_survivors(places: np.ndarray, least_distance: int, chosen: np.ndarray) -> None:
    """Again and again the first that is far enough from those chosen, or else the farthest."""
    room = np.empty(len(places), np.int64)
    for other in range(len(places)):
        room[other] = least_distance
    pick = 0
    for turn in range(len(chosen)):
        chosen[turn], room[pick], last = pick, -1, places[pick]
        for other in range(len(places)):
            if room[other] > 0:
                distance = np.int32(0)
                for item in range(len(last)):
                    distance = np.int32(distance + abs(np.int16(places[other, item] - last[item])))
                room[other] = min(room[other], distance)
            if other == 0 or room[other] > room[pick]:
                pick = other


def _offspring(places: np.ndarray, costs: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Some items of one parent move to the places that they have in another."""
    rivals = rng.integers(len(costs), size=(2, 2, len(costs)))
    own, donated = places[np.where(costs[rivals[0]] < costs[rivals[1]], *rivals)]
    taken = rng.random(own.shape) < rng.uniform(*DONATED, size=(len(costs), 1))
    return np.argsort(np.where(taken, donated, own), axis=1, kind="stable")
