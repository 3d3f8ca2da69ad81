"""Numbers and short phrases as the pages write them."""

import re
import textwrap
from decimal import Decimal

from rplib.figures.cells import Card
from rplib.methods.phrases import SUPERSCRIPTS, count_text
from rplib.store.strength import beats


def measure_text(number: float, digits: int = 3) -> str:
    """A few significant digits, with a power of ten where the number is tiny."""
    if number and abs(number) < 1e-6:
        mantissa, power = f"{number:.{digits - 1}e}".split("e-")
        return f"{mantissa} × 10⁻{str(int(power)).translate(SUPERSCRIPTS)}"
    return format(Decimal(f"{number:.{digits}g}"), "z,f")


def percent_text(share: float) -> str:
    return f"{measure_text(100 * share)}%"


def span_text(low: int, high: int) -> str:
    return f"{low:,}" if low == high else f"{low:,}–{high:,}"


def bytes_text(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{measure_text(size / 1e3, 2)} kB"


def plain_text(value: object) -> str:
    """A manifest's options without the brackets and quotes of their notation."""
    if isinstance(value, dict):
        return "; ".join(f"{key}: {plain_text(part)}" for key, part in value.items())
    return ", ".join(map(plain_text, value)) if isinstance(value, list) else str(value)


def opening(text: str) -> str:
    """The first sentence, or as much of it as a tile has room for."""
    return textwrap.shorten(re.split(r"(?<=\w\w[.?])\s+(?=[A-Z])", text)[0], 170, placeholder="…")


def gap(card: Card) -> float:
    """The distance between objective and bound, as a share of the larger."""
    larger = max(abs(card["bound"]), abs(card["objective"]))
    return abs(card["bound"] - card["objective"]) / larger if larger else 0.0


def beats_published(card: Card) -> bool:
    published = card.get("published")
    return bool(published and beats(card["method"], card["objective"], published["value"]))


def against_published(card: Card) -> str:
    ours, theirs = card["objective"], card["published"]["value"]
    if ours == theirs:
        return "ours is equal"
    side = "better" if beats_published(card) else "worse"
    return f"ours is {side} by {measure_text(abs(ours - theirs), 12)}"


def in_a_line(card: Card) -> str:
    """What a card says, for the link that leads to it."""
    if "status" not in card:
        if card.get("within_groups") and len(card["groups"]) > 1:
            return f"Ranked within {len(card['groups']):,} groups"
        leaders = [name for name, rank in card["ranks"].items() if rank == 1]
        return (
            f"First: {leaders[0]}" if len(leaders) == 1 else f"{len(leaders):,} share first place"
        )
    if card["status"] != "optimal":
        return f"Not proved optimal: a gap of {percent_text(gap(card))}"
    if not (optimal := card["optimal_set"]):
        return "Proved optimal"
    if optimal["count"] == "1" and optimal["exact"]:
        return "A unique optimum"
    count = count_text(optimal["count"], optimal["exact"])
    return f"{count.capitalize()} optimal {'ranking' if optimal['count'] == '1' else 'rankings'}"
