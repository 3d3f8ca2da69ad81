"""Ballots as a table, in any of four layouts."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from rplib.data import Ballots
from rplib.readers.options import Options
from rplib.readers.parsers import ballot_choices, ballot_places, ballot_rows, orders
from rplib.readers.tables.layout import Layout, check_roles
from rplib.readers.tables.table import Table
from rplib.readers.tables.tidying import (
    refuse_unnamed_columns,
    tidy_list,
    without_repeated_header,
    without_units,
)
from rplib.readers.tables.totals import without_totals

ROLES = ("voter", "item", "rank", "score", "ballot", "count", "weight")


def is_ballots(table: Table, is_square: bool) -> bool:
    """Judged by the top of a table that starts with its header."""
    if table.height < 2:
        return False
    layout = _layout(table.rows(slice(200)), Options())
    return _parser(layout, is_chosen=False) is not None or ballot_places.is_places(
        layout, is_square
    )


def parse_ballots(table: Table, options: Options) -> Ballots:
    """From a table that starts with its header."""
    check_roles(options, ROLES)
    table = without_totals(without_units(tidy_list(table, options)))
    refuse_unnamed_columns(table)
    layout = _layout(without_repeated_header(table, table.width - 1), options)
    ballots = (_parser(layout, is_chosen=True) or ballot_places.parse_places)(layout)
    return replace(ballots, notes=(*layout.rows.notes, *ballots.notes, *layout.notes()))


def _layout(table: Table, options: Options) -> Layout:
    if table.height > 3 and table.top[2, 0].startswith('{"ImportId"'):
        # Qualtrics writes codes, then the questions, then its own ids.
        table = table.rows(np.delete(np.arange(table.height), [0, 2]))
    given = {role.replace("score", "stars"): table.column(t) for role, t in options.columns.items()}
    ignored = {table.column(title) for title in options.ignore}
    return Layout(table.body, table.header, table.line(), options, given=given, ignored=ignored)


def _parser(layout: Layout, is_chosen: bool) -> Callable[[Layout], Ballots] | None:
    """The parser for a layout other than one column an item."""
    if ballot_places.is_standard(layout) and layout.options.cells:
        return None
    if ballot_rows.has_row_an_item(layout):
        return ballot_rows.parse_rows
    if orders.order_column(layout) is not None:
        return orders.parse_order_column
    if ballot_choices.has_rank_columns(layout, is_chosen):
        return ballot_choices.parse_choices
    return None
