"""Charts of the cards' measures: those of a collection, and those of the artificial datasets."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import median
from typing import Any

from rplib.cards import OrderingCard
from rplib.cards.measure import Column
from rplib.cards.phrases import count_log10
from rplib.site.dataset_pages.entries import Contents, DatasetEntry
from rplib.site.drawings import charts
from rplib.site.rendering.urls import page_of

LOP_COLUMNS = {column.key: column for column in OrderingCard.columns()}

# Positive values that differ by more than this factor get a logarithmic axis.
_WIDEST_LINEAR = 200

# The objective and its bound grow with the evidence, so they say nothing of rankability.
_MEASURES = [
    column
    for column in LOP_COLUMNS.values()
    if column.type in ("number", "share", "count")
    and not (column.qualifier or column.key in ("objective", "bound"))
]


def plotted(column: Column, row: Mapping[str, Any]) -> float | None:
    """A measure's place on its axis. A count is drawn as its logarithm."""
    value = row.get(column.key)
    if value is None or column.type != "count":
        return value
    return count_log10(value)


def scale_of(column: Column) -> charts.Scaling:
    return {"count": charts.exponents, "share": charts.percentages}.get(column.type, _by_spread)


def scatter(entries: list[DatasetEntry], across: str, up: str) -> charts.Chart | None:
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


def artificial_view(contents: Contents) -> dict[str, Any]:
    solved = [entry for entry in contents.entries if "lop" in entry.cards]
    sweep = _tagged(solved, "dominance", {"size", "noise"})
    blocks = _tagged(solved, "tied-block", {"size", "first", "last"})
    used = {entry.row["collection"] for entry in sweep + blocks}
    return {
        "sweep": [(plot, column) for column in _MEASURES if (plot := _sweep(sweep, column))],
        "blocks": _blocks(blocks),
        "collections": [
            (collection, entries)
            for collection, entries in contents.collections
            if collection.id in used or "artificial" in collection.id
        ],
    }


def _tagged(entries: list[DatasetEntry], model: str, tags: set[str]) -> list[DatasetEntry]:
    return [
        entry
        for entry in entries
        if entry.row["tags"].get("model") == model
        and all(isinstance(entry.row["tags"].get(tag), int | float) for tag in tags)
    ]


def _point(entry: DatasetEntry, column: Column) -> charts.Point | None:
    row = entry.cards["lop"].row
    if (value := plotted(column, row)) is None:
        return None
    is_proved = row["status"] == "optimal" and (column.type != "count" or row.get("exact", False))
    noise = entry.row["tags"]["noise"]
    return charts.Point(noise, value, entry.title, page_of(entry.id, "lop"), is_proved)


def _sweep(entries: list[DatasetEntry], column: Column) -> charts.Chart | None:
    by_size: dict[int, dict[float, list[DatasetEntry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        by_size[entry.row["tags"]["size"]][entry.row["tags"]["noise"]].append(entry)
    series = []
    for size, by_noise in sorted(by_size.items()):
        points, line = [], []
        for noise, repeats in sorted(by_noise.items()):
            here = [point for entry in repeats if (point := _point(entry, column))]
            points += here
            if sum(point.is_proved for point in here) == len(repeats):
                line.append((noise, median(point.y for point in here)))
        series.append(charts.Series(f"{size} items", points, line))
    return charts.chart(series, "Noise (%)", column.label, y_scale=scale_of(column))


def _blocks(entries: list[DatasetEntry]) -> list[tuple[list[DatasetEntry], list[Column]]]:
    """Datasets that differ only in where their block lies, and the measures that differ too."""
    groups = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.row["tags"]["first"]):
        tags = entry.row["tags"]
        if entry.cards["lop"].row.get("exact"):
            groups[tags["size"], tags["last"] - tags["first"]].append(entry)
    return [
        (group, [c for c in _MEASURES if len({c.text(e.cards["lop"].row) for e in group}) > 1])
        for _, group in sorted(groups.items())
    ]
