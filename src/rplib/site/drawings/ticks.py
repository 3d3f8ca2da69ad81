"""Round numbers for an axis."""

import math


def round_ticks(low: float, high: float, most: int, whole: bool = False) -> list[float]:
    """Evenly spaced ticks that cover `low` to a greater `high`, in about `most` steps or fewer."""
    least = (high - low) / most
    power = 10.0 ** math.floor(math.log10(least))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= least * (1 - 1e-9))
    step = max(step, 1) if whole else step
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [float(f"{k * step:.12g}") for k in range(first, max(last, first + 1) + 1)]
