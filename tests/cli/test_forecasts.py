import csv
import json

import pytest

from tests.forecasts.seasons import season
from tests.libraries import rplib


@pytest.fixture
def file(tmp_path):
    games = season()
    rows = [
        f"{date},t{i},{x:.0f},t{j},{y:.0f}"
        for date, (i, j), (x, y) in zip(games.dates, games.sides, games.scores, strict=True)
    ]
    lines = ["date,home_team,home_score,away_team,away_score", *rows, "2024-06-01,t0,,t1,"]
    (tmp_path / "games.csv").write_text("\n".join(lines), encoding="utf-8")
    return tmp_path / "games.csv"


def test_rows_without_a_score_are_predicted(file):
    [fixture] = json.loads(rplib("predict", file, "--json").stdout)
    [named] = json.loads(rplib("predict", file, "t0", "t1", "--json").stdout)
    assert fixture == named | {"date": "2024-06-01"}
    assert fixture["home"] == "t0"
    assert "Margin" not in rplib("predict", file, "--method", "elo").stdout
    assert "did you mean 't1'" in rplib("predict", file, "t0", "T1", exit_code=2).stderr


def test_a_history_comes_as_a_table_and_a_figure(file, tmp_path):
    text = rplib("history", file, "--steps", "5", "--csv", "--figure", tmp_path / "h.svg").stdout
    rows = list(csv.DictReader(text.splitlines()))
    assert (len(rows), list(rows[0])) == (40, ["date", "item", "rank", "rating"])
    assert "<svg" in (tmp_path / "h.svg").read_text(encoding="utf-8")
    assert "2024-02-19" in rplib("history", file).stdout


def test_a_file_is_compared_without_a_library(file):
    asked = ["compare", file, "--method", "elo", "--option", "k=8", "--option", "k=16"]
    [board] = json.loads(rplib(*asked, "--json").stdout)
    assert {row["options"] for row in board["rows"] if row["method"] == "elo"} == {
        *("k=8", "k=16", "home=true k=8", "home=true k=16")
    }
    rows = list(csv.DictReader(rplib(*asked, "--csv").stdout.splitlines()))
    assert [float(row["log_loss"]) for row in rows] == [row["log_loss"] for row in board["rows"]]
    assert "the home side (baseline)" in rplib(*asked).stdout
