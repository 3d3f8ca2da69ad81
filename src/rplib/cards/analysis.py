"""What a measure is computed from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from rplib.data import Matrix
from rplib.maths.budget import Budget


@dataclass(frozen=True)
class Solution:
    """An ordering problem with its best ranking. `found` is its optimal set, if that is exact."""

    problem: Any
    order: np.ndarray
    found: Any = None


@dataclass(frozen=True)
class Analysis:
    """A method's card so far. `matrix` gives the dominance matrix, or None where there is none."""

    card: Any
    matrix: Callable[[], Matrix | None]
    budget: Budget
    solution: Solution | None = None
