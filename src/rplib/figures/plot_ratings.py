"""A rating method's ratings."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rplib.cards import RatingCard
from rplib.cards.phrases import share_text
from rplib.errors import InputError
from rplib.figures import canvas
from rplib.figures.colours import BLUE, ORANGE
from rplib.methods.registration import title_of

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_ratings(result: Any, ax: Axes | None = None) -> Axes:
    """Draws each item's rating and its interval. Disconnected groups alternate in colour.

    Args:
        result: A result or a card.
        ax: The axes to draw on, and to return; by default those of a new figure.

    Raises:
        InputError: The card has no ratings.
    """
    card = canvas.card_of(result)
    if not (isinstance(card, RatingCard) and card.ratings):
        raise InputError("this card holds no ratings")
    names, places = card.ranking, range(1, len(card.ranking) + 1)
    group = {name: number for number, members in enumerate(card.groups) for name in members}
    colours = [ORANGE if group.get(name, 0) % 2 else BLUE for name in names]
    ax = canvas.axes_or_new(ax, canvas.list_size(names))
    label = "Rating"
    if card.uncertainty and (intervals := card.uncertainty.ratings):
        low, high = zip(*(intervals[name] for name in names), strict=True)
        ax.hlines(places, low, high, colors=colours, alpha=0.4)
        label += f", with its {share_text(card.uncertainty.level)} interval"
    ax.scatter([card.ratings[name] for name in names], places, c=colours, s=16)
    canvas.name_ranks(ax.yaxis, card)
    ax.set(ylim=(len(names) + 0.5, 0.5), xlabel=label, axisbelow=True)
    title = f"{title_of(card.method)} ratings"
    ax.set_title(title, **canvas.as_text([title]))
    ax.grid(color="0.92")
    ax.spines[["top", "right"]].set_visible(False)
    return ax
