from dataclasses import replace

import numpy as np
import pytest

from rplib.api.compare import compare
from rplib.data import Games
from rplib.errors import InputError
from rplib.forecasts.backtest import backtest
from tests.forecasts.seasons import season, solved


def values(board, measure="accuracy"):
    return {entry.label: entry.estimates[measure].value for entry in board.entries}


def test_accuracy_is_that_of_refitting_by_hand():
    games = season(a_day=10)
    correct, at_home = [], []
    for start in range(100, 200, 10):
        ratings = solved("colley", games.take(slice(start))).ratings
        later = games.take(slice(start, start + 10))
        for (i, j), outcome, venue in zip(later.sides, later.outcomes, later.venue, strict=True):
            if outcome != 0.5:
                lead = ratings[f"t{i}"] - ratings[f"t{j}"]
                correct.append(0.5 + np.sign(lead) * (outcome - 0.5))
                at_home.append(0.5 + venue * (outcome - 0.5))
    board = backtest(games, ["colley"])
    assert values(board)["colley"] == pytest.approx(np.mean(correct))
    assert values(board)["the home side"] == pytest.approx(np.mean(at_home))
    assert values(board)["a coin"] == 0.5
    assert values(board, "log_loss")["a coin"] == pytest.approx(np.log(2))
    assert {entry.estimates["accuracy"].games for entry in board.entries} == {len(correct)}


def test_no_fit_sees_a_part_of_a_day(register):
    seen = []
    register(lambda games: seen.append(len(games.sides)) or np.arange(8), takes=Games)
    backtest(season(a_day=7).take(slice(None, None, -1)), ["trial"])
    assert len(seen) == 15
    assert all(count % 7 == 0 and count < 200 for count in seen)


def test_the_games_of_a_step_have_no_say_in_their_own_chances():
    # Were its own results used, a step whose results are all reversed would be flattened to a coin.
    games = season(a_day=10)
    flipped = np.where(np.arange(200)[:, None] >= 100, games.scores[:, ::-1], games.scores)
    losses = values(backtest(replace(games, scores=flipped), ["massey"], steps=1), "log_loss")
    assert losses["massey"] > 0.75


def test_each_option_set_is_an_entry():
    board = backtest(season(), ["elo", "colley"], {"k": [8, 32], "home": False}, steps=2)
    assert {e.label for e in board.entries if not e.is_baseline} == {"elo", "elo k=8", "colley"}
    assert "massey home=true" in values(backtest(season(), ["massey"], steps=2))


def test_a_fit_that_fails_on_few_games_is_flagged(register):
    register(lambda games: np.arange(8) if len(games.sides) > 150 else 1 / 0, takes=Games)
    [entry] = [e for e in backtest(season(), ["trial"]).entries if not e.is_baseline]
    assert entry.estimates["accuracy"].unfinished


def test_python_gets_a_table():
    frame = compare(replace(season(), venue=None), "elo", steps=3)
    assert set(frame.method) == {"elo", "a coin", "the better win rate"}
    assert (frame.accuracy_low < frame.accuracy).all()


@pytest.mark.parametrize(
    ("games", "options", "message"),
    [
        (replace(season(), dates=None), {}, "needs dates"),
        (season(a_day=200), {}, "no game to predict"),
        (season(), {"scal": 3}, "did you mean 'scale'"),
        (replace(season(), venue=None), {"home": True}, "with a venue"),
    ],
)
def test_what_cannot_be_tested_is_refused(games, options, message):
    with pytest.raises(InputError, match=message):
        backtest(games, ["elo"], options)
