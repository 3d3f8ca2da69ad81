"""Whether two values on cards are the same, but for the last digits of floating point."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from rplib.cards.measure import Objection
from rplib.cards.part import Part

# Ratings and shares are floating-point, and their last digits depend on the machine.
RELATIVE_TOLERANCE = 1e-6


def is_close(stated: Any, found: Any, scale: float = 0.0) -> bool:
    if isinstance(found, Part) and isinstance(stated, Part):
        stated, found = stated.values(), found.values()
    if isinstance(found, float) and isinstance(stated, int | float):
        return math.isclose(stated, found, rel_tol=RELATIVE_TOLERANCE, abs_tol=scale * 1e-9)
    if isinstance(found, dict) and isinstance(stated, dict):
        scale = _largest(found.values())
        return stated.keys() == found.keys() and all(
            is_close(stated[k], found[k], scale) for k in found
        )
    if isinstance(found, list) and isinstance(stated, list):
        scale = max(scale, _largest(found))
        pairs = zip(stated, found, strict=False)
        return len(stated) == len(found) and all(is_close(a, b, scale) for a, b in pairs)
    return stated == found


def differences(stated: Part, again: Part, keys: Iterable[str]) -> Iterator[Objection]:
    ours, theirs = stated.values(), again.values()
    for key in keys:
        if not is_close(ours.get(key), found := theirs.get(key)):
            brief = isinstance(found, int | float | str) and len(str(found)) < 60
            outcome = f"is {found}" if brief else "differs"
            yield Objection(key, f"`{key}` {outcome} when solved again")


def _largest(values: Iterable[Any]) -> float:
    return max((abs(value) for value in values if isinstance(value, float)), default=0.0)
