import math
from itertools import permutations

import numpy as np
import pytest

from rplib.maths.budget import Budget
from rplib.maths.optimal_set.counted import counted
from rplib.maths.ordering.distances import precedence
from rplib.maths.ordering.problem import Problem, ranked
from rplib.maths.rankability import rankability, spectral
from rplib.maths.solving import solve_problem


def measures(values, draws=None):
    kept, budget = ranked(values), Budget.of(600)
    solved = solve_problem(Problem.lop(values[np.ix_(kept, kept)]), budget)
    count = counted(solved.net, solved.order, budget).total if len(kept) else 1
    return rankability(values, solved.objective, count, draws)


@pytest.mark.parametrize("seed", range(20))
def test_k_and_p_are_the_distance_to_the_nearest_hierarchies_and_their_number(seed):
    rng = np.random.default_rng(seed)
    values = (rng.random((6, 6)) < rng.uniform(0, 0.7)).astype(float)
    changes = [
        np.count_nonzero((precedence(np.array(order)) != values) & ~np.eye(6, dtype=bool))
        for order in permutations(range(6))
    ]
    found = measures(values)
    assert (found.k, found.p) == (min(changes), changes.count(min(changes)))
    assert found.r == pytest.approx(1 - found.k * found.p / (15 * math.factorial(6)))


def test_what_is_undefined_or_unproved_is_none():
    chain = np.triu(np.ones((4, 4)), 1)
    assert vars(rankability(2 * chain, 12, 1)) == {"k": None, "p": None, "r": None, "spectral": 1}
    assert vars(rankability(chain, 6)) == {"k": 0, "p": None, "r": None, "spectral": 1}
    assert rankability(chain).k is spectral(-chain) is spectral(np.ones((1, 1))) is None


def test_a_draw_is_half_a_win():
    wins, draws = np.triu(np.ones((3, 3)), 1), np.array([[0, 2, 0], [2, 0, 1], [0, 1, 0]])
    assert spectral(wins, draws) == spectral(2 * wins + draws) != spectral(wins)


def season(mirror, conference, year):
    (file,) = mirror.glob(f"trcameron/specR/*/DataFiles/CFB/{conference}/{year}games.txt")
    games = np.loadtxt(file, int, delimiter=",")
    wins, draws = np.zeros((2, *[games[:, [2, 5]].max()] * 2))
    for one, scored, other, conceded in games[:, [2, 4, 5, 7]] - [1, 0, 1, 0]:
        for i, j, lead in ((one, other, scored - conceded), (other, one, conceded - scored)):
            wins[i, j] += lead > 0
            draws[i, j] += lead == 0
    return wins, draws


def test_the_published_spectral_values(mirror, reference):
    for row in reference("spectral-rankability.csv"):
        found = spectral(*season(mirror, row["conference"], row["season"]))
        assert found == pytest.approx(float(row["spectral"]), abs=5.1e-5), row


def test_k_and_p_of_the_big_east(mirror):
    found = [measures(*season(mirror, "Big East", year)) for year in (1995, 2001, 2004, 2007, 2010)]
    assert [(each.k, each.p) for each in found] == [(2, 1), (2, 3), (6, 1), (12, 7), (8, 3)]
