import math
import random
from fractions import Fraction

import numpy as np
import pytest

from rplib.errors import InputError
from rplib.maths.budget import Budget
from rplib.maths.optimal_set.counted import counted
from rplib.maths.ordering.problem import Problem
from rplib.maths.solving import solve_problem
from tests.maths.brute_force import objectives

PRIMES = [997, 1009, 1013, 1019, 1021, 1031, 1033, 1039, 1049, 1051, 1061, 1063]


def shares(pick, games):
    def pair():
        played = pick.choice(games)
        share = Fraction(pick.choice([0, 1, pick.randint(0, played)]), played)
        return pick.sample([share, 1 - share], 2)

    return pair


def each(draw):
    return lambda: (draw(), draw())


def sometimes(pick, rare, common):
    return each(lambda: rare() if pick.random() < 0.25 else common())


KINDS = {
    "whole": lambda pick: each(lambda: pick.randint(-1, 3)),
    "large whole": lambda pick: each(lambda: 100_003 * pick.randint(1, 3) + pick.randint(0, 1)),
    "decimals": lambda pick: each(lambda: Fraction(pick.randint(0, 4) * 1237, 10**4)),
    "shares": lambda pick: shares(pick, range(1, 9)),
    "shares of many games": lambda pick: shares(pick, [2, 3, *PRIMES]),
    "halves beside 1e12": lambda pick: sometimes(
        pick, lambda: 10**12, lambda: Fraction(pick.randint(0, 3), 2)
    ),
    "thirds beside 1e30": lambda pick: sometimes(
        pick, lambda: 10**30 * pick.randint(1, 2), lambda: Fraction(pick.randint(0, 3), 3)
    ),
    "three levels": lambda pick: each(
        lambda: pick.randint(0, 2) * Fraction(10) ** pick.choice([-40, 0, 40])
    ),
}


def matrix_of(kind, seed, n=6):
    pair = KINDS[kind](random.Random(seed))
    matrix = [[0] * n for _ in range(n)]
    for i in range(n):
        for j in range(i):
            matrix[i][j], matrix[j][i] = pair()
    return matrix


def solved_and_counted(values):
    budget = Budget.of(600)
    solved = solve_problem(Problem.lop(np.array(values, float)), budget)
    assert solved.proved
    assert solved.bound == solved.objective
    return solved, counted(solved.net, solved.order, budget)


@pytest.mark.parametrize("kind", KINDS)
def test_the_optimal_set_is_that_of_the_exact_numbers_at_any_scale(kind):
    for seed in range(12):
        matrix = matrix_of(kind, seed)
        truth = objectives(matrix)
        best = max(truth.values())
        optima = {order for order, value in truth.items() if value == best}
        for scale in (1, 1 / 3, math.pi, 1e-30):
            solved, found = solved_and_counted(np.array(matrix, float) * scale)
            assert set(map(tuple, found)) == optima, (seed, scale)
            assert solved.objective == pytest.approx(float(best) * scale, rel=1e-12, abs=0)


def test_floats_with_no_pattern_keep_twelve_digits_each():
    rng = np.random.default_rng(0)
    for spread in (0, 3, 30) * 6:
        values = rng.random((6, 6)) * 10.0 ** rng.integers(-spread, spread + 1, (6, 6))
        values *= rng.random((6, 6)) < 0.6
        truth = objectives([[Fraction(f"{value:.11e}") for value in row] for row in values])
        best = max(truth.values())
        found = solved_and_counted(values)[1]
        assert set(map(tuple, found)) == {order for order in truth if truth[order] == best}


@pytest.mark.parametrize(
    ("values", "optima"),
    [
        (np.array([[0, 2, 0], [1, 0, 1], [1, 0, 0]]) / 3, [[0, 1, 2], [1, 2, 0], [2, 0, 1]]),
        ([[0, 1e12, 1e12], [0, 0, 0.5], [0, 4, 0]], [[0, 2, 1]]),
        ([[0, 1e12 + 0.5], [1e12, 0]], [[0, 1]]),
        ([[0, 1e12, 1], [1e12 + 0.1, 0, 1], [0, 0, 0]], [[1, 0, 2]]),
        ([[0, 0.1 + 0.2], [0.3, 0]], [[0, 1], [1, 0]]),
        ([[0, 0.333333333333], [1 / 3, 0]], [[0, 1], [1, 0]]),
    ],
)
def test_evidence_is_kept_and_noise_is_not(values, optima):
    assert sorted(solved_and_counted(values)[1]) == optima


@pytest.mark.parametrize("large", [1e12, 1e30, math.pi * 1e20])
def test_one_large_entry_does_not_stop_a_proof(large):
    values = np.random.default_rng(1).integers(0, 4, (28, 28)).astype(float)
    values[3, 7] = 1e4
    total = solved_and_counted(values)[1].total
    values[3, 7] = large
    assert solved_and_counted(values)[1].total == total


@pytest.mark.parametrize("kind", ["shares of many games", "thirds beside 1e30"])
def test_a_search_without_time_has_a_valid_bound_and_claims_nothing(kind):
    for seed in range(6):
        matrix = matrix_of(kind, seed)
        solved = solve_problem(Problem.lop(np.array(matrix, float)), Budget.of(0))
        assert solved.bound >= max(objectives(matrix).values())
        assert solved.proved == (solved.bound == solved.objective)


@pytest.mark.parametrize("kind", KINDS)
def test_hillside_compares_each_entry_at_its_own_size(kind):
    matrix = np.array(matrix_of(kind, 0), object)
    costs = (matrix[:, None] < matrix).sum(axis=2) + (matrix.T[:, None] > matrix.T).sum(axis=2)
    noise = 1 + np.random.default_rng(0).normal(0, 1e-15, matrix.shape)
    for scale in (1, math.pi, noise / 3):
        assert (costs == Problem.hillside(matrix.astype(float) * scale).gain.T).all()


def test_hillside_keeps_small_entries_beside_a_large_one():
    problem = Problem.hillside(np.array([[0, 1e12, 1], [1, 0, 0.5], [0.5, 0, 0]]))
    assert solve_problem(problem, Budget.of(60)).objective == 7


def test_stated_decimals_decide_what_is_equal():
    problem = Problem.lop(np.array([[0, 0.251, 1e15], [0.249, 0, 0.1], [0, 0, 0]]), decimals=2)
    assert (problem.net[0, 1], problem.rounded, problem.decimals) == (0, True, 2)
    assert problem.net[1, 2] > 0


def test_a_search_that_cannot_fit_is_refused_unless_its_components_do():
    chain, budget = np.eye(100, k=1), Budget.of(600, memory=1e5)
    assert solve_problem(Problem.lop(chain), budget).proved
    with pytest.raises(InputError, match="100 items, which takes a memory limit"):
        solve_problem(Problem.lop(chain + np.eye(100, k=-99)), budget)
