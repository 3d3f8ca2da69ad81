from dataclasses import replace

import numpy as np
import pytest
import statsmodels.api as sm

from rplib.data import Games, Matrix
from rplib.errors import InputError
from rplib.forecasts.predict import predict, predict_fixtures
from rplib.maths.ratings.calibration import PRIOR_GAMES, PRIOR_SHARE, Calibration
from rplib.methods import Result
from tests.forecasts.seasons import season, solved
from tests.methods.rating.helpers import ALL


def test_the_calibration_is_a_logistic_regression_with_the_right_share_of_draws():
    random = np.random.default_rng(0)
    leads, counts = random.normal(size=300), random.integers(1, 4, 300).astype(float)
    outcomes = 1.0 * (random.logistic(size=300) < 1.5 * leads)
    found = Calibration.fit(leads, outcomes, counts, draw_share=0.25)
    model = sm.GLM(
        np.r_[outcomes, PRIOR_SHARE],
        np.r_[leads, 1],
        sm.families.Binomial(),
        var_weights=np.r_[counts, PRIOR_GAMES],
    )
    assert found.slope == pytest.approx(model.fit().params[0])
    assert np.average(found.chances(leads)[:, 1], weights=counts) == pytest.approx(0.25, abs=1e-3)


@pytest.mark.parametrize("name", [*ALL, "lop"])
@pytest.mark.parametrize("dated", [True, False])
def test_every_method_gives_chances_that_mirror_and_favour_the_better_team(name, dated):
    games = season()
    result = solved(name, games if dated else replace(games, dates=None))
    best, worst = result.ranking[0], result.ranking[-1]
    one, other = predict(result, best, worst), predict(result, worst, best)
    assert one.win + one.draw + one.loss == pytest.approx(1)
    assert (one.win, one.draw) == pytest.approx((other.loss, other.draw))
    assert one.win > one.loss > 0
    assert one.draw > 0
    assert (one.expected_margin is not None) == (name == "massey")


@pytest.mark.parametrize("name", ["bradley-terry", "colley", "massey"])
def test_chances_come_near_the_truth(name):
    games, truth = season(8, 8000, a_day=50), np.linspace(1, -1, 8)
    won = np.random.default_rng(1).logistic(size=8000) < truth[games.sides] @ [1, -1]
    forecast = predict(solved(name, replace(games, scores=np.c_[won, ~won] * 1.0)), "t1", "t5")
    assert forecast.win == pytest.approx(1 / (1 + np.exp(truth[5] - truth[1])), abs=0.03)
    assert forecast.draw == 0


def test_a_ranking_that_fits_only_noise_gets_chances_near_a_half():
    games = season(20, 400)
    won = np.random.default_rng(1).random(400) < 0.5
    result = solved("lop", replace(games, scores=np.c_[won, ~won] * 1.0))
    assert predict(result, result.ranking[3], result.ranking[-4]).win < 0.6


def test_the_first_team_is_at_home_unless_the_ground_is_neutral():
    result = solved("massey", season(), home=True)
    at_home, neutral = predict(result, "t0", "t1"), predict(result, "t0", "t1", neutral=True)
    assert neutral.expected_margin == pytest.approx(result.ratings["t0"] - result.ratings["t1"])
    assert at_home.expected_margin - neutral.expected_margin == pytest.approx(result.home_advantage)
    assert (at_home.home, neutral.home) == ("t0", None)
    assert at_home.win > neutral.win


def test_fixtures_are_forecast_even_for_a_team_that_has_yet_to_play():
    games = season()
    sides, blank = np.array([[0, 1], [8, 2]]), np.full((2, 2), np.nan)
    fixtures = Games((*games.items, "new"), sides, blank, venue=np.array([-1, 0]))
    result = solved("massey", replace(games, fixtures=fixtures), home=True)
    known, unknown = predict_fixtures(result)
    assert known.loss == pytest.approx(predict(result, "t1", "t0").win)
    assert (unknown.win, unknown.note) == (unknown.loss, "no rating for new")
    assert unknown.expected_margin is None


def test_a_matrix_of_counts_is_forecast():
    matrix = Matrix(("a", "b"), np.array([[0, 750.0], [250, 0]]), counts=True)
    assert predict(solved("bradley-terry", matrix), "a", "b").win == pytest.approx(0.75, abs=0.01)


def test_one_game_is_enough(games_of):
    assert 0.5 < predict(solved("elo", games_of("a 1 b 0")), "a", "b").win < 0.9


def test_what_cannot_be_forecast_is_refused():
    result = solved("elo", season())
    plain = solved("borda", Matrix(("t0", "t1"), np.eye(2, k=1)))
    for message, ask in {
        "did you mean 't1'": lambda: predict(result, "t0", "T1"),
        "cannot play itself": lambda: predict(result, "t0", "t0"),
        "nothing to predict": lambda: predict_fixtures(result),
        "stored card": lambda: predict(Result(result.card), "t0", "t1"),
        "needs games": lambda: predict(plain, "t0", "t1"),
    }.items():
        with pytest.raises(InputError, match=message):
            ask()
