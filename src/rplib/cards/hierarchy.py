"""The card of I&SI, and the measures of a dominance hierarchy that David's score shows too."""

from collections.abc import Callable, Iterator
from operator import itemgetter
from typing import Any, ClassVar, Literal

from rplib.cards.measure import Check, Column, Facts, Objection, measure
from rplib.cards.optimal_set import OPTIMAL_SET, OptimalSet
from rplib.cards.ordering import SearchCard, of_best_found, status_measure
from rplib.cards.part import Part, key
from rplib.cards.phrases import short_text


class Hierarchy(Part):
    """How linear and how steep a hierarchy is. Items without evidence count too."""

    h_prime: float = key("De Vries' index of linearity: 1 for a perfect hierarchy.", minimum=0)
    h_p_value: float = key("Its one-sided randomisation test.", minimum=0, maximum=1)
    steepness: float = key("The slope of the normalised David's scores on rank.", minimum=0)
    transitivity: float | None = key("Null where no triangle is fully decided.", maximum=1)


def _hierarchy_facts(card: Any) -> Facts:
    found = card.hierarchy
    yield "Linearity h′", f"{found.h_prime:.3f} (p = {short_text(found.h_p_value, 2)})"
    yield "Steepness", f"{found.steepness:.3f}"
    if found.transitivity is not None:
        yield "Transitivity", f"{found.transitivity:z.3f}"


def _hierarchy_column(name: str, label: str, meaning: str) -> Column:
    return Column(name, label, "number", itemgetter(name), "{:z.2f}".format, meaning=meaning)


def hierarchy_measure() -> Any:
    return measure(
        "Hierarchy",
        "How linear and how steep the dominance hierarchy is.",
        _hierarchy_column("h_prime", "Linearity h′", "1 for a perfectly linear hierarchy."),
        _hierarchy_column("steepness", "Steepness", "1 where the higher animal always wins."),
        _hierarchy_column("transitivity", "Transitivity", "1 without cycles; 0 by chance."),
        facts=_hierarchy_facts,
        optional=True,
    )


def _value_facts(name: str, label: str) -> Callable[[Any], Facts]:
    def facts(card: Any) -> Facts:
        value, bound = card[name], card[f"{name}_bound"]
        is_least = value == bound and card.inconsistencies == card.inconsistencies_bound
        doubt = "" if is_least else f" (not proved; the I&SI order has at least {bound:,})"
        yield label, f"{value:,}{doubt}"

    return facts


def _bound_measure(name: str, label: str) -> Any:
    def check(card: Any, witnesses: list[Any]) -> Iterator[Objection]:
        if all(card[name] > each[name] for each in witnesses):
            cause = f"`{name}` is not proved: solving again gives {witnesses[0][name]}"
            yield Objection(name, cause, wants_time=not witnesses[0].is_proved)

    return measure(
        f"Bound on {label}",
        f"A proved lower bound on the {label} of the true I&SI order.",
        merge=lambda kept, other: max(kept[name], other[name]),
        check=check,
        blank_if_equal=name.removesuffix("_bound"),
        minimum=0,
    )


class HierarchyCard(SearchCard):
    """The card of I&SI."""

    family: ClassVar = "hierarchy"
    told_by: ClassVar = "inconsistencies"
    schema_rules: ClassVar = {}

    status: Literal["optimal", "feasible"] = status_measure()
    inconsistencies: int = measure(
        "Inconsistencies",
        "I: the pairs in which the lower item dominates.",
        Column("inconsistencies", "Inconsistencies I", "number", qualify=of_best_found),
        facts=_value_facts("inconsistencies", "Inconsistencies I"),
        check=Check.FROM_RANKING,
        minimum=0,
    )
    strength: int = measure(
        "Strength",
        "SI: the sum of those pairs' distances in rank.",
        Column("strength", "Strength SI", "number", qualify=of_best_found),
        facts=_value_facts("strength", "Strength SI"),
        check=Check.FROM_RANKING,
        minimum=0,
    )
    inconsistencies_bound: int = _bound_measure("inconsistencies_bound", "I")
    strength_bound: int = _bound_measure("strength_bound", "SI")
    optimal_set: OptimalSet | None = OPTIMAL_SET
    hierarchy: Hierarchy | None = hierarchy_measure()

    @property
    def values_reached(self) -> tuple[int, int]:
        """I and SI. The smaller pair is the better."""
        return self.inconsistencies, self.strength

    @property
    def meets_bounds(self) -> bool:
        return self.values_reached == (self.inconsistencies_bound, self.strength_bound)
