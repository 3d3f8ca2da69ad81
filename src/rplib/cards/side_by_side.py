"""Several methods' results on the same data, in one table."""

import textwrap
from collections.abc import Sequence
from typing import Any

from rplib.cards.card import Card
from rplib.cards.phrases import span_text
from rplib.cards.rank_table import COULD_BE, TIES, RankRow, rank_rows, rank_table
from rplib.cards.summary import WIDTH
from rplib.cards.verdict import verdict


def side_by_side_table(cards: Sequence[Card]) -> tuple[list[str], list[list[Any]]]:
    """One row an item, in the first card's order, with columns such as `massey_rank`."""
    rows: dict[str, list[Any]] = {name: [name] for card in cards for name in card.ranking}
    titles = ["item"]
    for card in cards:
        (_, *header), lines = rank_table(card)
        titles += [f"{card.method}_{title}" for title in header]
        cells = {name: rest for name, *rest in lines}
        for name, row in rows.items():
            row += cells.get(name, [None] * len(header))
    return titles, list(rows.values())


def side_by_side_text(cards: Sequence[Card], notes: Sequence[str], top: int) -> str:
    names = list(dict.fromkeys(name for card in cards for name in card.ranking))
    columns = []
    for card in cards:
        cells = {row.item: _cell(row) for row in rank_rows(card)}
        column = [card.method, *(cells.get(name, "–") for name in names[:top])]
        columns.append([cell.ljust(max(map(len, column))) for cell in column])
    table = map("  ".join, zip(*columns, ["Item", *names[:top]], strict=True))
    verdicts = (" ".join(filter(None, (f"{c.method}:", verdict(c), c.caveat))) for c in cards)
    key = f"Each cell is the rank, then [{TIES.lower()}] and ({COULD_BE.lower()})."
    parts = [
        *(textwrap.fill(text, WIDTH) for text in verdicts),
        "\n".join(notes),
        key,
        "\n".join(table),
        f"... and {len(names) - top:,} more" * (len(names) > top),
    ]
    return "\n\n".join(filter(None, parts))


def _cell(row: RankRow) -> str:
    text = f"{row.rank} in group {row.group}" if row.group else str(row.rank)
    if row.tie_best and row.tie_worst and row.tie_best != row.tie_worst:
        text += f" [{span_text(row.tie_best, row.tie_worst)}]"
    if row.rank_low and row.rank_high:
        text += f" ({span_text(row.rank_low, row.rank_high)})"
    return text
