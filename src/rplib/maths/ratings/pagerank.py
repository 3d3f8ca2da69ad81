"""PageRank (Brin and Page, Computer Networks 30, 1998), where each loss is a link to the winner."""

import numpy as np

from rplib.maths.ratings import Tick, never_stop, suits_dense
from rplib.maths.ratings.wins import Wins

LAST_SHARE = 1e-14


def pagerank(wins: Wins, damping: float, tick: Tick = never_stop) -> np.ndarray:
    """Ratings that sum to 1. An unbeaten item passes its rating on to all items alike."""
    size = wins.size
    winners, losers, amounts = wins.one_way()
    chances = damping * amounts / np.bincount(losers, amounts, size)[losers]
    if suits_dense(size, len(winners)):
        system = np.eye(size)
        system[winners, losers] = -chances
        visits = np.linalg.solve(system, np.ones(size))
    else:
        from scipy.sparse import csr_array

        follow = csr_array((chances, (winners, losers)), shape=(size, size))
        visits, arrivals = np.ones(size), np.ones(size)
        while arrivals.max() > LAST_SHARE * visits.max():
            tick()
            arrivals = follow @ arrivals
            visits += arrivals
    return visits / visits.sum()
