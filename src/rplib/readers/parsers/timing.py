"""When the games of a list were played."""

from dataclasses import dataclass, replace
from datetime import date
from itertools import combinations

import numpy as np

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.options import NothingLeftError, Options
from rplib.readers.parsers.date_column import date_column, holds_plain_numbers
from rplib.readers.tables import dates
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.roles import spellings
from rplib.readers.tables.table import SAMPLE_ROWS, fold


@dataclass(frozen=True)
class Timing:
    """Each row's moment; or else numbers to sort the rows by; or else what must be asked."""

    moments: np.ndarray | None = None
    order: np.ndarray | None = None
    question: Question | None = None
    note: str | None = None

    def take(self, rows: np.ndarray) -> "Timing":
        moments, order = (None if a is None else a[rows] for a in (self.moments, self.order))
        return replace(self, moments=moments, order=order)


def read_timing(layout: Layout) -> Timing:
    """Few methods need dates, so a question about them is handed on, unless an option does."""
    options = layout.options
    is_needed = bool(options.since or options.until or options.date_format)
    try:
        timing = _dated(layout, is_needed)
    except Question as question:
        if is_needed or layout.given.keys() & {"time", "order"}:
            raise
        return Timing(question=question)
    if is_needed and timing.moments is None:
        raise InputError("the options since, until and date_format need a column of dates")
    return timing


def within(moments: np.ndarray, options: Options) -> np.ndarray:
    """Which moments are not before the day `since` or after the day `until`."""
    days = moments.astype("datetime64[D]")
    first, last = _day(options.since or date.min, "since"), _day(options.until or date.max, "until")
    if not (inside := ~((days < first) | (days > last))).any():
        raise NothingLeftError("no game lies between the dates since and until")
    return inside


def undated(layout: Layout, rows: np.ndarray) -> Question:
    """The question about played games that have no date."""
    column = next(column for column, role in layout.claimed.items() if role in ("date", "day"))
    return _unusable(layout, column, rows, "is no date, so the game has no place in time")


def _day(value: object, option: str) -> np.datetime64:
    try:
        return np.datetime64(date.fromisoformat(str(value).removesuffix(" 00:00:00")))
    except ValueError:
        raise InputError(f"the option {option} must be a date such as 2024-03-31") from None


def _dated(layout: Layout, is_needed: bool) -> Timing:
    if "order" in layout.given:
        return _ordered(layout, layout.claim(layout.given["order"], "order"))
    if (moments := _from_parts(layout)) is not None:
        return Timing(_with_time(layout, moments))
    if (column := date_column(layout)) is None:
        return _without_dates(layout)
    layout.claim(column, "date")
    if (
        layout.is_numeric(column)
        and not layout.options.date_format
        and holds_plain_numbers(layout, column)
    ):
        moments = dates.moments_of_numbers(layout.numbers(column)[:, 0])
        return _ordered(layout, column) if moments is None else Timing(_with_time(layout, moments))
    if len(set(layout.sample(column).tolist())) == SAMPLE_ROWS:  # Timestamps hardly repeat.
        texts, codes = (
            layout.rows.columns([column]).cells[:, 0].tolist(),
            np.arange(layout.rows.height),
        )
    else:
        texts, codes = layout.coded(column)
    try:
        found = dates.readings(texts, layout.options.date_format)
    except dates.UnreadableError as error:
        if len(texts) == 1 and not is_needed and not layout.options.is_part:
            return Timing()  # Whatever it means, it orders nothing.
        raise _unusable(
            layout, column, codes == error.args[0], "is not a date like the others"
        ) from None
    if not layout.options.asks:  # Manifests were written when no layout began with a short year.
        found = {form: each for form, each in found.items() if form[:2] != "%y"} or found
    readings = [_with_time(layout, moments[codes]) for moments in found.values()]
    if len(found) == 1:
        return Timing(readings[0])
    orders = [np.unique(moments, return_inverse=True)[1] for moments in readings]
    is_same = all((one == other).all() for one, other in combinations(orders, 2))
    if is_same and not (is_needed or layout.options.is_part or np.isnat(readings[0]).any()):
        note = (
            "The dates have several readings, which agree on the games' order; only that is kept."
        )
        return Timing(order=orders[0], note=note)
    row = int(np.logical_or.reduce([(r != readings[0]) & ~np.isnat(r) for r in readings]).argmax())
    days = [str(moments[row].astype("datetime64[D]")) for moments in readings]
    raise Question(
        f"{texts[codes[row]]!r} could be {' or '.join(dict.fromkeys(days))}",
        [Answer(day, {"date_format": form}) for form, day in zip(found, days, strict=True)],
        line=layout.rows.line(row),
    )


