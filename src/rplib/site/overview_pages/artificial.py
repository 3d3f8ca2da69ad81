"""What the page on artificial data plots: datasets whose tags name a generator's parameters."""

import math
from collections import defaultdict
from collections.abc import Callable
from statistics import median
from typing import Any

from rplib.site.dataset_pages.contents import Contents
from rplib.site.dataset_pages.entries import Entry
from rplib.site.drawings import charts
from rplib.site.rendering.urls import page_of

Headline = dict[str, Any]


def artificial_view(contents: Contents) -> dict[str, Any]:
    solved = [entry for entry in contents.entries if "lop" in entry.cards]
    sweep = _tagged(solved, "dominance", {"size", "noise"})
    blocks = _tagged(solved, "tied-block", {"size", "first", "last"})
    used = {entry.row["collection"] for entry in sweep + blocks}
    plots = [
        (
            _sweep(sweep, "Linearity", _linearity, charts.percentages),
            "Degree of linearity",
            "The share of the net evidence that the best ranking agrees with.",
        ),
        (
            _sweep(sweep, "Optimal rankings", _log_count, charts.exponents),
            "Number of optimal rankings",
            "How many rankings tie for best.",
        ),
        (
            _sweep(sweep, "Beta", _beta, charts.logarithmic),
            "Beta",
            "0 for a unique optimum. It shrinks with size, so compare within one colour.",
        ),
    ]
    return {
        "sweep": [plot for plot in plots if plot[0]],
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


def _linearity(card: Headline) -> tuple[float | None, bool]:
    return card.get("linearity"), card["status"] == "optimal"


def _log_count(card: Headline) -> tuple[float | None, bool]:
    if "count" not in card:
        return None, False
    return math.log10(float(f"0.{card['count'][:15]}")) + len(card["count"]), card["exact"]


def _beta(card: Headline) -> tuple[float | None, bool]:
    return card.get("beta"), "beta" in card


def _sweep(
    entries: list[Entry],
    name: str,
    measure: Callable[[Headline], tuple[float | None, bool]],
    scale: Callable[..., charts.Scale],
) -> charts.Chart | None:
    """`measure` gives a card's figure, and whether it is proved."""
    by_size: dict[int, dict[float, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        by_size[entry.row["tags"]["size"]][entry.row["tags"]["noise"]].append(entry)
    series = []
    for size, by_noise in sorted(by_size.items()):
        points, line = [], []
        for noise, repeats in sorted(by_noise.items()):
            here = [
                charts.Point(
                    noise, value, each.row["title"], page_of(each.row["id"], "lop"), proved
                )
                for each in repeats
                for value, proved in [measure(each.cards["lop"])]
                if value is not None
            ]
            points += here
            if sum(point.is_proved for point in here) == len(repeats):
                line.append((noise, median(point.y for point in here)))
        series.append(charts.Series(f"{size} items", points, line))
    return charts.chart(series, "Noise (%)", name, y_scale=scale)


def _blocks(entries: list[Entry]) -> list[list[dict[str, Any]]]:
    """Groups of datasets that differ only in where their block lies, highest first."""
    groups = defaultdict(list)
    for entry in sorted(entries, key=lambda entry: entry.row["tags"]["first"]):
        tags, card = entry.row["tags"], entry.cards["lop"]
        if "beta" in card:
            block = {**card, **tags, "page": page_of(entry.row["id"], "lop")}
            groups[tags["size"], tags["last"] - tags["first"]].append(block)
    return [group for _, group in sorted(groups.items())]
