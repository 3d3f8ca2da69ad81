"""Agreed, contradicted and undecided pairs."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import ListedColormap
from matplotlib.patches import Patch

from rplib.figures import canvas, cells
from rplib.readers import as_data
from rplib.recipes import to_matrix

COLOURS = ListedColormap([cells.PAIR_COLOURS[pair] for pair in cells.Pair])


def plot_agreement(result: Any, data: Any, ax: Axes | None = None) -> Axes:
    """Colours each pair by whether D agrees with its order, or the optimal rankings swap it."""
    card = canvas.card_of(result)
    kinds = cells.pair_kinds(card, to_matrix(as_data(data)))
    ax = canvas.axes_or_new(ax, canvas.square_size(card["ranking"]))
    canvas.draw_square(ax, card, COLOURS(kinds), "The ranking against the evidence")
    keys = [
        Patch(color=cells.PAIR_COLOURS[pair], label=label, linewidth=0)
        for pair, label in cells.PAIR_LABELS.items()
        if np.any(kinds == pair)
    ]
    ax.legend(handles=keys, loc="lower left", frameon=False, fontsize=9)
    return ax
