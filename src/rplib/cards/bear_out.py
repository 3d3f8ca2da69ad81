"""What a changed card claims, against what solving it again establishes.

A stored ranking vouches for its objective. Nothing on a card vouches for a bound, a count or a
rating, so each must be found again, or stand on the card that the base already holds.
"""

from collections.abc import Iterator
from dataclasses import replace

from rplib.cards.card import Card
from rplib.cards.closeness import differences
from rplib.cards.measure import Check, Objection, measures_of
from rplib.cards.optimal_set import is_exact
from rplib.cards.ordering import OrderingCard


def adds_no_claim(card: Card, earlier: Card) -> bool:
    """Whether a card is the earlier one, but for its stamps or a submitted ranking."""
    is_open = isinstance(earlier, OrderingCard) and not earlier.is_proved
    rules = (Check.STAMP, Check.FROM_RANKING) if is_open else (Check.STAMP,)
    skipped = {key: None for key, rule in _rules(card).items() if rule in rules}

    def claims(each: Card) -> dict:
        scores = each.scores and replace(each.scores, objective=None)
        return each.values() | skipped | {"scores": scores}

    return claims(card) == claims(earlier)


def objections(card: Card, again: Card, earlier: Card | None) -> Iterator[Objection]:
    """`again` is the card solved afresh, and `earlier` the base's card of the same input."""
    witnesses = [again, *filter(None, [earlier])]
    rules = _rules(again)
    for key in card.values() | again.values():
        rule = rules.get(key, Check.SOLVED_AGAIN)
        if rule is Check.SOLVED_AGAIN:
            yield from differences(card, again, [key])
        elif rule is Check.WITH_EXACT_SET:
            yield from _against_exact_set(key, card, witnesses)
        elif callable(rule):
            found = list(rule(card, witnesses))
            yield from found
            if found and key == "bound":
                return  # All that follows rests on the optimum.


def _rules(card: Card) -> dict:
    rules = {declared.key: declared.check for declared in measures_of(type(card))}
    return rules | ({"ranking": Check.FROM_RANKING} if isinstance(card, OrderingCard) else {})


def _against_exact_set(key: str, card: Card, witnesses: list) -> Iterator[Objection]:
    if is_exact(getattr(card, "optimal_set", None)):
        # Without such a witness, the optimal set's own rule objects.
        for exact in [each for each in witnesses if is_exact(each.optimal_set)][:1]:
            yield from differences(card, exact, [key])
    elif getattr(card, key) is not None:
        yield Objection(key, f"`{key}` needs an exact optimal set")
