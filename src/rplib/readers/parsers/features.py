"""Feature tables: one row an item, one column a measure."""

import re
from typing import Literal, get_args

import numpy as np

from rplib.data import Features
from rplib.data.names import distinct_names, numbered, weighted_column
from rplib.errors import InputError
from rplib.limits import MAX_ITEMS, check_limit
from rplib.readers.options import Options
from rplib.readers.tables.numbers import cell_error, is_number, is_numeric, parse_numbers
from rplib.readers.tables.sources import encode
from rplib.readers.tables.table import Table, fold, labels
from rplib.readers.tables.tidying import (
    refuse_unnamed_columns,
    tidy_list,
    without_repeated_header,
    without_units,
)
from rplib.readers.tables.totals import without_totals
from rplib.wording import listed

Direction = Literal["higher", "lower"]
_NAME_TITLES = ("item", "name", "", "id")
_PART = r"\s*(\d{1,15}(?:\.\d+)?)\s*"
_CONVERSIONS = {
    "ratio": (re.compile(f"{_PART}[/:]{_PART}", re.ASCII), lambda a, b: a / b if b else None),
    "midpoint": (re.compile(f"{_PART}[-–]{_PART}", re.ASCII), lambda a, b: (a + b) / 2),
}


def parse_features(table: Table, options: Options) -> Features:
    """From a table that starts with its header."""
    table = without_totals(without_units(without_repeated_header(tidy_list(table, options))))
    refuse_unnamed_columns(table)
    header, rows = table.header, table.body
    check_limit(rows.height, MAX_ITEMS, "items")
    rows = rows.with_cells(rows.cells.copy())
    for title, conversion in options.convert.items():
        _convert(rows, table.column(title), title, conversion)
    better, weights = _directions(table, options)
    target = None if options.target is None else table.column(options.target)
    chosen = {*better, *([] if target is None else [target])}
    numeric = {c for c in range(len(header)) if is_numeric(rows.cells[:, c])}
    item = _item_column(table, options, numeric, chosen)
    unused = {item, *map(table.column, options.ignore)}
    if options.asks and (both := chosen & set(map(table.column, options.ignore))):
        raise InputError(f"column {header[both.pop()]!r} is both ignored and chosen")
    # With directions and no target, the other columns are only shown, and must not stop the read.
    shown = {c for c in numeric if target is not None or not better or _is_clean(rows.cells[:, c])}
    columns = sorted(chosen | (shown - unused))
    if not columns:
        raise InputError(
            f"no column holds numbers, and the header ({listed(header)}) names neither games with "
            "their results nor ballots; --columns can name them, as in winner=A",
            line=table.line(),
        )
    titles = distinct_names([header[c] for c in columns], [table.lines[0]] * len(columns), "column")
    block = rows.columns(columns)
    values = parse_numbers(block, [repr(title) for title in titles], options)
    for title, least in options.blank_below.items():
        if (column := table.column(title)) in columns:
            measure = values[:, columns.index(column)]
            measure[measure < least] = np.nan
    notes = [*table.notes, "The items are numbered by row, since no column names them."]
    items = numbered(len(values))
    if item is not None:
        names = [name.strip(options.strip) for name in labels(rows.cells[:, item])]
        items = distinct_names(names, rows.lines.tolist())
        notes[-1] = f"The items are named by column {header[item] or item + 1!r}."
    if weights:
        notes.append(f"Weights: {', '.join(f'{header[c]!r} {w:g}' for c, w in weights.items())}.")
    if better and target is None and (rest := [header[c] for c in columns if c not in better]):
        notes.append(f"Not used, as no direction is given: {listed(rest)}.")
    if left_out := [title for c, title in enumerate(header) if c not in {*columns, *unused}]:
        notes.append(f"Left out as not all numbers: {listed(left_out)}.")
    return Features(
        items,
        titles,
        values,
        {header[column]: direction for column, direction in sorted(better.items())},
        None if target is None else header[target],
        {header[column]: weight for column, weight in sorted(weights.items())},
        notes=tuple(notes),
    )


def _directions(table: Table, options: Options) -> tuple[dict[int, Direction], dict[int, float]]:
    """Which way each chosen column is better, and the weights that are not 1."""
    better: dict[int, Direction] = {}
    weights: dict[int, float] = {}
    for direction in get_args(Direction):
        for entry in getattr(options, direction):
            title, weight = weighted_column(entry, table.header)
            column = table.column(title)
            if better.setdefault(column, direction) != direction:
                raise InputError(f"column {title!r} cannot be better both higher and lower")
            if weights.setdefault(column, weight or 1) != (weight or 1):
                raise InputError(f"column {title!r} is given two weights")
    return better, {column: weight for column, weight in weights.items() if weight != 1}


def _item_column(table: Table, options: Options, numeric: set[int], chosen: set[int]) -> int | None:
    """The column with a name's title, or else the first text column that repeats no name."""
    if options.item is not None:
        return table.column(options.item)
    folded = {c: fold(title) for c, title in enumerate(table.header) if c not in chosen}
    text = [c for c in folded if c not in numeric and (table.cells[1:, c] != "").any()]
    titled = [c for title in _NAME_TITLES for c in folded if folded[c] == title]
    distinct = [c for c in text if len(encode(table.cells[1:, c])[0]) == len(table.cells) - 1]
    named = [c for c in titled if folded[c] in ("item", "name")]
    return next(iter(named + distinct + titled + text), None)


def _is_clean(cells: np.ndarray) -> bool:
    return all(map(is_number, set(cells.tolist())))


def _convert(rows: Table, column: int, title: str, conversion: str) -> None:
    """Rewrites cells such as "8/1" or "1300-1510" as one number, in place."""
    if conversion not in _CONVERSIONS:
        raise InputError(f"the option convert knows {listed(_CONVERSIONS)}, not {conversion!r}")
    pattern, combine = _CONVERSIONS[conversion]
    for row, cell in enumerate(rows.cells[:, column].tolist()):
        found = pattern.fullmatch(cell)
        if found and (value := combine(*map(float, found.groups()))) is not None:
            rows.cells[row, column] = repr(value)
        elif not is_number(cell):
            block = rows.columns([column])
            raise cell_error(block, [repr(title)], block.cells == cell, f"has no {conversion}")
