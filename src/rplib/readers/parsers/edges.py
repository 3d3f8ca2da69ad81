"""Edge lists: each row is evidence that its first item belongs above its second."""

import re

import numpy as np

from rplib.data import Matrix
from rplib.errors import InputError
from rplib.limits import check_matrix_size
from rplib.questions import Answer, Question
from rplib.readers.options import Options
from rplib.readers.parsers.amounts import ask_about_others, is_whole, read_amounts
from rplib.readers.parsers.matrix_labels import (
    has_empty_diagonal,
)
from rplib.readers.parsers.results import drawn_rows
from rplib.readers.tables.header import Header
from rplib.readers.tables.layout import ROLES, Layout, headerless, layout_of
from rplib.readers.tables.numbers import is_number, is_numeric, to_number
from rplib.readers.tables.pairs import drop_stray_rows, merge_names, parse_pairs
from rplib.readers.tables.roles import spellings
from rplib.readers.tables.table import Table, fold
from rplib.readers.tables.tidying import without_title
from rplib.wording import listed, plural


def parse_edges(table: Table, header: Header | None, options: Options) -> Matrix:
    layout = _layout(table, header, options)
    layout.reads_points = False
    drop_stray_rows(layout)
    items, sides = parse_pairs(layout)
    if header is None and None not in (numbers := list(map(node_number, items))):
        # A program that writes floats makes 1.0 of the node 1.
        names = [
            str(n) if "." in item or "E" in item.upper() else item
            for item, n in zip(items, numbers, strict=True)
        ]
        items, sides = merge_names(names, sides)
    check_matrix_size(len(items))
    drawn = drawn_rows(layout)
    is_loop = (sides[:, 0] == sides[:, 1]) & (layout.sides.form == "winner")
    counts, weights = read_amounts(layout, ~is_loop, signed=True)
    ask_about_others(layout)
    amounts = 1.0 * ~(drawn | is_loop)
    for factor in (counts, weights):
        amounts = amounts if factor is None else amounts * factor
    values = np.zeros((len(items), len(items)))
    np.add.at(values, (sides[:, 0], sides[:, 1]), amounts)
    above, below = layout.named(*layout.sides.columns)
    notes = [*layout.rows.notes, *layout.notes()]
    notes.append(f"Each row is evidence that the item in {above} belongs above the one in {below}.")
    if drawn.any():
        notes.append(f"{plural(int(drawn.sum()), 'drawn row')} counted for neither side.")
    if is_loop.any():
        notes.append(f"Skipped {plural(int(is_loop.sum()), 'row')} with one item on both sides.")
    is_sample = weights is None or _are_counts(layout, weights)
    if weights is not None and is_sample and options.counts is None:
        notes.append("Whole weights are taken to count games or votes; --no-counts says otherwise.")
    return Matrix(items, values, counts=is_sample, notes=tuple(notes))


def _are_counts(layout: Layout, weights: np.ndarray) -> bool:
    """Whole numbers under a title such as "value" or "flow" measure something."""
    titles = {fold(layout.titles[c]) for c, role in layout.claimed.items() if role == "weight"}
    return is_whole(weights) and titles <= {*spellings("weight"), *spellings("count")}


def _layout(table: Table, header: Header | None, options: Options) -> Layout:
    layout = layout_of(table, header, options)
    if layout and layout.is_decided:
        return layout
    table = without_comments(table)
    if layout or table.width not in (2, 3) or options.columns:
        raise InputError(
            "an edge list needs the columns source, target and, if it has weights, weight, "
            f"but the header has {listed(table.header)}; --columns can name them",
            line=table.line(),
        )
    return headerless(table, "edge", ("source", "target", "weight")[: table.width], options)


def node_number(cell: str) -> int | None:
    number = to_number(cell) if re.fullmatch(r"\d[\d.eE+]*", cell) else None
    return int(number) if number is not None and number < 2**53 and number % 1 == 0 else None


def without_comments(table: Table) -> Table:
    """The rows below a title, or below lines that start with # or %."""
    is_comment = [cell.startswith(("#", "%")) for cell in table.top[:, 0].tolist()]
    first = is_comment.index(False) if False in is_comment else 0
    return without_title(table.from_row(first).without_blanks() if first else table)


def is_bare_edge_list(table: Table, options: Options) -> bool:
    """Whether a table without a header is "u v" or "u v weight", as graph libraries write."""
    if table.width not in (2, 3) or (table.width == 3 and not _are_filled_numbers(table.top[:, 2])):
        return False
    first, second = table.top[:, 0].tolist(), table.top[:, 1].tolist()
    if "" in first + second or is_numeric(table.top[:, 0]) != is_numeric(table.top[:, 1]):
        return False
    if not is_numeric(table.top[:, 0]):
        if table.width == 3:
            _refuse_outcomes(table)
            return len({*first, *second}) < 2 * len(first) or table.delimiter == " "
        if {fold(first[0]), fold(second[0])} & {*ROLES, *spellings("outcome")}:
            return False
        # A first row whose names never come again may be a header, of unknown direction.
        again = (table.rows(slice(1, None)).holds(c, [first[0], second[0]]) for c in (0, 1))
        return any(rows.any() for rows in again)
    numbers = list(map(node_number, first + second))
    if None in numbers:
        return False
    nodes = {number or 0 for number in numbers}
    is_matrix = any(
        has_empty_diagonal(table.top[row:]) for row in range(1 + (table.height == table.width + 1))
    )
    if table.height > table.width + 1 or (table.height > table.width and not is_matrix):
        return len(nodes) < 2 * len(first) or table.delimiter == " "
    is_graph = max(nodes) <= len(nodes) < 2 * len(first) and all(map(str.__ne__, first, second))
    if is_graph and not is_matrix and table.height == table.width and options.asks:
        answers = [
            Answer("each row is an edge", {"format": "edges"}),
            Answer("each row is an item", {"format": "matrix"}),
        ]
        raise Question(
            "these numbers could be an edge list or a matrix", answers, line=table.line()
        )
    return is_graph and not is_matrix and table.height < table.width


def _are_filled_numbers(cells: np.ndarray) -> bool:
    return all(cell and is_number(cell) for cell in cells.tolist())


def _refuse_outcomes(table: Table) -> None:
    """A third column of 0s and 1s more often says who won than what an edge weighs."""
    values = set(map(to_number, table.top[:, 2].tolist()))
    if values <= {-1, 0, 0.5, 1} and values & {-1, 0}:
        raise Question(
            "the third column could hold weights or say who won; for that, add a header such as "
            "team1,team2,result1",
            [Answer("they are weights", {"format": "edges"})],
            line=table.line(),
        )
