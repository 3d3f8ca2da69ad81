"""Every measure of a card, against a list of all the rankings of a small matrix."""

import itertools
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest
from scipy.stats import chisquare

from rplib.cards.schema import violations
from rplib.data import Matrix
from rplib.maths.optimal_set import complete, counted, search
from rplib.maths.ordering import tree
from rplib.maths.ordering.search import Search
from rplib.methods import Settings, run
from rplib.methods.ordering.audit import audit


def random_matrix(seed):
    """Integers, and the power of ten that makes them the matrix."""
    rng = np.random.default_rng(seed)
    n = rng.integers(2, 9 if seed % 4 == 0 else 8)
    kind = seed % 6
    low, high = [(0, 2), (0, 4), (-3, 4), (0, 3), (0, 2), (0, 1000)][kind]
    values = rng.integers(low, high, (n, n)) * (rng.random((n, n)) < rng.uniform(0.2, 1.1))
    if kind == 3:
        twins = rng.integers(n, size=n)
        values = values[twins][:, twins]
    if kind == 4:
        upper = np.triu(rng.integers(0, 2, (n, n)), 1)
        values = upper + np.tril(1 - upper.T, -1)
    if seed % 5 == 0:
        group = rng.integers(3, size=n)
        values = values * (group[:, None] == group)
    values[0, 1] += not values[0, 1]
    return values, rng.integers(0, 3)


def as_matrix(values):
    return Matrix(tuple(str(index) for index in range(len(values))), values)


class BruteForce:
    def __init__(self, method, values):
        off = values - np.diag(np.diag(values))
        self.items = np.flatnonzero(off.any(axis=0) | off.any(axis=1))
        d = values[self.items][:, self.items]
        n = self.n = len(d)
        if method == "hillside":
            d = np.array(
                [
                    [(d[i] < d[j]).sum() + (d[:, i] > d[:, j]).sum() for j in range(n)]
                    for i in range(n)
                ]
            )
        orders = np.array(list(itertools.permutations(range(n))))
        places = orders.argsort(axis=1)
        above = places[:, :, None] < places[:, None, :]
        objectives = (above * d).sum(axis=(1, 2))
        self.objective = objectives.max() if method == "lop" else objectives.min()
        best = objectives == self.objective
        self.orders, self.places, self.above = orders[best], places[best], above[best]
        self.count, self.times = len(self.orders), self.above.sum(axis=0)
        self.fractional = (self.times > 0) & (self.times.T > 0)
        net = (d - d.T if method == "lop" else d.T - d).clip(min=0)
        self.linearity = (net * self.above[0]).sum() / net.sum() if net.any() else None

    def beta(self):
        order = np.argsort(-self.times.sum(axis=1), kind="stable")
        cells = [(i, j) for i in range(self.n) for j in range(self.n)]
        weight = {(i, j): Fraction(abs(j - i), i + 1) for i, j in cells}
        raw = sum(weight[i, j] for i, j in cells if self.fractional[order[i], order[j]])
        normalized = raw / sum(weight.values())
        value = normalized / max(1, int(self.fractional.sum()))
        return {"raw": float(raw), "normalized": float(normalized), "value": float(value)}

    def distances(self):
        flat = self.above.reshape(self.count, -1).astype(np.float32)
        return flat @ (1 - flat).T


@pytest.fixture(params=["as shipped", "branching", "upward", "no plain graph"])
def route(request, monkeypatch):
    """Small matrices take the routes that only large ones would."""
    if request.param == "branching":
        monkeypatch.setattr(tree, "ALWAYS_SWEPT", 0)
        monkeypatch.setattr(Search, "most_states", 0)
        monkeypatch.setattr(search, "TRIAL_STATES", 0)
        monkeypatch.setattr(search._Search, "most_states", 0)
        monkeypatch.setattr(search, "CLOSED_GAP", -1)
    if request.param == "upward":
        sweep = search.sweep

        def upward_only(node, cost, budget, most_states, linked, upward, within):
            if linked is not None and not upward:
                raise search.TooLarge
            return sweep(node, cost, budget, most_states, linked, upward, within)

        monkeypatch.setattr(search, "sweep", upward_only)
    if request.param == "no plain graph":
        monkeypatch.setattr(complete, "MOST_PLAIN_EDGES", 0)
        monkeypatch.setattr(counted, "MOST_JOINT_SETS", 0)
    return request.param


