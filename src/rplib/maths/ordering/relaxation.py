"""What the linear relaxations share: settled pairs, safe bounds, and the loop that tightens them.

Both are solved by the proximal method of multipliers (Rockafellar, 1976) with Hildreth's row
updates inside. That is many times faster here than the simplex method, and it need not converge
to be of use: any multipliers give a bound, which is recomputed in integers.
"""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.ordering.proof import Case, Multipliers
from rplib.maths.ordering.work import Work

STEP_GROWTH = 1.1
NO_GAP = 1e-6


class Effort(NamedTuple):
    """Stop when `patience` rounds close less than the share `stall` of the gap."""

    patience: int
    stall: float
    most_step: float  # Long steps move x sooner; short ones give a steadier bound.
    sweeps: int = 20


HASTY = Effort(patience=1, stall=0.3, most_step=2)
THOROUGH = Effort(patience=10, stall=0.03, most_step=6)
CUTTING = Effort(patience=10, stall=0.02, most_step=2.5, sweeps=30)
BRISK = Effort(patience=1, stall=0.33, most_step=1.5, sweeps=30)


class Relaxation(ABC):
    """A lower bound on the cost of the rankings that respect the pairs settled so far.

    `scaled_bound` and the multipliers behind it are integers, in units of 1 / `scale`; `bound` is
    the best whole bound so far. Given a `case`, it records there how each bound came about.
    """

    x: np.ndarray
    scaled_bound: int
    case: Case | None = None
    rounds_at_limit = 1  # With a bound of just the limit, before it counts as stalled.
    cutting = False  # Whether to add cutting planes.

    def __init__(self, items: int, total: int, arcs: int) -> None:
        """For so many `items`, whose net evidence has this `total` weight on so many `arcs`."""
        self.items = items
        self.scale = min(2**30, max(1, 2**56 // max(total, 1)))
        self.mean_weight = total / arcs if total else 1.0
        self.step = 1 / self.mean_weight
        self.bound, self.work = 0, Work()

    @property
    @abstractmethod
    def size(self) -> int:
        """About how many rows and variables it has."""

    @property
    @abstractmethod
    def nbytes(self) -> int:
        """About what one node of a tree takes."""

    def allowance(self, limit: int) -> int:
        """How far a ranking may lie above the scaled bound and still cost at most `limit`."""
        return limit * self.scale - self.scaled_bound

    def gap(self, limit: int) -> float:
        """The allowance in units of a typical weight, which predicts how hard a proof is."""
        return self.allowance(limit) / self.scale / self.mean_weight

    def tighten(self, limit: int, budget: Budget, effort: Effort, rounds: int = 10**9) -> bool:
        """Raise the bound until it reaches `limit` or stalls; False if `rounds` ran out first."""
        gaps = [float("inf")]
        sweeps = max(2, min(effort.sweeps, 10**7 // self.x.size))
        while not budget.spent():
            if len(gaps) > rounds:
                return False
            self._advance(sweeps)
            self._measure()
            self._raise_bound()
            self.step = min(self.step * STEP_GROWTH, effort.most_step / self.mean_weight)
            gap = self.allowance(limit) / self.scale
            gaps.append(min(gap, gaps[-1]))
            # The bound wobbles, so wait longer for a round that is near the best so far.
            wait = effort.patience * (1 if gap < 1.05 * gaps[-1] else 10)
            stalled = len(gaps) > wait and gaps[-1] > (1 - effort.stall) * gaps[-1 - wait]
            if gap < 0 or gaps[-self.rounds_at_limit] < NO_GAP or stalled:
                break
        return True

    def fix(self, limit: int) -> bool:
        """Reduced-cost fixing of pairs. False if no ranking here costs at most `limit`."""
        self._raise_bound()
        if self.bound > limit:
            return False
        if len(forced := self._forced(self.allowance(limit))):
            if not self._settle(forced):
                return self.case is not None  # A record has no form for this, so branch instead.
            if self.case:
                self.case, defied = self.case.split(forced)
                defied.multipliers = self._multipliers()
            self._measure()
            self._raise_bound()
        return self.bound <= limit

    def _raise_bound(self) -> None:
        if self.scaled_bound > self.bound * self.scale:
            self.bound = -(-self.scaled_bound // self.scale)
            if self.case:
                self.case.multipliers = self._multipliers()

    def branches(self) -> list[Self]:
        """Two relaxations that share these rankings, the likelier last. Itself, if none is open."""
        if not self.is_open:
            return [self]
        likely = np.array([self._most_doubtful_pair()])
        upheld, defied = self.case.split(likely) if self.case else (None, None)
        children = []
        for pair, case in ((likely[:, ::-1], defied), (likely, upheld)):
            child = copy.copy(self)
            child.case, child.x = case, self.x.copy()
            child._settle(pair)
            children.append(child)
        return children

    def share(self, nodes: Sequence["Relaxation"]) -> None:  # noqa: B027
        """Pass on what these nodes of its tree have learnt, if anything, to those that follow."""

    @property
    @abstractmethod
    def is_open(self) -> bool:
        """Whether any pair is left to decide."""

    @abstractmethod
    def ranking(self) -> np.ndarray:
        """A ranking near the relaxation's solution."""

    @abstractmethod
    def _advance(self, sweeps: int) -> None:
        """Add violated rows and improve the multipliers, in arrays that no branch shares."""

    @abstractmethod
    def _measure(self) -> None:
        """Set `scaled_bound` and the reduced costs from the multipliers."""

    @abstractmethod
    def _multipliers(self) -> Multipliers:
        """The multipliers that `_measure` last used."""

    @abstractmethod
    def _forced(self, allowance: int) -> np.ndarray:
        """The open pairs (high, low) whose reversal would cost more than the allowance."""

    @abstractmethod
    def _settle(self, pairs: np.ndarray) -> bool:
        """Fix each (high, low) in that order. False, and no change, if it sees a cycle."""

    @abstractmethod
    def _most_doubtful_pair(self) -> tuple[int, int]:
        """An open pair to branch on, in its likelier order."""
