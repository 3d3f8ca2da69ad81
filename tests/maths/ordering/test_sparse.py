"""The route for sparse graphs: reductions, annealing and cycle bounds, against brute force."""

import numpy as np
import pytest

from rplib.maths import compiled
from rplib.maths.budget import Budget
from rplib.maths.components import strong_components
from rplib.maths.ordering import optimum, reductions, search
from rplib.maths.ordering.annealing import Annealer
from rplib.maths.ordering.arcs import Arcs
from rplib.maths.ordering.covering import Rows
from rplib.maths.ordering.cycles import Cycles
from rplib.maths.ordering.diving import Diver
from rplib.maths.ordering.experience import Experience
from rplib.maths.ordering.local_search import Incumbent
from rplib.maths.ordering.optimum import minimise
from rplib.maths.ordering.problem import Problem
from rplib.maths.ordering.reductions import reduce
from rplib.maths.ordering.relaxation import THOROUGH, Effort
from rplib.maths.ordering.work import Cores, Work, WorkBudget
from rplib.maths.solving import solve_problem
from tests.maths.subsets import least_cost_and_count

ENDLESS = Budget.of(None)


def least_cost(graph):
    return least_cost_and_count(graph.net())[0] if graph.size else 0


def random_graph(seed, n=None, degree=None, heaviest=None):
    """A ring, so that much lies on cycles, and some more arcs."""
    rng = np.random.default_rng(seed)
    n = n or rng.integers(3, 12)
    more = rng.integers(n, size=(2, int(n * (degree or rng.uniform(0, 1.6)))))
    tail, head = np.concatenate([more, [np.arange(n), np.roll(np.arange(n), 1)]], axis=1)
    values, names = np.zeros((n, n), np.int64), rng.permutation(n)
    heaviest = heaviest or [1, 2, 5, 10**12][seed % 4]
    values[names[tail], names[head]] = rng.integers(1, heaviest + 1, len(tail))
    return Arcs.of_net(values - values.T)


def graph_of(*arcs):
    tail, head, weight = np.array(arcs).T
    return Arcs.of(max(*tail, *head) + 1, tail, head, weight)


@pytest.mark.parametrize("passes", [1, 4])
@pytest.mark.parametrize("recorded", [False, True])
def test_reductions_keep_the_least_cost_and_lift_every_ranking(recorded, passes, monkeypatch):
    monkeypatch.setattr(reductions, "PASSES", passes)
    if passes == 1:
        monkeypatch.setattr(reductions, "_contract", reductions._contract.plain)
    rng, shrunk = np.random.default_rng(0), 0
    for graph in map(random_graph, range(300)):
        found = reduce(graph, ENDLESS, recorded)
        assert found.cost + least_cost(found.arcs) == least_cost(graph)
        order = rng.permutation(found.arcs.size)
        assert sorted(lifted := found.lift(order)) == list(range(graph.size))
        assert graph.cost(lifted) <= found.cost + found.arcs.cost(order)
        shrunk += 0 < found.arcs.size < graph.size
    assert shrunk > 10


def test_arcs_between_components_are_dropped():
    assert reduce(graph_of((0, 1, 3), (1, 2, 1), (0, 2, 1), (3, 2, 9)), ENDLESS).arcs.size == 0


def test_a_path_is_contracted_to_its_lightest_arc():
    ring = graph_of(*((k, (k + 1) % 9_000, 2 if k == 77 else 3 + k % 5) for k in range(9_000)))
    found = reduce(ring, ENDLESS, recorded=True)
    assert (found.cost, found.arcs.size) == (2, 0)
    assert ring.cost(found.lift(np.empty(0, np.int64))) == 2


def test_only_a_search_without_a_record_marks_arcs_as_firm():
    marked = [reduce(each, ENDLESS).arcs.size for each in map(random_graph, range(200))]
    plain = [reduce(each, ENDLESS, True).arcs.size for each in map(random_graph, range(200))]
    assert sum(marked) < sum(plain)


