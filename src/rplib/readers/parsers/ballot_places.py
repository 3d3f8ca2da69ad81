"""Ballots with a column for each item, and its place or its score in each cell."""

import re
from collections import defaultdict

import numpy as np

from rplib.data import Ballots
from rplib.data.names import distinct_names
from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.parsers.ballot_parts import counted, dense_places, is_mark, one_contest, place_in
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import cell_error, is_number, is_text, parse_numbers, to_number
from rplib.readers.tables.roles import LABEL_WORDS, spellings
from rplib.readers.tables.table import fold, words

VOTER_TITLES = ("voter", "ballot", "judge", "respondent", "voterid", "ballotid", "respondentid")
_AMOUNT_TITLES = ("voters", "count", "n", "votes", "freq", "frequency", "ballots", "weight")
_LABEL_ENDS = {
    "id",
    "index",
    "timestamp",
    "age",
    "precinct",
    "email",
    "comment",
    "comments",
    "notes",
}
_QUESTION = re.compile(r"(.*)\[(.+)\]|(.+?)(?: - |: )(.+)")
_LARGEST_PLACE = 10**9


def is_standard(layout: Layout) -> bool:
    """Whether this is the form that is written: "voters", and then nothing but items."""
    return fold(layout.titles[0]) == "voters"


def is_places(layout: Layout, is_square: bool) -> bool:
    """By a title such as "voter", or where no column names the rows and each row is a ranking."""
    titles = set(map(fold, layout.titles))
    if is_standard(layout) or titles & set(VOTER_TITLES):
        return True
    columns = _item_columns(layout)
    if len(columns) < 2:
        return False
    is_survey = bool(titles & {"timestamp", "startdate", "starttime", "responseid"})
    rest = (c for c in layout.free() if c not in columns and not _is_label(layout, c))
    has_names = any(is_text(layout.sample(column)) for column in rest)
    has_questions = bool(_questions(layout, columns))
    if is_survey and (has_questions or not has_names):
        return True
    values = _sample(layout, columns)
    if has_names and not is_survey and not has_questions:
        is_strict = (np.sort(values, axis=1) == np.arange(1, len(columns) + 1)).all()
        return bool(is_strict) and min(values.shape) > 2 and len(values) != len(columns)
    is_bare = is_square and len(columns) == len(layout.titles)
    return not is_bare and len(values) > 1 and bool(_are_rankings(values).all())


def parse_places(layout: Layout) -> Ballots:
    columns, options = _item_columns(layout), layout.options
    titles = [layout.titles[column] for column in columns]
    groups = _questions(layout, columns)
    if len(groups) == 1 or (groups and options.asks):
        columns = one_contest(layout, groups)
        titles = [_split(layout.titles[column])[1] for column in columns]
    if not columns:
        raise InputError("no column holds places, which are numbers from 1", line=layout.line)
    items = distinct_names(titles, [layout.line] * len(titles))
    values = cell_numbers(layout, [layout.claim(column, "") for column in columns])
    if options.cells is None:
        _ask_if_scores(layout, columns, values)
    if options.cells != "scores" and (faulty := (values < 1) | (values > _LARGEST_PLACE)).any():
        block = layout.rows.columns(columns)
        raise cell_error(block, layout.named(*columns), faulty, "is not a place from 1")
    places, note = places_of(values, options.cells or "places")
    voters, weights = counted(layout)
    return Ballots(items, places, voters, weights=weights, notes=(note,))


def places_of(values: np.ndarray, cells: str) -> tuple[np.ndarray, str]:
    """Places from 1, with 0 for NaN, and a note on how the cells were read."""
    if cells == "scores":
        return dense_places(-values), "Each cell is a score, the highest being the best."
    places = np.nan_to_num(values)
    is_plain = not ((values < 1) | (values > _LARGEST_PLACE) | (places != np.rint(places))).any()
    note = "Each cell is a place, the lowest being the best."
    return places.astype(np.int32) if is_plain else dense_places(values), note


def cell_numbers(layout: Layout, columns: list[int]) -> np.ndarray:
    """Numbers, also where they are written as "2nd choice". A mark such as "skipped" is NaN."""
    try:
        return layout.numbers(*columns)
    except Question:
        raise
    except InputError:
        texts, codes = layout.rows.coded(*columns)
    plain = [t if is_number(t) else "" if is_mark(t) else str(place_in(t) or t) for t in texts]
    block = layout.rows.with_cells(np.array(plain, dtype=layout.rows.top.dtype)[codes])
    return parse_numbers(block, layout.named(*columns), layout.options)


