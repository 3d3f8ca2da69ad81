import re
from dataclasses import replace

import numpy as np
import pytest

from rplib import generate, methods
from rplib.cards.verdict import verdict
from rplib.data import Games, Matrix


def card_of(data, method="lop"):
    return methods.run(method, data).card


def games(*pairs):
    sides = np.array([["abcd".index(side) for side in pair] for pair in pairs])
    return Games(tuple("abcd"[: sides.max() + 1]), sides, np.tile([1.0, 0], (len(sides), 1)))


@pytest.mark.parametrize(
    ("data", "opening"),
    [
        (generate.chain(4), "1 is first in the one ranking that fits this evidence best; the best"),
        (generate.cycle(3), "1, 2 and 3 each top some of the 3 rankings that tie for best."),
        (generate.plant_ties(generate.dominance(5), 3, 4), "1 is first in both rankings"),
        (
            games(*["ab"] * 6, "ba"),
            "a is first in the one ranking that fits this evidence best, and stays first unless "
            "at least 3 results are reversed.",
        ),
    ],
)
def test_it_opens_with_who_is_first(data, opening):
    text = verdict(card_of(data))
    assert text.startswith(opening)
    assert len(re.findall(r"\.( |$)", text)) in (2, 3)


def test_a_unique_optimum_is_not_worded_as_certainty():
    assert "is unknown: this matrix is not declared to count" in verdict(card_of(generate.chain(4)))
    text = verdict(card_of(games("ab", "ab", "ba")))
    assert "could be anywhere from 1st to 2nd" in text and "open to 2 items" in text
    assert "cannot show results that this evidence lacks" in verdict(card_of(games("ab")))


def test_nothing_unproved_is_claimed():
    card = replace(card_of(generate.cycle(3)), margins=None)
    unfinished = replace(card.optimal_set, exact=False, ranks=None)
    assert "one of the at least 3 rankings" in verdict(replace(card, optimal_set=unfinished))
    assert "may tie" in verdict(replace(card, optimal_set=replace(unfinished, count="1")))
    assert "may tie" in verdict(replace(card, optimal_set=None))
    feasible = replace(card, status="feasible", bound=3, optimal_set=None)
    assert "not proved optimal: it scores 2, and none can do better than 3." in verdict(feasible)
    assert dict(feasible.facts())["Linearity"].startswith("the best ranking found agrees")
    (linearity,) = (column for column in feasible.columns() if column.key == "linearity")
    assert linearity.text(feasible.row()) == "66.7% (best found)"


def test_net_amounts_are_not_called_all_the_evidence():
    net = Matrix(tuple("abc"), np.array([[0, 5, 0], [0, 0, 4], [1, 0, 0]]))
    linearity = dict(card_of(net).facts())["Linearity"]
    assert linearity == "the ranking agrees with 90% of the net evidence"


def test_ratings_are_described_by_their_groups():
    apart = games("ab", "cd")
    assert "between groups rests on no comparison" in verdict(card_of(apart, "colley"))
    assert verdict(card_of(apart, "massey")).startswith("a and c lead their groups")
