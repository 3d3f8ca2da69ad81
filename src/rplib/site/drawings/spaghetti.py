"""Two rankings side by side, with long stretches where they agree folded away."""

from collections import defaultdict
from dataclasses import dataclass

from rplib.figures.cells import Card
from rplib.figures.plot_spaghetti import FOLDED, Contrast, contrasts


@dataclass(frozen=True)
class Spaghetti:
    """One line of text a row, and an SVG path for the items that go "up", "down" or "level"."""

    contrast: Contrast
    ranks: list[str]
    left: list[str]
    right: list[str]
    paths: dict[str, str]

    @property
    def is_shortened(self) -> bool:
        return FOLDED in self.ranks


def spaghetti_plots(card: Card) -> list[Spaghetti]:
    return [_plot(card["items"], pair) for pair in contrasts(card).values() if pair.distance]


def _plot(items: list[str], pair: Contrast) -> Spaghetti:
    places = pair.folded_places()
    paths: dict[str, str] = defaultdict(str)
    for start, end in pair.lines(places):
        direction = "level" if end == start else "up" if end < start else "down"
        paths[direction] += f"M0 {start}C1 {start} 1 {end} 2 {end}"
    ranks = [FOLDED if at is None else str(at + 1) for at in places]
    left, right = (
        [FOLDED if at is None else items[ranking[at]] for at in places]
        for ranking in (pair.left, pair.right)
    )
    return Spaghetti(pair, ranks, left, right, paths)
