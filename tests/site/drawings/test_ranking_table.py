from dataclasses import replace

import rplib
from rplib.cards import RatingCard
from rplib.cards.margins import Margins
from rplib.cards.optimal_set import TIES
from rplib.cards.uncertainty import COULD_BE, Uncertainty
from rplib.site.drawings.ranking_table import ranking_table


def rated(**ratings):
    names, ranks = list(ratings), {name: k for k, name in enumerate(ratings, 1)}
    items = {"items": names, "ranking": names, "unranked": [], "groups": [names]}
    return RatingCard(method="massey", ratings=ratings, ranks=ranks, **items)


def test_rating_bars_run_from_zero():
    (lines,) = ranking_table(rated(a=3, b=-1, c=-2)).groups
    assert [(line.before, line.bar, line.classes) for line in lines] == [
        (["3.000"], "--a:40;--b:100", ""),
        (["-1.000"], "--a:20;--b:40", "minus"),
        (["-2.000"], "--a:0;--b:40", "minus"),
    ]


def test_different_ranks_never_show_the_same_rating():
    (lines,) = ranking_table(rated(a=1700, b=1500.00042, c=1500.00031, d=1300)).groups
    assert [line.before[0] for line in lines[1:3]] == ["1,500.0004", "1,500.0003"]


def test_ties_and_intervals_are_separate_columns_and_share_one_bar():
    ranks, first = {"1": [1, 2], "2": [1, 3], "3": [2, 3]}, {"1": 0.75, "2": 0.25, "3": 0}
    drawn = {"resamples": 100, "unproved": 0, "stopped": False, "level": 0.95}
    card = replace(
        rplib.lop([[0, 2, 2], [0, 0, 1], [0, 1, 0]]).card,
        uncertainty=Uncertainty(ranks=ranks, first=first, **drawn),
        margins=Margins(first={"1": 0, "2": 2, "3": 2}, swap=[2, 0], next_best=2, exact=False),
    )
    table = ranking_table(card)
    second = table.groups[0][1]
    assert dict(zip(table.before, second.before, strict=True)) == {TIES: "2–3", COULD_BE: "1–3"}
    assert second.bar == "--m:1.5;--a:1;--b:3;--c:0;--d:3"
    assert second.after == ["25%", "≥ 2", "≥ 0"]


def test_a_shortened_table_draws_its_bars_against_the_mean_of_all_items():
    table = ranking_table(rated(**{f"item {k}": 3_001 - k for k in range(3_001)}))
    (lines,) = table.groups
    assert table.bar_title == "Rating against the mean"
    assert (lines[0].bar, lines[-1].bar) == ("--a:0;--b:100", "--a:0;--b:33.4")
    assert not any(line.classes for line in lines)
