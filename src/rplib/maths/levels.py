"""Shrink entries that dwarf the rest, in a way that keeps the order of all rankings.

Where the large entries are multiples of a divisor that outweighs all the small ones together, they
decide first and the small ones break their ties. A much smaller divisor then does the same job.
"""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from rplib.maths.ordering.problem import LARGEST_SUM, Problem

MOST_ENTRIES = 100_000  # Each takes Python's fractions.
MOST_DENOMINATOR = 2**4096


class Shrunk(NamedTuple):
    """Whole gains. `loss` turns a difference between two of their sums into the input's units."""

    gains: list[int]
    loss: Callable[[int], Fraction]
    largest_unit: Fraction


def shrunk_gains(problem: Problem, rows: np.ndarray, columns: np.ndarray) -> Shrunk | None:
    """The chosen entries in small whole numbers, or None if they are too many or too fine."""
    if len(rows) > MOST_ENTRIES:
        return None
    if not problem.error:
        return _shrunk(problem.gain[rows, columns].tolist(), problem.unit)
    entries, common = problem.entries.exact(rows, columns), 1
    for denominator in {entry.denominator for entry in entries}:
        if (common := math.lcm(common, denominator)) > MOST_DENOMINATOR:
            return None
    gains = [entry.numerator * (common // entry.denominator) for entry in entries]
    return _shrunk(gains, Fraction(problem.entries.scale) / common)


def shrunk_problem(problem: Problem) -> tuple[Problem, Callable[[int], Fraction]] | None:
    """A problem that ranks all rankings alike, and what its losses stand for; if there is one."""
    rows, columns = np.nonzero(problem.net)
    shrunk = shrunk_gains(problem, rows, columns)
    if shrunk is None or sum(map(abs, shrunk.gains)) >= LARGEST_SUM:
        return None
    gain = np.zeros(problem.net.shape, np.int64)
    gain[rows, columns] = shrunk.gains
    return Problem.lop(gain), shrunk.loss


def _shrunk(gains: list[int], unit: Fraction) -> Shrunk:
    sizes = sorted(map(abs, gains))
    rest, divisor = sum(sizes), 0
    while sizes and sizes[-1]:
        size = sizes.pop()
        rest, divisor = rest - size, math.gcd(divisor, size)
        if 0 < 4 * rest < divisor:
            return _split(gains, unit, size, divisor)
    divisor = divisor or 1
    return Shrunk([gain // divisor for gain in gains], lambda n: n * divisor * unit, divisor * unit)


def _split(gains: list[int], unit: Fraction, least_large: int, divisor: int) -> Shrunk:
    small = _shrunk([gain * (abs(gain) < least_large) for gain in gains], unit)
    reach = sum(map(abs, small.gains))
    step = 2 * reach + 1

    def loss(difference: int) -> Fraction:
        large, rest = divmod(difference + reach, step)
        return large * divisor * unit + small.loss(rest - reach)

    pairs = zip(gains, small.gains, strict=True)
    whole = [low if abs(gain) < least_large else gain // divisor * step for gain, low in pairs]
    return Shrunk(whole, loss, 2 * divisor * unit)
