"""Which column of a list of games or edges holds what."""

from collections.abc import Mapping
from itertools import product

from rplib.errors import InputError
from rplib.readers.tables.table import TOP_ROWS, Table, fold
from rplib.wording import did_you_mean

ROLES = (
    *("team1", "team2", "score1", "score2", "score", "date"),
    *("winner", "loser", "source", "target", "weight"),
)
PAIRS = (("team1", "team2"), ("winner", "loser"), ("source", "target"))

_SIDES = (("1", "2"), ("a", "b"), ("home", "away"), ("home", "visitor"), ("h", "a"))
_WINNERS = (("winner", "loser"), ("winning", "losing"), ("w", "l"))
_TEAM_WORDS = ("team", "player", "side", "item", "name")
_SCORE_WORDS = ("score", "goals", "points", "pts")


def _titles(sides: tuple, words: tuple[str, ...]) -> list[tuple[str, str]]:
    """Pairs such as (home_team, away_team) and (team_home, team_away), folded."""
    return [
        pair
        for (first, second), word in product(sides, words)
        for pair in ((word + first, word + second), (first + word, second + word))
    ]


_PAIR_TITLES = {
    ("team1", "team2"): [*_titles(_SIDES, _TEAM_WORDS), ("home", "away"), ("home", "visitor")],
    ("winner", "loser"): [("winner", "loser"), *_titles(_WINNERS, _TEAM_WORDS)],
    ("source", "target"): [("source", "target"), ("from", "to"), ("above", "below")],
}
_SCORE_TITLES = {
    "team1": [*_titles(_SIDES, _SCORE_WORDS), ("fthg", "ftag"), ("hg", "ag")],
    "winner": _titles(_WINNERS, _SCORE_WORDS),
}
_SINGLE_TITLES = {
    "score": ("ft", "score", "fulltime", "finalscore", "result"),
    "date": ("date", "matchdate", "gamedate"),
    "weight": ("weight", "count", "votes", "wins", "value"),
}


def find_roles(table: Table, given: Mapping[str, str]) -> tuple[Table, dict[str, int]] | None:
    """The table from its header on and each role's column, if a row near the top names a pair."""
    for role in given:
        if role not in ROLES:
            raise InputError(f"the option columns has no role {role!r}{did_you_mean(role, ROLES)}")
    for row, cells in enumerate(table.cells[:TOP_ROWS].tolist()):
        present = {fold(cell[:100]): cell for cell in cells}
        titles = _match(present, given)
        if titles and all(fold(str(title)) in present for title in titles.values()):
            table = table.from_row(row)
            return table, {role: table.column(str(title)) for role, title in titles.items()}
    for title in given.values():
        table.without_title().column(str(title))
    return None


def _match(present: dict[str, str], given: Mapping[str, str]) -> dict[str, str]:
    def first(roles: tuple[str, ...], candidates: list) -> dict[str, str]:
        found = (titles for titles in candidates if all(title in present for title in titles))
        return {role: present[title] for role, title in zip(roles, next(found, ()), strict=False)}

    choices = []
    for pair in PAIRS:
        titles = first(pair, _PAIR_TITLES[pair]) | {r: given[r] for r in pair if r in given}
        if len(titles) < 2:
            continue
        if "score" not in given:
            titles |= first(("score1", "score2"), _SCORE_TITLES.get(pair[0], []))
        for role, candidates in _SINGLE_TITLES.items():
            titles |= first((role,), [(title,) for title in candidates])
        choices.append((pair[0] not in given, titles | dict(given)))
    return min(choices, key=lambda choice: choice[0])[1] if choices else {}
