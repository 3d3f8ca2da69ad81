"""Each file lists the later game first, and Birch wins it."""

import pytest

from rplib.questions import Question


def two_games(title, later, earlier):
    return f"{title},winner,loser\n{later},Birch,Ash\n{earlier},Ash,Birch\n"


def last_winner(games):
    return games.items[games.in_time_order().winners_and_losers()[0][-1]]


@pytest.mark.parametrize(
    "columns",
    [
        ("gameday", "2024-09-15", "2024-09-08"),
        ("gameday", "45550", "45543"),
        ("Anpfiff", "15.09.2024", "08.09.2024"),
        ("played on", '"Sunday, September 15th, 2024"', '"Sunday, September 8th, 2024"'),
        ("date", "05/03/2024", "04/03/2024"),
        ("date", "14/01/70", "20/12/65"),
        ("date", "2024-03-02 18:00", "2024-03-02 09:00"),
        ("date", "2024-03-02T10:00:00.5Z", "2024-03-02T09:59:59.1Z"),
        ("date", "2024-03-02T10:00:00-05:00", "2024-03-02T12:00:00+01:00"),
        ("Timestamp", "3/25/2024 1:05:00 PM", "3/25/2024 12:30:00 PM"),
        ("Timestamp", "2024/03/25 1:05:00 PM GMT+1", "2024/03/25 11:30:00 AM GMT+1"),
        ("date,time", "2024-03-02,7:30p", "2024-03-02,11:00a"),
        ("date", "45353.75", "45353.25"),
        ("tstamp", "1700000100.5", "1700000000.5"),
        ("created_at", "1700000100000", "1700000000000"),
        ("tourney_date", "20240302", "20231231"),
        ("year,month,day", "2024,1,2", "2023,12,31"),
        ("date", "12", "7"),
    ],
    ids=str,
)
def test_the_order_is_found(read_text, columns):
    assert last_winner(read_text(two_games(*columns))) == "Birch"


@pytest.mark.parametrize(
    ("columns", "typed"),
    [
        (("date", "24/03/01", "24/02/28"), "--date-format %y/%m/%d"),
        (("date", "01/02/2024", "02/01/2024"), "--date-format %d/%m/%Y"),
        (("week", "10", "9"), "--columns order=week"),
        (("season,week", "2024,1", "2023,9"), "--columns order=week"),
        (("time", "18:00", "09:00"), "--columns order=time"),
        (("begun,ended", "2024-01-02,2024-01-03", "2024-01-01,2024-01-09"), None),
        (("date", "Spring", "Autumn"), None),
        (("date", "", "2024-01-01"), None),
    ],
    ids=str,
)
def test_a_doubt_stops_only_what_needs_the_order(read_text, columns, typed):
    text = two_games(*columns)
    games = read_text(text)
    with pytest.raises(Question, match=r"data\.csv, line") as asked:
        games.in_time_order()
    answer = next(a for a in asked.value.answers[::-1] if typed in (a.typed, None))
    settled = read_text(text, **answer.options)
    assert last_winner(settled) == ("Birch" if typed else "Ash")


def test_a_season_of_short_years_is_not_read_year_first(read_text):
    days = ["14/08/15", "21/08/15", "02/09/15", "30/12/15", "09/01/16"]
    games = read_text("date,winner,loser\n" + "".join(f"{day},a,b\n" for day in days))
    assert str(games.dates[-1]) == "2016-01-09"


@pytest.mark.parametrize(
    "row",
    [
        "731162.0,20011108.0,1.0,1.0,71.0,2.0,-1.0,67.0",
        '"731,162","20,011,108",1,1,71,2,-1,67',
        "731.162;20.011.108;1,00;1,00;71,00;2,00;-1,00;67,00",
        "731162,20011108,1,1,71,2,(1),67",
        "731163,2.00E+07,1,1,71,2,-1,67",
    ],
)
def test_massey_files_after_a_spreadsheet(read_text, row):
    games = read_text(f"{row}\n{row}\n")
    assert (games.items, games.scores[0].tolist()) == (("1", "2"), [71, 67])
    assert str(games.dates[0]) == "2001-11-08"
