"""Ballots and races with a row for each item: the key, the item and the place, and their check."""

import re
from collections.abc import Iterator
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

import numpy as np

from rplib.questions import Answer, Question
from rplib.readers.guessing import MisreadError
from rplib.readers.guessing.draft import Draft
from rplib.readers.guessing.places import VOTER_TITLES
from rplib.readers.guessing.races import ENTRANT_TITLES, RACE_TITLES, guess_races, has_non_finishers
from rplib.readers.parsers.ballots import (
    ballot_numbers,
    cell_numbers,
    first_positions,
    group_numbers,
    is_mark,
    place_in,
)
from rplib.readers.parsers.listings import repeats
from rplib.readers.reading import Reading
from rplib.readers.tables.numbers import is_text
from rplib.readers.tables.table import SAMPLE_ROWS, Table, fold

_PLACE_TITLES = (
    "finish finishposition finishingposition finishpos finpos fin finalposition positiontext plc pl"
    " platz platzierung rang classement arrivée posicion posición puesto lugar posição posicao"
    " posizione plaats positie placering plass sija miejsce pořadí место 順位 着順 名次"
)
_MOST_COLUMNS = 40
_MOST_MISSPELT = 50
# The share of ballots that must look as expected. Real results have a few oddities.
_USUAL = 0.9
_TIED = 0.25


class RowRoles(NamedTuple):
    """The columns that tell one ballot from another, the item's, and that of its place or score."""

    key: tuple[int, ...]
    item: int
    value: int


def roles_by_titles(draft: Draft) -> RowRoles | None:
    values = _place_columns(draft) or draft.candidates("stars")
    voter, items = _titled(draft, "voter"), _titled(draft, "item")
    if not (values and voter and items) or voter[0] == items[0]:
        return None
    # A table of people, with their race and their score, names each of them once.
    names = draft.sample(items[0]).tolist()
    is_plain = bool(draft.given) or fold(draft.titles[voter[0]]) in VOTER_TITLES
    if not (is_plain or len(set(names)) < len(names) or len(set(draft.sample(voter[0]))) == 1):
        return None
    if not draft.reading.trust_titles:
        # A team has several drivers, so the item is the column that repeats least in a race.
        codes = _Sample(draft).codes
        items.sort(key=lambda column: fold(draft.titles[column]) not in ENTRANT_TITLES)
        items.sort(key=lambda column: int(repeats(codes(voter[0]), codes(column)).sum()))
    return RowRoles((voter[0],), items[0], values[0])


def roles_by_cells(draft: Draft) -> RowRoles | None:
    """Finds key, item and place columns under any titles: groups of rows that rank names.

    Raises:
        Question: Nothing says that the numbers are places, and not points or starting numbers.
    """
    if draft.reading.trust_titles or len(draft.titles) > _MOST_COLUMNS:
        return None
    titled = _place_columns(draft)
    sample = _Sample(draft)
    found = [roles for value in titled or draft.free() for roles in sample.fitting(value)]
    if not found:
        return None
    found.sort(key=lambda roles: not has_non_finishers(draft, roles.value))
    if titled or draft.reading.cells or has_non_finishers(draft, found[0].value):
        return found[0]
    handle = draft.rows.handle
    answers = [
        Answer(
            f"{draft.rows.named(value)} holds {meaning}",
            {"columns": {"voter": handle(key[0]), "item": handle(item), role: handle(value)}},
        )
        for key, item, value in found
        for role, meaning in (("rank", "places, 1 the best"), ("score", "points"))
    ]
    problem = "these seem to be ballots or races, but no title says which way their numbers run"
    raise Question(problem, answers, line=draft.line)


