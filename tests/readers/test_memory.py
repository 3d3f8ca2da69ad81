import numpy as np
import pandas as pd
import pytest
from scipy.sparse import coo_array

from rplib.errors import InputError
from rplib.readers import read
from tests.readers.comparing import tally


def test_an_array_is_copied_and_numbered():
    array = np.array([[np.nan, 1], [2, 0]])
    matrix = read(array)
    assert (matrix.items, matrix.values.tolist()) == (("1", "2"), [[0, 1], [2, 0]])
    assert np.isnan(array[0, 0])
    assert read(matrix) is matrix


def test_a_frame_is_aligned_by_name():
    matrix = read(pd.DataFrame([[1, 0], [0, 2]], index=["a", "b"], columns=["b", "a"]))
    assert (matrix.items, matrix.values.tolist()) == (("a", "b"), [[0, 1], [2, 0]])


@pytest.mark.parametrize(
    "labels", [{"columns": [1, 2]}, {"index": [1, 2]}, {"index": [1, 2], "columns": [1, 2]}]
)
def test_numbers_can_label_a_frame(labels):
    matrix = read(pd.DataFrame([[0, 1], [2, 0]], **labels))
    assert (matrix.items, matrix.values.tolist()) == (("1", "2"), [[0, 1], [2, 0]])


def test_a_team_number_is_one_team_in_any_dtype():
    assert read(pd.DataFrame({"winner": [1, 2], "loser": [2.0, 1.0]})).items == ("1", "2")


def test_a_frame_of_games():
    frame = pd.DataFrame(
        {
            "date": pd.to_datetime(["2024-01-02", "2024-01-03"]),
            "team1": pd.Categorical(["NA", "b"]),
            "score1": pd.array([2, None], dtype="Int64"),
            "team2": ["b", "c"],
            "score2": [1, np.nan],
        }
    )
    games = read(frame)
    assert (games.items, games.scores.tolist()) == (("NA", "b"), [[2, 1]])
    assert str(games.dates[0]) == "2024-01-02"


def test_a_frame_of_features_is_named_by_its_index():
    frame = pd.DataFrame({"price": [1.5, 2], "new": [True, False]}, index=["a", "b"])
    table = read(frame, lower="price")
    assert (table.items, table.values.tolist()) == (("a", "b"), [[1.5, 1], [2, 0]])
    with pytest.raises(InputError, match="could be a matrix or a feature table"):
        read(frame)


@pytest.mark.parametrize(
    "source",
    [
        [[0, 1, 2], [1, 0, 2]],
        [[0, 1], [1]],
        [[0, "x"], [1, 0]],
        [[0, np.inf], [1, 0]],
        [[0, 1j], [1, 0]],
        [],
        None,
        pd.DataFrame(),
        pd.DataFrame(np.zeros((3, 2))),
        pd.DataFrame(np.zeros((2, 2)), index=["a", "a"], columns=["a", "b"]),
        np.broadcast_to(0.0, (10**6, 10**6)),
    ],
    ids=lambda source: type(source).__name__,
)
def test_unusable_input(source):
    with pytest.raises(InputError):
        read(source)


WINS = pd.DataFrame({"winner": [0, 0, 1], "loser": [1, 2, 2]})


@pytest.mark.parametrize(
    "frame",
    [
        pd.crosstab(WINS.winner, WINS.loser),
        pd.crosstab(WINS.loser, WINS.winner),
        pd.crosstab(WINS.winner.to_numpy(), WINS.loser.to_numpy()),
        pd.crosstab(WINS.winner, WINS.loser, margins=True),
        pd.crosstab(WINS.winner, WINS.loser, margins=True, margins_name="Both"),
        WINS.assign(n=1).pivot_table("n", "winner", "loser", margins=True),
        WINS.value_counts().unstack(),
    ],
)
def test_a_crosstab_keeps_every_team_and_ranks_no_total(read_text, frame):
    matrix = read(frame)
    order = np.argsort(matrix.items)
    assert sorted(matrix.items) == ["0", "1", "2"]
    assert matrix.values[order][:, order].tolist() == [[0, 1, 1], [0, 0, 1], [0, 0, 0]]


def test_a_crosstab_that_was_saved(read_text):
    saved = pd.crosstab(WINS.winner, WINS.loser, margins=True).to_csv()
    assert read_text(saved).values.tolist() == [[0, 1, 1], [0, 0, 1], [0, 0, 0]]


def test_a_masked_entry_is_no_evidence():
    assert read(np.ma.masked_equal([[0, 99], [1, 0]], 99)).values.tolist() == [[0, 0], [1, 0]]


@pytest.mark.parametrize(
    "source",
    [
        WINS,
        WINS.astype("category"),
        WINS.astype(object).assign(chat=[[{"role": "user"}]] * 3),
        WINS.set_index(["winner", "loser"]).assign(count=1),
        WINS.reindex(range(5)),
        WINS.to_dict("records"),
        WINS.to_dict("list"),
        WINS.to_records(index=False),
        [["winner", "loser"], *WINS.to_numpy().tolist()],
    ],
    ids=lambda source: type(source).__name__,
)
def test_tables_in_memory(source):
    assert tally(read(source)) == {("0", "1"): 1, ("0", "2"): 1, ("1", "2"): 1}


def test_parquet(tmp_path, refusal):
    pytest.importorskip("pyarrow")
    times = pd.to_datetime(["2024-01-01 10:00"] * 3, utc=True)
    frame = WINS.astype(str).assign(tstamp=times, chat=[["hello"]] * 3)
    frame.to_parquet(tmp_path / "votes")
    games = read(tmp_path / "votes")
    assert tally(games) == tally(read(WINS))
    assert str(games.dates[0] + games.times[0]) == "2024-01-01T10:00:00"
    assert "damaged or cut-off" in refusal((tmp_path / "votes").read_bytes()[:-20])


def test_data_that_was_read_can_still_be_declared():
    assert read(read([[0, 1], [2, 0]]), counts=True).counts
    for source, options in [(read(WINS), {"unlisted": "last"}), ([[0]], {"where": {"a": 1}})]:
        with pytest.raises(InputError, match="option"):
            read(source, **options)


@pytest.mark.parametrize(("entry", "cause"), [(np.inf, "row '1', column '2'"), (1j, "complex")])
def test_an_unusable_entry_of_a_sparse_matrix_is_named(entry, cause):
    with pytest.raises(InputError, match=cause):
        read(coo_array(np.array([[0, entry], [1, 0]])))
