"""The centroid X* in grey."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rplib.errors import InputError
from rplib.figures import canvas, cells

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_xstar(result: Any, ax: Axes | None = None) -> Axes:
    """Draws the share of optimal rankings that put the row's item above the column's.

    Args:
        result: A result or a card of LOP or Hillside.
        ax: The axes to draw on, and to return; by default those of a new figure.

    Raises:
        InputError: The card has no exact optimal set.
    """
    card = canvas.ordering_card_of(result)
    if (shares := cells.ordered_xstar(card)) is None:
        raise InputError("this card holds no X*: it needs an exact optimal set")
    ax = canvas.axes_or_new(ax, canvas.square_size(card.ranking))
    image = canvas.draw_square(
        ax, card, shares, "X* in ranking order", cmap="gray_r", vmin=0, vmax=1
    )
    ax.figure.colorbar(image, ax=ax, shrink=0.6, label="Share with row above column")
    return ax
