from itertools import permutations

import numpy as np
import pytest

from rplib.maths.budget import Budget
from rplib.maths.dominance import isi
from rplib.maths.dominance.isi import all_isi_orders, isi_order
from rplib.maths.dominance.measures import dominance
from rplib.maths.optimal_set import search
from rplib.maths.optimal_set.counted import rank_ranges
from rplib.maths.ordering.layers import TooLarge

PLACES = {n: np.array(list(permutations(range(n))), np.int8) for n in range(1, 9)}


def relation_of(seed):
    """Sparse or dense, with some animals that are copies of others."""
    random = np.random.default_rng(seed)
    n = random.integers(1, 9)
    wins = random.poisson(random.choice([0.2, 0.5, 1, 3]), (n, n))
    animals = np.where(random.random(n) < 0.15, random.integers(n, size=n), np.arange(n))
    return dominance(wins[animals][:, animals])


def brute_force(relation):
    """I, SI, and the places of the animals in each order that has both."""
    places = PLACES[len(relation)]
    winners, losers = np.nonzero(relation > 0)
    distances = (places[:, winners] - places[:, losers]).clip(min=0)
    key = 1000 * (distances > 0).sum(axis=1) + distances.sum(axis=1)
    return *divmod(key.min(), 1000), places[key == key.min()]


def solved(relation, seed=0):
    return isi_order(relation, Budget.of(None), np.random.default_rng(seed))


@pytest.mark.parametrize("route", ["subsets", "solver", "upward"])
def test_values_counts_and_ranges_are_those_of_brute_force(route, monkeypatch):
    if route != "subsets":
        monkeypatch.setattr(isi, "MOST_FOR_SUBSETS", 0)
    if route == "upward":
        sweep = search._Search._sweep_one_way

        def upward(self, *arguments):
            self.upward = True
            return sweep(self, *arguments, True)

        monkeypatch.setattr(search._Search, "_sweep", upward)
    for seed in range(120):
        relation = relation_of(seed)
        fewest, weakest, places = brute_force(relation)
        best = solved(relation)
        assert (best.inconsistencies, best.strength, best.proved) == (fewest, weakest, True)
        tied = all_isi_orders(relation, best, Budget.of(None))
        assert tied.total == len(places)
        assert np.array_equal(rank_ranges(tied), [places.min(axis=0) + 1, places.max(axis=0) + 1])
        assert np.allclose(tied.xstar, (places[:, :, None] < places[:, None]).mean(axis=0))


def test_bounds_hold_where_the_graph_does_not_fit(monkeypatch):
    def too_large(*_, **__):
        raise TooLarge

    monkeypatch.setattr(isi, "MOST_FOR_SUBSETS", 0)
    monkeypatch.setattr(isi, "all_optima", too_large)
    unproved = 0
    for seed in range(80):
        relation = relation_of(seed)
        fewest, weakest, _ = brute_force(relation)
        best = solved(relation)
        assert best.inconsistencies_bound == best.inconsistencies == fewest
        assert 2 * fewest <= best.strength_bound <= weakest == best.strength
        unproved += not best.proved
    assert unproved


def test_without_time_a_large_hierarchy_gets_an_order_and_no_claim():
    relation = dominance(np.random.default_rng(0).poisson(1, (60, 60)))
    best = isi_order(relation, Budget.of(0), np.random.default_rng(0))
    assert sorted(best.order) == list(range(60))
    assert not best.proved
    assert best.strength_bound < best.strength


def test_the_two_exact_routes_agree_beyond_brute_force(monkeypatch):
    random = np.random.default_rng(0)
    relations = [dominance(random.poisson(0.7, (n, n))) for n in range(12, 21)]
    by_subsets = [solved(relation) for relation in relations]
    monkeypatch.setattr(isi, "MOST_FOR_SUBSETS", 0)
    for relation, expected in zip(relations, by_subsets, strict=True):
        best = solved(relation)
        assert (best.inconsistencies, best.strength) == (
            expected.inconsistencies,
            expected.strength,
        )


def test_ties_fall_evenly():
    cycle = dominance(np.roll(np.eye(5), 1, axis=1))
    firsts = np.bincount([solved(cycle, seed).order[0] for seed in range(500)])
    assert firsts.min() > 70


def test_annealing_in_short_calls_gives_the_same_order(monkeypatch):
    relation = dominance(np.random.default_rng(0).poisson(1, (30, 30)))

    def annealed():
        budget = isi.WorkBudget.within(Budget.of(None), 1)
        return isi._annealed(relation, np.arange(30), budget, np.random.default_rng(1)).tolist()

    whole = annealed()
    monkeypatch.setattr(isi, "MOST_PLACES", 1)
    assert annealed() == whole