@pytest.mark.parametrize("route", ["matrix", "cycles", "annealing"])
def test_graphs_are_solved_as_by_brute_force(route, monkeypatch):
    monkeypatch.setattr(search, "is_sparse", lambda *_: route != "matrix")
    if route == "annealing":
        monkeypatch.setattr(search, "MOST_LOCAL", 0)
    for seed in range(60):
        graph = random_graph(seed, degree=1 + seed % 4)
        found = minimise(graph, ENDLESS)
        assert found.bound == found.cost == graph.cost(found.order) == least_cost(graph)


@pytest.fixture
def cutting_tree(monkeypatch):
    """Makes small graphs branch with cuts, and leaves the tree to find the optimum."""
    monkeypatch.setattr(search, "is_sparse", lambda *_: True)
    monkeypatch.setattr(search, "CUT_GAP", -1)
    monkeypatch.setattr(search, "CUTTING", Effort(1, 1, 1, 1))
    monkeypatch.setattr(search, "THOROUGH", Effort(1, 1, 1, 2))
    monkeypatch.setattr(search.Search, "_seek_better", lambda *_: None)
    monkeypatch.setattr(search.Search, "_dive_from", lambda *_: None)
    monkeypatch.setattr(Incumbent, "search_from", lambda *_, **__: None)


@pytest.mark.usefixtures("cutting_tree")
def test_a_tree_that_shares_its_rows_proves_the_optimum_with_any_number_of_threads():
    for seed in range(8):
        graph = random_graph(seed, 15, 12, 3)
        alone, threaded = (minimise(graph, ENDLESS, jobs=jobs) for jobs in (1, 2))
        assert alone.bound == alone.cost == graph.cost(alone.order) == least_cost(graph)
        assert (threaded.order.tolist(), threaded.work) == (alone.order.tolist(), alone.work)


@pytest.mark.usefixtures("cutting_tree")
def test_no_ranking_violates_a_pooled_row():
    graph, rng = random_graph(0, 45, 12, 2), np.random.default_rng(0)
    tree = search.Search(graph, None, np.arange(45), WorkBudget.within(ENDLESS, 3e8))
    for _ in range(3):
        tree.take_turn(WorkBudget.within(ENDLESS, np.inf), Cores())
    experience = tree.root._experience
    nothing = np.zeros(len(graph.weight))
    least = experience.recall(nothing, nothing, Work())[2]
    assert (least == 1).sum() > 100 and (least > 1).any()  # Cycles, and cuts.
    for order in [tree.best.order, *(rng.permutation(45) for _ in range(30))]:
        backward = graph.backward(order)
        assert len(experience.recall(backward * 1.0, backward, Work())[2]) == 0


def test_a_pooled_cycle_with_a_reversed_arc_is_recalled_only_where_that_arc_is_fixed_so():
    experience, one = Experience(3), np.ones(1, np.int64)
    row = Rows(np.array([0, 3]), np.array([0, 1, 3 + 2], np.uint32), one, np.ones(1), 0 * one)
    experience.learn([], [row], Work())
    for pin, recalled in (([0, 0, 1], 1), ([0, 0, 0], 0), ([0, 0, -1], 0)):
        assert len(experience.recall(np.array([0.0, 0, 1]), np.array(pin), Work())[2]) == recalled


def test_runs_of_dives_reach_an_optimum_that_rounding_misses():
    graph = random_graph(3, 90, 5, 1)
    least, lp = minimise(graph, ENDLESS).cost, Cycles(graph, graph.by_net_weight())
    lp.tighten(least, ENDLESS, THOROUGH)
    diver = Diver(lp)
    costs = [graph.cost(diver.dive([lp], ENDLESS)) for _ in range(30)]
    assert min(costs) == least < graph.cost(lp.ranking())


def test_many_components_are_solved_one_after_another(monkeypatch):
    monkeypatch.setattr(optimum, "MOST_AT_ONCE", 3)
    parts = [random_graph(seed, 9, 4, 3) for seed in range(12)]
    arcs = [(each.tail + 9 * k, each.head + 9 * k, each.weight) for k, each in enumerate(parts)]
    links = (np.arange(99), np.arange(99) + 9, np.ones(99, int))
    graph = Arcs.of(108, *map(np.concatenate, zip(*arcs, links, strict=True)))
    found = minimise(graph, ENDLESS)
    assert found.bound == found.cost == graph.cost(found.order) == sum(map(least_cost, parts))
    hurried = minimise(graph, Budget.of(0))
    assert hurried.bound < found.cost <= hurried.cost == graph.cost(hurried.order)


