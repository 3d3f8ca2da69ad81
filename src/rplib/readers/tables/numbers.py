"""Numbers as people and spreadsheets write them."""

import math
import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from rplib.errors import InputError
from rplib.limits import MAX_MAGNITUDE
from rplib.questions import Answer, Question
from rplib.readers.options import Options
from rplib.readers.tables.sources import encode
from rplib.readers.tables.table import SAMPLE_ROWS, Table

BLANKS = frozenset({"", "-", "--", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none"})

_PERCENT_ANSWERS = (
    Answer("60% is 60", {"percent": "drop"}),
    Answer("60% is 0.6", {"percent": "divide"}),
)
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


def parse_numbers(
    table: Table, titles: Sequence[str], options: Options, one_scale: bool = False
) -> np.ndarray:
    """Every cell as a float, NaN where blank. `titles` name the columns in messages.

    `one_scale` says that cells of different columns are compared, as those of a matrix are.
    """
    values = table.kept_numbers()
    # Semicolons suggest a decimal comma, and then "1.234" needs a closer look.
    if values is None and (options.decimal or ("," if table.delimiter == ";" else ".")) == ".":
        values = _plain_numbers(table.cells)
    if values is None:
        distinct, codes = encode(table.cells)
        if options.percent == "drop":
            distinct = [cell.rstrip("% ") or cell for cell in distinct]
        marks = options.decimal or ".,"
        readings = {mark: [to_number(cell, mark) for cell in distinct] for mark in marks}
        mark = min(readings, key=lambda each: readings[each].count(None))
        if None in readings[mark]:
            raise cell_error(table, titles, codes == readings[mark].index(None), "is not a number")
        values = np.array(readings[mark], dtype=float)[codes]
        if len(marks) == 2 and not any(None in reading for reading in readings.values()):
            _refuse_ambiguous(table, titles, readings, codes)
        if options.percent is None:
            is_percent = np.array([cell.endswith("%") for cell in distinct], dtype=bool)[codes]
            is_mixed = is_percent.any(axis=None if one_scale else 0)
            if (bare := is_mixed & ~is_percent & (np.abs(values) > 0)).any():
                error = cell_error(table, titles, bare, "has no % sign, though others have")
                options.ask(Question(error.cause, _PERCENT_ANSWERS, line=error.line))
    if (huge := np.abs(values) > MAX_MAGNITUDE).any():
        raise cell_error(table, titles, huge, f"is beyond the limit of {MAX_MAGNITUDE:g}")
    return values


def cell_error(table: Table, titles: Sequence[str], faulty: np.ndarray, fault: str) -> InputError:
    """An error that quotes the first faulty cell."""
    row, column = divmod(int(faulty.argmax()), len(titles))
    cell = table.row(row)[column]
    quoted = repr(cell[:60]) if cell else "the blank cell"
    return InputError(f"{quoted} in column {titles[column]} {fault}", line=table.line(row))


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


def _refuse_ambiguous(
    table: Table, titles: Sequence[str], readings: dict[str, list], codes: np.ndarray
) -> None:
    point, comma = (np.array(readings[mark], dtype=float) for mark in ".,")
    differs = (point != comma) & ~np.isnan(point)
    if table.delimiter != ";":
        differs &= np.abs(point) > np.abs(comma)  # Only a comma is in doubt: "1,234".
    if differs.any():
        first = int(differs.argmax())
        fault = f"could be {point[first]:.15g} or {comma[first]:.15g}"
        error = cell_error(table, titles, codes == first, fault)
        answers = [Answer("that is the decimal mark", {"decimal": mark}) for mark in ".,"]
        raise Question(error.cause, answers, line=error.line)
