"""Edge lists: each row is evidence that its first item belongs above its second."""

import numpy as np

from rplib.data import Matrix
from rplib.errors import InputError
from rplib.limits import check_matrix_size
from rplib.readers.options import Options
from rplib.readers.tables.numbers import cell_error, is_number, parse_numbers
from rplib.readers.tables.pairs import parse_pairs, refuse_self_play
from rplib.readers.tables.roles import find_roles
from rplib.readers.tables.table import Table
from rplib.wording import listed


def parse_edges(table: Table, options: Options) -> Matrix:
    rows, roles, titles = _layout(table, options)
    above, below = (
        roles[role] for role in (("winner", "loser") if "winner" in roles else ("source", "target"))
    )
    items, sides = parse_pairs(rows, (above, below), options.aliases)
    check_matrix_size(len(items))
    if "winner" in roles:
        refuse_self_play(items, sides, rows.lines)
    weights, amount = np.ones(len(sides)), "1"
    if "weight" in roles:
        block, named = rows.columns([roles["weight"]]), [titles[roles["weight"]]]
        amount = f"column {named[0]}"
        weights = parse_numbers(block, named, options.decimal)
        if (blank := np.isnan(weights)).any():
            raise cell_error(block, named, blank, "is not a number")
    values = np.zeros((len(items), len(items)))
    np.add.at(values, (sides[:, 0], sides[:, 1]), weights.ravel())
    note = (
        f"Each row adds {amount} to the evidence that the item in column {titles[above]} "
        f"belongs above the one in column {titles[below]}."
    )
    return Matrix(items, values, notes=(*rows.notes, note))


def _layout(table: Table, options: Options) -> tuple[Table, dict[str, int], list[str]]:
    found = find_roles(table, options.columns)
    if found and "team1" not in found[1]:
        table, roles = found
        table.refuse_unnamed_columns()
        others = [column for column in range(len(table.header)) if column not in roles.values()]
        numeric = [table.header[c] for c in others if is_number(table.body.cells[0, c] or "?")]
        if numeric and "weight" not in roles:
            raise InputError(
                f"it is unclear whether {listed(numeric)} holds weights; call the column weight, "
                "name it with the option columns, or remove it",
                line=int(table.lines[0]),
            )
        return table.body, roles, [repr(title) for title in table.header]
    table = table.without_title()
    if found or table.cells.shape[1] not in (2, 3):
        raise InputError(
            "an edge list needs the columns source, target and, if it has weights, weight, "
            f"but the header has {listed(table.header)}; the option columns can name them",
            line=int(table.lines[0]),
        )
    order = ("source", "target", "weight")[: table.cells.shape[1]]
    rows = table.noting("No header was recognised, so the first row was read as an edge.")
    return rows, {role: column for column, role in enumerate(order)}, ["1", "2", "3"]
