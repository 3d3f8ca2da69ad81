"""Agreed, contradicted and undecided pairs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from rplib.figures import canvas, cells
from rplib.figures.colours import as_bytes
from rplib.readers import as_data
from rplib.recipes import to_matrix

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_agreement(result: Any, data: Any, ax: Axes | None = None) -> Axes:
    """Colours each pair by whether D agrees with its order, or the optimal rankings swap it.

    Args:
        result: A result or a card.
        data: Its input, in any form that the method takes.
        ax: The axes to draw on, and to return; by default those of a new figure.

    Raises:
        InputError: The data cannot be read.
    """
    from matplotlib.patches import Patch

    card = canvas.card_of(result)
    kinds = cells.pair_kinds(card, to_matrix(as_data(data)))
    ax = canvas.axes_or_new(ax, canvas.square_size(card.ranking))
    pixels = as_bytes(cells.PAIR_COLOURS.values())[kinds]
    canvas.draw_square(ax, card, pixels, "The ranking against the evidence")
    keys = [
        Patch(color=cells.PAIR_COLOURS[pair], label=label, linewidth=0)
        for pair, label in cells.PAIR_LABELS.items()
        if np.any(kinds == pair)
    ]
    ax.legend(handles=keys, loc="lower left", frameon=False, fontsize=9)
    return ax
