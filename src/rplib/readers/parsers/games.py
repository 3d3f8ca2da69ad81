"""Tables of games: two score columns, one such as "2-1", or a winner and a loser."""

import re
import unicodedata

import numpy as np

from rplib.data import Games
from rplib.errors import InputError
from rplib.readers.options import Options
from rplib.readers.tables.dates import parse_dates, within
from rplib.readers.tables.numbers import BLANKS, cell_error, parse_numbers
from rplib.readers.tables.pairs import parse_pairs, refuse_self_play
from rplib.readers.tables.roles import ROLES, find_roles
from rplib.readers.tables.table import Table, encode, fold
from rplib.wording import listed, plural

_SCORE = re.compile(
    r"(\d{1,15}(?:\.\d+)?) ?[-–—−:] ?(\d{1,15}(?:\.\d+)?)(?: ?\(?(?:a\.?e\.?t\.?|\d?ot)\)?)?",
    re.ASCII | re.IGNORECASE,
)
_UNPLAYED = BLANKS | {"p-p", "-:-", "v", "vs", "tbd", "postponed", "cancelled", "canceled"}
_HEADERLESS = {2: ("winner", "loser"), 4: ("team1", "score1", "team2", "score2")}


def parse_games(table: Table, options: Options) -> Games:
    rows, roles, titles = _layout(table, options)
    if "date" in roles:
        rows = within(rows, roles["date"], options)
    elif options.since or options.until:
        raise InputError("the options since and until need a column of dates")
    pair = ("team1", "team2") if "team1" in roles else ("winner", "loser")
    scores, used = _scores(rows, roles, titles, options.decimal)
    items, sides = parse_pairs(rows, [roles[role] for role in pair], options.aliases)
    notes = [*rows.notes, f"Columns: {', '.join(titles[roles[role]] for role in pair + used)}."]
    played = ~np.isnan(scores[:, 0])
    if not played.any():
        raise InputError("no game has a score")
    if not played.all():
        notes.append(f"Skipped {plural(int((~played).sum()), 'unplayed game')}.")
        rows, sides, scores = rows.rows(played), sides[played], scores[played]
    refuse_self_play(items, sides, rows.lines)
    dates = None
    if "date" in roles:
        try:
            dates = parse_dates(rows.cells[:, roles["date"]], rows.lines, options.date_format)
        except InputError as error:
            if options.date_format:
                raise
            notes.append(f"The dates were not used, so the games stay in file order: {error}.")
    return Games(items, sides, scores, dates, notes=tuple(notes))


def _layout(table: Table, options: Options) -> tuple[Table, dict[str, int], list[str]]:
    """The rows of games, the column of each role, and the columns' titles for messages."""
    found = find_roles(table, options.columns)
    if found and "source" not in found[1]:
        table, roles = found
        table.refuse_unnamed_columns()
        return table.body, roles, [repr(title) for title in table.header]
    order = _HEADERLESS.get(table.cells.shape[1])
    if found or order is None or _names_a_role(table):
        raise InputError(
            "games need the columns team1, score1, team2, score2, or winner and loser, "
            f"but the header has {listed(table.header)}; the option columns can name them",
            line=int(table.lines[0]),
        )
    rows = table.noting("No header was recognised, so the first row was read as a game.")
    return rows, {role: column for column, role in enumerate(order)}, list(order)


def _names_a_role(table: Table) -> bool:
    return any(fold(title) in ROLES for title in table.header)


def _scores(
    rows: Table, roles: dict[str, int], titles: list[str], decimal: str | None
) -> tuple[np.ndarray, tuple[str, ...]]:
    """Two scores a row, NaN for an unplayed game, and the roles that they came from."""
    used: tuple[str, ...]
    if "score1" in roles and "score2" in roles:
        used = ("score1", "score2")
    elif "team1" not in roles and "score" not in roles:
        return np.tile([1.0, 0.0], (len(rows.cells), 1)), ()
    elif "score" in roles:
        used = ("score",)
    else:
        raise InputError(
            "the games have no scores: add the columns score1 and score2, or one column score "
            "with cells such as 2-1; the option columns can name others"
        )
    block = rows.columns([roles[role] for role in used])
    named = [titles[roles[role]] for role in used]
    scores = _split(block, named) if len(used) == 1 else parse_numbers(block, named, decimal)
    blank = np.isnan(scores)
    if (alone := blank & ~blank[:, ::-1]).any():
        raise cell_error(block, named, alone, "is not a number, yet the other side has a score")
    if "team1" not in roles and (lost := scores[:, :1] < scores[:, 1:]).any():
        raise cell_error(block, named, lost, "gives the winner the lower score")
    return scores, used


def _split(block: Table, titles: list[str]) -> np.ndarray:
    distinct, codes = encode(block.cells)
    scores = np.full((len(distinct), 2), np.nan)
    for code, cell in enumerate(distinct):
        if found := _SCORE.fullmatch(unicodedata.normalize("NFKC", cell)):
            scores[code] = [float(score) for score in found.groups()]
        elif cell.casefold() not in _UNPLAYED:
            raise cell_error(block, titles, codes == code, "is not a score such as 2-1")
    return scores[codes[:, 0]]
