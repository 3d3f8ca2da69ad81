"""The ranks of a season's leaders over time, laid out for the page to draw."""

from dataclasses import dataclass
from typing import NamedTuple

from rplib.cards import Card
from rplib.figures.labels import short_labels
from rplib.forecasts.history import stored_history
from rplib.site.drawings.ticks import round_ticks

_MOST_LINES = 24
_NAME_WIDTH = 20


class Course(NamedTuple):
    """One item's ranks as text, and as an SVG path whose x is the step and whose y is the lane."""

    name: str
    label: str
    path: str
    ranks: str


@dataclass(frozen=True)
class HistoryPlot:
    """A lane is a rank, but for a last one that stands for every rank below those of `courses`."""

    courses: list[Course]
    dates: list[str]
    lanes: int
    ticks: list[int]


def history_plot(card: Card) -> HistoryPlot | None:
    """None where the card holds no history, or its ranks do not lie on one scale."""
    history = stored_history(card)
    if history is None or len(history.dates) < 2 or len(card.ranked_groups()) > 1:
        return None
    names, steps = history.items[:_MOST_LINES], len(history.dates) - 1
    columns = list(zip(*history.ranks, strict=True))[: len(names)]
    lanes = len(names) + any((rank or 0) > len(names) for column in columns for rank in column)
    courses = []
    for k, (label, ranks) in enumerate(zip(short_labels(names, _NAME_WIDTH), columns, strict=True)):
        points = [f"{step},{min(rank, lanes)}" for step, rank in enumerate(ranks) if rank]
        # Names stand one a lane, so a last short stroke leads to it from a shared rank.
        path = f"M{' '.join(points)} {1.02 * steps:g},{k + 1}"
        courses.append(Course(names[k], label, path, ", ".join(str(rank or "–") for rank in ranks)))
    ticks = [
        int(tick) for tick in round_ticks(0, len(names), 6, whole=True) if 1 < tick <= len(names)
    ]
    return HistoryPlot(courses, history.dates, lanes, [1, *ticks])
