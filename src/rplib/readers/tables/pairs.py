"""Two columns of names, as games and edge lists have."""

from collections.abc import Sequence

import numpy as np

from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.limits import MAX_ITEMS, check_limit
from rplib.readers.options import Options
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import is_blank, is_number
from rplib.readers.tables.totals import is_total
from rplib.wording import plural

_MOST_STRAY_ROWS = 10_000


def drop_stray_rows(layout: Layout) -> None:
    """Skips subheadings, units and totals: the rows that do not name two sides."""
    rows, (first, second) = layout.rows, layout.sides.columns
    stray = rows.holds(first, [""]) | rows.holds(second, [""])
    stray[-1] |= any(map(is_total, rows.row(-1))) and all(
        is_total(name) or is_blank(name) or name == str(rows.height - 1)
        for name in (rows.row(-1)[side] for side in (first, second))
    )
    for row in np.flatnonzero(stray)[:_MOST_STRAY_ROWS].tolist():
        cells = rows.row(row)
        filled = [cell for cell in cells if cell]
        is_nameless = not cells[first] and not cells[second]
        is_heading = len(filled) == 1 and (rows.width > 2 or is_nameless)
        has_figures = any(is_number(cell) and not is_blank(cell) for cell in filled[1:])
        is_outer = row in (0, rows.height - 1) or not has_figures
        if not (is_heading or (is_nameless and is_outer) or any(map(is_total, filled[:1]))):
            raise InputError("one of the row's two names is blank", line=rows.line(row))
    if stray.all():
        raise InputError("no row names two sides", line=rows.line())
    if stray.any():
        note = f"Skipped {plural(int(stray.sum()), 'row')} without two names"
        layout.rows = rows.rows(~stray).noting(f"{note}, from line {rows.line(stray.argmax())}.")


def parse_pairs(layout: Layout) -> tuple[tuple[str, ...], np.ndarray]:
    """The names in order of appearance, and each row's two as positions among them."""
    spellings, codes = layout.rows.coded(*layout.sides.columns)
    check_limit(len(spellings), MAX_ITEMS, "items")
    names = renamed([plain_cell(spelling) for spelling in spellings], layout.options)
    if "" in names:
        row = (codes == names.index("")).any(axis=1).argmax()
        raise InputError("one of the row's two names is blank", line=layout.rows.line(row))
    return merge_names(names, codes)


def renamed(names: Sequence[str], options: Options) -> list[str]:
    """Cleaned names, each replaced by its alias where it has one."""
    cleaned = list(map(clean_name, names))
    if not options.aliases:
        return cleaned
    options.names_seen.update(cleaned)
    return [options.aliases.get(name, name) for name in cleaned]


def merge_names(names: Sequence[str], codes: np.ndarray) -> tuple[tuple[str, ...], np.ndarray]:
    """The distinct names, and `codes` pointing into them."""
    position: dict[str, int] = {}
    merged = [position.setdefault(name, len(position)) for name in names]
    return tuple(position), np.array(merged, dtype=np.intp)[codes]
