"""Spearman's rank correlation, within groups and allowing for a third variable."""

from collections.abc import Hashable, Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np

# With fewer observations than this beyond the terms allowed for, an interval means little.
FEWEST = 8
LEVEL = 0.95


class Correlation(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def sign(self) -> int:
        """0 where the interval holds zero."""
        return (self.low > 0) - (self.high < 0)


def rank_correlation(
    x: Sequence[float],
    y: Sequence[float],
    control: Sequence[float],
    groups: Sequence[Hashable] | None = None,
) -> Correlation | None:
    """The correlation of the ranks of x and y, after taking out what the control's ranks explain.

    Ranks are taken within each group, and the residuals pooled. The interval is Fisher's, with the
    variance of Bonett and Wright (Psychometrika 65, 2000), less a degree of freedom for each term.

    Returns:
        None where there are too few observations, or x or y has nothing left to vary.
    """
    table = np.array([x, y, control], dtype=float)
    labels = list(groups or [0] * len(x))
    residuals, terms = np.zeros((2, len(x))), 0
    for group in dict.fromkeys(labels):
        members = np.array([label == group for label in labels])
        *ranks, held = map(_centred_ranks, table[:, members])
        slopes = np.dot(ranks, held) / (held @ held or 1)
        residuals[:, members] = ranks - np.outer(slopes, held)
        terms += 1 + bool(held.any())
    lengths = np.linalg.norm(residuals, axis=1)
    if len(x) - terms < FEWEST or lengths.min() < 1e-9:
        return None
    value = float(np.clip(residuals[0] @ residuals[1] / lengths.prod(), -1 + 1e-12, 1 - 1e-12))
    error = np.sqrt((1 + value**2 / 2) / (len(x) - terms - 2))
    reach = NormalDist().inv_cdf((1 + LEVEL) / 2) * error
    low, high = np.tanh(np.arctanh(value) + np.array([-reach, reach])).tolist()
    return Correlation(value, low, high)


def _centred_ranks(values: np.ndarray) -> np.ndarray:
    """Between -1/2 and 1/2, with equal values sharing their mean rank."""
    ordered = np.sort(values)
    doubled = np.searchsorted(ordered, values) + np.searchsorted(ordered, values, side="right")
    return (doubled - len(values)) / (2 * len(values))
