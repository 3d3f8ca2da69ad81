"""What all figures share: their axes, and names that stay text."""

from __future__ import annotations

from collections.abc import Sequence, Sized
from typing import TYPE_CHECKING, Any

import numpy as np

from rplib.cards import Card, OrderingCard, card_from_json
from rplib.errors import InputError
from rplib.figures.fonts import families_for
from rplib.figures.labels import short_labels

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.axis import Axis
    from matplotlib.image import AxesImage

# Beyond this many items the names would not be legible on a page, so axes show ranks.
MAX_NAMES = 80
NAME_WIDTH = 32


def card_of(result: Any) -> Card:
    """The card of a result, a card itself, or the card that some JSON holds."""
    card = getattr(result, "card", result)
    return card if isinstance(card, Card) else card_from_json(card)


def ordering_card_of(result: Any) -> OrderingCard:
    card = card_of(result)
    if not isinstance(card, OrderingCard):
        raise InputError("this card holds no optimal rankings: only LOP and Hillside have them")
    return card


def axes_or_new(ax: Axes | None, size: tuple[float, float]) -> Axes:
    if ax is not None:
        return ax
    from matplotlib import pyplot

    return pyplot.subplots(figsize=size, layout="constrained")[1]


def square_size(rows: Sized) -> tuple[float, float]:
    side = 3.6 + 0.09 * _named(rows)
    return side + 0.8, side


def list_size(rows: Sized) -> tuple[float, float]:
    return 6.0, 2.0 + 0.12 * _named(rows)


def as_text(names: Sequence[str]) -> dict[str, Any]:
    """The properties with which Matplotlib draws these names as they are."""
    return {"parse_math": False, "fontfamily": families_for(names)}


def label_ranks(axis: Axis, labels: Sequence[str], **text: Any) -> None:
    """Ticks at ranks 1, 2, ... that bear the labels, or some of the ranks where they are many."""
    from matplotlib.ticker import MaxNLocator

    if len(labels) > MAX_NAMES:
        axis.set_major_locator(MaxNLocator(integer=True))
        axis.set_label_text("Rank")
        return
    size = 9 if len(labels) <= 20 else 7
    axis.set_ticks(range(1, len(labels) + 1), labels, fontsize=size, **as_text(labels), **text)
    axis.set_tick_params(length=0)


def name_ranks(axis: Axis, card: Card, **text: Any) -> None:
    label_ranks(axis, short_labels(card.ranking, NAME_WIDTH), **text)


def draw_square(ax: Axes, card: Card, cells: np.ndarray, title: str, **image: Any) -> AxesImage:
    """Draws one cell a pair, with the card's ranking along both axes."""
    edge = len(cells) + 0.5
    drawn = ax.imshow(cells, extent=(0.5, edge, edge, 0.5), interpolation="none", **image)
    name_ranks(ax.yaxis, card)
    name_ranks(ax.xaxis, card, rotation=90)
    ax.set_title(title)
    return drawn


def _named(rows: Sized) -> int:
    return len(rows) if len(rows) <= MAX_NAMES else 30
