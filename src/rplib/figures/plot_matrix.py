"""The evidence D in ranking order."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rplib.figures import canvas, cells
from rplib.figures.colours import BLUE, ORANGE
from rplib.readers import as_data
from rplib.recipes import to_matrix

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_SHADES = [(0.0, ORANGE), (0.5, ORANGE + "00"), (0.5, BLUE + "00"), (1.0, BLUE)]


def plot_matrix(result: Any, data: Any, ax: Axes | None = None) -> Axes:
    """Draws D in the result's order: whatever lies below the diagonal speaks against it.

    Args:
        result: A result or a card.
        data: Its input, in any form that the method takes.
        ax: The axes to draw on, and to return; by default those of a new figure.

    Raises:
        InputError: The data cannot be read.
    """
    from matplotlib.colors import LinearSegmentedColormap

    card = canvas.card_of(result)
    values = cells.ordered_matrix(card.ranking, to_matrix(as_data(data)))
    ax = canvas.axes_or_new(ax, canvas.square_size(card.ranking))
    top, shades = cells.darkest(values), LinearSegmentedColormap.from_list("D", _SHADES, N=255)
    image = canvas.draw_square(
        ax, card, values, "D in ranking order", cmap=shades, vmin=-top, vmax=top
    )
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
