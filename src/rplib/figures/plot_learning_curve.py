"""A learning method's loss over its training."""

from typing import Any

from matplotlib.axes import Axes

from rplib.errors import InputError
from rplib.figures import canvas, cells

SIZE = (6.0, 3.6)


def plot_learning_curve(result: Any, ax: Axes | None = None) -> Axes:
    """Draws the loss on the training data and on the validation data, by epoch."""
    curve = canvas.card_of(result).get("learning_curve")
    if not curve:
        raise InputError("this card holds no learning curve")
    ax = canvas.axes_or_new(ax, SIZE)
    ax.plot(curve["epoch"], curve["train"], color=cells.BLUE, label="Training")
    ax.plot(curve["epoch"], curve["validation"], "--", color=cells.ORANGE, label="Validation")
    ax.set(xlabel="Epoch", ylabel="Loss", title="The learning curve")
    ax.legend(frameon=False)
    ax.spines[["top", "right"]].set_visible(False)
    return ax
