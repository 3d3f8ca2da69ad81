"""Task tables: the score of each item, such as a model, on each task of a benchmark."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self

from rplib.data.arrays import as_cells, check_amounts, checked, np
from rplib.data.base import Data, HowToRead, all_items, joined_clusters, stated
from rplib.data.matrix import Matrix
from rplib.data.names import distinct_names, positions
from rplib.errors import InputError
from rplib.limits import MAX_CELLS, check_limit
from rplib.questions import Answer, Question
from rplib.wording import listed, plural

if TYPE_CHECKING:
    from rplib.data.imagined import Peers

Blanks = Literal["drop-tasks", "drop-items"]
DIGITS = 12
_ROLES = ("item", "task", "score", "weight")


@dataclass(frozen=True, eq=False)
class Tasks(Data):
    """`scores[i, t]` is item i's score on task t, or NaN for a blank. The tasks are the sample.

    Scores are rounded to 12 significant digits, so that float noise breaks no tie. Higher is
    better, but on the tasks named in `lower`. `weights` says what each task counts for, and
    `counts` how often a bootstrap resample drew it.
    """

    kind: ClassVar[str] = "tasks"
    default_recipe: ClassVar[str] = "tasks"
    usual_unit: ClassVar[str] = "task"

    tasks: tuple[str, ...]
    scores: np.ndarray
    lower: Sequence[str] = ()
    weights: np.ndarray | None = None
    counts: np.ndarray | None = None

    def __post_init__(self) -> None:
        super().__post_init__()
        tasks = distinct_names(map(str, self.tasks), None, "task")
        scores = checked(self.scores, "scores", (len(self.items), len(tasks))).astype(float)
        if np.isinf(scores).any():
            raise InputError("a score must be finite, or NaN for a blank")
        lower = set(positions(self.lower, tasks, what="task"))
        self._set(
            tasks=tasks, scores=_rounded(scores), lower=tuple(tasks[t] for t in sorted(lower))
        )
        self._check_clusters(len(tasks))
        for name in ("weights", "counts"):
            if (amounts := getattr(self, name)) is not None:
                self._set(**{name: checked(amounts, name, (len(tasks),))})
                check_amounts(getattr(self, name), name)

    @property
    def oriented(self) -> np.ndarray:
        """The scores, negated where lower is better."""
        if not (lower := set(self.lower)):
            return self.scores
        return self.scores * np.array([-1.0 if task in lower else 1.0 for task in self.tasks])

    @property
    def amounts(self) -> np.ndarray:
        """What each task multiplies its evidence by: its count times its weight."""
        return self.unit_counts() * (1.0 if self.weights is None else self.weights)

    @property
    def is_full(self) -> bool:
        return not np.isnan(self.scores).any()

    def places(self) -> np.ndarray:
        """A row a task, with each item's place from 1, shared in a tie, or 0 for a blank."""
        values = -self.oriented.T
        rows, order = np.arange(len(values))[:, None], values.argsort(axis=1)
        ordered = values[rows, order]
        steps = np.ones(values.shape, np.int32)
        steps[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
        places = np.empty_like(steps)
        places[rows, order] = steps.cumsum(axis=1) * (ordered == ordered)
        return places

    def take(self, columns: Any) -> Self:
        """The tasks that a mask or an array of positions picks."""
        columns = np.arange(len(self.tasks))[columns]
        tasks = tuple(self.tasks[t] for t in columns.tolist())
        amounts = {name: getattr(self, name) for name in ("weights", "counts")}
        return self._changed(
            tasks=tasks,
            scores=self.scores[:, columns],
            clusters=self._clusters_of(columns),
            lower=tuple(filter(set(tasks).__contains__, self.lower)),
            **{name: each[columns] for name, each in amounts.items() if each is not None},
        )

    def without_blanks(self, way: Blanks) -> Self:
        """The full table that is left once the tasks, or else the items, with a blank are gone."""
        noun, names, axis = (
            ("task", self.tasks, 0) if way == "drop-tasks" else ("item", self.items, 1)
        )
        is_full = ~np.isnan(self.scores).any(axis=axis)
        if not is_full.any():
            raise InputError(f"every {noun} has a blank, so dropping them would leave nothing")
        if not (gone := [name for name, kept in zip(names, is_full, strict=True) if not kept]):
            return self
        full = self.take(is_full) if noun == "task" else self.keeping(np.flatnonzero(is_full))
        note = f"Dropped {plural(len(gone), noun)} with blanks: {listed(gone)}."
        return full._changed(notes=(*self.notes, note))

    def need_full(self, what: str) -> None:
        """Raises a Question if there are blanks. `what` names the method that needs none."""
        if not (blank := np.isnan(self.scores)).any():
            return
        problem = (
            f"{what} needs a full table, and {blank.sum():,} of these {blank.size:,} scores are "
            "blank (lop and bradley-terry compare a blank with nothing)"
        )
        answers = [
            Answer(f"keep the {left:,} of {plural(size, noun)} with no blank", {"blanks": way})
            for way, noun, size, left, least in (
                ("drop-tasks", "task", len(self.tasks), (~blank.any(axis=0)).sum(), 1),
                ("drop-items", "item", len(self.items), (~blank.any(axis=1)).sum(), 2),
            )
            if left >= least
        ]
        raise Question(problem, answers) if answers else InputError(problem)

    def sizes(self) -> dict[str, int]:
        return super().sizes() | {"task": len(self.tasks)}

    def doubts(self) -> list[str]:
        """Warns only of names equal but for case and spacing: models often differ by one letter."""
        from rplib.data.doubts import similar_names

        of_items = similar_names(self.items, only_spacing=True)
        return of_items + similar_names(self.tasks, noun="task", only_spacing=True)

    def keeping(self, positions: np.ndarray) -> Self:
        items = self._names(positions)
        return self._changed(items=items, scores=self.scores[positions])

    def matrix(self) -> Matrix:
        """The weight of the tasks on which the row item is strictly better."""
        from rplib.data.preferences import count_preferences

        return Matrix(self.items, count_preferences(self.places(), self.amounts))

    def appearances(self) -> np.ndarray:
        return ~np.isnan(self.scores) @ self.unit_counts()

    def unit_counts(self) -> np.ndarray:
        return np.ones(len(self.tasks), np.int64) if self.counts is None else self.counts

    def with_counts(self, counts: np.ndarray) -> Self:
        return self._changed(counts=counts)

    def with_imagined(self, peers: Peers, random: np.random.Generator) -> Self:
        """Gives each item that `peers` draws about another item's score, on one random task."""
        drawn = self._changed(counts=None, clusters={})
        drawn = drawn.take(np.arange(len(self.tasks)).repeat(self.unit_counts().astype(np.intp)))
        item, other = peers.draw(random)
        if not drawn.tasks:
            return self
        task = random.integers(len(drawn.tasks), size=len(item))
        scores, beside = drawn.scores, drawn.scores[other, task]
        nudge = random.uniform(-1e-12, 1e-12, len(item)) * np.abs(beside).clip(min=1e-100)
        is_usable = ~np.isnan(beside)
        scores[item[is_usable], task[is_usable]] = (beside + nudge)[is_usable]
        return drawn

    def resample_work(self) -> float:
        return self.scores.size * (100 + len(self.items) / 2)

    def one_row_a_unit(self, reader: str) -> Self:
        if self.counts is None and self.weights is None:
            return self
        amounts = self._whole(self.amounts, reader)
        check_limit(int(amounts.sum()) * len(self.items), MAX_CELLS, f"scores for {reader}")
        columns = np.repeat(np.arange(len(amounts)), amounts.astype(np.intp))
        return self._changed(counts=None, weights=None).take(columns)

    def table(self) -> Iterator[list]:
        """One row for each item and task, blanks included, which keeps the order of both."""
        of_task: dict[str, list] = {}
        if (self.amounts != 1).any():
            of_task["weight"] = as_cells(self.amounts)
        of_task |= self._cluster_columns()
        yield ["item", "task", "score", *of_task]
        for item, scores in zip(self.items, self.scores, strict=True):
            for cells in zip(self.tasks, as_cells(scores), *of_task.values(), strict=True):
                yield [item, *cells]

    def row_meaning(self) -> str:
        return "Each row is one item's score on one task."

    def reading(self) -> HowToRead:
        is_lower = len(self.lower) == len(self.tasks)
        return self.kind, stated(
            tasks="lower" if is_lower else "higher",
            lower=None if is_lower else list(self.lower) or None,
            columns={role: role for role in next(self.table()) if role in _ROLES},
            **self._cluster_option(),
        )

    @classmethod
    def joined(cls, parts: Sequence[Tasks]) -> Data:
        """Files may add items or tasks. A score that several hold is a repeat, and is averaged."""
        items = all_items(parts)
        tasks = tuple(dict.fromkeys(task for part in parts for task in part.tasks))
        total, times = np.zeros((2, len(items), len(tasks)))
        treated: dict[str, tuple[bool, float]] = {}
        for part in parts:
            cells = np.ix_(positions(part.items, items), positions(part.tasks, tasks))
            total[cells] += np.nan_to_num(part.scores)
            times[cells] += ~np.isnan(part.scores)
            for task, amount in zip(part.tasks, part.amounts.tolist(), strict=True):
                if treated.setdefault(task, own := (task in part.lower, amount)) != own:
                    raise InputError(f"the files differ in the direction or weight of {task!r}")
        weights = np.array([treated[task][1] for task in tasks])
        in_parts = [task for part in parts for task in part.tasks]
        first = np.unique(positions(in_parts, tasks), return_index=True)[1]
        repeats = int((times > 1).sum())
        return replace(
            parts[0],
            items=items,
            tasks=tasks,
            scores=total / np.where(times, times, np.nan),
            lower=[task for task in tasks if treated[task][0]],
            weights=weights if (weights != 1).any() else None,
            counts=None,
            clusters={noun: labels[first] for noun, labels in joined_clusters(parts).items()},
            notes=(f"{plural(repeats, 'score')} stood in several files: averaged.",)
            * (repeats > 0),
        )


def _rounded(scores: np.ndarray) -> np.ndarray:
    """The scores to `DIGITS` significant digits, through text, which is exact at any magnitude."""
    values, index = np.unique(scores, return_inverse=True)
    rounded = np.array([float(f"{value:.{DIGITS}g}") for value in values.tolist()])
    return rounded[index].reshape(scores.shape)
