import json
from itertools import permutations

import numpy as np
import pytest

import rplib
from tests import libraries
from tests.libraries import LEAGUE, build, leave_open, small_library

POLL = ["Foxes", "Owls", "Hares", "Otters", "Moles"]


@pytest.fixture
def league(tmp_path):
    (tmp_path / "league.csv").write_text(LEAGUE, encoding="utf-8")
    return tmp_path / "league.csv"


def test_against_brute_force():
    random = np.random.default_rng(0)
    for _ in range(15):
        values = random.integers(1, 4, (5, 5))
        worth = {o: np.triu(values[np.ix_(o, o)], 1).sum() for o in permutations(range(5))}
        optima = [order for order in worth if worth[order] == max(worth.values())]
        own = tuple(random.permutation(5).tolist())
        found = rplib.score(values, [item + 1 for item in own])
        assert (found.objective, found.loss) == (worth[own], max(worth.values()) - worth[own])
        assert found.optimal == (own in optima)
        places = [np.argsort(order)[list(own)] for order in optima]
        apart = np.mean([np.triu(place[:, None] > place).sum() for place in places])
        assert found.distance_to_centroid == pytest.approx(apart, abs=1e-6)
        assert sum(pair.cost for pair in found.costly_pairs) >= found.loss
        assert rplib.score(values, rplib.hillside(values), "hillside").optimal


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(POLL),
        "Team\n" + "\n".join(POLL),
        ", ".join(POLL),
        "\n".join(f"{k}. {name}" for k, name in enumerate(POLL, 1)),
        "Final table\n\nPos;Club;Pts\n"
        + "\n".join(f"{k};{POLL[k - 1]};9" for k in (5, 1, 3, 2, 4)),
        "\n".join(f"{name}\t{9 - k}" for k, name in enumerate(POLL)),
        json.dumps({"ranking": POLL}),
    ],
)
def test_a_ranking_is_read_as_people_write_it(league, tmp_path, text):
    (tmp_path / "poll.txt").write_text(text, encoding="utf-8")
    found = json.loads(libraries.rplib("score", league, tmp_path / "poll.txt", "--json").stdout)
    assert (found["objective"], found["loss"], found["optimal"]) == (8, 1, False)
    assert {"above": "Foxes", "below": "Owls", "cost": 1} in found["costly_pairs"]


def test_the_csv_of_solve_is_a_ranking_even_where_names_are_numbers(tmp_path):
    (tmp_path / "m.txt").write_text(libraries.random_lolib(6), encoding="utf-8")
    table = libraries.rplib("solve", tmp_path / "m.txt", "--csv").stdout
    (tmp_path / "best.csv").write_text(table, encoding="utf-8")
    assert rplib.score(tmp_path / "m.txt", tmp_path / "best.csv").optimal


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Owls\nFoxs\n", "line 2: unknown item 'Foxs'; did you mean 'Foxes'"),
        ("Owls\nFoxes\n", "missing the item"),
        ("rank,team\n1,Owls\n1,Foxes\n", "share rank 1"),
    ],
)
def test_a_wrong_ranking_exits_2(league, tmp_path, text, cause):
    (tmp_path / "poll.txt").write_text(text, encoding="utf-8")
    assert cause in libraries.rplib("score", league, tmp_path / "poll.txt", exit_code=2).stderr


def test_a_dataset_is_scored_against_its_card_and_no_more_is_claimed(tmp_path):
    build(root := small_library(tmp_path))
    assert rplib.score("woods/league", POLL, library=root).loss == 1
    best = leave_open(root, "chain/m")
    found = rplib.score("chain/m", best, library=root)
    assert (found.optimal, found.proved, found.loss) == (None, False, 0)
    assert "not proved optimal" in " ".join(found.summary().split())
    with pytest.raises(rplib.InputError, match=r"no such file.*did you mean 'chain/m'"):
        rplib.score("chain/n", best, library=root)
