"""One or two plain sentences on how far a card's ranking can be trusted."""

from rplib.methods.phrases import Card, count_text, family_of, number_text, share_text
from rplib.wording import plural


def trust(card: Card) -> str:
    """Plain text, made from the card's figures alone. It names no item."""
    if len(card["ranking"]) < 2:
        return "There is nothing to rank: the data compares no two items."
    sentences = {"ordering": _ordering, "rating": _rating, "learning": _learning}
    return sentences[family_of(card)](card)


def _ordering(card: Card) -> str:
    linearity = (card.get("linearity") or {}).get("value")
    evidence = (
        "" if linearity is None else f" and agrees with {share_text(linearity)} of the net evidence"
    )
    if card["status"] != "optimal":
        return (
            f"This ranking is the best found{evidence}, but it is not proved optimal. "
            f"It scores {number_text(card['objective'])}, and no ranking can do better than "
            f"{number_text(card['bound'])}."
        )
    return f"This ranking is proved optimal{evidence}. {_rivals(card)}"


def _rivals(card: Card) -> str:
    optimal_set = card["optimal_set"]
    if optimal_set is None:
        return "Whether other rankings are just as good was not examined."
    count, exact = optimal_set["count"], optimal_set["exact"]
    if count == "1":
        if exact:
            return "No other ranking is as good."
        return "Others may be just as good: the count did not finish."
    size = len(card["items"])
    pairs = f"{optimal_set['fractional_pairs']:,} of the {plural(size * (size - 1) // 2, 'pair')}"
    one_of = f"It is one of {count_text(count, exact)} equally good rankings"
    if not exact:
        return f"{one_of} (the count did not finish), which disagree on at least {pairs}."
    return f"{one_of}, which disagree on {pairs}{_top(optimal_set)}."


def _top(optimal_set: Card) -> str:
    ranks = optimal_set.get("ranks")
    if not ranks:
        return ""
    fixed = {item["best"] for item in ranks if item["best"] == item["worst"]}
    settled = next(place for place in range(len(ranks) + 1) if place + 1 not in fixed)
    if settled == 0:
        return f"; {sum(item['best'] == 1 for item in ranks):,} items can come first"
    return " but agree on " + ("first place" if settled == 1 else f"the first {settled:,} places")


def _rating(card: Card) -> str:
    groups = len(card.get("groups", ()))
    if groups > 1:
        consequence = (
            "so they are ranked within each group and no order between groups is claimed"
            if card.get("within_groups")
            else "so the order between groups rests on no comparison"
        )
        first = f"The items fall into {groups:,} groups that no evidence connects, {consequence}."
    else:
        first = "These ratings are one model's estimate, and close ratings say little about order."
    heldout = (card.get("scores") or {}).get("heldout")
    if not heldout:
        return first
    return (
        f"{first} Fitted to the earlier games alone, the method picks "
        f"{share_text(heldout['correct'] / heldout['games'])} of the winners in "
        f"{plural(heldout['games'], 'later game')}."
    )


def _learning(card: Card) -> str:
    network, linear = card["evaluation"]["network"], card["evaluation"]["linear"]
    split = card["split"]
    return (
        f"On {split['unit']} held out from training ({split['test']:,} of "
        f"{split['train'] + split['validation'] + split['test']:,}), the network orders "
        f"{share_text(network['pairwise_accuracy'])} of the pairs correctly, and a linear model "
        f"{share_text(linear['pairwise_accuracy'])}. That is one seeded split, and the ranking "
        "shown includes the items that it was trained on."
    )