def _item_columns(layout: Layout) -> list[int]:
    def holds_places(column: int) -> bool:
        cells = set(layout.sample(column).tolist())
        filled = (cell for cell in cells if not is_mark(cell))
        return any(is_number(cell) or place_in(cell) for cell in filled) or all(map(is_mark, cells))

    columns = [column for column in layout.free() if holds_places(column)]
    if is_standard(layout):
        return [column for column in columns if column]
    others = [
        c for c in columns if _is_label(layout, c) or fold(layout.titles[c]) in _AMOUNT_TITLES
    ]
    items = [column for column in columns if column not in others]
    # "Weight" may be an item, and "Year" is one only if it looks like the others.
    for column in others[:10]:
        with_it = np.sort(_sample(layout, [*items, column]), axis=1)
        if (
            fold(layout.titles[column]) not in VOTER_TITLES
            and (with_it == np.arange(len(items) + 1) + 1).all()
        ):
            return sorted([*items, column])
    doubted = [c for c in items if set(words(layout.titles[c])) <= set(LABEL_WORDS.split())]
    if not doubted:
        return items
    most = np.nanmax(_sample(layout, [c for c in items if c not in doubted]), initial=len(items))
    return [c for c in items if c not in doubted or not (_sample(layout, [c]) > most).any()]


def _is_label(layout: Layout, column: int) -> bool:
    parts = words(layout.titles[column])
    is_voter = fold(layout.titles[column]) in (*spellings("voter"), "no", "nr", "number", "date")
    return not parts or is_voter or parts[-1] in _LABEL_ENDS or parts[0] in ("unnamed", "email")


def _sample(layout: Layout, columns: list[int]) -> np.ndarray:
    cells = layout.rows.top[:, columns]
    numbers = {
        c: to_number(c) if is_number(c) else place_in(c) for c in set(cells.ravel().tolist())
    }
    return np.array(list(map(numbers.get, cells.ravel().tolist())), dtype=float).reshape(
        cells.shape
    )


def _split(title: str) -> tuple[str | None, str]:
    """The question and the item of a survey's title, such as "Rank them [Tea]"."""
    found = _QUESTION.fullmatch(title)
    return (
        (None, title) if not found else (found[1], found[2]) if found[2] else (found[3], found[4])
    )


def _questions(layout: Layout, columns: list[int]) -> dict[str, list[int]]:
    groups = defaultdict(list)
    for column in columns if not is_standard(layout) else ():
        groups[_split(layout.titles[column])[0]].append(column)
    return {
        question: found
        for question, found in groups.items()
        if question is not None and len(found) > 1
        # "Paris - Nord" and "Paris - Est" beside "Lyon" are three items.
        if len(groups) == 1 or len(question.split()) > 2 or layout.titles[found[0]].endswith("]")
    }


def _are_rankings(values: np.ndarray) -> np.ndarray:
    """Which rows could only be places: from 1, with ties as 1, 2, 2, 3 or as 1, 2, 2, 4."""
    rising = np.sort(values, axis=1)
    blank, before = np.isnan(rising), np.pad(rising[:, :-1], ((0, 0), (1, 0)))
    is_tied, size = (rising == before) & (before > 0), values.shape[1]
    is_dense = (blank | is_tied | (rising == before + 1)).all(axis=1)
    is_sporting = (blank | is_tied | (rising == np.arange(1, size + 1))).all(axis=1)
    is_partial = (
        (rising[:, 0] == 1)
        & blank[:, -1]
        & (blank | (rising <= size) & ~is_tied & (rising == np.rint(rising))).all(axis=1)
    )
    return is_dense | is_sporting | is_partial


def _ask_if_scores(layout: Layout, columns: list[int], values: np.ndarray) -> None:
    """Scores from 1 to 5 that were read as places would reverse the ranking."""
    rows = np.linspace(0, len(values) - 1, min(len(values), 10**6 // len(columns))).astype(np.intp)
    sample, written = values[rows], " ".join(set(layout.rows.top[:, columns].ravel().tolist()))
    fits = _are_rankings(sample)
    is_strict = (np.sort(sample, axis=1) == np.arange(1, len(columns) + 1)).all(axis=1)
    stem = _split(layout.titles[columns[0]])[0] or ""
    is_rated = bool(re.search(r"(?i)\b(rate|rating|stars?|scores?|points)\b", f"{stem} {written}"))
    is_ordinal = bool(re.search(r"(?i)\d(st|nd|rd)\b|first|choice", written))
    is_ranked = bool(re.search(r"(?i)\b(rank|order)", stem)) and not (sample > len(columns)).any()
    is_usual = fits.all() or (len(columns) > 2 and is_strict.mean() >= 0.9)
    if is_ordinal or (not is_rated and (is_usual or is_ranked)):
        return
    answers = [
        Answer("1 is the best", {"cells": "places"}),
        Answer("the highest is the best", {"cells": "scores"}),
    ]
    inside = np.count_nonzero(sample > len(columns), axis=0) == 0
    if 1 < inside.sum() < len(columns) and _are_rankings(sample[:, inside]).all():
        outside = [layout.titles[c] for c, fits in zip(columns, inside, strict=True) if not fits]
        answers.insert(0, Answer("that is no item", {"ignore": outside}))
    line = layout.rows.line(rows[fits.argmin()])
    layout.options.ask(Question("the numbers could be places or scores", answers, line=line))
