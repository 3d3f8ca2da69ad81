"""Square tables of numbers, with or without labels."""

from dataclasses import replace

import numpy as np

from rplib.data import Matrix
from rplib.data.names import aligned, distinct_names, numbered
from rplib.errors import InputError
from rplib.limits import check_matrix_size
from rplib.readers.arrays import crosstab_matrix
from rplib.readers.options import Options
from rplib.readers.parsers.crosstable import (
    MOST_PLAYERS,
    STANDINGS,
    add_up_games,
    from_names_on,
    with_named_opponents,
)
from rplib.readers.parsers.matrix_labels import Labels, find_labels, shares_labels
from rplib.readers.tables.numbers import cell_error, is_text, parse_numbers
from rplib.readers.tables.table import Table, fold, labels
from rplib.readers.tables.tidying import without_title
from rplib.readers.tables.totals import is_total, without_totals
from rplib.wording import listed, plural

_MOST_EXTRA_COLUMNS = 5
_DIAGONAL_MARKS = "xX×*\\/.-■• "


def parse_matrix(table: Table, options: Options, labelled: bool | None = None) -> Matrix:
    """From a table that `tidy_matrix` gave. `labelled` is None where the cells must tell."""
    if labelled is not False and fold(table.header[0]) in ("winner", "loser") and table.height > 1:
        return _crosstab(table, options)
    found = Labels(False, False) if labelled is False else find_labels(table, bool(labelled))
    rows = table.body if found.top else table
    block = rows.columns(slice(int(found.left), None))
    _check_square(block)
    size, lines = len(block.cells), rows.lines.tolist()
    row_names = distinct_names(labels(rows.cells[:, 0]), lines) if found.left else None
    column_names = None
    if found.top:
        column_names = distinct_names(table.header[int(found.left) :], [table.lines[0]] * size)
    items = row_names or column_names or numbered(size)
    titles = [repr(name) for name in column_names] if column_names else list(numbered(size))
    order, note = list(range(size)), _describe(found)
    if row_names and column_names and not shares_labels(table):
        note = "The columns' names are not the rows', so they were taken in the order of the rows."
    elif row_names and column_names:
        order = aligned(row_names, column_names, lines)
    if order != sorted(order):
        block, titles = block.columns(order), [titles[i] for i in order]
        note += " The columns were aligned with the rows by name."
    return Matrix(items, _entries(block, titles, options), notes=(*table.notes, note))


def _crosstab(table: Table, options: Options) -> Matrix:
    """Winners by losers, as pandas writes them: a team that never won has no row."""
    rows, titles = table.body, table.header[1:]
    block = rows.columns(slice(1, None))
    values = parse_numbers(block, list(map(repr, titles)), options, one_scale=True)
    names = distinct_names(labels(rows.cells[:, 0]), rows.lines.tolist())
    matrix = crosstab_matrix(values, names, distinct_names(titles), table.header[0])
    return replace(matrix, notes=(*table.notes, *matrix.notes))


def tidy_matrix(table: Table) -> Table:
    """The table without title, totals and remarks, and with its labels where they usually are."""
    header, first_column = table.header, labels(table.rows(slice(1, table.width + 1)).cells[:, 0])
    if not header[-1] and header[0] and sorted(header[:-1]) == sorted(first_column):
        cells = table.cells.copy()
        cells[0] = np.roll(cells[0], 1)  # R writes no corner cell.
        return without_totals(table.with_cells(cells))
    table = from_names_on(with_named_opponents(without_totals(without_title(table))))
    height, width = table.cells.shape
    if not 1 < height <= width <= height + _MOST_EXTRA_COLUMNS:
        return table
    if is_text(table.cells[1:, -1]):
        last_first = table.columns([width - 1, *range(width - 1)])
        table = last_first if shares_labels(last_first) else table
    if width > height and shares_labels(table):
        return _without_extra_columns(table)
    return table


def _without_extra_columns(table: Table) -> Table:
    """Drops columns of remarks or totals. Any other column that no row answers to is an error."""
    items = set(labels(table.cells[1:, 0]))
    extra = {
        column: title
        for column, title in enumerate(table.header)
        if column
        and title not in items
        and (is_total(title) or fold(title) in STANDINGS or is_text(table.cells[1:, column]))
    }
    kept = [column for column in range(table.cells.shape[1]) if column not in extra]
    note = f"Not taken as items: {listed(extra.values())}."
    return table.columns(kept).noting(note) if extra else table


def _describe(found: Labels) -> str:
    places = [place for place, has in (("row", found.top), ("column", found.left)) if has]
    if not places:
        return "It has no labels, so the items are numbered from 1."
    return f"The names are in the first {' and '.join(places)}."


def _check_square(block: Table) -> None:
    height, width = block.cells.shape
    check_matrix_size(min(height, width))
    if height != width:
        lengths = (block.cells != "").sum(axis=1)
        uneven = lengths.max() - lengths.min() > 1 or (lengths == width).sum() == 1
        row = lengths.argmax() if uneven and width > height else min(height - 1, width)
        raise InputError(
            f"the matrix is not square: {plural(height, 'row')} and {plural(width, 'column')} "
            "of entries",
            line=int(block.lines[row]),
        )


def _entries(block: Table, titles: list[str], options: Options) -> np.ndarray:
    diagonal = enumerate(block.cells.diagonal().tolist() if len(titles) > 1 else ())
    marked = [at for at, cell in diagonal if cell and not cell.strip(_DIAGONAL_MARKS)]
    if marked or len(titles) <= MOST_PLAYERS:  # A large matrix is not copied without need.
        block = block.with_cells(block.cells.copy())
        block.cells[marked, marked] = ""
        add_up_games(block.cells)
    values = parse_numbers(block, titles, options, one_scale=True)
    np.fill_diagonal(values, np.nan_to_num(values.diagonal()))
    if (blank := np.isnan(values)).any():
        raise cell_error(block, titles, blank, "is not a number; write 0 for no evidence")
    return values
