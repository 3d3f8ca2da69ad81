"""A column of dates, in whichever one layout fits all of it."""

import re
from collections.abc import Iterator
from datetime import date, datetime, timedelta

import numpy as np

from rplib.errors import InputError
from rplib.readers.options import Options
from rplib.readers.tables.table import Table, encode

_LAYOUTS = (
    *("%Y/%m/%d", "%Y.%m.%d", "%Y-%m-%d", "%d.%m.%Y", "%d.%m.%y"),
    *("%d/%m/%Y", "%m/%d/%Y", "%d/%m/%y", "%m/%d/%y", "%d-%m-%Y", "%m-%d-%Y"),
    *("%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%a %b %d %Y", "%a %d %b %Y"),
    *("%d-%b-%Y", "%d-%b-%y"),
)
# A time of day, a remark such as "(P)" for postponed, or a comma.
_EXTRAS = re.compile(r"[T ]\d{1,2}:\d\d.*|\(\w*\)$|,")
_SPREADSHEET_EPOCH = date(1899, 12, 30)


def parse_dates(cells: np.ndarray, lines: np.ndarray, layout: str | None = None) -> np.ndarray:
    """One day a cell. `layout` is a strptime format, needed where day and month could swap."""
    distinct, codes = encode(cells)
    texts = distinct if layout else [_EXTRAS.sub("", cell).strip() for cell in distinct]
    readings = [list(_read(texts, layout))]
    if not layout and len(readings[0]) < len(texts):
        readings += [list(_read(texts, each)) for each in _LAYOUTS]
    best = max(readings, key=len)
    if len(best) < len(texts):
        raise InputError(
            f"{distinct[len(best)][:60]!r} is not a date like the others; "
            "the option date_format gives their layout",
            line=int(lines[(codes == len(best)).argmax()]),
        )
    for other in readings:
        if len(other) == len(best) and other != best:
            first = next(i for i, day in enumerate(best) if day != other[i])
            raise InputError(
                f"{distinct[first]!r} could be {best[first]} or {other[first]}; "
                "set the option date_format, for example to %d/%m/%Y",
                line=int(lines[(codes == first).argmax()]),
            )
    return np.array(best, dtype="datetime64[D]")[codes]


def within(rows: Table, column: int, options: Options) -> Table:
    """The rows dated from `since` to `until`, both included."""
    if not options.since and not options.until:
        return rows
    dates = parse_dates(rows.cells[:, column], rows.lines, options.date_format)
    first, last = _day(options.since or date.min, "since"), _day(options.until or date.max, "until")
    if not (inside := (dates >= first) & (dates <= last)).any():
        raise InputError("no game lies between the dates since and until")
    return rows.rows(inside)


def _day(value: object, option: str) -> np.datetime64:
    try:
        return np.datetime64(date.fromisoformat(str(value)))
    except ValueError:
        raise InputError(f"the option {option} must be a date such as 2024-03-31") from None


def _read(texts: list[str], layout: str | None) -> Iterator[date]:
    """The dates up to the first that does not fit. No layout means ISO or a serial number."""
    try:
        for text in texts:
            if layout:
                yield datetime.strptime(text, layout).date()
            elif re.fullmatch(r"[1-6]\d{4}(\.\d+)?", text):
                yield _SPREADSHEET_EPOCH + timedelta(int(text[:5]))
            else:
                yield date.fromisoformat(text)
    except (ValueError, re.error):
        return
