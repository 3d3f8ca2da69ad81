"""Numbers as people and spreadsheets write them."""

import math
import re
import unicodedata
from contextlib import suppress
from functools import lru_cache

import numpy as np

from rplib.errors import InputError
from rplib.limits import MAX_MAGNITUDE
from rplib.questions import Answer, Question
from rplib.readers.reading import Reading
from rplib.readers.tables.sources import TEXT, encode
from rplib.readers.tables.table import SAMPLE_ROWS, Table

BLANKS = frozenset({"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"})

_PERCENT_ANSWERS = (
    Answer("60% is 60", {"percent": "drop"}),
    Answer("60% is 0.6", {"percent": "divide"}),
)
_TRUTH = {"true": 1.0, "yes": 1.0, "y": 1.0, "t": 1.0, "false": 0.0, "no": 0.0, "n": 0.0, "f": 0.0}
_LONG = 20_000
_LARGEST_COUNT = 10**12
_HALF = re.compile(r"(\d{0,9}) ?½", re.ASCII)
_MINUS = str.maketrans("−–’", "--'")
_GROUPED = r"[1-9]\d{{0,2}}(?:[{other} ']\d{{3}})+"
_NUMBER = r"[$€£]?([+-]?)[$€£]?((?:{grouped}|\d+)(?:[{mark}]\d*)?|[{mark}]\d+)([eE][+-]?\d{{1,3}})?"
_PATTERNS = {
    mark: re.compile(
        _NUMBER.format(grouped=_GROUPED.format(other=other), mark=mark) + r" ?([%$€£]?)", re.ASCII
    )
    for mark, other in (".,", ",.")
}


def is_blank(cell: str) -> bool:
    return cell.casefold() in BLANKS


@lru_cache(maxsize=4096)
def is_number(cell: str) -> bool:
    return any(to_number(cell, mark) is not None for mark in ".,")


def is_numeric(cells: np.ndarray) -> bool:
    """Whether a column is meant to hold numbers, judged by the filled cells near its top."""
    filled = [cell for cell in cells[:SAMPLE_ROWS].tolist() if not is_blank(cell)]
    return bool(filled) and sum(map(is_number, filled)) >= len(filled) / 2


def is_text(cells: np.ndarray) -> bool:
    """Whether a column holds something, and no number near its top."""
    filled = [cell for cell in cells[:SAMPLE_ROWS].tolist() if not is_blank(cell)]
    return bool(filled) and not any(map(is_number, filled))


def to_number(cell: str, mark: str = ".") -> float | None:
    """The value of a cell whose decimal mark is `mark`: NaN if blank, None if it is no number."""
    if is_blank(cell):
        return math.nan
    if not cell.isascii():
        if half := _HALF.fullmatch(cell):
            return int(half[1] or 0) + 0.5
        # Not NFKC throughout, which would turn the footnote in "12²" into a digit.
        cell = "".join(
            unicodedata.normalize("NFKC", sign) if unicodedata.category(sign) != "No" else sign
            for sign in cell
        ).translate(_MINUS)
    if not (found := _PATTERNS[mark].fullmatch(cell)):
        return None
    sign, digits, exponent, unit = found.groups("")
    value = float(sign + re.sub(rf"[^\d{mark}]", "", digits).replace(",", ".") + exponent)
    return value / 100 if unit == "%" else value


def plain_number(text: str, line: int) -> float:
    """A number as programs write it, for formats that allow no other."""
    try:
        value = float(text.replace("−", "-"))
    except ValueError:
        value = math.nan
    if "_" in text or not abs(value) <= MAX_MAGNITUDE:
        raise InputError(f"{text[:60]!r} is not a number, or is too large", line=line)
    return value