def guess_rows(draft: Draft, roles: RowRoles) -> None:
    key = list(dict.fromkeys([*roles.key, *map(draft.rows.column, draft.reading.ballot_key)]))
    groups = group_numbers([*map(_Sample(draft).codes, key)])
    if not draft.reading.trust_titles:
        roles = roles._replace(value=_one_place_column(draft, roles.value, groups))
    is_scored = roles.value in draft.candidates("stars") and roles.value not in _place_columns(
        draft
    )
    draft.use(roles.item, "item")
    draft.use(roles.value, "rank", shown="score" if is_scored else "rank")
    draft.settle(layout="rows", cells=draft.reading.cells or ("scores" if is_scored else "places"))
    guess_races(draft, [*key, roles.item], [roles.value], groups)
    for column in key:
        draft.use(column, "voter", shown=draft.claimed.get(column) or _noun(draft.reading))


def _one_place_column(draft: Draft, first: int, groups: np.ndarray) -> int:
    """Of several columns of places that disagree, picks the one that the rows are sorted by.

    A table of results may also rank, say, the fastest laps.
    """
    places = {
        column: np.array([place_in(cell, True) or np.nan for cell in draft.sample(column).tolist()])
        for column in [first, *_place_columns(draft)]
    }

    def agree(columns: list[int]) -> bool:
        return not any((abs(places[column] - places[columns[0]]) > 0).any() for column in columns)

    if agree(list(places)):
        return first
    is_within = np.diff(groups) == 0
    # A race of the same name as the one before it starts at 1 again.
    restarts = {c: max((own == 1).sum() - groups.max() - 1, 0) for c, own in places.items()}
    falls = {c: ((np.diff(own) < 0) & is_within).sum() for c, own in places.items()}
    rising = [c for c, own in places.items() if (own > 1).any() and falls[c] <= restarts[c]]
    if is_within.any() and rising and agree(rising):
        return rising[0]
    answers = [draft.roles("that one", rank=column) for column in places]
    problem = f"each of {', '.join(map(draft.rows.named, places))} could hold the places"
    raise Question(problem, answers, line=draft.line)


def check_rows(rows: Table, reading: Reading) -> tuple[Table, Reading]:
    """Checks that no item is twice on a ballot. A column that parts the repeats joins the key."""
    if reading.repeats:
        return rows, reading
    (column, _), ballot = reading.positions("item", "rank"), ballot_numbers(rows, reading)
    names, item = rows.texts(column)
    values = cell_numbers(rows, reading, reading.positions("rank"))[:, 0]
    is_named = ~np.array(list(map(is_mark, names)))[item]
    is_winner = (values == 1) & (reading.cells == "places")

    def repeated(groups: np.ndarray) -> np.ndarray:
        return repeats(groups, item) & is_named

    def faults(groups: np.ndarray) -> int:
        winners = np.bincount(groups[is_winner], minlength=1)
        return int(repeated(groups).sum() + np.maximum(winners - 1, 0).sum())

    def are_ballots(groups: np.ndarray) -> bool:
        """Whether the ballots that `groups` splits become ballots, and not loose rows."""
        parent = ballot[first_positions(groups)]
        is_sound = np.bincount(groups) > 1
        if reading.cells == "places":
            is_sound &= np.bincount(groups, is_winner) > 0
        parts = is_sound[np.bincount(parent)[parent] > 1]
        return bool(len(parts) and parts.mean() >= _USUAL)

    if not (before := faults(ballot)):
        return rows, _without_misspelt_races(rows, reading, ballot, item, is_winner)
    taken = {*reading.positions("voter", "item", "rank"), *map(rows.column, reading.ignore)}
    others = [each for each in range(min(rows.width, _MOST_COLUMNS)) if each not in taken]
    splits = {each: group_numbers([ballot, rows.texts(each)[1]]) for each in others}
    ranked = [(faults(g), int(g.max()), each) for each, g in splits.items() if are_ballots(g)]
    noun = _noun(reading)
    if ranked and min(ranked)[0] < before:
        best = min(ranked)[2]
        if not reading.races:
            _ask_if_contests(rows, best, item, is_named)
        note = f"Column {rows.named(best)} also tells one {noun} from another."
        raise MisreadError(note, ballot_key=[*reading.ballot_key, rows.handle(best)])
    if not (twice := repeated(ballot)).any() or reading.cells == "scores":
        return rows, _without_misspelt_races(rows, reading, ballot, item, is_winner)
    blocks = ballot_numbers(rows, replace(reading, repeats="apart"))
    if not repeated(blocks).any() and are_ballots(blocks):
        raise MisreadError(f"A new {noun} begins at each place 1.", repeats="apart")
    # Voters do rank one candidate at two ranks. Then no rank is given twice.
    place = np.unique(values, return_inverse=True)[1]
    if not reading.races and not (repeats(ballot, place) & twice).any():
        return rows, reading
    row = int(twice.argmax())
    answers = [
        Answer("that column tells them apart", {"ballot_key": [rows.handle(each)]})
        for each, groups in splits.items()
        if not repeated(groups).any() and np.bincount(groups).min() > 1
    ]
    answers.append(Answer("its best place counts", {"repeats": "best"}))
    owner = rows.row(row)[reading.positions("voter")[0]]
    problem = f"{names[item[row]]!r} has a second place under the {noun} {owner!r}"
    raise Question(problem, answers, line=rows.line(row))


