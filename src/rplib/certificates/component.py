"""The steps that prove the bound of one component.

They assume that some ranking beats the bound, and reach an absurdity in every case. That keeps all
multipliers whole, and each step's statement short.
"""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from rplib.certificates.assumptions import Assumptions
from rplib.certificates.document import ABSURD, Document, Use, terms_text
from rplib.maths.ordering.proof import Case, Multipliers, Proof


class _Cut(NamedTuple):
    """Row `number`: the sum of `values` times the arcs at `places` is at most `side`."""

    number: int
    places: np.ndarray
    values: np.ndarray
    side: int


class Component:
    def __init__(self, document: Document, net: np.ndarray, proof: Proof) -> None:
        self.document, self.proof, self.items = document, proof, proof.items
        self.net = net[self.items].take(self.items, 1)
        self.evidence = self.net.clip(min=0)
        self._cuts: dict[bytes, _Cut] = {}

    def prove(self) -> int:
        """The row that bounds the sum of `net[i, j] * x_i_j` over the component's pairs."""
        document, items = self.document, self.items
        i, j = np.nonzero((self.net != 0) & (items[:, None] < items))
        terms = terms_text(document.variable(items[i], items[j]), self.net[i, j])
        most = int(self.evidence[i, j].sum()) - self.proof.bound
        self.beaten = document.step(f"G {most + 1} {terms}", "asm")
        absurd = self._refute_all()
        kept = document.step(f"L {most} {terms}", "asm")
        return document.step(f"L {most} {terms}", "uns", [absurd, self.beaten, kept, kept])

    def _refute_all(self) -> int:
        """Depth first, on a stack of its own, since cases may nest deeper than calls can."""
        found: list[int] = []
        stack = [self._refute(self.proof.case, Assumptions(self.document, self.items), found)]
        while stack:
            if part := next(stack[-1], None):
                stack.append(self._refute(*part, found))
            else:
                stack.pop()
        return found.pop()

    def _refute(
        self, case: Case, assumed: Assumptions, found: list[int]
    ) -> Iterator[tuple[Case, Assumptions]]:
        """Leave an absurd row on `found`, once the parts that this yields have left theirs."""
        if case.parts is None or case.pairs is None:
            found.append(self._leaf(case.multipliers, assumed))
            return
        step, pairs = self.document.step, case.pairs
        upheld = step(assumed.none_reversed(pairs), "asm")
        yield case.parts[0], assumed.adding(pairs, (upheld, 1))
        defied = step(assumed.none_reversed(pairs, "G", 1), "asm")
        if len(pairs) == 1:
            yield case.parts[1], assumed.adding(pairs[:, ::-1], (defied, -1))
        else:  # Pairs settled by reduced cost: reversing any of them costs too much.
            found.append(self._leaf(case.parts[1].multipliers, assumed, pairs, (defied, -1)))
        found[-2:] = [step(ABSURD, "uns", [found[-2], upheld, found[-1], defied])]

    def _leaf(
        self,
        held: Multipliers,
        assumed: Assumptions,
        pairs: np.ndarray | None = None,
        use: Use = (0, 0),
    ) -> int:
        """Sum the rows, with the shortest multipliers that do. `use` reverses one of `pairs`."""
        n, lengths = len(self.items), held.lengths.astype(np.int64)
        stops = lengths.cumsum()
        following = np.arange(1, len(held.items) + 1)
        following[stops - 1] = stops - lengths
        cuts = [self._cut(rungs) for rungs in held.ladders]
        arcs = held.items.astype(np.int64) * n + held.items[following]
        places = np.concatenate([arcs, *(cut.places for cut in cuts)])
        values = np.concatenate([np.ones_like(arcs), *(cut.values for cut in cuts)])
        sizes = np.array([*lengths, *(len(cut.places) for cut in cuts)], np.int64)
        sides = np.array([*(lengths - 1), *(cut.side for cut in cuts)], np.int64)
        exact = np.concatenate([held.weights, held.ladder_weights])
        for scale in [*(10**k for k in range(10) if 10**k < held.scale), held.scale]:
            weights = (
                exact
                if scale == held.scale
                else np.rint(exact * (scale / held.scale)).astype(np.int64)
            )
            left = scale * self.evidence
            np.subtract.at(left.reshape(-1), places, values * weights.repeat(sizes))
            most = int(weights @ sides) + int(np.triu(np.minimum(left, left.T), 1).sum())
            left = (left - left.T).clip(min=0)
            least_loss = 0
            if pairs is not None:
                least_loss = int(left[pairs[:, 0], pairs[:, 1]].min())
                left[pairs[:, 0], pairs[:, 1]] -= least_loss
                most += least_loss * (len(pairs) - 1)
            most += int(left[~assumed.above.T].sum())
            if most < scale * (int(self.evidence.sum()) - self.proof.bound + 1):
                break
        else:
            raise AssertionError("the recorded multipliers do not give the bound")
        items = self.items[held.items].tolist()
        spans = zip((stops - lengths).tolist(), stops.tolist(), strict=True)
        summed = [self.document.cycle(tuple(items[start:stop])) for start, stop in spans]
        summed += [cut.number for cut in cuts]
        a, b = np.nonzero(left)
        rows, signs = self.document.bounds(self.items[a], self.items[b])
        for at in np.flatnonzero(assumed.above[b, a]).tolist():
            rows[at], signs[at] = assumed.pin(int(b[at]), int(a[at]))
        return self.document.step(
            ABSURD,
            "lin",
            np.concatenate([[self.beaten, use[0], *summed], rows]),
            np.concatenate([[-scale, use[1] * least_loss], weights, signs * left[a, b]]),
        )

    def _cut(self, ladder: np.ndarray) -> _Cut:
        """Half of: each rung's cycle c, b, a, and the bound on its arc (a, c). Then rounded."""
        if (key := ladder.tobytes()) not in self._cuts:
            rungs = ladder[ladder.any(axis=1)]
            doubled, side = Counter[tuple[int, int]](), 3 * len(rungs)
            for a, b, c in rungs.tolist():
                for high, low, times in ((b, a, 1), (c, b, 1), (a, c, 2)):
                    if self.items[high] > self.items[low]:
                        high, low, times, side = low, high, -times, side - times
                    doubled[high, low] += times
            terms = [(*arc, value // 2) for arc, value in doubled.items() if value]
            i, j, values = np.array(terms, np.int64).reshape(-1, 3).T
            named = self.items[rungs]
            rows, signs = self.document.bounds(named[:, 0], named[:, 2])
            cycles = [self.document.cycle((c, b, a)) for a, b, c in named.tolist()]
            text = terms_text(self.document.variable(self.items[i], self.items[j]), values)
            multipliers = [*signs, *[1] * len(cycles)]
            row = self.document.step(
                f"L {side // 2} {text}", "rnd", [*rows, *cycles], multipliers, Fraction(1, 2)
            )
            self._cuts[key] = _Cut(row, i * len(self.items) + j, values, side // 2)
        return self._cuts[key]
