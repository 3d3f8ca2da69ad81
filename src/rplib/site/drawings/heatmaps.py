"""Square figures as images of one pixel a cell. The page adds the labels and the hover."""

import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib import colors, image
from matplotlib.ticker import MaxNLocator

from rplib.data import Matrix
from rplib.figures import cells
from rplib.figures.cells import Card, Pair
from rplib.figures.plot_agreement import COLOURS as PAIRS
from rplib.figures.plot_matrix import COLOURS, darkest
from rplib.site.rendering.wording import measure_text

_MOST_NAMES = 26

# The faintest shade that is still seen, for a share that is tiny but not zero.
_FAINTEST = 0.08


@dataclass(frozen=True, eq=False)
class Heatmap:
    """`keys` are (colour, meaning), and `ramps` (colour, meaning of none, meaning of full)."""

    kind: str
    title: str
    caption: str
    names: Sequence[str]
    pixels: np.ndarray
    keys: Sequence[tuple[str, str]] = ()
    ramps: Sequence[tuple[str, str, str]] = ()

    @property
    def file_name(self) -> str:
        return f"{self.kind}.png"

    @property
    def is_named(self) -> bool:
        return len(self.names) <= _MOST_NAMES

    @property
    def ticks(self) -> list[int]:
        size = len(self.names)
        steps = MaxNLocator(8, integer=True, steps=[1, 2, 5, 10]).tick_values(0, size)
        return [1, *(int(rank) for rank in steps if 1 < rank <= size)]

    def png(self) -> bytes:
        file = io.BytesIO()
        image.imsave(file, self.pixels, format="png")
        return file.getvalue()


def heatmaps(card: Card, matrix: Matrix | None) -> list[Heatmap]:
    """The figures that a card supports. Without `matrix`, none tells anything of D."""
    if len(card["ranking"]) < 2:
        return []
    found = []
    if matrix is not None or cells.has_xstar(card):
        found.append(_pairs(card, matrix))
    if matrix is not None:
        found.append(_evidence(card, matrix))
    if cells.has_xstar(card):
        found.append(_xstar(card))
    if cells.optimal_set(card).get("ranks") and card["optimal_set"]["count"] != "1":
        found.append(_ranks(card))
    return found


def _pairs(card: Card, matrix: Matrix | None) -> Heatmap:
    kinds = cells.pair_kinds(card, matrix)
    labels, counts = cells.PAIR_LABELS, np.bincount(kinds.ravel(), minlength=len(Pair))
    title = "The ranking against the evidence"
    caption = "Each cell is a pair, the row ranked above the column."
    if matrix is None:
        labels = {Pair.SETTLED: "Settled", Pair.UNDECIDED: "Undecided"}
        title = "Settled and undecided pairs"
    if cells.has_xstar(card):
        caption += " A pair is undecided if optimal rankings put it both ways."
    else:
        caption += " Which pairs are undecided is not known."
    keys = [
        (cells.PAIR_COLOURS[pair], f"{label}: {counts[pair]:,}")
        for pair, label in labels.items()
        if counts[pair]
    ]
    pixels = PAIRS(kinds, bytes=True)
    return Heatmap("pairs", title, caption, card["ranking"], pixels, keys=keys)


def _evidence(card: Card, matrix: Matrix) -> Heatmap:
    values = cells.ordered_matrix(card, matrix)
    end = darkest(values)
    top = measure_text(end)
    ramps = [(cells.BLUE, "0", f"{top} or more" if values.max() > end else top)]
    if values.min() < 0:
        ramps.append((cells.ORANGE, "0", f"−{top} or less"))
    caption = "The evidence for the row over the column. Below the diagonal it is overruled."
    pixels = COLOURS(colors.Normalize(-end, end)(values), bytes=True)
    return Heatmap("matrix", "D in ranking order", caption, card["ranking"], pixels, ramps=ramps)


def _xstar(card: Card) -> Heatmap:
    caption = "The share of optimal rankings that put the row above the column."
    pixels = _ink("#2b323c", cells.xstar(card))
    ramps = [("var(--ink)", "none", "all")]
    return Heatmap("xstar", "The centroid X*", caption, card["ranking"], pixels, ramps=ramps)


def _ranks(card: Card) -> Heatmap:
    shares = cells.rank_shares(card)
    shades = np.where(shares > 0, np.maximum(shares / shares.max(), _FAINTEST), 0)
    caption = "The share of optimal rankings that give the row's item the column's rank."
    ramps = [(cells.BLUE, "none", f"{shares.max():.0%}")]
    pixels = _ink(cells.BLUE, shades)
    return Heatmap("ranks", "Where each item lands", caption, card["ranking"], pixels, ramps=ramps)


def _ink(colour: str, strength: np.ndarray) -> np.ndarray:
    """One colour at varying opacity, which suits a light page and a dark one."""
    pixels = np.empty((*strength.shape, 4), dtype=np.uint8)
    pixels[..., :3] = np.rint(255 * np.array(colors.to_rgb(colour)))
    pixels[..., 3] = np.rint(255 * strength)
    return pixels
