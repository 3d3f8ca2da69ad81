"""The direction of each ordering method's objective."""

MAXIMISES = {"lop": True, "hillside": False}


def beats(method: str, objective: float, other: float) -> bool:
    """Whether one objective is strictly better than another."""
    return objective > other if MAXIMISES[method] else objective < other


def tighter(method: str, bound: float, other: float) -> float:
    """Of two valid bounds, the one that rules out more."""
    return other if beats(method, bound, other) else bound


def gap(objective: float, bound: float) -> float:
    """The distance between an objective and its bound, as a share of the larger."""
    larger = max(abs(bound), abs(objective))
    return abs(bound - objective) / larger if larger else 0.0
