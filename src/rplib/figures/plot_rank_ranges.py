"""Each item's ranks: over the rankings that tie for best, and given more evidence."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rplib.cards.phrases import share_text
from rplib.cards.rank_table import COULD_BE, TIES, rank_rows
from rplib.errors import InputError
from rplib.figures import canvas
from rplib.figures.colours import BLUE, INK, YELLOW

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_rank_ranges(result: Any, ax: Axes | None = None) -> Axes:
    """Draws each item's interval of ranks, its range over the optimal set, and its rank.

    Args:
        result: A result or a card.
        ax: The axes to draw on, and to return; by default those of a new figure.

    Raises:
        InputError: The card has neither intervals nor an exact optimal set.
    """
    card = canvas.card_of(result)
    rows = rank_rows(card)
    if not (rows and (rows[0].tie_best or rows[0].rank_low)):
        raise InputError(
            "this card holds no ranges of ranks: it needs intervals or an exact optimal set"
        )
    ax = canvas.axes_or_new(ax, canvas.list_size(rows))
    if card.uncertainty:
        label = f"{COULD_BE} ({share_text(card.uncertainty.level)})"
        intervals = [(row.rank_low, row.rank_high) for row in rows]
        _draw_spans(ax, intervals, height=0.8, color=BLUE, alpha=0.3, label=label)
    if rows[0].tie_best:
        ties = [(row.tie_best, row.tie_worst) for row in rows]
        _draw_spans(ax, ties, height=0.5, color=YELLOW, label=TIES)
    ax.plot([row.rank for row in rows], range(1, len(rows) + 1), ".", color=INK, label="Rank shown")
    canvas.name_ranks(ax.yaxis, card)
    ax.locator_params("x", integer=True)
    edge = len(rows) + 0.5
    ax.set(xlim=(0.5, edge), ylim=(edge, 0.5), xlabel="Rank")
    ax.set_title("How far each rank can move", pad=34)
    ax.legend(
        loc="lower right",
        bbox_to_anchor=(1, 1),
        ncols=2,
        frameon=False,
        fontsize=8,
        borderaxespad=0,
    )
    ax.spines[["top", "right"]].set_visible(False)
    return ax


def _draw_spans(ax: Axes, spans: list[tuple[Any, Any]], **look: Any) -> None:
    widths = [high - low + 1 for low, high in spans]
    ax.barh(range(1, len(spans) + 1), widths, left=[low - 0.5 for low, _ in spans], **look)
