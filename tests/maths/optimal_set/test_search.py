import numpy as np
import pytest

from rplib.maths.budget import Budget
from rplib.maths.optimal_set import search
from rplib.maths.optimal_set.counted import counted
from rplib.maths.ordering import tree
from rplib.maths.ordering.optimum import minimise
from tests.maths.subsets import least_cost_and_count


def net_with_a_gap(seed):
    """A circular tournament, whose relaxation is weak, with arcs lost and some items doubled."""
    rng = np.random.default_rng(seed)
    size = rng.choice([11, 13])
    steps = np.zeros(size, int)
    steps[1 : size // 2 + 1] = rng.choice([-1, 1], size // 2)
    values = steps[np.subtract.outer(range(size), range(size))]
    values = values * (rng.random((size, size)) < rng.uniform(0.6, 1.1))
    items = np.r_[:size, rng.integers(size, size=2)]
    return np.ascontiguousarray((values - values.T)[items][:, items])


@pytest.mark.parametrize("cut_gap", [0, np.inf])
@pytest.mark.parametrize("most_states", [40, 400, 10**5])
def test_united_branches_count_each_ranking_once(most_states, cut_gap, monkeypatch):
    monkeypatch.setattr(search, "CUT_GAP", cut_gap)
    monkeypatch.setattr(tree, "ALWAYS_SWEPT", 0)
    monkeypatch.setattr(search, "TRIAL_STATES", most_states)
    monkeypatch.setattr(search._Search, "most_states", most_states)
    for seed in range(25):
        net, budget = net_with_a_gap(seed), Budget.of(600)
        optimum = minimise(net, budget)
        assert (optimum.cost, counted(net, optimum.order, budget).total) == least_cost_and_count(
            net
        )
