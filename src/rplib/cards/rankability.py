"""The literature's measures of how rankable a matrix is."""

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from rplib.cards.closeness import is_close
from rplib.cards.measure import Column, Facts, Objection, measure
from rplib.cards.part import Part, key
from rplib.cards.phrases import count_digits, short_text, significant

if TYPE_CHECKING:
    from rplib.cards.analysis import Analysis

# Eigenvalues take about this long an item cubed, so beyond a size only a search waits for them.
SECONDS_A_CUBE = 2e-9
MOST_QUICK_ITEMS = 400


class Rankability(Part):
    """Anderson, Chartier and Langville's k, p and r, and Cameron, Langville and Smith's measure."""

    k: int | None = key("The fewest entries to change to get a perfect hierarchy.", default=None)
    p: str | None = key("The number of hierarchies that near.", default=None, pattern="^[1-9]\\d*$")
    r: float | None = key("1 − 2kp / (n(n−1)·n!).", default=None, minimum=0, maximum=1)
    spectral: float | None = key("From the eigenvalues of the Laplacian.", default=None, maximum=1)


def _compute(analysis: "Analysis") -> Rankability | None:
    """k, p and r rest on LOP's optimum and count, so only its card has them."""
    card = analysis.card
    size = len(card.items) + len(card.unranked)
    has_time = analysis.solution and SECONDS_A_CUBE * size**3 < analysis.budget.seconds_left()
    if (size > MOST_QUICK_ITEMS and not has_time) or not (known := analysis.wins_and_draws()):
        return None
    from rplib.maths.rankability import rankability

    objective = card.objective if card.method == "lop" and card.is_proved else None
    is_counted = objective is not None and card.optimal_set.exact
    count = int(Decimal(card.optimal_set.count)) if is_counted else None
    found = rankability(known[0].values, objective, count, known[1])
    return Rankability(
        k=found.k,
        p=None if found.p is None else count_digits(found.p),
        r=found.r,
        spectral=None if found.spectral is None else significant(round(found.spectral, 12)),
    )


def _r_text(r: float) -> str:
    return "1" if r == 1 else "over 0.9999" if r > 0.9999 else short_text(r, 4)


def _perfect(text: str, row: Any) -> str:
    """With many items, r is too near 1 for floating point to tell it apart."""
    return "over 0.9999" if text == "1" and row.get("k") else text


_COLUMNS = (
    Column("k", "k", "number", lambda found: found.k, meaning="The fewest changes to a hierarchy."),
    Column("p", "p", "count", lambda found: found.p, meaning="The hierarchies that are k away."),
    Column(
        "r", "r", "number", lambda found: found.r, _r_text, _perfect, "Rankability, from k and p."
    ),
    Column(
        "spectral",
        "Spectral",
        "number",
        lambda found: found.spectral,
        short_text,
        meaning="Spectral rankability: 1 for a perfect hierarchy in which all pairs met.",
    ),
)


def _facts(card: Any) -> Facts:
    row = card.rankability.values()
    if known := [f"{column.key} {column.text(row)}" for column in _COLUMNS if column.text(row)]:
        yield "Rankability", "; ".join(known)


def _merge(kept: Any, other: Any) -> Rankability | None:
    if not (kept.rankability and other.rankability):
        return kept.rankability or other.rankability
    known = {name: value for name, value in kept.rankability.values().items() if value is not None}
    return Rankability.from_json(other.rankability.values() | known)


def _check(card: Any, witnesses: list[Any]) -> Iterator[Objection]:
    for name, value in (card.rankability.values() if card.rankability else {}).items():
        found = [getattr(each.rankability, name, None) for each in witnesses]
        if value is not None and not any(is_close(value, each, 1.0) for each in found):
            wants_time = found[0] is None and witnesses[0].is_unfinished
            yield Objection("rankability", f"`{name}` differs when solved again", wants_time)


RANKABILITY = measure(
    "Rankability",
    "The literature's measures of the matrix; each is null where it is undefined or unproved.",
    *_COLUMNS,
    facts=_facts,
    compute=_compute,
    merge=_merge,
    check=_check,
    default=None,
    last=True,
)
