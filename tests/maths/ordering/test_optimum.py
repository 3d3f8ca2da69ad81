"""Each route to a proof, against a plain dynamic programme over all subsets."""

import threading
from itertools import pairwise

import numpy as np
import pytest

from rplib.maths.budget import Budget
from rplib.maths.ordering import local_search, optimum, search, tree
from rplib.maths.ordering.arcs import Arcs
from rplib.maths.ordering.cycles import Cycles
from rplib.maths.ordering.hillside import hillside_costs
from rplib.maths.ordering.ladders import Ladders
from rplib.maths.ordering.layers import first_path
from rplib.maths.ordering.local_search import cost
from rplib.maths.ordering.memetic import evolve
from rplib.maths.ordering.prefixes import sweep
from rplib.maths.ordering.relaxation import CUTTING, Effort
from rplib.maths.ordering.subsets import best_order
from rplib.maths.ordering.tree import Frontier
from rplib.maths.ordering.triangles import Triangles
from rplib.maths.ordering.work import Cores, WorkBudget
from tests.maths.subsets import least_cost_and_count


def least_cost(net):
    return least_cost_and_count(net)[0]


def random_net(seed):
    rng = np.random.default_rng(seed)
    n = rng.integers(8, 15)
    values = rng.integers(0, [2, 100, 10**12][seed % 3], (n, n))
    values *= rng.random((n, n)) < rng.uniform(0.3, 1.3)
    return values - values.T


def gapped_net(seed, n=11):
    """Near a Paley tournament, so that triangles alone leave a gap."""
    squares = [k * k % n for k in range(1, n)]
    values = 200 * np.isin(np.subtract.outer(range(n), range(n)) % n, squares)
    values += np.random.default_rng(seed).integers(0, 100, (n, n))
    return values - values.T


def hard_net(n):
    values = np.random.default_rng(1).integers(0, 100, (n, n))
    return values - values.T


@pytest.mark.parametrize("relaxation", [Triangles, Cycles])
@pytest.mark.parametrize("sweeps", [True, False])
@pytest.mark.parametrize("most_nodes", [np.inf, 10**6])
def test_the_tree_finds_the_optimum_without_local_search(
    relaxation, sweeps, most_nodes, monkeypatch
):
    monkeypatch.setattr(local_search.Incumbent, "search_from", lambda *_, **__: None)
    monkeypatch.setattr(search, "evolve", lambda *_: None)
    monkeypatch.setattr(search, "is_sparse", lambda *_: relaxation is Cycles)
    if not sweeps:
        monkeypatch.setattr(tree, "ALWAYS_SWEPT", 0)
        monkeypatch.setattr(search.Search, "most_states", 0)
    for net in [*map(random_net, range(9)), *map(gapped_net, range(3))]:
        found = optimum.minimise(net, Budget.of(600), most_nodes=most_nodes)
        assert found.bound == found.cost == cost(net, found.order) == least_cost(net)


def test_a_sweep_with_ladders_goes_by_cost_and_not_by_slack():
    for net in map(gapped_net, range(8)):
        lp, least = Triangles(net, np.zeros(net.shape, bool), np.arange(len(net))), least_cost(net)
        lp.cutting = True
        lp.tighten(least, Budget.of(None), CUTTING)
        assert lp.whole_ladder_y.any()
        assert cost(net, first_path(sweep(lp, least + 300, Budget.of(None)))) == least
        assert sweep(lp, least - 1, Budget.of(None)) == []


def test_ladders_hold_for_every_ranking_and_raise_the_bound():
    net, rng = hard_net(30), np.random.default_rng(0)
    lp = Triangles(net, np.zeros(net.shape, bool), np.arange(30))
    lp.tighten(10**6, Budget.of(None), Effort(100, 0, 6), rounds=100)
    without, lp.cutting = lp.bound, True
    lp.tighten(10**6, Budget.of(None), Effort(100, 0, 2), rounds=40)
    assert without + 20 < lp.bound <= optimum.minimise(net, Budget.of(None)).cost
    items = rng.permuted(np.tile(np.arange(30), (200, 14, 1)), axis=2)[..., :3]
    nonsense = (items @ [2**20, 2**10, 1]).astype(np.int32)
    for ladders in (lp.ladders, Ladders(nonsense, np.zeros(200), 30)):
        start, pairs, signs, least = ladders.rows
        for place in [lp.ranking().argsort(), *(rng.permutation(30) for _ in range(200))]:
            x = (place[:, None] > place).ravel()
            assert (np.add.reduceat(signs * x[pairs], start[:-1], dtype=int) >= least).all()


