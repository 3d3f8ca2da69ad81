import re

import numpy as np
import pytest

from rplib.site.dataset_pages.card_view import rating_view
from rplib.site.dataset_pages.side_by_side import side_by_side
from rplib.site.drawings import charts
from rplib.site.drawings.network import layers
from rplib.site.drawings.spaghetti import spaghetti_plots
from rplib.site.rendering.wording import measure_text


@pytest.mark.parametrize("seed", range(10))
def test_spaghetti_joins_each_item_to_itself_across_folds(seed):
    left, right = list(range(60)), list(range(60))
    for start in np.random.default_rng(seed).choice(58, 4):
        right[start : start + 3] = right[start : start + 3][::-1]
    pair = {"rankings": [left, right], "distance": 1, "tau": 0.5, "exact": True}
    items = [f"item {k}" for k in left]
    (plot,) = spaghetti_plots({"items": items, "optimal_set": {"farthest": pair}})
    lines = re.findall(r"M0 (\d+)C1 \d+ 1 \d+ 2 (\d+)", "".join(plot.paths.values()))
    assert plot.is_shortened
    assert all(plot.left[int(start)] == plot.right[int(end)] for start, end in lines)
    moved = {items[a] for a, b in zip(left, right, strict=True) if a != b}
    assert {plot.left[int(start)] for start, end in lines if start != end} == moved


def test_a_logarithmic_axis_keeps_a_place_for_zero():
    points = [charts.Point(x, y, "", "") for x, y in ((0, 0), (5, 1e-5), (10, 1e-3))]
    plot = charts.chart([charts.Series("", points)], "x", "y", y_scale=charts.logarithmic)
    ticks = {text: at for at, text in plot.y_ticks}
    expected = [(0, ticks["0"]), (50, ticks["10⁻⁵"]), (100, ticks["10⁻³"])]
    assert [(point.x, point.y) for point in plot.series[0].points] == expected
    assert ticks["0"] > ticks["10⁻⁵"] > ticks["10⁻³"]


def test_a_wide_layer_is_shortened_but_keeps_its_last_name():
    names = [f"feature {k}" for k in range(40)]
    first, hidden, last = layers({"layers": [40, 3, 1], "inputs": names})
    assert [name for _, name in first.names] == [*names[:9], names[-1]]
    assert first.gap and not hidden.gap
    assert (first.title, len(hidden.units), last.units) == ("40 inputs", 3, [50])


def test_side_by_side_marks_large_moves_and_missing_items():
    table = side_by_side([{"ranking": list("abcd")}, {"ranking": list("cbae")}])
    assert [(name, cells[1]) for name, cells in table.rows] == [
        ("a", ("3", "down")),
        ("b", ("2", "")),
        ("c", ("1", "up")),
        ("d", ("–", "")),
        ("e", ("4", "")),
    ]


def test_rating_bars_run_from_zero():
    card = {"ranking": list("abc"), "ratings": {"a": 3, "b": -1, "c": -2}}
    (rows,) = rating_view(card | {"ranks": {"a": 1, "b": 2, "c": 3}})["groups"]
    assert [row[2:] for row in rows] == [
        ("3.000", 40, 100, False),
        ("-1.000", 20, 40, True),
        ("-2.000", 0, 40, True),
    ]


@pytest.mark.parametrize(
    ("number", "text"),
    [(0, "0"), (0.012345, "0.0123"), (1.58388e-7, "1.58 × 10⁻⁷"), (12345.6, "12,300")],
)
def test_figures_keep_three_digits(number, text):
    assert measure_text(number) == text
