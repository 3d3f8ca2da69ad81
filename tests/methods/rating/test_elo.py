from dataclasses import replace

import numpy as np
import pytest

from rplib import generate
from rplib.errors import InputError
from rplib.maths.ratings import elo
from tests.methods.rating.helpers import league, rate


def test_ratings_move_after_each_game_and_a_draw_counts_half(games_of):
    # 1516 against 1484 expects 0.5459, so the draw costs 32 × 0.0459.
    found = rate("elo", games_of("b 0 a 3", "a 1 b 1"))
    assert found == pytest.approx([1514.53, 1485.47], abs=0.005)


def test_dated_games_are_taken_in_date_order_whatever_their_rows():
    games = generate.games(6, 40, upsets=30)
    backwards = games.take(slice(None, None, -1))
    assert rate("elo", backwards).tolist() == rate("elo", games).tolist()
    assert rate("elo", replace(backwards, dates=None)).tolist() != rate("elo", games).tolist()


def test_the_time_of_day_orders_the_games_of_one_day(games_of):
    games = replace(
        games_of("b 1 a 0", "a 1 b 0"),
        dates=np.array(["2024-03-02"] * 2, dtype="datetime64[D]"),
        times=np.array([18, 9], dtype="timedelta64[h]").astype("timedelta64[s]"),
    )
    assert rate("elo", games) == pytest.approx([1498.53, 1501.47], abs=0.005)


def test_the_compiled_loop_agrees_with_the_plain_one(monkeypatch):
    games = league(seasons=np.arange(150) // 50)
    monkeypatch.setattr(elo, "LEAST_COMPILED_GAMES", np.inf)
    plain = rate("elo", games, home=True, pull=0.5)
    monkeypatch.setattr(elo, "LEAST_COMPILED_GAMES", 0)
    assert rate("elo", games, home=True, pull=0.5) == pytest.approx(plain)


def test_a_huge_count_ends_quickly_and_near_the_limit(games_of):
    # The odds grow by the same amount with each win.
    first, second = rate("elo", games_of("a 1 b 0", counts=np.array([10**12])))
    assert first - second == pytest.approx(400 * np.log10(1e12 * 64 * np.log(10) / 400), abs=1)


@pytest.mark.parametrize(
    ("options", "message"), [({"pull": 0.3}, "season"), ({"margin_of_victory": True}, "scores")]
)
def test_an_option_without_its_column_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        rate("elo", league(has_points=False), **options)
