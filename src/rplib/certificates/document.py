"""A certificate while it is put together, and its text.

The format numbers the bounds, then the cycle rows, then the steps, and only those in use are
listed. So a row goes by a provisional number until the end.
"""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import compress, pairwise
from typing import NamedTuple, TypeVar

import numpy as np

Item = TypeVar("Item", int, np.ndarray)
Arcs = Iterable[tuple[int, int]]
Use = tuple[int, int]  # A row, and the multiplier that makes it read "at most".
ABSURD = "L -1 0"


class _Step(NamedTuple):
    number: int
    statement: str
    rule: str
    rows: np.ndarray
    multipliers: np.ndarray
    factor: Fraction | int


def terms_text(indices: np.ndarray, values: np.ndarray, factor: Fraction | int = 1) -> str:
    """Fractions are in lowest terms, as some checkers need."""
    words: list[object] = [len(indices)] * (2 * len(indices) + 1)
    words[1::2], numbers = indices.tolist(), values.tolist()
    if factor != 1:
        texts = {value: str(value * factor) for value in set(numbers)}
        numbers = [texts[value] for value in numbers]
    words[2::2] = numbers
    return ("%s" + " %s" * (len(words) - 1)) % tuple(words)


class Document:
    """An arc (a, b) stands for 1 where a is above b: x_a_b if a < b, else 1 - x_b_a."""

    def __init__(self, items: int) -> None:
        self.items, self.variables = items, items * (items - 1) // 2
        self._count = 2 * self.variables  # Rows 2v and 2v + 1 are the bounds of variable v.
        self._cycles: dict[tuple[int, ...], int] = {}
        self._seen: dict[bytes, int] = {}
        self._steps: list[_Step] = []

    def variable(self, a: np.ndarray, b: np.ndarray) -> np.ndarray:
        return self.index(np.minimum(a, b).astype(np.int64), np.maximum(a, b))

    def bounds(self, a: np.ndarray, b: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The uses that say of each arc that it is at most 1."""
        return 2 * self.variable(a, b) + (a < b), np.where(a < b, 1, -1)

    def bound(self, a: int, b: int) -> Use:
        """`bounds` for one arc."""
        return (2 * self.index(a, b) + 1, 1) if a < b else (2 * self.index(b, a), -1)

    def index(self, i: Item, j: Item) -> Item:
        """Of the variable x_i_j."""
        return i * (2 * self.items - i - 3) // 2 + j - 1

    def cycle(self, items: tuple[int, ...]) -> int:
        """The row that forbids each of these to be above the next, and the last above the first."""
        first = items.index(min(items))
        if (items := items[first:] + items[:first]) not in self._cycles:
            self._cycles[items] = self._next()
        return self._cycles[items]

    def cycles(self, items: np.ndarray, lengths: np.ndarray) -> list[int]:
        """Many at once. Most have been seen before, and are known by their bytes."""
        data, stops, rows = items.astype(np.int16).tobytes(), (2 * lengths.cumsum()).tolist(), []
        for start, stop in pairwise([0, *stops]):
            if (row := self._seen.get(key := data[start:stop])) is None:
                row = self._seen[key] = self.cycle(tuple(memoryview(key).cast("h")))
            rows.append(row)
        return rows

    def statement(self, sense: str, side: int, arcs: Arcs) -> str:
        """A row on the sum of some distinct arcs."""
        terms = []
        for a, b in arcs:
            i, j, sign = (a, b, 1) if a < b else (b, a, -1)
            terms.append(f"{self.index(i, j)} {sign}")
            side -= a > b
        return f"{sense} {side} {len(terms)} {' '.join(terms)}"

    def step(
        self,
        statement: str,
        rule: str,
        rows: Sequence[int] = (),
        multipliers: Sequence[int] = (),
        factor: Fraction | int = 1,
    ) -> int:
        """Add a derived row and return its number. Each multiplier is taken times `factor`."""
        if rule in ("lin", "rnd"):
            merged = dict.fromkeys(rows, 0)
            for row, multiplier in zip(rows, multipliers, strict=True):
                merged[row] += multiplier
            rows, multipliers = (
                list(compress(merged, merged.values())),
                [*filter(None, merged.values())],
            )
        arrays = np.array(rows, np.int32), np.array(multipliers, np.int64)
        self._steps.append(_Step(self._next(), statement, rule, *arrays, factor))
        return self._count - 1

    def _next(self) -> int:
        self._count += 1
        return self._count - 1

    def lines(self, objective: str, claim: str, order: np.ndarray) -> Iterator[str]:
        """The whole text, with the ranking `order` as its solution."""
        yield f"VER 1.0\nVAR {self.variables}"
        for i in range(1, self.items):
            yield " ".join(f"x_{i}_{j}" for j in range(i + 1, self.items + 1))
        yield f"INT {self.variables}\n{' '.join(map(str, range(self.variables)))}"
        yield f"OBJ {objective}"
        used = np.zeros(self._count, bool)
        for step in self._steps:
            used[step.rows] = True
        bounds = np.flatnonzero(used[: 2 * self.variables]).tolist()
        cycles = {row: items for items, row in self._cycles.items() if used[row]}
        listed = [*bounds, *cycles, *(step.number for step in self._steps)]
        final = np.empty(self._count, np.int64)
        final[listed] = np.arange(len(listed))
        yield f"CON {len(bounds) + len(cycles)} {len(bounds)}"
        for number, row in enumerate(bounds):
            yield f"b{number} {'L 1' if row % 2 else 'G 0'} 1 {row // 2} 1"
        for number, items in enumerate(cycles.values(), len(bounds)):
            arcs = zip(items, items[1:] + items[:1], strict=True)
            yield f"c{number} {self.statement('L', len(items) - 1, arcs)}"
        place = np.argsort(order)
        ones = self.variable(*np.nonzero(np.triu(place[:, None] < place)))
        yield f"RTP range {claim}\nSOL 1\nranking {terms_text(ones, np.ones_like(ones))}"
        yield f"DER {len(self._steps)}"
        for number, statement, rule, rows, multipliers, factor in self._steps:
            if rule in ("lin", "rnd"):
                reason = [rule, terms_text(final[rows], multipliers, factor)]
            else:
                reason = [rule, *map(str, final[rows].tolist())]
            yield f"d{final[number]} {statement} {{ {' '.join(reason)} }} -1"