def _ask_if_contests(rows: Table, column: int, item: np.ndarray, is_named: np.ndarray) -> None:
    """Asks which ranking is meant, where each value of a column has items of its own."""
    values, codes = rows.texts(column)
    if group_numbers([item[is_named], codes[is_named]]).max() < len(np.unique(item[is_named])):
        handle = rows.handle(column)
        answers = [Answer("only that one", {"where": {handle: value}}) for value in values[:3]]
        answers.append(Answer("all together", {"ballot_key": [handle]}))
        problem = f"each value of column {rows.named(column)} has its own items"
        raise Question(problem, answers, line=rows.title_line)


def _without_misspelt_races(
    rows: Table, reading: Reading, race: np.ndarray, item: np.ndarray, is_winner: np.ndarray
) -> Reading:
    """Joins rows without a winner to the race beside them, if its name is nearly theirs."""
    has_winner = np.bincount(race, is_winner) > 0
    if not reading.races or reading.cells != "places" or has_winner.all():
        return reading
    use = reading.with_role("voter")[0]
    names, codes = rows.texts(use.column)
    meanings, notes = {}, []
    borders = np.flatnonzero(has_winner[race[1:]] != has_winner[race[:-1]])
    for border in borders[:_MOST_MISSPELT].tolist():
        stray, right = sorted((border, border + 1), key=lambda row: has_winner[race[row]])
        wrong, name = names[codes[stray]], names[codes[right]]
        is_own = codes == codes[stray]
        both = item[is_own | (race == race[right])]
        is_alike = SequenceMatcher(None, wrong.casefold(), name.casefold()).ratio() > 0.8
        has_same_numbers = re.findall(r"\d+", wrong) == re.findall(r"\d+", name)
        fits = (race[is_own] == race[stray]).all() and len(np.unique(both)) == len(both)
        if is_alike and has_same_numbers and fits and wrong not in meanings:
            meanings[wrong] = int(codes[right])
            notes.append(f"{wrong!r} on line {rows.line(stray)} is read as the race {name!r}.")
    uses = tuple(each._replace(meanings=meanings) if each is use else each for each in reading.uses)
    return replace(reading, uses=uses, notes=(*reading.notes, *notes))


def _noun(reading: Reading) -> str:
    return "race" if reading.races else "voter"


def _place_columns(draft: Draft) -> list[int]:
    if "stars" in draft.given:
        return []
    titled = [c for c in draft.free() if fold(draft.titles[c]) in _PLACE_TITLES.split()]
    is_open = "rank" not in draft.given and not draft.reading.trust_titles
    return draft.candidates("rank") + titled * is_open


