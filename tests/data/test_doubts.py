import numpy as np
import pytest

from rplib.data import Games, Matrix


def doubts(data):
    return data.doubts()


def games(names, *rows, dates=None):
    table = np.array(rows)
    return Games(names, table[:, :2], table[:, 2:], dates and np.array(dates, "datetime64[D]"))


@pytest.mark.parametrize(
    ("names", "doubted"),
    [
        (("Manchester United", "Manchester United FC"), True),
        (("Manchester United", "manchester utd."), True),
        (("12", "12.0"), True),
        (("Köln", "KOLN"), True),
        (("Manchester United", "Manchester City"), False),
        (("1.5", "15", "-15"), False),
        (("Iceland", "Ireland"), False),
    ],
)
def test_similar_names(names, doubted):
    found = doubts(Matrix(names, np.zeros((len(names),) * 2)))
    assert len(found) == doubted
    assert all(repr(name) in sentence for sentence in found for name in names)


def test_a_rare_spelling_is_doubted_unless_the_two_meet():
    names, rows = ("Arsenal", "Arsenl", "Leeds"), [(0, 2, goals, 0) for goals in range(6)]
    assert "'Arsenal', 'Arsenl'" in doubts(games(names, *rows, (1, 2, 1, 0)))[0]
    assert doubts(games(names, *rows, (1, 0, 1, 0))) == []


def test_a_fixture_listed_twice_either_way_round():
    twice = games(("a", "b"), (0, 1, 2, 1), (0, 1, 1, 2), (1, 0, 1, 2))
    assert doubts(twice) == [
        "'a' against 'b' with the score 2–1 is listed 2 times; each was counted."
    ]


def test_a_return_game_may_end_with_the_same_score_by_chance():
    names, random = tuple("abcdefgh"), np.random.default_rng(1)
    season = [(i, j, *random.poisson(1.3, 2)) for i in range(8) for j in range(8) if i != j]
    mirrored = [(j, i, against, scored) for i, j, scored, against in season]
    assert set(season) & set(mirrored)
    assert doubts(games(names, *season)) == []
    (slip,) = doubts(games(names, *season, season[3]))
    assert slip.startswith("'a' against 'e'")
    for copy in (season, mirrored):
        assert doubts(games(names, *season, *copy))[-1] == "There are more repeated games."


def test_dates_tell_a_rematch_from_a_repeat():
    rows = (0, 1, 2, 1), (0, 1, 2, 1)
    assert doubts(games(("a", "b"), *rows, dates=["2024-01-01", "2024-02-01"])) == []
    assert "on 2024-01-01" in doubts(games(("a", "b"), *rows, dates=["2024-01-01"] * 2))[0]
