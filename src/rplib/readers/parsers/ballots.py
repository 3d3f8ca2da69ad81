"""Ballots as a table: one row a ballot, one column an item, and its place in each cell."""

import numpy as np

from rplib.data import Ballots
from rplib.data.names import distinct_names
from rplib.errors import InputError
from rplib.readers.options import Options
from rplib.readers.tables.numbers import cell_error, is_text, parse_numbers
from rplib.readers.tables.table import Table, fold
from rplib.readers.tables.totals import without_totals
from rplib.wording import listed

MAX_VOTERS = 10**12
_COUNT_TITLE = "voters"
_LABEL_TITLES = ("voter", "ballot", "judge", "respondent")


def is_ballots(table: Table) -> bool:
    titles = [fold(title) for title in table.header]
    return titles[0] == _COUNT_TITLE or any(title in _LABEL_TITLES for title in titles)


def parse_ballots(table: Table, options: Options) -> Ballots:
    """A first column "voters" counts equal ballots; one called "voter" only labels them."""
    table = without_totals(table.without_title())
    table.refuse_unnamed_columns()
    counted = int(fold(table.header[0]) == _COUNT_TITLE)
    remarks = {
        column: title
        for column, title in enumerate(table.header)
        if is_text(table.body.cells[:, column]) or (not counted and fold(title) in _LABEL_TITLES)
    }
    if remarks:
        kept = [column for column in range(table.cells.shape[1]) if column not in remarks]
        table = table.columns(kept).noting(f"Not taken as items: {listed(remarks.values())}.")
    header = table.header
    items = distinct_names(header[counted:], [table.lines[0]] * len(header))
    if not items:
        raise InputError(
            "no column holds places, which are numbers from 1", line=int(table.lines[0])
        )
    block = table.body
    titles = [repr(title) for title in header]
    numbers = parse_numbers(block, titles, options.decimal)
    blank = np.isnan(numbers)
    blank[:, :counted] = False
    whole = (numbers >= 1) & (numbers <= MAX_VOTERS) & (numbers % 1 == 0)
    if (faulty := ~whole & ~blank).any():
        raise cell_error(block, titles, faulty, "is not a whole number from 1")
    whole_numbers = np.nan_to_num(numbers).astype(np.int64)
    voters = whole_numbers[:, 0] if counted else np.ones(len(numbers), dtype=np.int64)
    note = "Each cell is a place, 1 being the best; a blank leaves the item off the ballot."
    return Ballots(items, whole_numbers[:, counted:], voters, notes=(*table.notes, note))
