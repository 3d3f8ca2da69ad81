from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
import pytest

from rplib.maths.budget import Budget
from rplib.maths.margins.margins import margins, reversals_needed
from rplib.maths.optimal_set.complete import complete_set
from rplib.maths.ordering import tree
from rplib.maths.ordering.optimum import minimise
from rplib.maths.ordering.problem import Problem
from rplib.maths.solving import solve_problem
from tests.maths.brute_force import losses, objectives, random_matrix
from tests.maths.test_solving import KINDS, matrix_of


def analysed(values, counting=True, **limits):
    budget = Budget.of(600)
    solved = solve_problem(Problem.lop(np.array(values, float)), budget)
    complete = complete_set(solved.net, solved.order, budget) if counting else None
    shown = complete.centroid.first if complete else solved.order
    return margins(solved, budget, complete, **limits), shown.tolist()


def listed(found):
    return [*found.first, *found.swap, found.next_best]


def true_margins(matrix, shown):
    table, n = losses(matrix).items(), len(matrix)
    first = [min(loss for order, loss in table if order[0] == item) for item in range(n)]
    swap = [
        min(loss for order, loss in table if order.index(shown[k + 1]) < order.index(shown[k]))
        for k in range(n - 1)
    ]
    return [*first, *swap, min((loss for _, loss in table if loss), default=None)]


@pytest.mark.parametrize("swept", [0, 23])
def test_margins_are_those_of_brute_force(swept, monkeypatch):
    monkeypatch.setattr(tree, "ALWAYS_SWEPT", swept)
    for seed in range(80):
        matrix = random_matrix(seed).tolist()
        found, shown = analysed(matrix, counting=seed % 3)
        assert (listed(found), found.exact) == (true_margins(matrix, shown), True), seed


@pytest.mark.parametrize("kind", KINDS)
def test_margins_of_awkward_numbers_are_exact(kind):
    for seed in range(6):
        matrix = matrix_of(kind, seed)
        found, shown = analysed(matrix)
        assert found.exact
        for value, truth in zip(listed(found), true_margins(matrix, shown), strict=True):
            assert value == pytest.approx(float(truth), rel=1e-8, abs=0)


def test_margins_that_rounding_hides_are_lower_bounds():
    rng, marked = np.random.default_rng(0), 0
    for _ in range(6):
        values = rng.random((6, 6)) * 10.0 ** rng.integers(-9, 10, (6, 6))
        found, shown = analysed(values)
        marked += not found.exact
        matrix = [[Fraction(f"{value:.11e}") for value in row] for row in values]
        for value, truth in zip(listed(found), true_margins(matrix, shown), strict=True):
            assert value <= truth * (1 + 1e-8 * found.exact)
    assert marked


def test_too_little_work_gives_lower_bounds_and_enough_agrees_with_separate_solves():
    values = np.random.default_rng(0).integers(0, 30, (26, 26))
    (full, shown), net = analysed(values), np.ascontiguousarray(values - values.T)
    least = minimise(net, Budget.of(600)).cost
    for item in range(0, 26, 5):
        rest = np.delete(np.arange(26), item)
        below = minimise(np.ascontiguousarray(net[rest][:, rest]), Budget.of(600)).cost
        assert full.first[item] == net[:, item].clip(min=0).sum() + below - least
    assert full.exact
    for work in (0, 3e6, 2e7):
        hasty, same = analysed(values, most_work=work)
        assert (hasty.exact, same) == (False, shown)
        assert all(low <= high for low, high in zip(listed(hasty), listed(full), strict=True))


def test_next_best_among_astronomically_many_optima():
    assert analysed(np.ones((60, 60)))[0].next_best is None
    cycles = np.kron(np.eye(16), [[0, 5, 0], [0, 0, 5], [8, 0, 0]])
    found = analysed(cycles, counting=False)[0]
    assert (found.next_best, found.exact) == (3, True)


def test_fewer_reversals_than_needed_never_put_another_item_first():
    checked = 0
    for seed in range(12):
        wins = np.random.default_rng(seed).poisson(np.triu(np.full((4, 4), 3), 1) + 0.4)
        np.fill_diagonal(wins, 0)
        found, (leader, *others) = analysed(wins)
        needed = reversals_needed(min(found.first[item] for item in others))
        for games in combinations_with_replacement(np.argwhere(wins), min(max(needed - 1, 0), 3)):
            changed = wins.copy()
            for winner, loser in games:
                changed[winner, loser] -= 1
                changed[loser, winner] += 1
            if needed and changed.min() >= 0:
                table = objectives(changed.tolist())
                best = max(table.values())
                assert {order[0] for order in table if table[order] == best} == {leader}
                checked += len(games)
    assert checked > 50
    assert [reversals_needed(margin) for margin in (0, 1, 2, 3)] == [0, 1, 1, 2]
    assert reversals_needed(0.1 * 6, heaviest=0.1) == 3
