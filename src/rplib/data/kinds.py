"""One dataclass for each kind of ranking data."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, NamedTuple

if TYPE_CHECKING:
    import numpy as np

    from rplib.questions import Question


@dataclass(frozen=True, eq=False)
class Data:
    """Named items and evidence about their order. `format` and `notes` say how it was read."""

    kind: ClassVar[str]
    items: tuple[str, ...]
    notes: tuple[str, ...] = field(default=(), kw_only=True)
    format: str | None = field(default=None, kw_only=True)


class Derivation(NamedTuple):
    """The data that a recipe made a matrix of, so that it can be drawn again."""

    data: Data
    recipe: str
    options: dict[str, Any]


@dataclass(frozen=True, eq=False)
class Matrix(Data):
    """`values[i, j]` is the evidence that item i belongs above item j.

    `counts` says that the entries count games or votes, which makes the matrix a sample.
    """

    kind: ClassVar[str] = "matrix"
    values: np.ndarray
    decimals: int | None = None
    counts: bool = False
    derivation: Derivation | None = None


@dataclass(frozen=True, eq=False)
class Games(Data):
    """Played games: `sides` (indices into `items`) and `scores` have one row of two a game.

    `selected` lists the teams to show, in their order; methods still use every game. The other
    arrays have one entry a row, or are None where the file does not say:

    - `dates` (days) and `times` (the seconds since midnight);
    - `counts`, the number of such games that were played, and `weights`, what each is worth;
    - `venue`: 1 where the first side is at home, -1 where the second is, and 0 on neutral ground;
    - `seasons`, equal whole numbers for the games of one season.

    `has_points` is false where the scores only say who won. `fixtures` are the games that have
    not been played, with NaN for their scores. Their `items` are these, followed by any team that
    has yet to play. `time_question` is what must be answered before the games' order is known.
    """

    kind: ClassVar[str] = "games"
    ROW_FIELDS: ClassVar[tuple[str, ...]] = (
        *("sides", "scores", "dates", "times"),
        *("counts", "weights", "venue", "seasons"),
    )
    sides: np.ndarray
    scores: np.ndarray
    dates: np.ndarray | None = None
    selected: tuple[int, ...] | None = None
    times: np.ndarray | None = None
    counts: np.ndarray | None = None
    weights: np.ndarray | None = None
    venue: np.ndarray | None = None
    seasons: np.ndarray | None = None
    has_points: bool = True
    fixtures: Games | None = None
    time_question: Question | None = None

    def take(self, rows: Any) -> Games:
        """The games that a mask, a slice or an array of row numbers picks, among the same items."""
        arrays = {name: getattr(self, name) for name in self.ROW_FIELDS}
        return replace(self, **{name: a[rows] for name, a in arrays.items() if a is not None})

    def in_time_order(self) -> Games:
        """Sorted by day and time. Games that those do not tell apart stay in file order.

        Raises:
            Question: The file says when they were played, in a way that has no one reading.
        """
        if self.time_question is not None:
            raise self.time_question
        if self.dates is None:
            return self
        moments = self.dates if self.times is None else self.dates + self.times
        return self.take(moments.argsort(kind="stable"))

    @property
    def amounts(self) -> np.ndarray:
        """What each row multiplies its evidence by: its count times its weight."""
        import numpy as np

        amounts = np.ones(len(self.sides)) if self.counts is None else self.counts.astype(float)
        return amounts if self.weights is None else amounts * self.weights

    @property
    def outcomes(self) -> np.ndarray:
        """The first side's share of each game: 1 for a win, 1/2 for a draw and 0 for a loss."""
        first, second = self.scores.T
        return (first > second) + (first == second) / 2

    @property
    def drawn(self) -> np.ndarray:
        return self.outcomes == 0.5

    def winners_and_losers(self) -> tuple[np.ndarray, np.ndarray]:
        """For each row. The sides of a drawn game stay as they are."""
        import numpy as np

        ordered = np.where((self.outcomes == 0)[:, None], self.sides[:, ::-1], self.sides)
        return ordered[:, 0], ordered[:, 1]


@dataclass(frozen=True, eq=False)
class Features(Data):
    """One row of `values` an item, NaN where blank.

    `better` holds the declared directions, and `weights` what a column counts for, if not 1.
    """

    kind: ClassVar[str] = "features"
    columns: tuple[str, ...]
    values: np.ndarray
    better: dict[str, Literal["higher", "lower"]] = field(default_factory=dict)
    target: str | None = None
    weights: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True, eq=False)
class Ballots(Data):
    """`places[b, i]` is item i's place on ballot b, from 1, or 0 where it is unlisted.

    `unlisted` says what leaving an item out means: that it comes "last", or that its place is
    "unknown". It is None where nobody has said. `voters` counts the copies of each ballot, and
    `weights`, if any, says what each copy is worth.
    """

    kind: ClassVar[str] = "ballots"
    places: np.ndarray
    voters: np.ndarray
    unlisted: Literal["last", "unknown"] | None = None
    weights: np.ndarray | None = None

    @property
    def amounts(self) -> np.ndarray:
        """What each ballot multiplies its evidence by: its voters times its weight."""
        return self.voters * (1.0 if self.weights is None else self.weights)


@dataclass(frozen=True, eq=False)
class Queries(Data):
    """Documents (the items) with features, each judged for one query; higher is more relevant."""

    kind: ClassVar[str] = "queries"
    columns: tuple[str, ...]
    values: np.ndarray
    relevance: np.ndarray
    query: np.ndarray
