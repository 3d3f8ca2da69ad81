"""What a measure is computed from."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from rplib.data import Matrix
from rplib.maths.budget import Budget


@dataclass(frozen=True)
class Solution:
    """A solved ordering problem. `found` is its optimal set, if that is exact."""

    solved: Any
    found: Any = None


@dataclass(frozen=True)
class Analysis:
    """A method's card so far, and what it was made from.

    `wins_and_draws` gives the dominance matrix, if any, and the draws that it leaves out.
    """

    card: Any
    wins_and_draws: Callable[[], tuple[Matrix, np.ndarray | None] | None]
    budget: Budget
    solution: Solution | None
    wants_margins: bool
