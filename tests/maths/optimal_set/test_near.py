from collections import Counter

import numpy as np
import pytest

from rplib.maths.budget import Budget
from rplib.maths.optimal_set import near, search
from rplib.maths.optimal_set.near import near_optimal
from rplib.maths.ordering import tree
from rplib.maths.ordering.layers import TooLarge
from rplib.maths.ordering.problem import Problem
from rplib.maths.solving import solve_problem
from tests.maths.brute_force import losses, random_matrix
from tests.maths.optimal_set.test_search import net_with_a_gap
from tests.maths.test_solving import KINDS, matrix_of


def near_set(values, within):
    budget = Budget.of(600)
    return near_optimal(solve_problem(Problem.lop(np.array(values, float)), budget), within, budget)


def ranks(orders):
    places = np.argsort(list(orders), axis=1) + 1
    return places.min(axis=0), places.max(axis=0)


def assert_right_or_marked(found, truth):
    best, worst = ranks(truth)
    if found.exact:
        assert sorted(map(tuple, found.rankings)) == sorted(truth)
        assert found.count == len(truth)
        assert (found.best_ranks == best).all() and (found.worst_ranks == worst).all()
    else:
        assert 1 <= found.count <= len(truth)
        assert (found.best_ranks >= best).all() and (found.worst_ranks <= worst).all()


def test_near_optimal_rankings_are_those_of_brute_force():
    for seed in range(60):
        matrix = random_matrix(seed).tolist()
        table = losses(matrix)
        for within in (0, 1, 2.5, 12, 1e30):
            found = near_set(matrix, within)
            truth = {order for order, loss in table.items() if loss <= within}
            assert found.exact
            assert_right_or_marked(found, truth)
            assert all(
                (np.array(order) in found) == (order in truth) for order in list(table)[::50]
            )


@pytest.mark.parametrize("kind", KINDS)
def test_awkward_numbers_are_counted_right_or_marked(kind):
    for seed in range(4):
        matrix = matrix_of(kind, seed)
        table = losses(matrix)
        for within in (0, 0.77, *sorted(set(table.values()))[1:3]):
            found = near_set(matrix, float(within))
            assert found.within == pytest.approx(within, rel=2e-12, abs=0)
            truth = {order for order, loss in table.items() if loss <= found.within}
            assert found.exact or (within and found.solved.problem.error)
            assert_right_or_marked(found, truth)


def test_branching_changes_no_count(monkeypatch):
    matrices = [net_with_a_gap(seed).clip(min=0) for seed in range(8)]
    counts = [near_set(matrix, 2).count for matrix in matrices]
    monkeypatch.setattr(tree, "ALWAYS_SWEPT", 0)
    monkeypatch.setattr(search, "TRIAL_STATES", 400)
    monkeypatch.setattr(search._Search, "most_states", 400)
    assert [near_set(matrix, 2).count for matrix in matrices] == counts


def test_samples_are_uniform():
    found = near_set(np.diag([2, 1, 0, 1], 1), 1)
    drawn = Counter(map(tuple, found.rankings.sample(400 * found.count, np.random.default_rng(0))))
    assert set(drawn) == set(map(tuple, found.rankings))
    assert 320 < min(drawn.values()) <= max(drawn.values()) < 480


@pytest.mark.parametrize("most_steps", [-1, 0, 4])
def test_a_set_that_does_not_fit_gets_lower_bounds(most_steps, monkeypatch):
    def limited(function, steps):
        def call(*arguments):
            if steps(arguments) > most_steps:
                raise TooLarge
            return function(*arguments)

        return call

    monkeypatch.setattr(near, "rounded_within", limited(near.rounded_within, lambda each: each[1]))
    monkeypatch.setattr(near, "counted", limited(near.counted, lambda _: 0))
    marked = 0
    for seed in range(20):
        matrix = random_matrix(seed).tolist()
        found = near_set(matrix, 9)
        marked += not found.exact
        assert_right_or_marked(
            found, {order for order, loss in losses(matrix).items() if loss <= 9}
        )
    assert marked > 5
