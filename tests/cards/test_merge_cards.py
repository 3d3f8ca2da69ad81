from itertools import product

import pytest
from rplib.store.strength import is_unfinished, strongest, weaknesses


def open_card(objective, bound, method="lop"):
    figures = {"objective": objective, "bound": bound, "ranking": [f"of {objective}"]}
    return {"method": method, "status": "feasible", "optimal_set": None, **figures}


def proved(count=None, exact=False, pairs=1, distance=1, exact_part=None):
    farthest = {"distance": distance, "exact": False}
    found = {"count": count, "exact": exact, "fractional_pairs": pairs, "farthest": farthest}
    found |= {part: {"exact": part == exact_part} for part in ("centroid", "closest")}
    return open_card(10, 10) | {"status": "optimal", "optimal_set": count and found}


SAME_INPUT = [
    *(open_card(objective, bound) for objective, bound in product((8, 9), (11, 12))),
    proved(),
    proved("9", pairs=3),
    proved("10", distance=4),
    proved("1" + "0" * 5000, pairs=2),
    *(
        proved("2" + "0" * 5000, exact=True, pairs=5, distance=2, exact_part=part)
        for part in (None, "centroid", "closest")
    ),
]


def test_the_merge_of_any_two_cards_is_weaker_than_neither():
    for old, new in product(SAME_INPUT, repeat=2):
        merged = strongest(old, new)
        assert weaknesses(merged, old) == weaknesses(merged, new) == []
        assert merged["ranking"] == [f"of {merged['objective']}"]


def test_hillside_keeps_the_lowest_objective_and_the_highest_bound():
    merged = strongest(open_card(20, 15, "hillside"), open_card(22, 17, "hillside"))
    assert (merged["objective"], merged["bound"]) == (20, 17)


def test_a_bound_of_one_run_can_prove_the_ranking_of_another():
    assert strongest(open_card(10, 12), open_card(9, 10))["status"] == "optimal"


def test_an_equal_ranking_does_not_replace_the_stored_one():
    old = open_card(9, 11)
    assert strongest(old, old | {"ranking": ["another"]}) == old


def test_a_disproved_card_is_dropped():
    assert strongest(proved("1", exact=True), open_card(11, 12)) == open_card(11, 12)


def test_a_new_bound_below_the_stored_ranking_is_a_fault():
    with pytest.raises(ValueError, match="bound"):
        strongest(open_card(10, 12), open_card(8, 9))


@pytest.mark.parametrize(
    ("card", "other", "keys"),
    [
        (open_card(8, 11), open_card(9, 11), ["objective"]),
        (open_card(9, 12), open_card(9, 11), ["bound"]),
        (open_card(10, 11), proved(), ["status", "bound"]),
        (proved("9"), proved("10"), ["optimal_set"]),
        (proved("10"), proved("10", exact=True), ["optimal_set"]),
    ],
)
def test_each_way_of_being_weaker_is_named(card, other, keys):
    assert weaknesses(card, other) == keys


def test_only_an_exact_set_is_finished():
    assert [is_unfinished(card) for card in SAME_INPUT] == [True] * 8 + [False] * 3
    assert not is_unfinished({"ratings": {}})
