"""Two rankings side by side, with long stretches where they agree folded away."""

from collections import defaultdict
from dataclasses import dataclass

from rplib.cards import OrderingCard
from rplib.figures.contrasts import FOLDED, Contrast, contrasts
from rplib.figures.labels import short_labels

_NAME_WIDTH = 20


@dataclass(frozen=True)
class Spaghetti:
    """Each row's names with their short forms, and SVG paths that go "up", "down" or "level"."""

    contrast: Contrast
    ranks: list[str]
    left: list[tuple[str, str]]
    right: list[tuple[str, str]]
    paths: dict[str, str]

    @property
    def is_shortened(self) -> bool:
        return FOLDED in self.ranks


def spaghetti_plots(card: OrderingCard) -> list[Spaghetti]:
    items = list(zip(card.items, short_labels(card.items, _NAME_WIDTH), strict=True))
    return [_plot(items, pair) for pair in contrasts(card).values() if pair.distance]


def _plot(items: list[tuple[str, str]], pair: Contrast) -> Spaghetti:
    places = pair.folded_places()
    paths: dict[str, str] = defaultdict(str)
    for start, end in pair.lines(places):
        direction = "level" if end == start else "up" if end < start else "down"
        paths[direction] += f"M0 {start}C1 {start} 1 {end} 2 {end}"
    ranks = [FOLDED if at is None else str(at + 1) for at in places]
    left, right = (
        [(FOLDED, FOLDED) if at is None else items[ranking[at]] for at in places]
        for ranking in (pair.left, pair.right)
    )
    return Spaghetti(pair, ranks, left, right, paths)
