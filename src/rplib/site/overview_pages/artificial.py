"""What the page on artificial data plots: datasets whose tags name a generator's parameters."""

from collections import defaultdict
from statistics import median
from typing import Any

from rplib.cards.measure import Column
from rplib.site.dataset_pages.contents import Contents
from rplib.site.dataset_pages.entries import Entry
from rplib.site.drawings import charts
from rplib.site.overview_pages.measure_charts import LOP_COLUMNS, plotted, scale_of
from rplib.site.rendering.urls import page_of

# The objective and its bound grow with the evidence, so they say nothing of rankability.
_MEASURES = [
    column
    for column in LOP_COLUMNS.values()
    if column.type in ("number", "share", "count") and column.key not in ("objective", "bound")
]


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


def _tagged(entries: list[Entry], model: str, tags: set[str]) -> list[Entry]:
    return [
        entry
        for entry in entries
        if entry.row["tags"].get("model") == model
        and all(isinstance(entry.row["tags"].get(tag), int | float) for tag in tags)
    ]


def _point(entry: Entry, column: Column) -> charts.Point | None:
    row = entry.cards["lop"].row
    if (value := plotted(column, row)) is None:
        return None
    is_proved = row["status"] == "optimal" and (column.type != "count" or row.get("exact", False))
    noise = entry.row["tags"]["noise"]
    return charts.Point(noise, value, entry.title, page_of(entry.id, "lop"), is_proved)


def _sweep(entries: list[Entry], column: Column) -> charts.Chart | None:
    by_size: dict[int, dict[float, list[Entry]]] = defaultdict(lambda: defaultdict(list))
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


def _blocks(entries: list[Entry]) -> list[tuple[list[Entry], list[Column]]]:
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
