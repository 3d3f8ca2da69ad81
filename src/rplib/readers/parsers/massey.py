"""Kenneth Massey's games file, whose teams are numbers, and the teams file that names them."""

import re

import numpy as np

from rplib.data import Games
from rplib.data.names import distinct_names
from rplib.errors import InputError
from rplib.readers.options import Options
from rplib.readers.tables.dates import parse_dates, within
from rplib.readers.tables.numbers import cell_error, parse_numbers
from rplib.readers.tables.pairs import merge_names, refuse_self_play, renamed
from rplib.readers.tables.table import TOP_ROWS, Table

_TITLES = ("day", "date", "team 1", "venue 1", "score 1", "team 2", "venue 2", "score 2")
_DATE = re.compile(r"(18|19|20)\d\d[01]\d[0-3]\d")


def is_massey(table: Table) -> bool:
    top = table.without_title().cells[:TOP_ROWS].tolist()
    return len(top[0]) == len(_TITLES) and all(
        _DATE.fullmatch(row[1]) and {row[3], row[6]} <= {"1", "0", "-1"} for row in top
    )


def parse_teams(text: str) -> dict[int, str]:
    """Lines of "number, name"."""
    teams: dict[int, str] = {}
    lines = []
    for line, content in enumerate(text.split("\n"), 1):
        if not content.strip():
            continue
        found = re.fullmatch(r"\s*(\d{1,9})\s*[,;\t](.+)", content, re.ASCII)
        if not found or int(found[1]) in teams:
            raise InputError("expected a new team number, a comma and a name", line=line)
        teams[int(found[1])] = found[2]
        lines.append(line)
    return dict(zip(teams, distinct_names(teams.values(), lines, "team"), strict=True))


def parse_massey(table: Table, teams: dict[int, str] | None, options: Options) -> Games:
    """Without `teams`, each team is named by its number."""
    table = table.without_title()
    if table.cells.shape[1] != len(_TITLES):
        raise InputError(f"a Massey games file has the columns {', '.join(_TITLES)}")
    table = within(table, 1, options)
    numbers = parse_numbers(table, _TITLES, ".")
    if (blank := np.isnan(numbers)).any():
        raise cell_error(table, _TITLES, blank, "is not a number")
    team_numbers = numbers[:, [2, 5]]
    if teams is None:
        teams = {int(number): str(int(number)) for number in np.unique(team_numbers)}
    known = np.array(sorted(teams), dtype=float)
    if (unknown := ~np.isin(team_numbers, known)).any():
        block = table.columns([2, 5])
        raise cell_error(block, ("team 1", "team 2"), unknown, "is not the number of a team")
    names = renamed([teams[number] for number in sorted(teams)], options.aliases)
    items, sides = merge_names(names, np.searchsorted(known, team_numbers))
    refuse_self_play(items, sides, table.lines)
    dates = parse_dates(table.cells[:, 1], table.lines)
    return Games(items, sides, numbers[:, [4, 7]], dates, notes=table.notes)
