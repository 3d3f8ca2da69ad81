"""Each item's range of ranks over the optimal set."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from rplib.errors import InputError
from rplib.figures import canvas, cells


def plot_rank_ranges(result: Any, ax: Axes | None = None) -> Axes:
    """Draws a bar from each item's best rank to its worst, and a dot at its mean."""
    card = canvas.card_of(result)
    if not cells.optimal_set(card).get("ranks"):
        raise InputError("this card holds no ranges of ranks: it needs an exact optimal set")
    ranks = cells.ranks_in_order(card)
    places = range(1, len(ranks) + 1)
    ax = canvas.axes_or_new(ax, canvas.list_size(card["ranking"]))
    ax.barh(
        places,
        [rank["worst"] - rank["best"] + 1 for rank in ranks],
        left=[rank["best"] - 0.5 for rank in ranks],
        height=0.7,
        color=cells.BLUE,
        alpha=0.35,
        label="Best to worst",
    )
    ax.plot([rank["mean"] for rank in ranks], places, ".", color=cells.BLUE, label="Mean")
    canvas.label_ranks(ax.yaxis, card["ranking"])
    ax.xaxis.set_major_locator(MaxNLocator(integer=True))
    edge = len(ranks) + 0.5
    ax.set(xlim=(0.5, edge), ylim=(edge, 0.5), title="Ranks over all optimal rankings")
    ax.set_xlabel("Rank")
    ax.legend(loc="upper right", frameon=False, fontsize=9)
    ax.spines[["top", "right"]].set_visible(False)
    return ax
