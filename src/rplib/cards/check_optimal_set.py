"""An optimal set's claims, against those of other runs on the same input."""

from collections.abc import Iterator
from typing import Any

from rplib.cards.closeness import differences, is_close
from rplib.cards.measure import Objection
from rplib.cards.optimal_set import OptimalSet, is_exact
from rplib.cards.phrases import count_order


def check_optimal_set(card: Any, witnesses: list[Any]) -> Iterator[Objection]:
    if (claimed := card.optimal_set) is None:
        return
    sets = [each.optimal_set for each in witnesses if each.optimal_set]
    exact = next(filter(is_exact, sets), None)
    if not claimed.exact:
        causes = _against_lower_bounds(claimed, sets, is_settled=exact is not None)
    elif exact:
        causes = _against_exact_set(claimed, exact)
    else:
        yield Objection("optimal_set", "the optimal set was not counted again in time", True)
        return
    for cause, wants_time in (*causes, *_against_pairs(claimed, sets)):
        yield Objection("optimal_set", cause, wants_time)


def _against_lower_bounds(
    claimed: OptimalSet, sets: list[OptimalSet], is_settled: bool
) -> Iterator[tuple[str, bool]]:
    for key in ("count", "fractional_pairs"):
        ours, *theirs = (count_order(str(getattr(each, key))) for each in (claimed, *sets))
        if all(ours > each for each in theirs):
            yield f"`{key}` is above what solving again finds", not is_settled
    for key in ("xstar", "ranks", "tiers", "centroid", "graph"):
        stated = getattr(claimed, key)
        if stated and not any(is_close(stated, getattr(each, key)) for each in sets):
            yield f"`{key}` differs when solved again", False


def _against_exact_set(claimed: OptimalSet, found: OptimalSet) -> Iterator[tuple[str, bool]]:
    # Samples and pairs may be other rankings on another machine; each has been re-evaluated.
    skipped = ["sample", "closest", "farthest"]
    if claimed.centroid and not claimed.centroid.exact and claimed.xstar and found.xstar:
        skipped += ["centroid", "xstar"]
        yield from ((cause, False) for cause in _against_searched_centroid(claimed, found))
    keys = [key for key in claimed.values() | found.values() if key not in skipped]
    for key, cause, _ in differences(claimed, found, keys):
        yield cause, key in ("centroid", "xstar") and not is_exact(found.centroid)


def _against_searched_centroid(claimed: Any, found: Any) -> Iterator[str]:
    """Rankings that are only the best found may differ, but X* and distances to it may not."""
    import numpy as np

    from rplib.maths.ordering.distances import distance_to

    xstar = found.xstar_matrix()
    is_whole = len(claimed.xstar) == claimed.fractional_pairs
    if not (is_whole and np.allclose(claimed.xstar_matrix(), xstar, rtol=0, atol=1e-8)):
        yield "`xstar` differs when solved again"
    for end in ("nearest", "farthest"):
        placed = getattr(claimed.centroid, end)
        if not is_close(placed.distance, distance_to(xstar, np.array(placed.ranking))):
            yield f"the {end} ranking is at another distance from X*"


def _against_pairs(claimed: OptimalSet, sets: list[OptimalSet]) -> Iterator[tuple[str, bool]]:
    for key in ("closest", "farthest"):
        stated, *found = (getattr(each, key) for each in (claimed, *sets))
        proved = [pair.distance for pair in found if is_exact(pair)]
        if is_exact(stated) and stated.distance not in proved:
            yield f"the {key} pair is not proved to be so", not proved