@pytest.mark.parametrize("method", ["lop", "hillside"])
def test_every_measure(method, route):
    for seed in range(24 if route == "branching" else 120):
        values, decimals = random_matrix(seed)
        truth = BruteForce(method, values)
        if route == "branching" and truth.count > 100:
            continue
        matrix = as_matrix(values / 10**decimals)
        result = run(method, matrix, Settings(margins=route == "as shipped"))
        assert not violations(result.card.to_json())
        assert not audit(result.card, matrix)
        assert result.items == [str(item) for item in truth.items]
        assert result.status == "optimal"
        assert result.objective == truth.objective / (10**decimals if method == "lop" else 1)
        assert result.linearity.value == pytest.approx(truth.linearity)
        assert result.beta == pytest.approx(truth.beta())
        check_set(result, truth)
        check_extremes(result.optimal_set, truth, route)


def check_set(result, truth):
    found = result.optimal_set
    assert (found.count, found.exact) == (str(truth.count), True)
    assert found.fractional_pairs == truth.fractional.sum() // 2 == len(found.xstar)
    assert result.rankings.xstar == pytest.approx(truth.times / truth.count)
    assert all(
        share == pytest.approx(truth.times[i, j] / truth.count) for i, j, share in found.xstar
    )
    for ranks, places in zip(found.ranks, truth.places.T, strict=True):
        assert (ranks["best"], ranks["worst"]) == (places.min() + 1, places.max() + 1)
        assert ranks["mean"] == pytest.approx(places.mean() + 1)
        shares = np.bincount(places)[places.min() :] / truth.count
        assert ranks["shares"] == pytest.approx(shares, rel=1e-5)
    tops = [{frozenset(order[:k]) for order in truth.orders.tolist()} for k in range(truth.n)]
    assert found.tiers == [k for k in range(1, truth.n) if len(tops[k]) == 1]
    named = [[result.items[item] for item in order] for order in truth.orders]
    assert sorted(result.rankings) == sorted(named)
    assert all(ranking in named for ranking in result.rankings.sample(5, seed=1))
    assert (named[0][::-1] in result.rankings) == (named[0][::-1] in named)
    assert named[-1] in result.rankings and named[0][1:] not in result.rankings


def check_extremes(found, truth, route):
    to_centroid = (truth.above * truth.times.T).sum(axis=(1, 2))
    assert found.centroid.exact
    for end, index in (("nearest", to_centroid.argmin()), ("farthest", to_centroid.argmax())):
        assert found.centroid[end].ranking == truth.orders[index].tolist()
        assert found.centroid[end].distance == pytest.approx(to_centroid[index] / truth.count)
    if truth.count > 3000:
        return
    distances = truth.distances()
    assert (found.closest is None) == (truth.count == 1)
    assert found.farthest.exact or route == "no plain graph"
    assert found.farthest.distance == distances.max() or not found.farthest.exact
    if truth.count > 1:
        assert found.closest.exact or route == "no plain graph"
        assert found.closest.distance == distances[distances > 0].min() or not found.closest.exact


@pytest.mark.parametrize("route", ["as shipped", "upward", "no plain graph"], indirect=True)
def test_samples_are_uniform(route):
    tested = 0
    for seed in range(60):
        rankings = run("lop", as_matrix(random_matrix(seed)[0])).rankings
        if 2 < rankings.count < 200:
            drawn = Counter(map(tuple, rankings.sample(40 * rankings.count, seed=seed)))
            assert len(drawn) == rankings.count
            assert chisquare(list(drawn.values())).pvalue > 1e-4
            tested += 1
    assert tested > 15


@pytest.mark.parametrize("seed", range(12))
def test_invariants_beyond_brute_force(seed):
    rng = np.random.default_rng(seed)
    n = 26
    values = rng.integers(1, 3, (n, n)) * (rng.random((n, n)) < rng.uniform(0.08, 0.5))
    result = run("lop", as_matrix(values))
    order = rng.permutation(n)
    for changed in (values[order][:, order], values * 7, values * 0.001):
        again = run("lop", as_matrix(changed)).optimal_set
        assert again.count == result.optimal_set.count
        assert again.fractional_pairs == result.optimal_set.fractional_pairs
    transposed = run("lop", as_matrix(values.T))
    assert transposed.rankings.count == result.rankings.count
    assert transposed.rankings.xstar == pytest.approx(result.rankings.xstar.T)
    assert all(ranking[::-1] in transposed.rankings for ranking in result.rankings.sample(9, 0))
    assert (
        run("lop", as_matrix(values), Settings(start=result.ranking[::-1])).ranking
        == result.ranking
    )
