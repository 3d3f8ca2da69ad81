"""Work counted in operations, so that a search stops at the same point on every machine.

A unit is about a nanosecond of compiled code on the machine that the manual's figures come from.
"""

from dataclasses import dataclass, field, replace

import numpy as np

from rplib.maths.budget import Budget

CALL = 5_000  # What a kernel's call and the Python around it take.


@dataclass
class Work:
    done: int = 0


@dataclass(frozen=True)
class WorkBudget(Budget):
    """A budget that is also spent once `work` reaches `most_work`."""

    work: Work = field(default_factory=Work)
    most_work: float = np.inf

    def spent(self) -> bool:
        return self.work.done >= self.most_work or super().spent()

    def share(self, fraction: float) -> Budget:
        most_work = self.work.done + fraction * (self.most_work - self.work.done)
        return replace(super().share(fraction), most_work=most_work)  # type: ignore[call-arg]

    def left(self) -> tuple[float, float]:
        """Seconds and work."""
        return self.seconds_left(), self.most_work - self.work.done
