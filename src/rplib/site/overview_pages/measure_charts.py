"""Charts of the cards' declared measures, each on the scale that suits it."""

from collections.abc import Mapping, Sequence
from typing import Any

from rplib.cards import OrderingCard
from rplib.cards.measure import Column
from rplib.cards.phrases import count_log10
from rplib.site.dataset_pages.entries import Entry
from rplib.site.drawings import charts
from rplib.site.rendering.urls import page_of

LOP_COLUMNS = {column.key: column for column in OrderingCard.columns()}

# Positive values that differ by more than this factor get a logarithmic axis.
_WIDEST_LINEAR = 200


def plotted(column: Column, row: Mapping[str, Any]) -> float | None:
    """A measure's place on its axis. A count is drawn as its logarithm."""
    value = row.get(column.key)
    if value is None or column.type != "count":
        return value
    return count_log10(value)


def scale_of(column: Column) -> charts.Scaling:
    return {"count": charts.exponents, "share": charts.percentages}.get(column.type, _by_spread)


def scatter(entries: list[Entry], across: str, up: str) -> charts.Chart | None:
    """Two measures of each dataset's LOP card, named by their columns."""
    columns = LOP_COLUMNS[across], LOP_COLUMNS[up]
    points = []
    for entry in (entry for entry in entries if "lop" in entry.cards):
        x, y = (plotted(column, entry.cards["lop"].row) for column in columns)
        if x is not None and y is not None:
            points.append(charts.Point(x, y, entry.title, page_of(entry.id, "lop")))
    series, labels = [charts.Series("LOP", points)], [column.label for column in columns]
    return charts.chart(series, labels[0], labels[1], scale_of(columns[0]), scale_of(columns[1]))


def _by_spread(values: Sequence[float]) -> charts.Scale:
    positive = [value for value in values if value > 0]
    is_wide = positive and min(values) >= 0 and max(positive) > _WIDEST_LINEAR * min(positive)
    return charts.logarithmic(values) if is_wide else charts.linear(values)
