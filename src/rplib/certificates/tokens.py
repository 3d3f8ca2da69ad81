"""The words and numbers of a certificate, read as a stream and within limits."""

import math
import re
from collections.abc import Iterator
from fractions import Fraction
from itertools import chain, islice
from typing import BinaryIO

from rplib.errors import InputError

Number = int | Fraction

MOST_BYTES = 2**31
MOST_DIGITS = 1_000  # Of any number, and of the common denominator of them all.
NUMBER = re.compile(rb"[+-]?(\d+/0*[1-9]\d*|\d+\.?\d*|\.\d+)")


class Tokens:
    def __init__(self, file: BinaryIO) -> None:
        self.line = self.bytes_read = 0
        self._denominator = 1
        self._words = chain.from_iterable(self._pieces(file))

    def _pieces(self, file: BinaryIO) -> Iterator[list[bytes]]:
        """Lines, or whole words from long ones."""
        starts_line, is_comment, rest = True, False, b""
        while piece := file.readline(2**20):
            if starts_line:
                self.line, is_comment = self.line + 1, piece.startswith(b"%")
            self.bytes_read += len(piece)
            if self.bytes_read > MOST_BYTES:
                raise self.malformed(f"it is larger than the limit of {MOST_BYTES:,} bytes")
            starts_line, words = piece.endswith(b"\n"), [] if is_comment else (rest + piece).split()
            if max(map(len, words), default=0) > MOST_DIGITS:
                raise self.malformed(f"a word is longer than the limit of {MOST_DIGITS:,}")
            rest = words.pop() if words and not piece[-1:].isspace() else b""
            yield words
        yield rest.split()

    def malformed(self, cause: str) -> InputError:
        return InputError(f"not a certificate: {cause}", line=self.line or None)

    def word(self, *allowed: str) -> str:
        word = next(self._words, b"").decode("ascii", "replace")
        if not word:
            raise self.malformed("it ends too soon")
        if allowed and word not in allowed:
            raise self.malformed(f"expected {' or '.join(allowed)}, not {word[:20]!r}")
        return word

    def count(self, word: str | None = None) -> int:
        if not (word := word or self.word()).isdigit() or int(word) > MOST_BYTES:
            raise self.malformed(f"expected a count or an index, not {word[:20]!r}")
        return int(word)

    def number(self, word: str | None = None) -> Number:
        return self._number((word or self.word()).encode("ascii", "replace"))

    def _number(self, word: bytes) -> Number:
        if not NUMBER.fullmatch(word):
            raise self.malformed(f"expected a number, not {word[:20].decode('ascii', 'replace')!r}")
        top, _, bottom = word.partition(b"/")
        if not bottom and b"." not in top:
            return int(top)
        value = Fraction(int(top), int(bottom)) if bottom else Fraction(top.decode())
        self._denominator = math.lcm(self._denominator, value.denominator)
        if self._denominator.bit_length() > 3 * MOST_DIGITS:
            raise self.malformed("the common denominator of its fractions is too large")
        return value

    def terms(self, count: int) -> dict[int, Number]:
        """So many pairs of an index and a number. Those with a zero are left out."""
        words = list(islice(self._words, 2 * count))
        if len(words) < 2 * count:
            raise self.malformed("it ends too soon")
        if not all(map(bytes.isdigit, words[::2])):
            raise self.malformed("a list of terms is not pairs of an index and a number")
        values: list[Number]
        try:
            values = list(map(int, words[1::2]))
        except ValueError:
            values = list(map(self._number, words[1::2]))
        terms = dict(zip(map(int, words[::2]), values, strict=True))
        if len(terms) < count:
            raise self.malformed("a list of terms repeats an index")
        return terms if all(values) else {index: value for index, value in terms.items() if value}

    def end(self) -> None:
        if next(self._words, None):
            raise self.malformed("it goes on after its last step")
