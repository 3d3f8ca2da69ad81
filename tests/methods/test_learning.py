from dataclasses import replace

import numpy as np
import pytest

from rplib import methods
from rplib.cards.schema import violations
from rplib.data import Features, Queries
from rplib.data.names import numbered
from rplib.errors import InputError

POINTS = np.random.default_rng(0).normal(size=(150, 2))


def table(target, features=POINTS):
    values = np.c_[features, target]
    return Features(numbered(len(values)), ("x", "y", "target"), values, target="target")


def test_it_learns_an_order_that_the_linear_baseline_cannot():
    result = methods.run("ranknet", table(POINTS[:, 0] * POINTS[:, 1]))
    assert result.evaluation.network.pairwise_accuracy > 0.85
    assert result.evaluation.linear.pairwise_accuracy < 0.65
    assert result.evaluation.network.ndcg > result.evaluation.linear.ndcg + 0.2
    assert result.learning_curve.train[-1] < result.learning_curve.train[0] / 3
    assert result.architecture == {
        "inputs": ["x", "y"],
        "layers": [2, 16, 1],
        "activation": "tanh",
        "target": "target",
    }
    assert result.split == {"unit": "items", "train": 90, "validation": 30, "test": 30}
    assert violations(result.to_dict()) == []


def test_the_test_items_are_really_held_out():
    random = np.random.default_rng(1)
    values = random.normal(size=(100, 41))  # Enough features to memorise a random target.
    noise = Features(numbered(100), numbered(41), values, target="1")
    result = methods.run("ranknet", noise)
    assert result.learning_curve.train[-1] < 0.1
    assert result.evaluation.network.pairwise_accuracy < 0.7


def test_a_lower_target_can_be_better_and_blanks_and_constants_do_no_harm():
    features = np.c_[POINTS[:, 0], np.full(150, 0.1)]
    target = POINTS[:, 0].copy()
    features[0, 0] = target[1] = np.nan
    data = replace(table(target, features), better={"target": "lower"})
    result = methods.run("ranknet", data)
    assert result.evaluation.linear.pairwise_accuracy > 0.95
    assert POINTS[int(result.ranking[0]) - 1, 0] < -1.5
    assert result.card == methods.run("ranknet", data).card


def test_documents_are_ranked_within_their_query():
    query = np.repeat([f"q{k}" for k in range(15)], 10)
    relevance = (POINTS[:, 0] > 0).astype(float)
    result = methods.run("ranknet", Queries(numbered(150), ("x", "y"), POINTS, relevance, query))
    assert result.split == {"unit": "queries", "train": 9, "validation": 3, "test": 3}
    assert [len(group) for group in result.groups] == [10] * 15
    assert max(result.ranks.values()) == 10
    assert result.evaluation.network.ndcg > 0.95
    assert "linear baseline" in result.summary()


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (replace(table(POINTS[:, 0]), target=None), "needs a target"),
        (table(np.ones(150)), "too little"),
        (table(np.full(150, np.nan)), "too little"),
        (table(POINTS[:4, 0], POINTS[:4]), "too little"),
    ],
)
def test_data_that_cannot_be_learnt_from_is_refused(data, message):
    with pytest.raises(InputError, match=message):
        methods.run("ranknet", data)
