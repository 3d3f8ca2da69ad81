"""The card of LOP and Hillside, with the declaration of each of its measures."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from rplib.cards.card import Card
from rplib.cards.check_optimal_set import check_optimal_set
from rplib.cards.margins import MARGINS, Margins
from rplib.cards.measure import Check, Column, Facts, Objection, Row, measure
from rplib.cards.objective import beats, gap, tighter
from rplib.cards.optimal_set import OptimalSet, is_exact, merge_optimal_sets, optimal_set_facts
from rplib.cards.part import Part, key
from rplib.cards.phrases import count_text, number_text, share_text, short_text, significant

if TYPE_CHECKING:
    from rplib.cards.analysis import Analysis


def _status_facts(card: "OrderingCard") -> Facts:
    yield "Status", "optimal (proved)" if card.is_proved else "feasible (not proved optimal)"


def _bound_facts(card: "OrderingCard") -> Facts:
    if not card.is_proved:
        yield "Bound", f"{number_text(card.bound)} (a gap of {short_text(100 * card.gap)}%)"


def _check_bound(card: "OrderingCard", witnesses: list["OrderingCard"]) -> Iterator[Objection]:
    again = witnesses[0]
    if beats(card.method, again.objective, card.bound):
        yield Objection("bound", f"the bound is false: a ranking reaches {again.objective}")
    elif all(beats(card.method, each.bound, card.bound) for each in witnesses):
        claim = "status" if card.is_proved else "bound"
        cause = f"the {claim} is not proved: solving again bounds it at {again.bound}"
        yield Objection(claim, cause, wants_time=True)


class Precision(Part):
    """The decimals to which entries were taken, and whether any was rounded."""

    decimals: int
    rounded: bool


def _precision_facts(card: "OrderingCard") -> Facts:
    if card.precision.rounded:
        yield "Precision", f"entries rounded, to at most {card.precision.decimals} decimals"


class Linearity(Part):
    """How much of the evidence the ranking agrees with."""

    value: float | None = key("Its share of the net evidence.", minimum=0, maximum=1)
    classic: float | None = key("The objective over the off-diagonal sum.", minimum=0, maximum=1)


def _linearity_facts(card: "OrderingCard") -> Facts:
    value, classic = card.linearity.value, card.linearity.classic
    if value is not None:
        whose = "the ranking" if card.is_proved else "the best ranking found"
        text = f"{whose} agrees with {share_text(value)} of the net evidence"
        # The two are equal where the entries are net amounts already, as in LOLIB.
        if classic not in (None, value):
            text += f"; its objective is {share_text(classic or 0)} of the sum of the entries"
        yield "Linearity", text


def _of_best_found(text: str, row: Row) -> str:
    return text if row.get("status") == "optimal" else f"{text} (best found)"


class Beta(Part):
    """How much indecision the optimal set has, and how near the top it lies."""

    raw: float = key(minimum=0)
    normalized: float = key(minimum=0, maximum=1)
    value: float = key(minimum=0, maximum=1)


def _beta(analysis: "Analysis") -> Beta | None:
    from rplib.maths.optimal_set.beta import beta

    if not is_exact(analysis.card.optimal_set):
        return None
    if not (analysis.solution and (found := analysis.solution.found)):  # There are no items.
        return Beta(raw=0.0, normalized=0.0, value=0.0)
    values = vars(beta(found.fractional, found.rankings.mean_ranks))
    return Beta.from_json({name: significant(value) for name, value in values.items()})


def _beta_facts(card: Any) -> Facts:
    yield "Beta", f"{card.beta.value:.4g}, normalized {card.beta.normalized:.4g}"
    if card.beta.raw:
        yield (
            "",
            "Both are 0 for a unique optimum, and larger where indecision lies near the top. The "
            "first is an average per undecided entry, so it shrinks as items are added, and as "
            "indecision at the bottom grows.",
        )


class NearOptimal(Part):
    """The rankings whose loss against the optimum is at most `within`."""

    within: float = key(minimum=0)
    count: str = key(pattern="^[1-9][0-9]*$")
    exact: bool = key("False makes the count a proved lower bound, and the ranks those seen.")
    ranks: dict[str, list[int]] = key("Name to [best, worst].")


def _near_optimal_facts(card: Any) -> Facts:
    near = card.near_optimal
    yield "Near-optimal", f"{count_text(near.count, near.exact)} within {number_text(near.within)}"


def _lower_bound(text: str, row: Row) -> str:
    return text if row.get("exact") else count_text(row["count"], exact=False)


def _how_counted(exact: bool) -> str:
    return "exactly" if exact else "in part"


class OrderingCard(Card):
    """The card of LOP or Hillside."""

    family: ClassVar = "ordering"
    told_by: ClassVar = "status"
    schema_rules: ClassVar = {
        "allOf": [
            {
                "if": {"properties": {"status": {"const": "feasible"}}},
                "then": {"properties": {k: {"type": "null"} for k in ("optimal_set", "margins")}},
            }
        ]
    }

    status: Literal["optimal", "feasible"] = measure(
        "Status",
        "Optimal only when that is proved.",
        Column("status", "Status", "choice", brief=True),
        facts=_status_facts,
        reach=lambda status: (status == "optimal",),
        check=Check.FROM_RANKING,
    )
    objective: float = measure(
        "Objective",
        "The value of the ranking.",
        Column("objective", "Objective", "number", brief=True),
        facts=lambda card: [("Objective", number_text(card.objective))],
        check=Check.FROM_RANKING,
    )
    bound: float = measure(
        "Bound",
        "No ranking is better: an upper bound for LOP, a lower one for Hillside.",
        Column("bound", "Bound", "number"),
        facts=_bound_facts,
        merge=lambda kept, other: tighter(kept.method, kept.bound, other.bound),
        check=_check_bound,
    )
    precision: Precision = measure(
        "Precision", "How the entries were rounded.", facts=_precision_facts
    )
    linearity: Linearity = measure(
        "Linearity",
        "The share of the net evidence that the ranking agrees with.",
        Column("linearity", "Linearity", "share", lambda it: it.value, qualify=_of_best_found),
        facts=_linearity_facts,
        check=Check.FROM_RANKING,
    )
    solver: str | None = key("The other solver that was asked for, if any.", optional=True)
    time_limit: float | None = measure(
        "Time limit",
        "The seconds that the search had, where that was more than its manifest gives.",
        merge=lambda kept, other: max(kept.time_limit or 0, other.time_limit or 0) or None,
        check=lambda card, witnesses: (),
        optional=True,
        exclusiveMinimum=0,
        maximum=86_400,
    )
    beta: Beta | None = measure(
        "Beta",
        "Indecision among the optimal rankings, larger near the top. Null unless X* is exact.",
        Column("beta", "Beta", "number", lambda beta: beta.value, short_text, brief=True),
        facts=_beta_facts,
        compute=_beta,
        check=Check.WITH_EXACT_SET,
        default=None,
    )
    optimal_set: OptimalSet | None = measure(
        "Optimal set",
        "The rankings that tie for best. Null unless the optimum is proved.",
        Column(
            "count", "Optimal rankings", "count", lambda s: s.count, None, _lower_bound, brief=True
        ),
        Column("exact", "Counted", "flag", lambda s: s.exact, _how_counted),
        facts=optimal_set_facts,
        merge=merge_optimal_sets,
        reach=OptimalSet.reach,
        check=check_optimal_set,
        default=None,
    )
    margins: Margins | None = MARGINS
    near_optimal: NearOptimal | None = measure(
        "Near-optimal rankings",
        "The rankings that lose little against the optimum; only when asked for.",
        facts=_near_optimal_facts,
        default=None,
    )

    @property
    def is_proved(self) -> bool:
        return self.status == "optimal"

    @property
    def gap(self) -> float:
        return gap(self.objective, self.bound)

    @property
    def is_unfinished(self) -> bool:
        return not is_exact(self.optimal_set) or super().is_unfinished