@pytest.mark.parametrize("memory", [4e9, 5e6])
def test_any_number_of_threads_makes_the_same_search(memory, monkeypatch):
    monkeypatch.setattr(tree, "ALWAYS_SWEPT", 0)
    batches, take = [], Frontier.take
    monkeypatch.setattr(Frontier, "take", lambda self: batches.append(len(self)) or take(self))
    one, three = (
        optimum.minimise(gapped_net(0, 19), Budget.of(None, memory), jobs=n) for n in (1, 3)
    )
    assert one.proved and (one.order == three.order).all() and one.work == three.work
    assert max(batches) > 4


def test_one_job_starts_no_thread(monkeypatch):
    monkeypatch.delattr(threading.Thread, "start")
    assert optimum.minimise(hard_net(30), Budget.of(None)).proved


def test_work_stops_a_search_and_more_of_it_raises_the_bound():
    limits = (1e6, 1e8, 2e8, 5e8)
    found = [optimum.minimise(hard_net(48), Budget.of(None), most_work=most) for most in limits]
    assert all(less.bound < more.bound < more.cost for less, more in pairwise(found))
    assert all(most <= each.work < 2 * most + 5e6 for most, each in zip(limits, found, strict=True))


def test_progress_is_told_each_better_ranking():
    net, orders, states = hard_net(48), [], []
    found = optimum.minimise(
        net,
        Budget.of(None),
        most_work=1e8,
        on_progress=lambda *now: states.append(now),
        on_ranking=orders.append,
    )
    assert [cost(net, order) for order in orders] == sorted(
        {now[0] for now in states}, reverse=True
    )
    assert [now[1] for now in states] == sorted(now[1] for now in states)
    assert states[-1][1] <= found.bound


@pytest.mark.parametrize("relaxation", [Triangles, Cycles])
def test_any_multipliers_give_a_valid_bound(relaxation):
    rng = np.random.default_rng(0)
    for seed in range(15):
        net = random_net(seed)
        least = least_cost(net)
        order, above = rng.permutation(len(net)), np.zeros(net.shape, bool)
        lp = (
            Cycles(Arcs.of_net(net), order)
            if relaxation is Cycles
            else Triangles(net, above, order)
        )
        for _ in range(60):
            lp._advance(20)
        lp._measure()
        assert 0.8 * least * lp.scale <= lp.scaled_bound <= least * lp.scale
        for size in (0.1, 10, 1e30):
            y = lp.rows.y if relaxation is Cycles else lp.y
            y *= 1 + size * rng.random(len(y))
            lp._measure()
            assert lp.scaled_bound <= least * lp.scale


def test_the_memetic_search_reaches_small_optima():
    for seed in range(6):
        net = random_net(seed)
        best = local_search.Incumbent(net, np.zeros(net.shape, bool), np.arange(len(net)))
        best.work = (budget := WorkBudget.within(Budget.of(None), 3e6)).work
        evolve(best, budget, Cores(), lambda: None)
        assert best.cost == cost(net, best.order) == least_cost(net)


def test_the_programme_over_subsets_finds_the_optimum():
    for seed in range(24):
        net = random_net(seed)[: 1 + seed % 12, : 1 + seed % 12].copy()
        order = best_order(net)
        assert sorted(order) == list(range(len(net))) and cost(net, order) == least_cost(net)


def test_hillside_costs_follow_the_definition():
    d = np.random.default_rng(0).integers(-3, 4, (70, 70))
    expected = (d[:, None] < d[None]).sum(axis=2) + (d.T[:, None] > d.T[None]).sum(axis=2)
    assert np.array_equal(hillside_costs(d), expected)


@pytest.mark.parametrize("items", [1, 2, 7, 32, 45])
def test_local_search_surveys_alike_with_and_without_a_compiler(items):
    random = np.random.default_rng(items)
    wins = random.integers(0, 3, (items, items))
    net, order = local_search.coarse(wins - wins.T), random.permutation(items).astype(np.uint32)
    looped, at_once = np.zeros((2, 5, net.shape[1]), np.int32)
    local_search._survey(net, order, looped)
    local_search._survey_in_numpy(net, order, at_once)
    assert (looped[1:] == at_once[1:]).all()
