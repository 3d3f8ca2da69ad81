import numpy as np
import pandas as pd
import pytest

from rplib import methods
from rplib.data import Matrix
from rplib.errors import InputError

MATRIX = Matrix(("a", "b", "c", "idle"), np.pad(np.ones((3, 3)), (0, 1)))


@pytest.mark.parametrize(
    "answer",
    [
        [1, 0, 2, np.nan],
        {"c": 2, "a": 1, "b": 0},
        pd.Series({"c": 2, "a": 1, "b": 0}),
        pd.Series([1, 0, 2, 9]),
        ["c", "a", "b"],
        pd.Index(["c", "a", "b"]),
        np.array(["c", "a", "b", "idle"]),
    ],
)
def test_ratings_and_rankings_are_taken_in_any_usual_form(register, answer):
    register(lambda matrix: answer)
    result = methods.run("trial", MATRIX)
    assert (result.ranking, result.unranked) == (["c", "a", "b"], ["idle"])
    assert result.ranks == {"a": 2, "b": 3, "c": 1}


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (None, "one rating for each item"),
        ([1, 2], "there are 4 items"),
        ([[1], [2, 3]], "one rating for each item"),
        ([1, np.inf, 2, 0], "no finite rating to 'b'"),
        (["a", "b"], "no finite rating to 'c'"),
        (["a", "a", "b", "c"], "repeats an item"),
        ({"a": 1, "q": 2}, "unknown items: 'q'"),
    ],
)
def test_a_faulty_answer_is_named(register, answer, message):
    register(lambda matrix: answer)
    with pytest.raises(InputError, match=message):
        methods.run("trial", MATRIX)
