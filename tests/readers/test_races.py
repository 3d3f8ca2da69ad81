"""Lists with a row for each race and entrant, or each voter and item."""

import numpy as np
import pytest

from rplib.readers import read
from tests.readers.test_ballots import orders

SEASONS = [(2023, "Ann Bob Cy"), (2024, "Bob Cy Ann"), (2025, "Bob Cy Ann")]
THREE = {"Ann>Bob>Cy": 1, "Bob>Cy>Ann": 2}


def seasons(header, row, order=SEASONS):
    rows = [
        row.format(year=year, name=name, place=place, team=name < "C", noise=hash((year, place)))
        for year, names in order
        for place, name in enumerate(names.split(), 1)
    ]
    return "\n".join([header, *rows])


@pytest.mark.parametrize(
    ("header", "row"),
    [
        ("season,race,driver,position", "{year},Monaco,{name},{place}"),
        ("race,edition,team,driver,rank,laps", "Monaco,No. {year},{team},{name},{place},{noise}"),
        ("Saison,Rennen,Fahrer,Platz", "{year},Monaco,{name},{place}."),
        ("Posición,Nombre,Prueba,Temporada", "{place}º,{name},Monaco,{year}"),
        ("judge,round,item,rank", "Kim,{year},{name},{place}"),
        ("judge,round,item,score", "Kim,{year},{name},-{place}"),
        ("race,driver,position", "Monaco,{name},P{place}"),
    ],
)
def test_what_tells_repeats_apart_is_part_of_the_key(read_text, header, row):
    assert orders(read_text(seasons(header, row))) == THREE


def test_several_columns_may_be_needed(read_text):
    rows = [
        f"{year},Spa,{session},{name},{place}"
        for year in (2023, 2024)
        for session in ("Sprint", "Main")
        for place, name in enumerate(["Ann", "Bob"] if session == "Main" else ["Bob", "Ann"], 1)
    ]
    text = "\n".join(["year,track,session,driver,position", *rows])
    assert orders(read_text(text)) == {"Ann>Bob": 2, "Bob>Ann": 2}


def test_races_of_one_name_stay_apart_though_no_driver_is_in_both(read_text):
    text = seasons(
        "season,race,driver,position", "{year},Spa,{name},{place}", [(1, "A B"), (2, "C D")]
    )
    assert orders(read_text(text)) == {"A>B": 1, "C>D": 1}


def test_unknown_titles_leave_the_direction_open(answered):
    text = seasons("Vuosi,Kuski,Luku", "{year},{name},{place}")
    typed = "--columns voter=Vuosi --columns item=Kuski --columns {}=Luku"
    assert orders(answered(text, typed.format("rank"))) == THREE
    assert orders(answered(text, typed.format("score")))["Ann>Cy>Bob"] == 2


def test_a_repeat_that_nothing_explains_is_a_question(answered, read_text):
    text = "race,driver,position\nSpa,Ann,1\nSpa,Bob,2\nSpa,Ann,3\n"
    assert orders(answered(text, "--repeats best")) == {"Ann>Bob": 1}
    voted = read_text(text.replace("race,driver", "voter,item"))
    assert orders(voted) == {"Ann>Bob": 1} and "ranked twice" in " ".join(voted.notes)


@pytest.mark.parametrize("word", ["NC", "DQ", "EX", "DNF", "Ret", "Ausf.", "\\N", "", "0"])
def test_non_finishers_tie_below_the_finishers(read_text, word):
    north = f"North,1,Ann\nNorth,2,Bea\nNorth,{word},Cy\nNorth,NC,Di\nNorth,DNS,Eve\n"
    races = read_text(f"Track,Position,Driver\n{north}South,1,Eve\nSouth,2,Cy\n")
    assert orders(races) == {"Ann>Bea>Cy=Di": 1, "Eve>Cy": 1}
    assert (races.races, races.settled().unlisted) == (True, "unknown")


def test_non_finishers_show_that_rows_are_races_under_any_titles(read_text):
    races = read_text("Kisa,Kuski,Luku\nA,Ann,1\nA,Bea,2\nA,Cy,kesk\nB,Cy,1\nB,Ann,2\nB,Bea,3\n")
    assert races.races and orders(races) == {"Ann>Bea>Cy": 1, "Cy>Ann>Bea": 1}


