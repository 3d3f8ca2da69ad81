"""Margins, near-optimal rankings and rankability, from the public functions, by brute force."""

import math
from itertools import combinations

import numpy as np
import pandas as pd
import pytest

import rplib
from tests.maths.brute_force import losses, random_matrix
from tests.maths.test_margins import true_margins


def gains(method, values, result):
    """The matrix whose sum the method maximises, on the ranked items."""
    kept = [int(name) - 1 for name in result.items]
    d = values[np.ix_(kept, kept)]
    if method == "lop":
        return d.tolist()
    return (-(d[:, None] < d).sum(axis=2) - (d.T[:, None] > d.T).sum(axis=2)).tolist()


@pytest.mark.parametrize("method", ["lop", "hillside"])
def test_margins_and_near_optimal_rankings(method):
    for seed in range(1, 30):
        values = random_matrix(seed)
        result = rplib.solve(values / 3, method, within=2 / 3 if method == "lop" else 2)
        if not result.items:
            continue
        matrix, margins = gains(method, values, result), result.margins
        shown = [result.items.index(name) for name in result.ranking]
        found = [*map(margins.first.get, result.items), *margins.swap, margins.next_best]
        unit = 1 / 3 if method == "lop" else 1
        assert margins.exact
        assert found == pytest.approx(
            [loss and loss * unit for loss in true_margins(matrix, shown)]
        )

        named = {
            tuple(result.items[item] for item in order): loss <= 2
            for order, loss in losses(matrix).items()
        }
        near, rankings = [order for order in named if named[order]], result.near_optimal_rankings
        assert (result.near_optimal.count, result.near_optimal.exact) == (str(len(near)), True)
        assert sorted(map(tuple, rankings)) == sorted(near)
        assert all(named[tuple(order)] for order in rankings.sample(5, seed=0))
        assert all((order in rankings) == named[order] for order in list(named)[::40])
        for name, span in result.near_optimal.ranks.items():
            places = [order.index(name) + 1 for order in near]
            assert list(span) == [min(places), max(places)]


def test_the_leader_survives_fewer_reversals_than_the_card_says():
    teams, tried = np.array(["Ash", "Birch", "Cedar", "Elm"]), 0
    for seed in range(8):
        rng = np.random.default_rng(seed)
        games = np.sort([rng.choice(4, 2, replace=False) for _ in range(26)])
        games = np.where(rng.random((26, 1)) < 0.12, games[:, ::-1], games)
        weights = rng.choice([0.5, 1.5], 26) if seed % 2 else np.ones(26)
        table = pd.DataFrame(teams[games], columns=["winner", "loser"]).assign(weight=weights)
        result = rplib.lop(table, resamples=0)
        if result.margins.reversals is None:
            continue
        for reversed_games in combinations(range(26), min(result.margins.reversals - 1, 2)):
            changed, wins = games.copy(), np.zeros((4, 4))
            changed[list(reversed_games)] = games[list(reversed_games), ::-1]
            np.add.at(wins, tuple(changed.T), weights)
            leaders = {order[0] for order, loss in losses(wins.tolist()).items() if loss == 0}
            assert teams[list(leaders)].tolist() == result.ranking[:1]
            tried += len(reversed_games)
    assert tried > 50


def test_rankability_counts_unranked_items_too():
    values = np.zeros((5, 5))
    values[:3, :3] = np.roll(np.eye(3), 1, axis=1)
    found = rplib.lop(values).rankability
    assert (found.k, found.p) == (10 + 3 - 2 * 2, str(3 * 4 * 5))
    assert found.r == pytest.approx(1 - 2 * 9 * 60 / (20 * math.factorial(5)))
    # The eigenvalues are 0 and 1.5 ± 0.866i, and the out-degrees 0 and 1; both miss 4 the most.
    assert found.spectral == pytest.approx(1 - (math.sqrt(7) + 3) / 8)
    assert rplib.lop(2 * values).rankability.k is None
