"""Telling a file's format from its content."""

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.options import Options
from rplib.readers.parsers import ballots, graphs
from rplib.readers.parsers.edges import is_bare_edge_list, without_comments
from rplib.readers.parsers.lolib import is_lolib
from rplib.readers.parsers.massey import is_massey
from rplib.readers.parsers.matrix import tidy_matrix
from rplib.readers.parsers.matrix_labels import (
    Labels,
    find_labels,
    has_empty_diagonal,
    shares_labels,
)
from rplib.readers.parsers.orders import is_orders
from rplib.readers.parsers.pace import is_pace
from rplib.readers.parsers.pgn import is_pgn
from rplib.readers.parsers.preflib import is_preflib
from rplib.readers.parsers.rplib_json import is_rplib_json
from rplib.readers.parsers.svmlight import is_svmlight
from rplib.readers.tables.header import Header
from rplib.readers.tables.numbers import is_number, is_numeric, is_text
from rplib.readers.tables.records import is_json, is_json_lines
from rplib.readers.tables.roles import spellings
from rplib.readers.tables.table import Table, fold
from rplib.readers.tables.tidying import without_title
from rplib.wording import listed

_TEAM_TITLES = {"team1", "team2", "hometeam", "awayteam"}
_SCORE_TITLES = {"score1", "score2", "homescore", "awayscore", "ft"}
_TEXT_TESTS = {
    "pace": is_pace,
    "matrix-market": graphs.is_matrix_market,
    "dimacs": graphs.is_dimacs,
    "pgn": is_pgn,
    "preflib": is_preflib,
    "svmlight": is_svmlight,
    "lolib": is_lolib,
    "orders": is_orders,
}


def text_format(text: str) -> str | None:
    """The format of text that is not a table."""
    if is_json_lines(text):
        return None
    if is_json(text):
        return "rplib-json" if is_rplib_json(text) else None
    return next((format for format, test in _TEXT_TESTS.items() if test(text)), None)


def table_format(table: Table, header: Header | None, options: Options) -> str:
    """The format of a table. Where two fit equally well, the caller is asked to choose."""
    if options.higher or options.lower or options.target or options.item:
        return "features"
    if options.cells or options.unlisted or options.columns.keys() & {"voter", "item", "ballot"}:
        return "ballots"
    if header and _repeats_header_as_column(table, header):
        header = None
    if header and header.has_results:
        return _list_format(table, header, options)
    if options.columns:
        return (
            "ballots" if not header and ballots.is_ballots(without_title(table), False) else "games"
        )
    if options.teams or is_massey(table):
        return "massey"
    if not header and is_bare_edge_list(without_comments(table), options):
        return "edges"
    titled = without_title(table)
    is_long = titled.height > titled.width + 10  # Then its top tells as much as all of it.
    table = tidy_matrix(table) if not is_long else titled.rows(slice(titled.width + 200))
    if fold(table.header[0]) in ("winner", "loser") and all(map(is_numeric, table.top[1:, 1:].T)):
        return "matrix"
    if table.width > 1 and shares_labels(table) and not is_text(table.cells[1:, 1]):
        labels = find_labels(table)
        if labels.top and labels.left:
            return "matrix"
    titles = {fold(title) for title in table.header}
    if titles & _TEAM_TITLES and len(titles & (_TEAM_TITLES | _SCORE_TITLES)) > 1:
        return "games"  # With a column missing, which the parser will name.
    has_titles = not all(map(is_number, titled.header))
    if has_titles and ballots.is_ballots(titled, titled.height == titled.width + 1):
        return "ballots"
    if header:
        return "games"
    labels = find_labels(table)
    _refuse_unknown_list(table)
    if table.height - labels.top == table.width - labels.left and (labels.top or labels.left):
        _refuse_doubtful_square(table, labels)
        return "matrix"
    has_numeric_header = labels.left and table.height == table.width
    return "features" if labels.top or has_numeric_header else "matrix"


def _repeats_header_as_column(table: Table, header: Header) -> bool:
    """Items may be called "from" and "to", but a list does not repeat its header as a column."""
    titles = table.top[header.row].tolist()
    rows = table.top[header.row + 1 : header.row + len(titles)]
    return titles[1:] == rows[:, 0].tolist() and not is_text(rows[:, 1])


def _list_format(table: Table, header: Header, options: Options) -> str:
    """Edges give a matrix. Anything with draws, dates to select by or results gives games."""
    titles = list(map(fold, table.top[header.row].tolist()))
    if header.sides.form == "edge":
        of_games = {*spellings("draw"), *spellings("draws"), "winner", "outcome", "result"}
        is_played = of_games & set(titles) or options.columns.keys() & {"draw", "draws", "outcome"}
        return "games" if is_played or options.since or options.until else "edges"
    if header.sides.form == "winner":
        if options.names or options.decimals is not None or options.counts is False:
            return "edges"
        for column, title in enumerate(titles):  # No game has a negative weight.
            if title in ("weight", "value") and any(
                cell[:1] == "-" and cell[1:2].isdecimal() for cell in table.coded(column)[0]
            ):
                return "edges"
    return "games"


def _refuse_doubtful_square(table: Table, labels: Labels) -> None:
    """With names on one side only, an empty diagonal is what marks a matrix."""
    entries = table.cells[int(labels.top) :, int(labels.left) :]
    if labels.top == labels.left or not has_empty_diagonal(entries):
        answers = [
            Answer("rows against columns", {"format": "matrix"}),
            Answer(
                "one row an item; then say which way each column is better", {"format": "features"}
            ),
        ]
        raise Question(
            "this square table could be a matrix or a feature table, since its rows and columns "
            "do not have the same names",
            answers + [Answer("one row a voter", {"format": "ballots"})] * (not labels.left),
            line=table.line(),
        )


def _refuse_unknown_list(table: Table) -> None:
    """Two columns that draw on the same names are games or edges, in a direction not known."""
    names = [
        {cell for cell in column if not is_number(cell)} for column in table.top.T[:20].tolist()
    ]
    shared = [
        (j, i)
        for i, first in enumerate(names)
        for j, second in enumerate(names[:i])
        if first & second
    ]
    if not shared:
        return
    problem = (
        f"this seems to be a list of games or edges, but its first row ({listed(table.header)}) "
        "is no known header, such as team1,score1,team2,score2 or winner,loser"
    )
    one, two = (table.header[column] for column in shared[0])
    if not one or not two:
        raise InputError(problem, line=table.line())
    others = [title for title in table.header if title not in (one, two)]
    answers = [
        Answer(f"{a!r} beat {b!r}", {"columns": {"winner": a, "loser": b}})
        for a, b in ((one, two), (two, one))
    ]
    sides = {"team1": one, "team2": two}
    if len(others) == 1:
        role = (
            "score"
            if any(cell[:1].isdecimal() for cell in table.top[1:, table.column(others[0])])
            else "outcome"
        )
        answers.insert(
            0, Answer(f"{others[0]!r} says who won", {"columns": sides | {role: others[0]}})
        )
    elif (
        len(
            numeric := [
                t for t, c in zip(table.header, table.top[1:].T, strict=True) if is_numeric(c)
            ]
        )
        == 2
    ):
        scores = dict(zip(("score1", "score2"), numeric, strict=True))
        answers.insert(0, Answer("those are their scores", {"columns": sides | scores}))
    if table.width in (2, 4):
        answers.append(Answer("the first row is a game too", {"format": "games"}))
    answers.append(Answer("one row an item", {"format": "features"}))
    raise Question(problem, answers, line=table.line())