def _from_parts(layout: Layout) -> np.ndarray | None:
    """Dates from three columns: year, month and day."""
    column = {fold(layout.titles[c]): c for c in layout.free() if layout.is_numeric(c)}
    if not column.keys() >= {"year", "month", "day"} or date_column(layout) is not None:
        return None
    parts = layout.numbers(*(layout.claim(column[p], p) for p in ("year", "month", "day")))
    moments = dates.moments_of_numbers(parts @ np.array([10_000.0, 100, 1]))
    if moments is None:
        raise _unusable(
            layout, column["day"], np.ones(1, dtype=bool), "and those below are not all dates"
        )
    return moments


def _with_time(layout: Layout, moments: np.ndarray) -> np.ndarray:
    """Adds a column of times of day, unless the dates have their own."""
    claimed = [column for column, role in layout.claimed.items() if role == "time"]
    columns = claimed or [c for c in layout.candidates("time") if _is_clock(layout, c)]
    if not columns or (moments > moments.astype("datetime64[D]")).any():
        return moments
    return moments + _clock(layout, columns[0])


def _is_clock(layout: Layout, column: int) -> bool:
    cells = layout.sample(column).tolist()
    return "time" in layout.given or any(
        ":" in c or c.lower().endswith(("am", "pm")) for c in cells
    )


def _clock(layout: Layout, column: int) -> np.ndarray:
    texts, codes = layout.coded(layout.claim(column, "time"))
    try:
        return dates.times_of_day(texts)[codes]
    except dates.UnreadableError as error:
        raise _unusable(layout, column, codes == error.args[0], "is not a time of day") from None


def _without_dates(layout: Layout) -> Timing:
    """File order, unless a column such as "week" or "time" says otherwise."""
    if "time" in layout.given:
        return _ordered(layout, layout.given["time"])
    titles = [*spellings("order"), "time", "season"]
    free = {fold(layout.titles[column]): column for column in layout.free()}
    for column in (free[title] for title in titles if title in free):
        if not (
            layout.is_numeric(column) or (free.get("time") == column and _is_clock(layout, column))
        ):
            continue
        try:
            order = _ordered(layout, column).order
        except InputError:
            continue
        finally:
            layout.claimed.pop(column, None)
        assert order is not None
        if (early := np.diff(order, prepend=order[0]) < 0).any():
            title = layout.titles[column]
            answers = [
                Answer("sort by it", {"columns": {"order": title}}),
                Answer("keep the file's order", {"ignore": [title]}),
            ]
            problem = f"the games have no dates, and are not in the order of column {title!r}"
            raise Question(problem, answers, line=layout.rows.line(early.argmax()))
        break
    return Timing()


def _ordered(layout: Layout, column: int) -> Timing:
    """By a column of numbers or times, within the year or season if there is one."""
    if layout.is_numeric(column):
        keys = [layout.numbers(column)[:, 0]]
    else:
        keys = [_clock(layout, column).astype(float)]
    years = [
        c for c in layout.free() if fold(layout.titles[c]) in ("season", "year") and c != column
    ]
    for year in years[:1]:
        texts, codes = layout.coded(year)
        keys.append(np.argsort(np.argsort(texts))[codes])
    order = np.unique(np.column_stack(keys[::-1]), axis=0, return_inverse=True)[1].ravel()
    return Timing(
        order=order, note=f"The games were put in the order of {layout.named(column)[0]}."
    )


def _unusable(layout: Layout, column: int, rows: np.ndarray, fault: str) -> Question:
    error = layout.error(column, rows, fault)
    answers = [Answer("keep the file's order", {"ignore": [layout.titles[column]]})]
    if "like" in fault:
        answers.insert(0, Answer("or whichever layout it is", {"date_format": "%d/%m/%Y"}))
    return Question(error.cause, answers, line=error.line)
