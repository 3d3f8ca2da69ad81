"""The centroid X* in grey."""

from typing import Any

from matplotlib.axes import Axes

from rplib.errors import InputError
from rplib.figures import canvas, cells


def plot_xstar(result: Any, ax: Axes | None = None) -> Axes:
    """Draws the share of optimal rankings that put the row's item above the column's."""
    card = canvas.card_of(result)
    if not cells.has_xstar(card):
        raise InputError("this card holds no X*: it needs an exact optimal set")
    ax = canvas.axes_or_new(ax, canvas.square_size(card["ranking"]))
    image = canvas.draw_square(
        ax, card, cells.xstar(card), "X* in ranking order", cmap="gray_r", vmin=0, vmax=1
    )
    ax.figure.colorbar(image, ax=ax, shrink=0.6, label="Share with row above column")
    return ax
