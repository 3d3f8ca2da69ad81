"""What the overview pages need to know of a dataset, so that no card is held or read twice."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rplib.figures.cells import Card
from rplib.methods import available
from rplib.store import card_row

_FAMILY_ORDER = ("ordering", "rating", "learning")


@dataclass
class Entry:
    """One dataset, as plain JSON.

    `row` is its line of catalog.json and `cards` its cards' headlines. `data` are the addresses of
    its processed files, and `files` those of everything written for it.
    """

    fingerprint: str
    row: dict[str, Any] = field(default_factory=dict)
    cards: dict[str, dict[str, Any]] = field(default_factory=dict)
    scored: list[dict[str, Any]] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    data: list[str] = field(default_factory=list)
    files: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)


class About(NamedTuple):
    """A method as the pages name it."""

    name: str
    title: str
    description: str
    family: str


def headline(card: Card, address: str) -> dict[str, Any]:
    """A card's catalogue row, with what the site's tables add to it."""
    heldout = (card.get("scores") or {}).get("heldout")
    learnt = (card.get("evaluation") or {}).get("network", {})
    recipe = card.get("provenance", {}).get("recipe") or {}
    return {
        **card_row(card),
        **{key: card[key] for key in ("method", "published", "record") if key in card},
        "address": address,
        "recipe": recipe.get("name") if "status" in card else None,
        "groups": len(card.get("groups", ())) or None,
        "accuracy": heldout["correct"] / heldout["games"] if heldout else None,
        "ndcg": learnt.get("ndcg"),
        "pairwise_accuracy": learnt.get("pairwise_accuracy"),
    }


def described_methods(names_on_cards: set[str]) -> dict[str, About]:
    """Registered methods and those known by their cards alone, the library's classics first."""
    methods = [About(m.name, m.title, m.description, m.family) for m in available().values()]
    methods += [About(name, name, "", "rating") for name in names_on_cards - available().keys()]
    methods.sort(key=lambda about: (_FAMILY_ORDER.index(about.family), about.name))
    first = dict.fromkeys(("lop", "hillside", "massey", "colley"))
    by_name = {about.name: about for about in methods}
    return {name: by_name[name] for name in {**first, **by_name} if name in by_name}
