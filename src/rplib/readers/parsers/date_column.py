"""Which column of a list holds its dates."""

import re

from rplib.questions import Answer, Question
from rplib.readers.tables import dates
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import is_number
from rplib.readers.tables.table import fold, words

_NOT_OF_THE_GAME = {"birth", "dob", "born", "updated", "modified", "exported", "scraped", "release"}


def holds_plain_numbers(layout: Layout, column: int) -> bool:
    """Whether cells are numbers, and not dates such as 01.02.03 that pass for one."""
    cells = layout.sample(column).tolist()
    return all(map(is_number, cells)) and not any(0 <= cell.find(".") < 3 for cell in cells)


def date_column(layout: Layout) -> int | None:
    """By its title, or else by its cells."""
    if "date" in layout.given:
        return layout.given["date"]

    def is_dated(column: int) -> bool:
        cells = [cell for cell in layout.sample(column)[:20].tolist() if not dates.is_undated(cell)]
        return sum(map(dates.looks_dated, cells)) > len(cells) / 2

    def is_stamped(column: int) -> bool:
        cells = layout.sample(column)[:5].tolist()
        return all(re.fullmatch(r"([2-6]\d{4}|\d{8,})([.,]\d*)?", cell) for cell in cells)

    paired = {column for pair in layout.pairs if pair.marks[0] for column in pair.columns}
    free = {c: set(words(layout.titles[c])) for c in layout.free() if c not in paired}
    free = {c: parts for c, parts in free.items() if not parts & _NOT_OF_THE_GAME}
    filled = [c for c in free if not all(map(dates.is_undated, layout.sample(c).tolist()))]
    titled = [c for c in layout.candidates("date") if c in filled]
    named = [
        c
        for c in [*titled, *filled]
        if free[c] & {"date", "datetime", "timestamp"}
        or (fold(layout.titles[c]).endswith("date") and "candidate" not in free[c])
    ]
    for column in titled:
        if column in named or is_dated(column) or is_stamped(column):
            return column
    found = [c for c in filled if is_dated(c) and "score" not in free[c]] or list(
        dict.fromkeys(named)
    )
    if len(found) > 1:
        answers = [Answer("that one", {"columns": {"date": layout.titles[c]}}) for c in found]
        raise Question("several columns hold dates", answers, line=layout.line)
    return found[0] if found else None