def test_of_two_columns_of_places_the_sorted_one_is_the_result(read_text, answered):
    rows = ["Spa,A,3,1", "Spa,B,1,2", "Spa,C,2,3"]
    assert orders(read_text("\n".join(["race,driver,rank,position", *rows]))) == {"A>B>C": 1}
    shuffled = "\n".join(["race,driver,rank,position", rows[0], rows[2], rows[1], "Spa,D,4,4"])
    assert orders(answered(shuffled, "--columns rank=rank")) == {"B>C>A>D": 1}


def test_a_grid_of_races(read_text):
    races = read_text("Race,Ann,Bea,Cy\nNorth,1,2,DNF\nSouth,,Ret,1\nWest,2,1,DNS\n")
    assert races.races and orders(races) == {"Ann>Bea>Cy": 1, "Cy>Bea": 1, "Bea>Ann": 1}


def test_a_mistyped_place_is_refused(refusal):
    text = "race,driver,position\nSpa,Ann,1\nSpa,Cy,NC\nSpa,Bob,2O\nMonza,Bob,1\n"
    assert "line 4: '2O'" in refusal(text)


def test_a_misspelt_race_is_no_race_of_its_own(read_text):
    text = "Track,Position,Driver\nSingapore,1,A\nSinagpore,2,B\nSingapore,3,C\nSpa,1,B\nSpa,2,A\n"
    assert orders(read_text(text)) == {"A>B>C": 1, "B>A": 1}
    heats = text.replace("Singapore", "Long heat 1").replace("Sinagpore", "Long heat 2")
    assert len(read_text(heats).voters) == 3


@pytest.mark.parametrize("spelling", ["SPA 1", "Ｓｐａ １", "Spa\u00a01", "Spa  1"])
def test_a_race_is_one_in_any_case_width_or_spacing(read_text, spelling):
    rows = f"Spa 1,1,A\n{spelling},2,B\nSpa 1,3,C\nSpa 2,1,B\nSpa 2,2,A\n"
    assert orders(read_text(f"Track,Position,Driver\n{rows}")) == {"A>B>C": 1, "B>A": 1}


def test_a_voter_is_one_in_any_spacing(read_text):
    text = "voter,item,rank\nAl Roe,A,1\nAl\u00a0Roe,B,2\nAl Roe,C,3\nBo,B,1\nBo,A,2\n"
    assert orders(read_text(text)) == {"A>B>C": 1, "B>A": 1}


def test_races_keep_their_dates_or_their_order(read_text):
    dated = seasons(
        "race,date,horse,weight,place",
        "R{year},24/05/{year},{name},5{place},{place}",
        SEASONS[::-1],
    )
    races = read_text(dated)
    assert races.dates.astype(str).tolist() == ["2023-05-24", "2024-05-24", "2025-05-24"]
    assert races.weights is None and next(iter(orders(races))) == "Ann>Bob>Cy"
    assert orders(read_text(dated, since="2024-01-01")) == {"Bob>Cy>Ann": 2}
    for title, first in (("round", "Ann>Bob>Cy"), ("race", "Bob>Cy>Ann")):
        races = read_text(seasons(f"{title},driver,place", "{year},{name},{place}", SEASONS[::-1]))
        assert races.dates is None and next(iter(orders(races))) == first


def test_races_come_back_from_their_standard_form(read_text):
    races = read_text(seasons("date,driver,place,weight", "{year}-05-01,{name},{place},2"))
    text, format, options = races.standard_form()
    again = read_text(text, format, trust_titles=True, **options)
    assert again.races and orders(again) == THREE and again.weights.tolist() == [2, 2, 2]
    assert (again.dates == races.dates).all()


def test_many_entrants_stay_sparse(read_text):
    drivers = np.arange(24_000).reshape(-1, 3) % 7_001
    rows = (f"{k},d{d},{p}" for k, race in enumerate(drivers) for p, d in enumerate(race, 1))
    races = read_text("\n".join(["race,driver,place", *rows]))
    assert (len(races.items), len(races.voters), len(races.pairs().above) > 0) == (
        7_001,
        8_000,
        True,
    )


def test_each_season_of_formula_1_reads_as_it_comes(mirror):
    paths = list(mirror.glob("*/formula1-datasets/**/*.csv"))
    seasons = {path.name.split("_")[1][:4]: read(path) for path in paths}
    assert [len(seasons[year].voters) for year in ("2016", "2017", "2023")] == [21, 20, 22]
    assert all(races.races and races.lengths().min() > 14 for races in seasons.values())
