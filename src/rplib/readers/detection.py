"""Telling a file's format from its content."""

import re

from rplib.errors import InputError
from rplib.readers.options import Options
from rplib.readers.parsers.ballots import is_ballots
from rplib.readers.parsers.lolib import is_lolib
from rplib.readers.parsers.massey import is_massey
from rplib.readers.parsers.matrix import tidy_matrix
from rplib.readers.parsers.matrix_labels import (
    Labels,
    find_labels,
    has_empty_diagonal,
    shares_labels,
)
from rplib.readers.parsers.pace import is_pace
from rplib.readers.parsers.preflib import is_preflib
from rplib.readers.parsers.svmlight import is_svmlight
from rplib.readers.tables.numbers import is_number, is_text
from rplib.readers.tables.roles import find_roles
from rplib.readers.tables.table import TOP_ROWS, Table, fold
from rplib.wording import listed

_TEAM_TITLES = {"team1", "team2", "hometeam", "awayteam"}
_SCORE_TITLES = {"score1", "score2", "homescore", "awayscore", "ft"}


def text_format(text: str) -> str | None:
    """The format of text that is not a table."""
    if re.match(r'\s*(\{\s*["}]|\[\s*[\[{])', text):
        return "rplib-json"
    tests = {"pace": is_pace, "preflib": is_preflib, "svmlight": is_svmlight, "lolib": is_lolib}
    return next((format for format, test in tests.items() if test(text)), None)


def table_format(table: Table, options: Options) -> str:
    """The format of a table. Where two fit equally well, the caller is asked to choose."""
    if options.higher or options.lower or options.target or options.item:
        return "features"
    if found := find_roles(table, options.columns):
        headed, roles = found
        # Items may be called "from" and "to", but a list does not repeat its header as a column.
        if headed.header[1:] != headed.cells[1 : len(headed.header), 0].tolist():
            is_counted = "winner" in roles and "weight" in roles and "score1" not in roles
            return "edges" if "source" in roles or is_counted else "games"
    if options.teams or is_massey(table):
        return "massey"
    table = tidy_matrix(table)
    labels = find_labels(table)
    height, width = table.cells.shape
    is_square = height - labels.top == width - labels.left
    if labels.top and labels.left and shares_labels(table) and not is_text(table.cells[1:, 1]):
        return "matrix"
    titles = {fold(title) for title in table.header}
    if titles & _TEAM_TITLES and len(titles & (_TEAM_TITLES | _SCORE_TITLES)) > 1:
        return "games"  # With a column missing, which the parser will name.
    if is_ballots(table):
        return "ballots"
    _refuse_unknown_list(table)
    if is_square and (labels.top or labels.left):
        _refuse_doubtful_square(table, labels)
        return "matrix"
    has_numeric_header = labels.left and height == width
    return "features" if labels.top or has_numeric_header else "matrix"


def _refuse_doubtful_square(table: Table, labels: Labels) -> None:
    """With names on one side only, an empty diagonal is what marks a matrix."""
    entries = table.cells[int(labels.top) :, int(labels.left) :]
    if labels.top == labels.left or not has_empty_diagonal(entries):
        raise InputError(
            "this square table could be a matrix or a feature table, since its rows and columns "
            "do not have the same names; set the format to matrix, or say which columns are "
            "better higher or lower",
            line=int(table.lines[0]),
        )


def _refuse_unknown_list(table: Table) -> None:
    """Two columns that draw on the same names are games or edges, in a direction not known."""
    columns = table.cells[: 10 * TOP_ROWS].T.tolist()
    names = [{cell for cell in column if not is_number(cell)} for column in columns[:20]]
    if any(first & second for i, first in enumerate(names) for second in names[:i]):
        raise InputError(
            f"this seems to be a list of games or edges, but its first row ({listed(table.header)})"
            " is no known header; use team1,score1,team2,score2 or winner,loser or "
            "source,target,weight, or set the format to games, edges or features",
            line=int(table.lines[0]),
        )