def _titled(draft: Draft, role: str) -> list[int]:
    """The columns with a title for the role, or else the one text column left, if it repeats."""

    def candidates(role: str) -> list[int]:
        more = RACE_TITLES if role == "voter" else ENTRANT_TITLES
        is_open = role not in draft.given and not draft.reading.trust_titles
        others = [c for c in draft.free() if is_open and fold(draft.titles[c]) in more]
        return list(dict.fromkeys(draft.candidates(role) + others))

    titled = [*candidates("voter"), *candidates("item")]
    taken = {*titled, *draft.candidates("rank")}
    rest = [c for c in draft.free() if c not in taken and is_text(draft.sample(c))]
    recur = all(len(set(draft.sample(c).tolist())) < len(draft.sample(c)) for c in rest + titled)
    return candidates(role) or (rest if len(rest) == 1 and titled and recur else [])


class _Sample:
    """The top of a table, with each column's cells as numbers."""

    def __init__(self, draft: Draft):
        self.draft, self.top = draft, draft.rows.rows(slice(SAMPLE_ROWS))
        self.is_cut = self.top.height >= SAMPLE_ROWS - 1

    def codes(self, column: int) -> np.ndarray:
        if ("codes", column) not in self.top.memo:
            cells = self.draft.sample(column)
            self.top.memo["codes", column] = np.unique(cells, return_inverse=True)[1]
        return self.top.memo["codes", column]

    def fitting(self, value: int) -> Iterator[RowRoles]:
        """The simplest key and the item, if any, under which this column holds places."""
        draft, given = self.draft, self.draft.given
        places = np.array([place_in(cell, True) or 0 for cell in draft.sample(value).tolist()])
        winners = int((places == 1).sum())
        if not winners or (places > 0).mean() < 0.5:
            return
        others = [column for column in draft.free() if column != value]
        names = [column for column in others if is_text(draft.sample(column))]
        names.sort(key=lambda column: fold(draft.titles[column]) not in ENTRANT_TITLES)
        parts = [column for column in others if self.codes(column).max() <= winners]
        keys = [(given["voter"],)] if "voter" in given else [(part,) for part in parts]
        # Rows of one ballot mostly stand together.
        keys.sort(key=lambda key: np.count_nonzero(np.diff(self.codes(key[0]))))
        for key in [*keys, *combinations(parts, 2)]:
            groups = group_numbers([*map(self.codes, key)])
            if not self._are_rankings(
                groups, places, needs_three=value not in _place_columns(draft)
            ):
                continue
            # The top of a long table may be too short for a name to recur. Then only places that
            # seldom tie tell races from a table with a row a voter and a column an item.
            may_be_new = self.is_cut and (repeats(groups, places) & (places > 0)).mean() < _TIED
            for item in [given["item"]] if "item" in given else names:
                if item not in key and self._is_item(item, groups, names, may_be_new):
                    yield RowRoles(key, item, value)
                    return

    def _are_rankings(self, groups: np.ndarray, places: np.ndarray, needs_three: bool) -> bool:
        """Whether each group has one 1, or a tie for it, and no place beyond its size."""
        sizes, winners = np.bincount(groups), np.bincount(groups, places == 1)
        is_beyond = np.bincount(groups, places > sizes[groups]) > 0
        is_sound = (winners >= 1) & (winners < np.maximum(sizes / 2, 2)) & ~is_beyond & (sizes > 1)
        if self.is_cut and len(sizes) > 1:
            is_sound[groups[-1]] = True
        return len(sizes) > 1 and is_sound.mean() >= _USUAL and sizes.max() > 1 + needs_three

    def _is_item(self, column: int, groups: np.ndarray, names: list[int], may_be_new: bool) -> bool:
        """Whether a column names items: once in a group, in several, and in no other column."""
        codes, own = self.codes(column), set(self.draft.sample(column).tolist())
        is_side = any(own & set(self.draft.sample(c).tolist()) - {""} for c in names if c != column)
        recurs = len(own) < len(codes) or may_be_new
        return recurs and not is_side and repeats(groups, codes).mean() < 1 - _USUAL
