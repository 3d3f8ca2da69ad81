"""The results that a change adds or alters, as Markdown for a pull request's summary."""

import re

from rplib.cards.phrases import count_text, number_text
from rplib.contribute.base_commit import Base
from rplib.store import CardStore
from rplib.wording import plural

MOST_ROWS = 500  # GitHub shows no summary above 1 MiB.
_HEADER = ("Dataset", "Method", "Status", "Objective", "Before", "Optimal rankings", "First")


def changes_markdown(store: CardStore, base: Base) -> str:
    changed = [key for key in store.keys() if base.differs(store.path(*key))]  # noqa: SIM118
    if not changed:
        return "No card is new or changed."
    rows = [_HEADER, *(_row(store, base, *key) for key in changed[:MOST_ROWS])]
    lines = [f"| {' | '.join(row)} |" for row in rows]
    lines.insert(1, "|---" * len(_HEADER) + "|")
    if len(changed) > MOST_ROWS:
        lines += ["", f"And {len(changed) - MOST_ROWS:,} more."]
    return "\n".join([f"### New or changed: {plural(len(changed), 'card')}", "", *lines])


def _row(store: CardStore, base: Base, dataset: str, method: str) -> tuple[str, ...]:
    cards = store.read(dataset, method), base.card(store.path(dataset, method))
    now, before = (card.row() if card else {} for card in cards)
    return (
        _as_text(dataset),
        _as_text(method),
        now.get("status", ""),
        *(number_text(card["objective"]) if "objective" in card else "" for card in (now, before)),
        count_text(now["count"], now["exact"]) if "count" in now else "",
        _as_text(now.get("first", "")),
    )


def _as_text(name: str) -> str:
    """A code span, in which GitHub finds no markup, mention, link or formula."""
    fence = "`" * (1 + max(map(len, re.findall("`+", name)), default=0))
    cell = " ".join(name.split()).replace("|", "\\|")
    return f"{fence} {cell} {fence}" if cell else ""