def parse_numbers(table: Table, reading: Reading, one_scale: bool = False) -> np.ndarray:
    """Every cell as a float, NaN where blank.

    `one_scale` says that cells of different columns are compared, as those of a matrix are.
    """
    values = table.kept_numbers()
    # Semicolons suggest a decimal comma, and then "1.234" needs a closer look.
    if values is None and (reading.decimal or ("," if table.delimiter == ";" else ".")) == ".":
        values = _plain_table(table)
    if values is None:
        distinct, codes = encode(table.cells)
        if reading.percent == "drop":
            distinct = [cell.rstrip("% ") or cell for cell in distinct]
        marks = reading.decimal or ".,"
        by_mark = {mark: [to_number(cell, mark) for cell in distinct] for mark in marks}
        mark = min(by_mark, key=lambda each: by_mark[each].count(None))
        if None in by_mark[mark]:
            raise table.error(codes == by_mark[mark].index(None), "is not a number")
        values = np.array(by_mark[mark], dtype=float)[codes]
        if len(marks) == 2 and not any(None in each for each in by_mark.values()):
            _refuse_ambiguous(table, by_mark, codes)
        if reading.percent is None:
            is_percent = np.array([cell.endswith("%") for cell in distinct], dtype=bool)[codes]
            is_mixed = is_percent.any(axis=None if one_scale else 0)
            if (bare := is_mixed & ~is_percent & (np.abs(values) > 0)).any():
                error = table.error(bare, "has no % sign, though others have")
                question = Question(error.cause, _PERCENT_ANSWERS, line=error.line)
                raise question.assuming(percent="divide")
    if (huge := np.abs(values) > MAX_MAGNITUDE).any():
        raise table.error(huge, f"is beyond the limit of {MAX_MAGNITUDE:g}")
    return values


def numbers_in(rows: Table, reading: Reading, *columns: int) -> np.ndarray:
    """`parse_numbers` of some columns. The result is shared, and must not be changed."""
    if (key := ("numbers", columns)) not in rows.memo:
        rows.memo[key] = parse_numbers(rows.columns(list(columns)), reading)
    return rows.memo[key]


def truth_of(cell: str) -> float | None:
    """1 or 0 for a yes or a no, a number as it is, NaN for a blank, and otherwise None."""
    return _TRUTH.get(cell.casefold(), to_number(cell, "," if "," in cell else "."))


def is_whole(values: np.ndarray) -> bool:
    """Whether all could be counts."""
    return bool(((values >= 0) & (values <= _LARGEST_COUNT) & (values == np.rint(values))).all())


def _plain_table(table: Table) -> np.ndarray | None:
    """`_plain_numbers`. Long columns of few values, such as goals or places, parse each once."""
    if table.height < _LONG or len(np.unique(table.top)) > len(table.top) // 2:
        return _plain_numbers(table.cells)
    texts, codes = table.coded(*range(table.width))
    values = _plain_numbers(np.array(texts, dtype=TEXT))
    return None if values is None else values[codes]


def _plain_numbers(cells: np.ndarray) -> np.ndarray | None:
    """The fast path, for cells that are all empty or in Python's own notation."""
    filled = cells != ""
    with suppress(ValueError), np.errstate(over="ignore"):
        values = np.full(cells.shape, np.nan)
        np.copyto(values, cells, casting="unsafe", where=filled)
        if not np.isinf(values).any() and not any(
            (np.strings.find(part, "_") >= 0).any()
            for part in np.array_split(cells, 1 + cells.size // 10**6)
        ):
            return values
    return None


def _refuse_ambiguous(table: Table, by_mark: dict[str, list], codes: np.ndarray) -> None:
    point, comma = (np.array(by_mark[mark], dtype=float) for mark in ".,")
    differs = (point != comma) & ~np.isnan(point)
    if table.delimiter != ";":
        differs &= np.abs(point) > np.abs(comma)  # Only a comma is in doubt: "1,234".
    if differs.any():
        first = int(differs.argmax())
        fault = f"could be {point[first]:.15g} or {comma[first]:.15g}"
        error = table.error(codes == first, fault)
        answers = [Answer("that is the decimal mark", {"decimal": mark}) for mark in ".,"]
        raise Question(error.cause, answers, line=error.line)
