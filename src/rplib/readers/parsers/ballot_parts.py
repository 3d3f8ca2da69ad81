"""What the layouts of ballots share: ordinals, marks, places from scores, and the voters."""

import re
from collections.abc import Sequence

import numpy as np

from rplib.data import Ballots
from rplib.errors import InputError
from rplib.limits import MAX_CELLS, check_limit, check_matrix_size
from rplib.questions import Answer, Question
from rplib.readers.parsers.amounts import ask_about_others, is_whole, read_amounts
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import is_blank
from rplib.readers.tables.table import fold
from rplib.wording import listed

ORDINALS = [
    "first",
    "second",
    "third",
    "fourth",
    "fifth",
    "sixth",
    "seventh",
    "eighth",
    "ninth",
    "tenth",
]
_MARKS = [
    "undervote",
    "undervoted",
    "under",
    "skipped",
    "skip",
    "blank",
    "novote",
    "nochoice",
    "noselection",
    "notranked",
    "unranked",
    "nopreference",
    "abstain",
    "exhausted",
    "overvote",
    "overvoted",
    "over",
    "spoiled",
    "spoilt",
    "invalid",
    "void",
    "dnf",
    "dns",
    "dsq",
    "dq",
]


def is_mark(cell: str) -> bool:
    """Whether a cell stands for a rank that was skipped or spoiled."""
    return is_blank(cell) or fold(cell) in _MARKS or not cell.strip("-–—.?*")


def place_in(cell: str) -> int | None:
    """The number in "2nd choice", "Rank 2", "Second" or "4 stars"."""
    text = cell.casefold()
    if found := re.fullmatch(
        r"(?:rank |choice |#)?(\d{1,4})(?:st|nd|rd|th)?"
        r"(?: ?[-–(=] ?[a-z].*| (?:choice|place|preference|stars?).*)?",
        text,
        re.ASCII,
    ):
        return int(found[1])
    word = re.sub(r" (choice|place|preference)$", "", text)
    return ORDINALS.index(word) + 1 if word in ORDINALS else None


def empty_places(ballots: int, items: int) -> np.ndarray:
    check_matrix_size(items)
    check_limit(ballots * items, MAX_CELLS, "places on ballots")
    if not items:
        raise InputError("no ballot lists an item")
    return np.zeros((ballots, items), dtype=np.int32)


def dense_places(values: np.ndarray) -> np.ndarray:
    """Each row's places from 1, smallest value first. Equal values tie, and NaN gives 0."""
    order = np.argsort(values, axis=1, kind="stable")
    rising = np.take_along_axis(values, order, axis=1)
    steps = np.diff(rising, axis=1, prepend=-np.inf) != 0
    places = np.zeros(values.shape, dtype=np.int32)
    np.put_along_axis(
        places, order, steps.cumsum(axis=1, dtype=np.int32) * ~np.isnan(rising), axis=1
    )
    return places


def counted(layout: Layout) -> tuple[np.ndarray, np.ndarray | None]:
    """Each row's voters and weight. Whole weights count voters."""
    counts, weights = read_amounts(layout, np.ones(layout.rows.height, dtype=bool))
    ask_about_others(layout)
    voters = np.ones(layout.rows.height, dtype=np.int64) if counts is None else counts
    if weights is not None and is_whole(weights * voters) and is_whole(weights):
        return voters * weights.astype(np.int64), None
    return voters, weights


def merged(
    items: Sequence[str], places: np.ndarray, kinds: np.ndarray, layout: Layout, *notes: str
) -> Ballots:
    """Ballots from the distinct ones, and each row's position among them."""
    voters, weights = counted(layout)
    if weights is not None:
        check_limit(len(kinds) * len(items), MAX_CELLS, "places on ballots")
        return Ballots(tuple(items), places[kinds], voters, weights=weights, notes=notes)
    sums = np.zeros(len(places), dtype=np.int64)
    np.add.at(sums, kinds, voters)
    return Ballots(tuple(items), places, sums, notes=notes)


def one_contest(layout: Layout, groups: dict[str, list[int]]) -> list[int]:
    """The columns of the one question or contest that a file may hold."""
    if len(groups) > 1:
        answers = [
            Answer(
                f"only {layout.titles[own[0]]!r} and its like",
                {"ignore": [layout.titles[c] for g in groups.values() if g is not own for c in g]},
            )
            for own in groups.values()
        ]
        firsts = [layout.titles[columns[0]] for columns in groups.values()]
        raise Question(
            f"the file holds several rankings ({listed(firsts)})", answers, line=layout.line
        )
    return next(iter(groups.values()))
