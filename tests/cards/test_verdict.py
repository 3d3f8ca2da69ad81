import pytest
from rplib.methods.trust import trust

from rplib import generate, methods


def lop_card(matrix):
    return methods.run("lop", matrix).card


@pytest.mark.parametrize(
    ("matrix", "ending"),
    [
        (generate.chain(4), "100% of the net evidence. No other ranking is as good."),
        (generate.cycle(3), "which disagree on 3 of the 3 pairs; 3 items can come first."),
        (
            generate.plant_ties(generate.dominance(5), 3, 4),
            "2 equally good rankings, which disagree on 1 of the 10 pairs but agree on the first "
            "2 places.",
        ),
    ],
)
def test_an_exact_optimal_set_is_described(matrix, ending):
    assert trust(lop_card(matrix)).endswith(ending)


def test_nothing_unproved_is_claimed():
    card = lop_card(generate.cycle(3))
    unfinished = card["optimal_set"] | {"exact": False, "ranks": None}
    assert "at least 3 equally good" in trust(card | {"optimal_set": unfinished})
    assert "Others may be" in trust(card | {"optimal_set": unfinished | {"count": "1"}})
    assert "not examined" in trust(card | {"optimal_set": None})
    feasible = trust(card | {"status": "feasible", "bound": 3, "optimal_set": None})
    assert feasible.endswith(
        "not proved optimal. It scores 2, and no ranking can do better than 3."
    )


def test_ratings_are_described_by_their_groups_and_predictions(games_of):
    card = methods.run("colley", games_of("a 1 b 0", "c 1 d 0")).card
    text = trust(card | {"scores": {"heldout": {"games": 8, "correct": 5}}})
    assert "2 groups" in text
    assert text.endswith("picks 62.5% of the winners in 8 later games.")
