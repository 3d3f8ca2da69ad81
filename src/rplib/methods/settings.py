"""What a caller may ask of one run of a method."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rplib.cards.objective import gap
from rplib.cards.phrases import number_text
from rplib.cards.uncertainty import Evidence
from rplib.errors import InputError
from rplib.maths.budget import Budget
from rplib.methods.registration import Method

DEFAULT_SECONDS = 60.0
DEFAULT_MEMORY_GB = 4.0
FOR_SEARCHES = ("optimum_only", "solver", "within", "certificate", "jobs")
PROCESS_BYTES = 3e8  # What Python and the compiled code take before any search.


@dataclass(frozen=True)
class Progress:
    """The state of a long run, in the units of the card. `card` is the result so far, if new."""

    stage: str
    objective: float | None = None
    bound: float | None = None
    card: Any = None

    @property
    def text(self) -> str:
        if self.objective is None or self.bound is None:
            return self.stage
        return (
            f"{self.stage}, incumbent {number_text(self.objective)}, "
            f"bound {number_text(self.bound)}, gap {100 * gap(self.objective, self.bound):.3g}%"
        )


@dataclass(frozen=True)
class Settings:
    """Limits and hints for one run.

    Attributes:
        time_limit: Seconds for the whole analysis; `math.inf` for no limit.
        memory_gb: For the whole process.
        optimum_only: Skip all but one ranking and its bound.
        start: A known ranking that the result must not trail.
        solver: Another solver, for the textbook model.
        on_progress: Called now and then.
        claimed_bound: A bound on the objective to try to prove before anything else.
        options: The method's own.
        recipe, recipe_options: The way to a matrix, where it is not the default one.
        resamples: How many to draw. None leaves that to the rule of work, and 0 draws none.
        margins: Whether to work out the margins of a proved ranking.
        within: Count the rankings that lose at most this much.
        certificate: Where to write a proof.
        jobs: The cores for one search.
        budget: What is left of the limits, once the run has started.
    """

    time_limit: float = DEFAULT_SECONDS
    memory_gb: float = DEFAULT_MEMORY_GB
    optimum_only: bool = False
    start: Sequence[str] | None = None
    solver: str | None = None
    on_progress: Callable[[Progress], None] | None = None
    claimed_bound: float | None = None
    options: Mapping[str, Any] = field(default_factory=dict)
    recipe: str | None = None
    recipe_options: Mapping[str, Any] = field(default_factory=dict)
    resamples: int | None = None
    margins: bool = True
    within: float | None = None
    certificate: Path | None = None
    jobs: int = 1
    budget: Budget | None = None

    def started(self) -> Budget:
        """The budget of the run in progress, or else one that starts now."""
        memory = self.memory_gb * 1e9
        return self.budget or Budget.of(self.time_limit, max(memory - PROCESS_BYTES, memory / 10))

    def check(self, method: Method) -> None:
        """A setting that the run would ignore is refused, since the caller expects an effect."""
        if not (self.time_limit >= 0 and self.memory_gb > 0):
            raise InputError("the time limit and the memory limit must be positive numbers")
        for name in FOR_SEARCHES if method.family != "ordering" else ():
            if getattr(self, name) != getattr(Settings, name):
                raise InputError(f"the option {name} is for lop and hillside, not {method.name}")
        if self.optimum_only and (self.resamples or self.within is not None):
            raise InputError("optimum_only skips what resamples and within ask for; give only one")
        if self.solver and (self.certificate or self.jobs != 1):
            raise InputError("certificate and jobs are for RPLIB's own solver, not another")
        if self.recipe is None and self.recipe_options:
            raise InputError("recipe options need a recipe: name it with --recipe")

    def resamples_of(self, evidence: Evidence) -> bool:
        """Whether this evidence is to be drawn again."""
        if self.resamples and not evidence.unit:
            raise InputError(
                "resamples need a sample: games, ballots, or a matrix that is declared to count "
                "games or votes, with --counts"
            )
        return bool(evidence.unit) and self.resamples != 0 and not self.optimum_only

    def report(self, progress: Progress) -> None:
        if self.on_progress:
            self.on_progress(progress)
