"""The evidence D in ranking order."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import LinearSegmentedColormap, Normalize

from rplib.figures import canvas, cells
from rplib.readers import as_data
from rplib.recipes import to_matrix

COLOURS = LinearSegmentedColormap.from_list(
    "evidence",
    [(0, cells.ORANGE), (0.5, cells.ORANGE + "00"), (0.5, cells.BLUE + "00"), (1, cells.BLUE)],
    N=255,
)


def darkest(values: np.ndarray) -> float:
    """The end of the colour scale: the 95th percentile, or one large entry would hide the rest."""
    sizes = np.abs(values[values != 0])
    return float(np.quantile(sizes, 0.95, method="higher")) if sizes.size else 1.0


def plot_matrix(result: Any, data: Any, ax: Axes | None = None) -> Axes:
    """Draws D in the result's order: whatever lies below the diagonal speaks against it."""
    card = canvas.card_of(result)
    values = cells.ordered_matrix(card, to_matrix(as_data(data)))
    ax = canvas.axes_or_new(ax, canvas.square_size(card["ranking"]))
    top = darkest(values)
    norm = Normalize(-top, top)
    image = canvas.draw_square(ax, card, values, "D in ranking order", cmap=COLOURS, norm=norm)
    bar = ax.figure.colorbar(
        image,
        ax=ax,
        shrink=0.6,
        label="Evidence for row above column",
        extend="max" if values.max() > top else "neither",
    )
    if values.min() >= 0:
        bar.ax.set_ylim(bottom=0)
    return ax
