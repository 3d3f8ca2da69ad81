"""The ranks of a season's leaders over time, laid out in percentages for the page to draw."""

from dataclasses import dataclass
from typing import NamedTuple

from rplib.cards import Card
from rplib.figures.labels import short_labels
from rplib.forecasts.history import stored_history
from rplib.site.drawings.ticks import round_ticks

_MOST_LINES = 24
_NAME_WIDTH = 18


class Course(NamedTuple):
    """One item's line, as an SVG path, with the height of its name at the right end."""

    name: str
    label: str
    path: str
    height: float
    ranks: str


@dataclass(frozen=True)
class HistoryPlot:
    """`is_cut` where the lowest lane stands for every rank below those drawn."""

    courses: list[Course]
    dates: list[tuple[float, str]]
    ticks: list[tuple[float, str]]
    is_cut: bool


def history_plot(card: Card) -> HistoryPlot | None:
    """None where the card holds no history, or its ranks do not lie on one scale."""
    history = stored_history(card)
    if history is None or len(history.dates) < 2 or len(card.ranked_groups()) > 1:
        return None
    names, steps = history.items[:_MOST_LINES], len(history.dates) - 1
    columns = list(zip(*history.ranks, strict=True))[: len(names)]
    is_cut = any((rank or 0) > len(names) for column in columns for rank in column)
    lanes = len(names) + is_cut

    def height(rank: float) -> float:
        return round(100 * (min(rank, lanes) - 0.5) / lanes, 1)

    courses = []
    for k, (label, ranks) in enumerate(zip(short_labels(names, _NAME_WIDTH), columns, strict=True)):
        points = [f"{100 * at / steps:.3g},{height(r):g}" for at, r in enumerate(ranks) if r]
        told = ", ".join(str(rank or "–") for rank in ranks)
        # Names stand one a lane, so a last short stroke leads to it from a shared rank.
        path = f"M{' '.join(points)} 102,{height(k + 1):g}"
        courses.append(Course(names[k], label, path, height(k + 1), told))
    ranks_shown = [1, *round_ticks(0, len(names), 6, whole=True)]
    ticks = {height(rank): f"{rank:g}" for rank in ranks_shown if 1 <= rank <= len(names)}
    ticks |= {height(lanes): "lower"} if is_cut else {}
    dates = [(round(100 * at / steps, 1), history.dates[at]) for at in sorted({0, steps})]
    return HistoryPlot(courses, dates, list(ticks.items()), is_cut)
