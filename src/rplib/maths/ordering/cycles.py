"""The linear relaxation for sparse graphs: a variable for each arc, a row for each cycle in use.

It is the set-covering form of the minimum feedback arc set problem, with violated cycles found by
shortest paths (Grötschel, Jünger and Reinelt, Mathematical Programming 33, 1985). Its multipliers
are a fractional packing of cycles. Nothing here grows faster than the arcs and the rows do.

`x[a]` is 1 where a ranking contradicts arc a. `pin[a]` is 1 for an arc fixed as contradicted, and
-1 for one fixed as upheld.
"""

import copy
from collections.abc import Sequence

import numpy as np

from rplib.maths.budget import Budget
from rplib.maths.compiled import HAS_NUMBA
from rplib.maths.ordering.arcs import Arcs
from rplib.maths.ordering.covering import NO_ROWS, Rows, ascend, certify
from rplib.maths.ordering.experience import Experience, Lesson, merit
from rplib.maths.ordering.parity_cuts import parity_cuts
from rplib.maths.ordering.proof import Cut, Multipliers
from rplib.maths.ordering.relaxation import NO_GAP, Effort, Relaxation
from rplib.maths.ordering.shortest_cycles import peel, violated_cycles
from rplib.maths.ordering.work import CALL

HOP = 0.01  # Added to every arc's length, so that short cycles are preferred.
MOST_EACH = 10**5  # Steps of the search for one cycle.
MOST_STEPS = (
    10**7 if HAS_NUMBA else 10**5
)  # Of one round of such searches, so that time limits hold.
MORE_SWEEPS = 4  # Once it is cutting, since a sweep then costs far less than a search for rows.
TRIALS = 32  # Arcs that strong branching tries at the root. Narrower gaps get far fewer.
WIDE = 0.45  # A node with this share of the root's gap looks for new rows.
RARELY = 8  # So does one in so many of the other nodes.
NODE_STEP = 1.3  # Of the proximal method, over the typical weight.
DIVE_NOISE = 0.1
DIVE_SWEEPS = 30
FAVOUR = (0.9, 1.5)  # What x and a uniform number must sum to, for a guide to keep an arc.
# The rounds that bound a node: their sweeps, and whether they look for new cycles and new cuts.
Plan = tuple[tuple[int, bool, bool], ...]
RECALLING = ((15, False, False), (30, False, False))
SEARCHING = ((25, True, True), (45, False, False))
TRYING = ((20, False, False), (30, True, False), (70, False, False))


