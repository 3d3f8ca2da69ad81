"""A rating method's ratings."""

from typing import Any

from matplotlib.axes import Axes

from rplib import methods
from rplib.errors import InputError
from rplib.figures import canvas, cells


def plot_ratings(result: Any, ax: Axes | None = None) -> Axes:
    """Draws each item's rating, best first. Disconnected groups alternate in colour."""
    card = canvas.card_of(result)
    if not card.get("ratings"):
        raise InputError("this card holds no ratings")
    names = card["ranking"]
    groups = card.get("groups") or [names]
    colour = {
        name: (cells.BLUE, cells.ORANGE)[number % 2]
        for number, group in enumerate(groups)
        for name in group
    }
    ax = canvas.axes_or_new(ax, canvas.list_size(card["ranking"]))
    ratings = [card["ratings"][name] for name in names]
    ax.scatter(ratings, range(1, len(names) + 1), c=[colour[name] for name in names], s=16)
    canvas.label_ranks(ax.yaxis, names)
    ax.set(ylim=(len(names) + 0.5, 0.5), xlabel="Rating", axisbelow=True)
    method = methods.available().get(card["method"])
    ax.set_title(f"{method.title if method else card['method']} ratings", parse_math=False)
    ax.grid(color="0.92")
    ax.spines[["top", "right"]].set_visible(False)
    return ax
