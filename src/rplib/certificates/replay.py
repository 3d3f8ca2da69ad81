"""VIPR's rules of inference, in exact arithmetic, for variables that are all integer."""

import math
from collections import defaultdict
from collections.abc import Collection
from fractions import Fraction
from typing import NamedTuple

from rplib.certificates.tokens import Number, Tokens

SENSES = {"L": -1, "E": 0, "G": 1}
MOST_HELD = 6 * 10**7  # Terms in memory, with ROW_TERMS more for each row: about 4 GB.
ROW_TERMS = 6
MOST_EFFORT = 100  # Terms gone through for each byte read. Sound proofs need about one.


class Refuted(Exception):
    """The certificate does not prove its claim. The message names the first step that fails."""


class Row(NamedTuple):
    """Given `assumed`, the sum of `terms` is at most (-1), just (0) or at least (1) `side`."""

    sense: int
    side: Number
    terms: dict[int, Number]
    assumed: frozenset[int] = frozenset()

    def implies(self, other: "Row") -> bool:
        if not self.terms and (self.side * self.sense > 0 if self.sense else self.side != 0):
            return True  # An absurdity, such as 0 <= -1.
        if self.terms != other.terms or self.sense not in (0, other.sense):
            return False
        return self.side == other.side or (self.side - other.side) * other.sense > 0

    def is_whole(self) -> bool:
        return all(value.denominator == 1 for value in self.terms.values())


def _over(value: Number, scale: int) -> Number:
    return Fraction(value, scale) if value % scale else value // scale


class Replay:
    """The rows so far. Each new one is read, and then justified."""

    def __init__(self, tokens: Tokens, variables: int) -> None:
        self.tokens, self.variables = tokens, variables
        self.objective: dict[int, Number] = {}
        self.rows: list[Row] = []
        self.step = "the objective"
        self._held = self._effort = 0

    def require(self, condition: object, otherwise: str) -> None:
        if not condition:
            raise Refuted(f"line {self.tokens.line}, {self.step}: {otherwise}")

    def terms(self) -> dict[int, Number]:
        if (word := self.tokens.word()) == "OBJ":
            self.spend(effort=len(self.objective))
            return self.objective
        self.spend(held=(count := self.tokens.count(word)))
        terms = self.tokens.terms(count)
        self.require(max(terms, default=-1) < self.variables, "it uses an unknown variable")
        return terms

    def read_row(self) -> Row:
        self.step = f"row {len(self.rows)} ({self.tokens.word()[:40]})"
        self.spend(held=ROW_TERMS)
        return Row(SENSES[self.tokens.word(*SENSES)], self.tokens.number(), self.terms())

    def derive(self) -> None:
        row = self.read_row()
        self.tokens.word("{")
        rule = self.tokens.word("asm", "lin", "rnd", "uns")
        if rule == "asm":
            assumed = frozenset([len(self.rows)])
        elif rule == "uns":
            assumed = self._both_cases(row)
        else:
            total = self._combination()
            if rule == "rnd":
                self.require(total.sense and total.is_whole(), "its sum cannot be rounded")
                total = total._replace(side=total.sense * math.ceil(total.sense * total.side))
            self.require(total.implies(row), "it does not follow from the sum of its rows")
            assumed = total.assumed
        self.tokens.word("}")
        self.tokens.number()  # When the row may be forgotten, which is only a hint.
        self.spend(held=len(assumed))
        self.rows.append(row._replace(assumed=assumed))

    def _earlier(self, indices: Collection[int]) -> list[Row]:
        self.require(
            max(indices, default=-1) < len(self.rows), "it uses a row that is not before it"
        )
        return [self.rows[index] for index in indices]

    def _combination(self) -> Row:
        count = self.tokens.count()
        self.require(count <= len(self.rows), "it sums more rows than there are")
        multipliers = self.tokens.terms(count)
        # Sums of whole numbers are much quicker than those of fractions.
        scale = math.lcm(*{multiplier.denominator for multiplier in multipliers.values()})
        terms: dict[int, Number] = defaultdict(int)
        side: Number = 0
        senses, assumed = set(), set[int]()
        for row, fraction in zip(self._earlier(multipliers), multipliers.values(), strict=True):
            multiplier = fraction.numerator * scale // fraction.denominator
            senses.add(row.sense if multiplier > 0 else -row.sense)
            side += multiplier * row.side
            for variable, value in row.terms.items():
                terms[variable] += multiplier * value
            if row.assumed or len(row.terms) > MOST_EFFORT:
                assumed |= row.assumed
                self.spend(effort=len(row.terms) + len(row.assumed))
        self.require(not {-1, 1} <= senses, "it adds inequalities of opposite senses")
        terms = {variable: _over(value, scale) for variable, value in terms.items() if value}
        return Row(sum(senses), _over(side, scale), terms, frozenset(assumed))

    def _both_cases(self, row: Row) -> frozenset[int]:
        """The row holds under two assumptions, of which every integer point meets one."""
        indices = [self.tokens.count() for _ in range(4)]
        one, its_case, other, other_case = rows = self._earlier(indices)
        self.spend(effort=sum(len(each.terms) + len(each.assumed) for each in rows))
        low, high = sorted((its_case, other_case), key=lambda case: case.sense)
        self.require(
            (low.sense, high.sense, low.side.denominator) == (-1, 1, 1)
            and (high.side, high.terms) == (low.side + 1, low.terms)
            and low.is_whole(),
            "its two cases do not cover every ranking",
        )
        self.require(one.implies(row) and other.implies(row), "it does not hold in both cases")
        return (one.assumed - {indices[1]}) | (other.assumed - {indices[3]})

    def spend(self, held: int = 0, effort: int = 0) -> None:
        self._held, self._effort = self._held + held, self._effort + effort
        if self._held > MOST_HELD:
            raise self.tokens.malformed(f"it holds more than the limit of {MOST_HELD:,} terms")
        if self._effort > MOST_EFFORT * self.tokens.bytes_read:
            raise self.tokens.malformed("its steps take too long for a file of its size")
