"""Every recipe against its definition, written out as loops."""

from itertools import product

import numpy as np
import pytest

from rplib.data import Ballots, Features, Games
from rplib.data.names import numbered
from rplib.errors import InputError
from rplib.questions import Question
from rplib.recipes import apply, to_matrix


@pytest.mark.parametrize(("teams", "count"), [(6, 40), (80, 90)], ids=["dense", "sparse"])
@pytest.mark.parametrize("limit", [None, "_CELLS_AT_ONCE", "_MOST_DENSE_PRODUCTS"])
@pytest.mark.parametrize("seed", range(3))
def test_games(teams, count, seed, limit, monkeypatch):
    if limit:  # As for a large league.
        monkeypatch.setattr(f"rplib.recipes.games.{limit}", 500)
    rng = np.random.default_rng(seed)
    sides = np.array([rng.choice(teams, 2, replace=False) for _ in range(count)])
    scores = rng.integers(4, size=(count, 2))
    shown = rng.permutation(teams)[: teams * 2 // 3]
    counts, weights = rng.integers(1, 4, count), rng.choice([0.5, 1, 2], count)
    games = Games(
        numbered(teams), sides, scores, None, tuple(shown), counts=counts, weights=weights
    )
    wins, margins = np.zeros((2, teams, teams))
    for game, side in product(range(count), (0, 1)):
        if (lead := scores[game, side] - scores[game, 1 - side]) > 0:
            wins[sides[game, side], sides[game, 1 - side]] += counts[game] * weights[game]
            margins[sides[game, side], sides[game, 1 - side]] += lead * counts[game] * weights[game]
    paths = wins @ wins * (1 - np.eye(teams))
    for matrix, expected in [
        (to_matrix(games), wins),
        (apply("margin", games), margins),
        (apply("indirect", games), paths),
        (apply("combined", games), wins + paths),
        (apply("combined", games, weight=0.5), wins + paths / 2),
    ]:
        assert matrix.items == tuple(str(team + 1) for team in shown)
        np.testing.assert_array_equal(matrix.values, expected[np.ix_(shown, shown)])


def test_features_count_neither_ties_nor_blanks():
    values = np.random.default_rng(0).choice([1, 2, 3, np.nan], size=(9, 3))
    table = Features(numbered(9), ("x", "y", "z"), values, {"x": "higher", "z": "lower"})
    expected = [[int(a[0] > b[0]) + int(a[2] < b[2]) for b in values] for a in values]
    assert to_matrix(table).values.tolist() == expected
    by_y = [[a[1] < b[1] for b in values] for a in values]
    assert apply("features", table, lower=["y"]).values.tolist() == by_y


def test_features_need_declared_directions():
    with pytest.raises(InputError, match="higher or lower"):
        to_matrix(Features(("a",), ("x",), np.zeros((1, 1))))


@pytest.mark.parametrize("count", [30, 20_000], ids=["one block", "several blocks"])
def test_ballots_compare_only_listed_items(count):
    rng = np.random.default_rng(0)
    places, voters = rng.integers(4, size=(count, 5)), rng.integers(1, 9, size=count)
    expected = [[voters[(a > 0) & (a < b)].sum() for b in places.T] for a in places.T]
    assert to_matrix(Ballots(numbered(5), places, voters, "unknown")).values.tolist() == expected


@pytest.mark.parametrize("listed", [3, 300], ids=["short", "long"])
@pytest.mark.parametrize("unlisted", ["last", "unknown"])
def test_ballots_on_many_items(listed, unlisted):
    rng = np.random.default_rng(0)
    places = rng.integers(1, 400, size=(300, 510)) * (rng.random((300, 510)) < listed / 510)
    voters = np.repeat([1, 7], [280, 20])
    merit = np.where(places > 0, -places, -1000 if unlisted == "last" else np.nan)
    expected = sum(count * (row[:, None] > row) for count, row in zip(voters, merit, strict=True))
    assert (to_matrix(Ballots(numbered(510), places, voters, unlisted)).values == expected).all()


def test_unlisted_items_are_a_question_exactly_where_a_majority_depends_on_them():
    rng, asked = np.random.default_rng(0), []
    for _ in range(60):
        ballots = numbered(3), rng.integers(5, size=(4, 3)), rng.integers(1, 4, size=4)
        last, unknown = (to_matrix(Ballots(*ballots, way)).values for way in ("last", "unknown"))
        asked.append((np.sign(last - last.T) != np.sign(unknown - unknown.T)).any())
        if asked[-1]:
            with pytest.raises(Question, match="--unlisted last"):
                to_matrix(Ballots(*ballots))
        else:
            assert (to_matrix(Ballots(*ballots)).values == unknown).all()
    assert any(asked) and not all(asked)
