"""Two optimal rankings side by side, each item joined to itself."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from matplotlib.axes import Axes

from rplib.errors import InputError
from rplib.figures import canvas, cells

FOLDED = "⋮"
_SHORTEST_FOLD = 6


@dataclass(frozen=True)
class Contrast:
    """Two rankings, as indices into the card's items, and their Kendall distance."""

    title: str
    sides: tuple[str, str]
    left: list[int]
    right: list[int]
    distance: int
    tau: float
    exact: bool

    def folded_places(self) -> list[int | None]:
        """Places from 0, with None for the middle of each long stretch where both agree."""
        shown: list[int | None] = []
        places = range(len(self.left))
        for agree, run in groupby(places, lambda at: self.left[at] == self.right[at]):
            stretch = list(run)
            is_folded = agree and len(stretch) >= _SHORTEST_FOLD
            shown += [stretch[0], None, stretch[-1]] if is_folded else stretch
        return shown

    def lines(self, places: Sequence[int | None]) -> list[tuple[int, int]]:
        """Each item's row on the left and on the right, where the rows show these places."""
        rows = [(row, at) for row, at in enumerate(places) if at is not None]
        on_right = {self.right[at]: row for row, at in rows}
        return [(row, on_right[self.left[at]]) for row, at in rows]


def contrasts(card: cells.Card) -> dict[str, Contrast]:
    """The card's "farthest" pair and its "centroid" pair, as far as it has them."""
    found = {}
    optimal = cells.optimal_set(card)
    if pair := optimal.get("farthest"):
        title, sides = "The farthest pair", ("One optimum", "Another")
        found["farthest"] = _contrast(title, sides, pair["rankings"], pair)
    if pair := optimal.get("centroid"):
        title, sides = "Nearest to and farthest from the centroid", ("Nearest", "Farthest")
        rankings = [pair["nearest"]["ranking"], pair["farthest"]["ranking"]]
        found["centroid"] = _contrast(title, sides, rankings, pair)
    return found


def _contrast(title: str, sides: tuple[str, str], rankings: list, pair: cells.Card) -> Contrast:
    title += "" if pair["exact"] else ", as found"
    left, right = rankings
    return Contrast(title, sides, left, right, pair["distance"], pair["tau"], pair["exact"])


def plot_spaghetti(result: Any, pair: str = "farthest", ax: Axes | None = None) -> Axes:
    """Draws the "farthest" pair of optimal rankings, or the two extremes about the "centroid"."""
    card = canvas.card_of(result)
    contrast = contrasts(card).get(pair)
    if contrast is None:
        held = ", ".join(contrasts(card)) or "none"
        raise InputError(f"this card holds no {pair!r} pair of rankings (it has: {held})")
    places: Sequence[int | None] = contrast.folded_places()
    ax = canvas.axes_or_new(ax, canvas.list_size(places))
    is_named = len(places) <= canvas.MAX_NAMES
    if not is_named:
        places = range(len(contrast.left))
    for start, end in contrast.lines(places):
        if start != end or is_named:
            colour = cells.GREY if end == start else cells.BLUE if end < start else cells.ORANGE
            ax.plot([0, 1], [start + 1, end + 1], color=colour, lw=0.5 if end == start else 1.2)
    sides = (
        (ax, contrast.left, "{1}  ({0})"),
        (ax.secondary_yaxis("right"), contrast.right, "({0})  {1}"),
    )
    for side, ranking, label in sides:
        names = [card["items"][item] for item in ranking]
        labels = [FOLDED if at is None else label.format(at + 1, names[at]) for at in places]
        canvas.label_ranks(side.yaxis, labels)
        side.spines[:].set_visible(False)
    ax.set_xticks([0, 1], contrast.sides)
    ax.tick_params(length=0)
    ax.set(xlim=(0, 1), ylim=(len(places) + 0.5, 0.5))
    ax.set_title(
        f"{contrast.title}\nKendall distance {contrast.distance:,}, τ ≈ {contrast.tau:.4f}"
    )
    return ax
