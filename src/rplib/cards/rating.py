"""The card of a method that rates its items."""

from typing import ClassVar

from rplib.cards.card import Card
from rplib.cards.elections import ROUNDS, Round
from rplib.cards.hierarchy import Hierarchy, hierarchy_measure
from rplib.cards.measure import Column, ItemColumn, measure
from rplib.cards.part import key
from rplib.cards.phrases import short_text


class RatingCard(Card):
    """The card of a rating method."""

    family: ClassVar = "rating"
    told_by: ClassVar = "ratings"
    schema_rules: ClassVar = {}

    ratings: dict[str, float] = measure(
        "Ratings",
        "Name to rating, higher being better, to 10 digits.",
        per_item=[
            ItemColumn(
                "rating",
                lambda card: None if card.ordinal else card.ratings,
                10,
                "Rating",
                lambda row, digits: f"{row.rating:{digits}}",
            )
        ],
    )
    ordinal: bool | None = key(
        "The method only ranks: a rating counts the items below, and tables leave it out.",
        optional=True,
    )
    ranks: dict[str, int] = key("Name to rank; equal ratings share one.")
    groups: list[list[str]] = measure(
        "Groups",
        "The groups of items that the evidence connects.",
        Column("groups", "Groups", "number", lambda groups: len(groups) or None),
    )
    within_groups: bool = key(
        "Ranks restart in each group, and no order between groups is claimed.", default=False
    )
    home_advantage: float | None = measure(
        "Home advantage",
        "What playing at home adds to a rating; fitted with the option home.",
        Column("home_advantage", "Home advantage", "number", format=short_text),
        facts=lambda card: [("Home advantage", short_text(card.home_advantage, 4))],
        default=None,
    )
    hierarchy: Hierarchy | None = hierarchy_measure()
    rounds: list[Round] | None = ROUNDS

    def places(self, top: int | None = None) -> dict[str, int]:
        return {name: self.ranks[name] for name in self.ranking[:top]}

    def ranked_groups(self) -> list[list[str]]:
        return self.groups if self.within_groups else [self.items]