class Cycles(Relaxation):
    """`order` is a good ranking. The better it is, the fewer searches for cycles it takes."""

    rounds_at_limit = 2  # A packing often stops at a whole number on its way.

    def __init__(self, graph: Arcs, order: np.ndarray) -> None:
        super().__init__(graph.size, int(graph.weight.sum()), len(graph.weight))
        self.graph, self.ends = graph, np.array([graph.tail, graph.head])
        self.pin = np.zeros(len(graph.weight), np.int8)
        self.x = np.zeros(len(graph.weight))
        self.order, self.rows, self._tried = order, NO_ROWS, 0
        self._experience = Experience(len(self.x))
        self._root_gap = 0.0  # As the root's last rounds left it.
        self._gap_share = 1.0  # This node's gap over the root's.
        self._parent: tuple[int, np.ndarray, int] | None = None  # Its arc, guesses and bound.
        self._lessons: tuple[Lesson, ...] = ()
        self._origins: dict[int, Cut] = {}  # By tag, if the search is recorded.
        self._measure()

    @property
    def size(self) -> int:
        return len(self.rows.arcs) // 3 + len(self.x)

    @property
    def nbytes(self) -> int:
        return 30 * self.size

    @property
    def is_open(self) -> bool:
        return not self.pin.all()

    def ranking(self) -> np.ndarray:
        order = np.empty(self.items, np.int64)
        upheld = np.where(
            self.pin, self.pin < 0, (1 - self.x) * self.graph.weight / self.mean_weight
        )
        peel(upheld, self.graph.head, *self.graph.at_items, order)
        return order

    def tighten(self, limit: int, budget: Budget, effort: Effort, rounds: int = 10**9) -> bool:
        """In a tree that cuts, a node mostly recalls the rows that others found."""
        if not (self.cutting and self._parent):
            stalled = super().tighten(limit, budget, effort, rounds)
            self._root_gap = self._root_gap if self._parent else self.gap(limit)
            return stalled
        self.step = NODE_STEP / self.mean_weight
        self._bound_by(RECALLING, limit)
        self._lessons = (self._lesson(),)
        is_wide = self.gap(limit) > WIDE * self._root_gap
        if is_wide or self.work.done % RARELY == 0 or not self.is_open:
            self._bound_by(SEARCHING, limit)
        self._gap_share = min(self.gap(limit) / max(self._root_gap, NO_GAP), 1)
        return True

    def _bound_by(self, plan: Plan, limit: float) -> None:
        for sweeps, seeks_cycles, seeks_cuts in plan:
            if self.bound > limit:
                return
            rows = self.rows.joined(*self._experience.recall(self.x, self.pin, self.work))
            rows = rows.joined(*self._violated()) if seeks_cycles else rows
            self._solve(rows.joined(*self._cuts()) if seeks_cuts else rows, sweeps)
            self._measure()
            self._raise_bound()

    def _lesson(self) -> Lesson:
        assert self._parent
        arc, guesses, before = self._parent
        side, rise = int(self.pin[arc] > 0), (self.scaled_bound - before) / self.scale
        return Lesson(arc, side, rise / self.mean_weight, guesses[side])

    def share(self, nodes: Sequence[Relaxation]) -> None:
        if cutting := [node for node in nodes if isinstance(node, Cycles) and node.cutting]:
            lessons = [lesson for node in cutting for lesson in node._lessons]
            self._experience.learn(lessons, [node.rows for node in cutting], self.work)

    def _advance(self, sweeps: int) -> None:
        rows = self.rows.joined(*self._violated())
        if self.cutting:
            rows, sweeps = rows.joined(*self._cuts()), MORE_SWEEPS * sweeps
        self._solve(rows, sweeps)

    def _solve(self, rows: Rows, sweeps: int) -> None:
        self.rows = rows.pruned(self.x, len(self.rows.y))
        entries = ascend(self.graph.weight, self.x, self.pin, *self.rows[:4], self.step, sweeps)
        self.work.done += 12 * CALL + sweeps * int(entries) + 10 * len(rows.arcs)

    def _violated(self) -> tuple[np.ndarray, ...]:
        """Every cycle has an arc that runs against `order`, so only those start a search."""
        backward, is_reversed = self.graph.backward(self.order), self.pin > 0
        closing = np.flatnonzero(np.concatenate([backward & (self.x < 1), is_reversed > backward]))
        closing = np.concatenate([closing[self._tried :], closing[: self._tried]], dtype=np.int64)
        start = np.empty(len(closing) + 1, np.int64)
        arcs = np.empty(32 * len(closing) + 4 * self.items, np.uint32)
        count, tried, steps = violated_cycles(
            *(self.x, self.pin, self.ends, *self.graph.at_items, closing),
            *(HOP, MOST_EACH, MOST_STEPS + 5 * len(self.x), start, arcs),
        )
        self._tried = (self._tried + tried) % max(len(closing), 1)
        self.work.done += 5 * int(steps)
        return (
            start[: count + 1],
            arcs[: start[count]],
            np.ones(count, np.int64),
            np.zeros(count, np.int64),
        )

    def _cuts(self) -> tuple[np.ndarray, ...]:
        x, random = np.append(self.x, np.zeros(len(self.x))), np.random.default_rng(self.work.done)
        sums, *rows = parity_cuts(x, *self.rows[:3], random, self.work)
        tags = np.ones(len(sums), np.int64)
        for at, summed in enumerate(sums if self.case else ()):
            cut = self._origin(summed[summed >= 0].tolist(), x > 0.5)
            self._origins[id(cut)], tags[at] = cut, id(cut)
        return *rows, tags

    def _origin(self, summed: list[int], is_high: np.ndarray) -> Cut:
        """How a cut follows from these rows, for a certificate."""
        start, arcs, _, _, tag = self.rows
        listed = [arcs[start[row] : start[row + 1]] for row in summed]
        held, times = np.unique(np.concatenate(listed), return_counts=True)
        odd = held[times % 2 == 1]
        bounds = np.column_stack([self.ends.ravel()[odd], self.ends[::-1].ravel()[odd]])
        return Cut(
            [
                self.ends.ravel()[own].tolist()
                for own, row in zip(listed, summed, strict=True)
                if not tag[row]
            ],
            [self._origins[tag[row]] for row in summed if tag[row]],
            np.where(is_high[odd, None], bounds[:, ::-1], bounds).tolist(),
        )

    def dive(
        self,
        budget: Budget,
        random: np.random.Generator,
        share: float,
        guide: np.ndarray | None = None,
    ) -> np.ndarray:
        """A ranking by diving: fix this `share` of the fractional arcs to 1, solve, and repeat.

        It starts from those backward arcs of a `guide` ranking that the relaxation favours too,
        like the RINS of Danna, Rothberg and Le Pape (Mathematical Programming 102, 2005).
        """
        node = copy.copy(self)
        node.x, node.pin, node.cutting = self.x.copy(), self.pin.copy(), False
        if guide is not None:
            is_favoured = self.x + random.random(len(self.x)) > random.uniform(*FAVOUR)
            kept = self.graph.backward(guide) & is_favoured & (self.pin == 0)
            node.pin[kept] = node.x[kept] = 1
            for _ in range(4):
                node._advance(DIVE_SWEEPS)
        while not budget.spent():
            fractional = np.flatnonzero(np.abs(node.x - 0.5) < 0.45)
            if len(fractional) < 3:
                break
            likely = node.x[fractional] + DIVE_NOISE * random.random(len(fractional))
            chosen = fractional[np.argsort(-likely)[: 1 + int(share * len(fractional))]]
            node.pin[chosen] = node.x[chosen] = 1
            node._advance(DIVE_SWEEPS)
        return node.ranking()

    def _measure(self) -> None:
        self.whole_y = np.empty(len(self.rows.y), np.int64)
        self.reduced = np.empty_like(self.graph.weight)
        self.scaled_bound = int(
            certify(
                self.graph.weight, self.pin, *self.rows[:4], self.scale, self.whole_y, self.reduced
            )
        )

    def _multipliers(self) -> Multipliers:
        start, arcs, _, _, tag = self.rows
        used, lengths = (self.whole_y > 0) & (tag == 0), np.diff(start).astype(np.intp)
        tails = self.ends.ravel()[arcs[used.repeat(lengths)]].astype(np.int32)
        cuts = (self.whole_y > 0) & (tag != 0)
        held = Multipliers(self.scale, tails, lengths[used], self.whole_y[used])
        origins = [self._origins[each] for each in tag[cuts].tolist()]
        return held._replace(cut_weights=self.whole_y[cuts], cuts=origins)

    def _forced(self, allowance: int) -> np.ndarray:
        arcs = np.flatnonzero((np.abs(self.reduced) > allowance) & (self.pin == 0))
        pairs = self.ends[:, arcs].T
        return np.where(self.reduced[arcs, None] > 0, pairs, pairs[:, ::-1])

    def _settle(self, pairs: np.ndarray) -> bool:
        arcs, is_reversed = self.graph.between(pairs[:, 0], pairs[:, 1])
        self.pin = self.pin.copy()
        self.pin[arcs], self.x[arcs] = np.where(is_reversed, 1, -1), is_reversed
        return True

    def _most_doubtful_pair(self) -> tuple[int, int]:
        """A fractional arc on many cycles that bind.

        Where it is cutting, pseudo-costs correct that guess, and wide gaps get strong branching.
        """
        start, arcs, _, y, _ = self.rows
        binding = (y > 0).repeat(np.diff(start).astype(np.intp))
        uses = np.bincount(arcs.astype(np.intp), binding, len(self.x))[: len(self.x)] + 1
        free = np.flatnonzero(self.pin == 0)
        x, load = self.x[free], (uses * self.graph.weight)[free]
        guesses = (np.array([x * x, (1 - x) * np.sqrt(1 - x)]) + 1e-6) * load / self.mean_weight
        if self.cutting:
            merits = merit(*self._experience.rises(free, guesses))
            at = merits.argmax()
            if (trials := int(TRIALS * self._gap_share**4)) > 1:
                tried = np.argsort(-merits, kind="stable")[:trials]
                at = max(tried, key=lambda at: self._tried_merit(int(free[at]), guesses[:, at]))
        else:
            at = ((x * (1 - x) + 1e-6) * uses[free] * self.graph.weight[free]).argmax()
        self._parent = (free[at], guesses[:, at].copy(), self.scaled_bound)
        tail, head = self.ends[:, free[at]].tolist()
        return (tail, head) if x[at] < 0.5 else (head, tail)

    def _tried_merit(self, arc: int, guesses: np.ndarray) -> float:
        """Strong branching: fix the arc each way, and see how far the bound rises."""
        for side in (0, 1):
            trial = copy.copy(self)
            trial.x, trial.pin, trial.case = self.x.copy(), self.pin.copy(), None
            trial.pin[arc], trial.x[arc] = 2 * side - 1, side
            trial._parent = (arc, guesses, self.scaled_bound)
            trial._bound_by(TRYING, np.inf)
            self._lessons += (trial._lesson(),)
        return float(merit(*(max(lesson.rise, 0) + 0.02 for lesson in self._lessons[-2:])))
