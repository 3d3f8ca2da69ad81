import json

import pandas as pd
import pytest

from tests.readers.comparing import tally

WINS = pd.DataFrame({"winner": ["A", "A", "B"], "loser": ["B", "C", "C"]})
RECORDS = WINS.to_dict("records")
SHAPES = {
    **{shape: WINS.to_json(orient=shape) for shape in ("records", "split", "columns", "table")},
    "lines": WINS.to_json(orient="records", lines=True),
    "lists": json.dumps(WINS.to_dict("list")),
    "wrapped": json.dumps({"teams": [{"name": "A"}], "games": RECORDS}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_of_json_gives_the_same_games(read_text, shape):
    games = read_text(SHAPES[shape], name="data.json")
    assert tally(games) == {("A", "B"): 1, ("A", "C"): 1, ("B", "C"): 1}


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ({"spring": RECORDS, "autumn": RECORDS}, "several lists of records"),
        ({"directed": False, "links": RECORDS}, "undirected"),
        ({"winner": ["A", "B"], "loser": ["B"]}, "differ in length"),
        ([*RECORDS, 3], "expected a list of records"),
    ],
)
def test_json_that_is_not_one_table_is_refused(refusal, document, cause):
    assert cause in refusal(json.dumps(document), name="data.json")


def test_a_line_that_is_no_record_is_placed(refusal):
    assert "line 4: expected one JSON object" in refusal(SHAPES["lines"] + "[1]\n")
