"""The rule that a card is never replaced by a weaker one."""

from dataclasses import replace

from rplib.cards.card import AnyCard, Card
from rplib.cards.measure import measures_of
from rplib.cards.objective import beats
from rplib.cards.optimal_set import is_exact
from rplib.cards.ordering import OrderingCard


def weaknesses(card: Card, other: Card) -> list[str]:
    """The keys on which a card establishes less than another of the same input."""
    weaker = {}
    if isinstance(card, OrderingCard) and isinstance(other, OrderingCard):
        weaker["objective"] = beats(card.method, other.objective, card.objective)
        weaker["bound"] = beats(card.method, card.bound, other.bound)
    for declared, theirs in other.measured():
        if declared.reach:
            ours = getattr(card, declared.key, None)
            scales = zip(declared.reach(ours), declared.reach(theirs), strict=True) if ours else ()
            weaker[declared.key] = ours is None or any(a < b for a, b in scales)
    return [each.key for each in measures_of(type(other)) if weaker.get(each.key)]


def merge_cards(old: Card, new: Card) -> Card:
    """One card with the best of two that were made from the same input and code.

    Raises:
        ValueError: The new card's bound is beaten by the old card's ranking.
    """
    if not (isinstance(old, OrderingCard) and isinstance(new, OrderingCard)):
        return _merged(new, old)
    if beats(new.method, old.objective, new.bound):
        raise ValueError("the new bound is beyond the stored ranking's objective")
    if _contradicts(new, old):
        return new  # Only the new one has just been proved, so nothing on the old can be trusted.
    kept, other = (new, old) if _has_better_ranking(new, old) else (old, new)
    merged = _merged(kept, other)
    is_closed = kept.bound != merged.bound == merged.objective
    return replace(merged, status="optimal") if is_closed else merged


def _merged(kept: AnyCard, other: Card) -> AnyCard:
    rules = measures_of(type(kept))
    return replace(kept, **{each.key: each.merge(kept, other) for each in rules if each.merge})


def _contradicts(new: OrderingCard, old: OrderingCard) -> bool:
    counts = {each.count for each in (old.optimal_set, new.optimal_set) if each and each.exact}
    return beats(new.method, new.objective, old.bound) or len(counts) > 1


def _has_better_ranking(new: OrderingCard, old: OrderingCard) -> bool:
    """Between two optimal rankings, the one that comes with more of the optimal set is kept."""
    if not (old.is_proved and new.is_proved):
        return new.is_proved or beats(new.method, new.objective, old.objective)
    if old.optimal_set is None or new.optimal_set is None:
        return old.optimal_set is None
    is_whole = new.optimal_set.exact and is_exact(new.optimal_set.centroid)
    return is_whole or new.optimal_set.reach()[:3] > old.optimal_set.reach()[:3]