def test_plain_python_makes_the_same_search_as_compiled_code(monkeypatch):
    """Tiny calls may run either way, so a card must not depend on which."""
    monkeypatch.setattr(search, "CUT_GAP", 0)
    nets = [random_graph(seed, 17 + 3 * seed, 1.2, 3).net() for seed in range(3)]
    nets += [random_graph(seed, 9, 6, 5).net() for seed in range(2)]
    graph = random_graph(0, 25, 5, 1)

    def searches():
        found = [minimise(net, ENDLESS) for net in nets]
        lp = Cycles(graph, graph.by_net_weight())
        lp.tighten(10**6, ENDLESS, THOROUGH, 8)
        return [(each.order.tolist(), each.work) for each in found], lp.rows.y.tolist()

    monkeypatch.setattr(compiled, "MOST_PLAIN", 0)
    expected = searches()
    monkeypatch.setattr(compiled.Kernel, "__call__", compiled.Kernel._interpreted)
    assert searches() == expected


def test_annealing_reaches_small_optima():
    for seed in range(12):
        graph = random_graph(seed, 11, 3)
        best = Annealer(graph, np.arange(11))
        for _ in range(5):
            best.evolve(WorkBudget.within(ENDLESS, 1e6), Cores(), lambda: None)
        assert best.cost == graph.cost(best.order) == least_cost(graph)


def test_the_rows_of_a_bound_are_cycles_of_the_graph():
    graph = random_graph(0, 300, 2, 3)
    lp = Cycles(graph, graph.by_net_weight())
    lp.tighten(10**6, ENDLESS, THOROUGH, 10)
    held, net = lp._multipliers(), graph.net()
    for cycle in np.split(held.items, held.lengths.cumsum()[:-1]):
        assert len(set(cycle)) == len(cycle) and (net[cycle, np.roll(cycle, -1)] > 0).all()
    assert lp.bound > 0.6 * minimise(graph, ENDLESS, most_work=3e7).cost


def test_a_large_search_keeps_its_start_and_reports_true_costs():
    graph, orders, states = random_graph(1, 3_000, 2, 1), [], []
    assert np.bincount(strong_components(graph.size, graph.tail, graph.head)).max() > 2_000
    good = minimise(graph, ENDLESS, most_work=2e8)
    found = minimise(
        graph,
        ENDLESS,
        good.order,
        most_work=1e7,
        on_progress=lambda *now: states.append(now),
        on_ranking=orders.append,
    )
    assert 0 < good.bound < found.cost <= good.cost == graph.cost(good.order)
    assert graph.cost(orders[-1]) <= states[-1][0] <= good.cost


@pytest.mark.parametrize("kind", ["whole", "thirds", "signed", "noisy", "vast"])
def test_a_sparse_problem_is_the_dense_one(kind):
    for seed in range(12):
        rng = np.random.default_rng(seed)
        values = rng.integers(1, 9, (12, 12)) * (rng.random((12, 12)) < 0.3) * (1 - np.eye(12))
        values *= {
            "whole": 1,
            "thirds": 1 / 3,
            "signed": rng.choice([-0.5, 1], (12, 12)),
            "noisy": rng.random((12, 12)) ** 9,
            "vast": 10.0 ** rng.integers(-20, 20, (12, 12)),
        }[kind]
        dense = solve_problem(Problem.lop(values), ENDLESS)
        problem = Problem.sparse_lop(12, *np.nonzero(values), values[values != 0])
        sparse = solve_problem(problem, Budget.of(60))
        assert sparse.proved and dense.problem.loss(sparse.order, dense.order) == 0
        assert sparse.objective == sparse.bound == dense.objective
        other = rng.permutation(12)
        assert problem.loss(other, dense.order) == dense.problem.loss(other, dense.order)
