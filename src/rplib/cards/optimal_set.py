"""Which rankings tie for best? Here a ranking is a list of indices into the card's `items`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rplib.cards.measure import Facts
from rplib.cards.part import Part, key
from rplib.cards.phrases import at_least, count_order, count_text
from rplib.wording import plural

if TYPE_CHECKING:
    from numpy import ndarray


class RankRange(Part):
    """One item's ranks over the optimal set."""

    best: int
    worst: int
    mean: float
    shares: list[float] = key("The share of each rank from best to worst.")


class Placed(Part):
    """An optimal ranking, with its distance to X*."""

    ranking: list[int]
    distance: float = key(minimum=0)


class Centroid(Part):
    """The optimal rankings nearest to and farthest from X*; only the best found unless exact."""

    nearest: Placed
    farthest: Placed
    distance: int = key("The pairs that the two order differently.", minimum=0)
    tau: float | None = key(minimum=-1, maximum=1)
    exact: bool


class RankingPair(Part):
    """Two optimal rankings. Unless exact, a closer or a farther pair may exist."""

    rankings: list[list[int]] = key(minItems=2, maxItems=2)
    distance: int = key("The pairs that the two order differently.", minimum=0)
    tau: float | None = key(minimum=-1, maximum=1)
    exact: bool


class OptimalSet(Part):
    """Every ranking that attains the optimum."""

    count: str = key("The number of optimal rankings, in digits.", pattern="^[1-9][0-9]*$")
    exact: bool = key("False makes count and fractional_pairs proved lower bounds.")
    fractional_pairs: int = key("Unordered pairs that occur in both orders.", minimum=0)
    xstar: list[list[float]] | None = key(
        "[i, j, X*[i,j]] for each fractional pair, i above j in the ranking.", default=None
    )
    ranks: list[RankRange] | None = key("For each of the items.", default=None)
    tiers: list[int] | None = key(
        "Each k for which all optimal rankings have the same top k items.", default=None
    )
    centroid: Centroid | None = None
    closest: RankingPair | None = None
    farthest: RankingPair
    graph: list[list[int]] | None = key(
        "For each node, [item, next node, ...]. The paths from node 0 are the optimal rankings.",
        default=None,
    )
    sample: list[list[int]] | None = key(
        "Optimal rankings, where there is no graph; uniform when exact.", default=None
    )

    @property
    def is_unique(self) -> bool:
        return self.exact and self.count == "1"

    def xstar_matrix(self) -> "ndarray | None":
        """X* with its rows and columns in the order of `items`, where the card holds it."""
        if self.xstar is None or self.centroid is None:
            return None
        import numpy as np

        place = np.argsort(self.centroid.nearest.ranking)
        shares = (place[:, None] < place).astype(float)
        listed = np.array(self.xstar, dtype=float).reshape(-1, 3)
        above, below = listed[:, :2].astype(np.intp).T
        shares[above, below], shares[below, above] = listed[:, 2], 1 - listed[:, 2]
        return shares

    def reach(self) -> tuple[Any, ...]:
        """How far the work got, on each scale that only grows with more work."""
        return (
            self.exact,
            count_order(self.count),
            *map(is_exact, (self.centroid, self.closest, self.farthest)),
            self.fractional_pairs,
            self.farthest.distance,
        )


def is_exact(part: OptimalSet | Centroid | RankingPair | None) -> bool:
    return part is not None and part.exact


def optimal_set_facts(card: Any) -> Facts:
    found = card.optimal_set
    yield "Optimal rankings", count_text(found.count, found.exact)
    if found.count != "1":
        pairs = len(card.items) * (len(card.items) - 1) // 2
        apart = f"{at_least(found.farthest.exact)}{plural(found.farthest.distance, 'pair')}"
        yield "Undecided pairs", f"{at_least(found.exact)}{found.fractional_pairs:,} of {pairs:,}"
        yield "Farthest two", f"disagree on {apart}"


def merge_optimal_sets(kept: Any, other: Any) -> OptimalSet | None:
    """The kept card's set, with each pair or lower bound that the other card has better."""
    ours, theirs = kept.optimal_set, other.optimal_set
    if ours is None or theirs is None:
        return ours
    most_pairs = max(ours.fractional_pairs, theirs.fractional_pairs)
    is_closer = is_exact(theirs.closest) and not is_exact(ours.closest)
    return replace(
        ours,
        fractional_pairs=ours.fractional_pairs if ours.exact else most_pairs,
        closest=theirs.closest if is_closer else ours.closest,
        farthest=max(ours.farthest, theirs.farthest, key=lambda pair: (pair.distance, pair.exact)),
    )
