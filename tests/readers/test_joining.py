import pytest

from rplib.errors import InputError
from rplib.questions import Question
from rplib.readers import read
from tests.readers.comparing import tally


@pytest.fixture
def together(tmp_path):
    def run(*texts, **options):
        paths = [tmp_path / f"{number}.csv" for number in range(len(texts))]
        for path, text in zip(paths, texts, strict=True):
            path.write_text(text, "utf-8")
        return read(paths, **options)

    return run


def test_games_follow_one_another(together):
    first = "date,home,away,score\n2024-02-01,A,B,1-0\n2024-09-01,D,A,\n"
    second = "away;home;home_score;away_score;date;weight\nC;B;2;0;2024-01-01;3\n"
    games = together(first, second, select=["C", "A"])
    assert tally(games) == {("A", "B"): 1, ("B", "C"): 3}
    assert (games.items, games.selected) == (("A", "B", "C"), (2, 0))
    assert games.in_time_order().amounts.tolist() == [3, 1]
    assert [games.fixtures.items[side] for side in games.fixtures.sides[0]] == ["D", "A"]
    assert tally(together(first, second, until="2024-01-15")) == {("B", "C"): 3}


def test_dates_in_only_one_file_give_no_order(together):
    with pytest.raises(Question):
        together("date,winner,loser\n2024-01-01,A,B", "winner,loser\nB,A").in_time_order()


def test_other_kinds(together):
    assert together("from,to\na,b", "from,to\nc,a\na,b").values[:, :2].tolist() == [
        [0, 2],
        [0, 0],
        [1, 0],
    ]
    assert together("A>B", "2: C>A").places.tolist() == [[1, 2, 0], [2, 0, 1]]
    table = together("name,x,y\na,1,2", "name,y,x\nb,3,4", higher="x")
    assert (table.items, table.values.tolist()) == (("a", "b"), [[1, 2], [4, 3]])


def test_faults_name_their_file(together, tmp_path):
    with pytest.raises(InputError, match=r"1\.csv, line 2"):
        together("winner,loser\nA,B", "winner,loser\nA,")
    with pytest.raises(InputError, match="different kinds"):
        together("winner,loser\nA,B", "A>B")
    with pytest.raises(InputError, match="given twice"):
        read([tmp_path / "0.csv"] * 2)
