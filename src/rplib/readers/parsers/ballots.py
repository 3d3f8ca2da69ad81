"""Ballots as a table, in four layouts. The roles `count` and `weight` go with each.

- "places": each column `place` is the item of its label, and holds a place or a score.
- "choices": the columns `choice` name items, best first; their spellings name none.
- "rows": a row for each `item` of a ballot, with its `rank`. The columns `voter` are the key;
  their meanings send a misspelling to the position of the right spelling.
- "orders": the column `ballot` holds orders such as "A > B".

Races are ballots too. They may have the roles of `timing`, and words in place of numbers.
"""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rplib.data import Ballots
from rplib.data.arrays import numbered_by_appearance
from rplib.data.ballots import Listings
from rplib.data.names import distinct_names
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.questions import Question
from rplib.readers.parsers import orders
from rplib.readers.parsers.listings import (
    OVERVOTE,
    ballots_of,
    listings_of,
    places_by_value,
    repeats,
    under_rules,
)
from rplib.readers.parsers.lists import (
    merge_names,
    plain_label,
    read_amounts,
    read_clusters,
    renamed,
)
from rplib.readers.parsers.timing import read_moments, read_order
from rplib.readers.reading import Reading
from rplib.readers.tables.numbers import is_blank, is_number, is_whole, numbers_in, parse_numbers
from rplib.readers.tables.table import Table, fold
from rplib.wording import listed, plural

ORDINALS = re.findall(r"\w+", "first second third fourth fifth sixth seventh eighth ninth tenth")
NON_STARTERS = frozenset(re.findall(r"\w+", "dns dnq dnpq dnp dna dnc ns scr wd didnotstart"))
_OVERVOTES = frozenset(re.findall(r"\w+", "overvote overvoted over spoiled spoilt invalid void"))
_MARKS = _OVERVOTES | set(
    re.findall(
        r"\w+",
        "undervote undervoted under skipped skip blank novote nochoice noselection notranked"
        " unranked nopreference abstain exhausted dnf dns dsq dq",
    )
)
_PLACE = re.compile(
    r"(?:rank |choice |#)?(\d{1,4})(?:st|nd|rd|th|[º°ª]|er|e|ème)?"
    r"(?: ?[-–(=] ?[a-z].*|\.? (?:choice|place|preference|stars?|wahl|platz|choix|opci|lugar).*)?",
    re.ASCII,
)
_FINISH = re.compile(r"(?:[=pt]-?)?(\d{1,6})[=t.†*]?", re.ASCII)
_LARGEST_PLACE = 10**9


def parse_ballots(rows: Table, reading: Reading) -> Ballots:
    layouts = {"places": _places, "choices": _choices, "rows": _rows, "orders": _orders}
    return layouts[reading.layout](rows, reading)


def is_mark(cell: str) -> bool:
    """Whether a cell stands for a rank that was skipped or spoiled."""
    return is_blank(cell) or fold(cell) in _MARKS or not cell.strip("-–—.?*")


def place_in(cell: str, is_finish: bool = False) -> int | None:
    """The number in "2nd choice", "Second" or "4 stars". A finish may also be "P2" or "=2"."""
    text = cell.casefold()
    if found := _PLACE.fullmatch(text) or (_FINISH.fullmatch(text) if is_finish else None):
        return int(found[1])
    word = re.sub(r" (choice|place|preference)$", "", text)
    return ORDINALS.index(word) + 1 if word in ORDINALS else None


def cell_numbers(rows: Table, reading: Reading, columns: list[int]) -> np.ndarray:
    """Numbers, also where they are written as "2nd choice". A mark such as "skipped" is NaN.

    In a race, so is any word: it says why there is no place.
    """
    if (key := ("places", *columns, reading.races)) not in rows.memo:
        rows.memo[key] = _cell_numbers(rows, reading, columns)
    return rows.memo[key]


def _cell_numbers(rows: Table, reading: Reading, columns: list[int]) -> np.ndarray:
    if all(map(is_number, set(rows.top[:, columns].ravel().tolist()))):
        try:
            return numbers_in(rows, reading, *columns)
        except Question:
            raise
        except InputError:
            pass  # There are words further down.
    texts, codes = rows.coded(*columns)

    def plain(text: str) -> str:
        if is_number(text):
            return text
        is_word = reading.races and not any(map(str.isdigit, text))
        place = place_in(text, reading.layout == "rows")
        return str(place or ("" if is_word or is_mark(text) else text))

    # Each spelling is parsed once, on the line where it first stands.
    first = first_positions(codes.ravel())
    cells = np.zeros(codes.shape, dtype=rows.top.dtype)[: first.max() // len(columns) + 1]
    cells.reshape(-1)[first] = list(map(plain, texts))
    block = rows.columns(columns).rows(slice(len(cells))).with_cells(cells)
    return parse_numbers(block, reading).reshape(-1)[first][codes]


def ballot_numbers(rows: Table, reading: Reading) -> np.ndarray:
    """In the layout "rows", each row's ballot, numbered in order of appearance."""
    keys = []
    for use in reading.with_role("voter"):
        texts, codes = rows.texts(use.column)
        if use.meanings:
            codes = np.array([int(use.meanings.get(t, at)) for at, t in enumerate(texts)])[codes]
        if reading.aliases or reading.races or not "".join(texts).isascii():
            names = renamed(texts, reading)
            if not reading.trust_titles:
                names = list(map(plain_label, names))
            if reading.races:
                names = list(map(str.casefold, names))
            codes = merge_names(names, codes)[1]
        keys.append(codes)
    if reading.repeats == "apart":
        is_first = cell_numbers(rows, reading, reading.positions("rank"))[:, 0] == 1
        keys.append(np.cumsum(is_first & ~np.append(False, is_first[:-1])))
    return group_numbers(keys)


def group_numbers(keys: Sequence[np.ndarray]) -> np.ndarray:
    """Numbers from 0, in order of appearance, that are equal where all the keys are."""
    groups = keys[0].astype(np.int64)
    for key in keys[1:]:
        if (int(groups.max()) + 1) * (int(key.max()) + 1) > 2**62:
            groups = np.unique(groups, return_inverse=True)[1].astype(np.int64)
        groups = groups * (int(key.max()) + 1) + key
    return numbered_by_appearance(groups)


def first_positions(numbers: np.ndarray) -> np.ndarray:
    """Where each of 0, 1, 2… first stands, among numbers that appear in that order."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(numbers), prepend=-1))


def _places(rows: Table, reading: Reading) -> Ballots:
    columns, labels = reading.positions("place"), [use.label for use in reading.with_role("place")]
    items = distinct_names(labels, [rows.title_line or 1] * len(labels))
    values = cell_numbers(rows, reading, columns)
    # Surveys code "no answer" as one negative number, such as -99.
    is_odd = (values < 0) & (values != np.nanmin(values, initial=0)) | (values > _LARGEST_PLACE)
    if reading.cells != "scores" and is_odd.any():
        raise rows.error(is_odd, "is not a place from 1", *columns)
    values, notes = _ranked(values, rows, reading, columns)
    ballot, item = np.nonzero(~np.isnan(values))
    marks = _marks(ballot, item, values[ballot, item], reading)
    return _one_a_row(items, marks, np.arange(rows.height), rows, reading, notes)


def _choices(rows: Table, reading: Reading) -> Ballots:
    columns, skipped = reading.positions("choice"), reading.with_role("choice")[0].meanings
    texts, codes = rows.coded(*columns)
    distinct = group_numbers(list(codes.T))
    codes = codes[first_positions(distinct)]
    # Where a voter marked several items at one rank, exports put them all in its cell.
    joiners = "|=" if reading.trust_titles else "|=;/,\n"
    groups = orders.tied_names(["" if text in skipped else text for text in texts], joiners)
    items = {name: at for at, name in enumerate(dict.fromkeys(n for g in groups for n in g))}
    numbers = [
        [OVERVOTE] if fold(text) in _OVERVOTES else [items[name] for name in group]
        for text, group in zip(texts, groups, strict=True)
    ]
    parts = [listings_of([])]
    for member in range(max(map(len, numbers))):
        ballot, rank = np.nonzero(np.array([member < len(each) for each in numbers])[codes])
        item = np.array([each[member] if member < len(each) else 0 for each in numbers])
        parts.append(Listings(ballot, item[codes[ballot, rank]], rank + 1))
    marks = Listings(*map(np.concatenate, zip(*parts, strict=True)))
    one, last = rows.named(columns[0]), rows.named(columns[-1])
    notes = [f"Columns {one} to {last} name each voter's choices, best first."]
    if written := [text for text in texts if text and text in skipped]:
        notes.append(f"Read as no item: {listed(written)}.")
    return _one_a_row(list(items), marks, distinct, rows, reading, notes)


def _orders(rows: Table, reading: Reading) -> Ballots:
    """Ballots written as "A > B". The use's label is the mark between places, if another."""
    (use,) = reading.with_role("ballot")
    texts, codes = rows.texts(use.column)
    if use.label:
        texts = [text.strip(use.label).replace(use.label, ">") for text in texts]
    lines = rows.lines[first_positions(codes)].tolist()
    return _one_a_row(*orders.marks_in(texts, lines), codes, rows, reading, [orders.NOTE])


def _rows(rows: Table, reading: Reading) -> Ballots:
    voter, item, value = (reading.positions(role)[0] for role in ("voter", "item", "rank"))
    (voters, who), (spellings, codes) = rows.texts(voter), rows.texts(item)
    if "" in voters:
        raise rows.error(who == voters.index(""), "needs a name", voter)
    ballot = ballot_numbers(rows, reading)
    values, notes = _ranked(cell_numbers(rows, reading, [value]), rows, reading, [value])
    values = values[:, 0]
    # Only a rank can be skipped, and "None" or "NA" may be a name.
    can_skip = not reading.races and (reading.cells != "scores" or np.isnan(values))
    is_passed = np.array([not t or (is_mark(t) and not is_blank(t)) for t in spellings])[codes]
    is_passed &= can_skip
    if "" in spellings and (nameless := (codes == spellings.index("")) & ~is_passed).any():
        raise InputError("the item has no name", line=rows.line(nameless.argmax()))
    is_over = is_passed & np.array([fold(text) in _OVERVOTES for text in spellings])[codes]
    is_item = np.bincount(codes[~is_passed], minlength=len(spellings)) > 0
    names = [plain_cell(spellings[code]) for code in np.flatnonzero(is_item).tolist()]
    items = np.where(is_over, OVERVOTE, (np.cumsum(is_item) - 1)[codes])
    kept = np.flatnonzero(~np.isnan(values) & (is_over | ~is_passed))
    if reading.cells == "scores" and reading.repeats != "best":
        distinct = kept[~repeats(group_numbers([ballot, items])[kept], _ranks(values[kept]))]
        if (twice := repeats(ballot[distinct], items[distinct])).any():
            row = distinct[twice.argmax()]
            cause = f"{voters[who[row]]!r} gives {spellings[codes[row]]!r} two scores"
            raise InputError(cause, line=rows.line(row))
    marks = _marks(ballot[kept], items[kept], values[kept], reading)
    first = first_positions(ballot)
    counts, weights = _counted(rows, reading)
    for amounts in (counts, weights):
        if amounts is not None and (uneven := amounts != amounts[first][ballot]).any():
            line = rows.line(uneven.argmax())
            raise InputError("the rows of one voter have different counts or weights", line=line)
    if is_passed.any() or reading.overvotes or reading.skips:
        marks, rules = under_rules(marks, counts[first], reading)
        notes += rules
    if reading.races and (lone := np.bincount(ballot)[ballot] == 1).any():
        row = lone.argmax()
        notes.append(f"The race {voters[who[row]]!r} on line {rows.line(row)} has one entrant.")
    ballots = ballots_of(
        names, marks, counts[first], reading, races=bool(reading.races), notes=notes
    )
    weights = None if weights is None else weights[first]
    return _completed(ballots, first, rows, reading, weights, read_clusters(rows, reading, ballot))


def _ranks(values: np.ndarray) -> np.ndarray:
    return np.unique(values, return_inverse=True)[1]


def _ranked(
    values: np.ndarray, rows: Table, reading: Reading, columns: list[int]
) -> tuple[np.ndarray, list[str]]:
    """Values of which the lowest is the best, and notes on how the cells were read.

    NaN leaves an item off its ballot, and infinity stands for a race's non-finisher.
    """
    if reading.cells == "scores":
        values, notes = -values, ["Each cell is a score, the highest being the best."]
    else:
        values = values + (reading.cells == "places-from-0")
        notes = ["Each cell is a place, the lowest being the best."]
        # Older manifests read a long list's 0 as the best place.
        if (values == 0).any() and not (reading.trust_titles and reading.layout == "rows"):
            values = np.where(values == 0, np.nan, values)
            notes.append("0 is no place; --cells places-from-0 would make it the best.")
        if reading.layout == "places" and (values < 0).any():
            notes.append(f"{np.nanmin(values):g} is no place.")
            values = np.where(values < 0, np.nan, values)
    if not (reading.races and np.isnan(values).any()):
        return values, notes
    texts, codes = rows.coded(*columns)
    # In a grid, a blank is an entrant of other races. A row of its own says that one was there.
    is_absent = np.array(
        [fold(t) in NON_STARTERS or (reading.layout == "places" and is_blank(t)) for t in texts]
    )[codes]
    is_out = np.isnan(values) & ~is_absent
    for cells, noun, fate in (
        (is_out, "non-finisher", "Tied below the finishers"),
        (is_absent & (np.array(texts) != "")[codes], "non-starter", "Compared with nobody"),
    ):
        if cells.any():
            words = listed(texts[code] for code in np.unique(codes[cells]).tolist())
            notes.append(f"{fate}: {plural(int(cells.sum()), noun)} ({words}).")
    return np.where(is_out, np.inf, values), notes


def _marks(ballot: np.ndarray, item: np.ndarray, values: np.ndarray, reading: Reading) -> Listings:
    """Listings from cell values. Plain places are kept, so that skipped ranks still show."""
    if reading.cells != "scores" and ((values >= 1) & (values <= _LARGEST_PLACE)).all():
        places = values.astype(np.int32)
        if (places == values).all():
            return Listings(ballot, item, places)
    return places_by_value(ballot, item, np.minimum(values, np.finfo(float).max / 4))


def _counted(rows: Table, reading: Reading) -> tuple[np.ndarray, np.ndarray | None]:
    """Each row's voters and weight. Whole weights count voters, though not races."""
    counts, weights = read_amounts(rows, reading, np.ones(rows.height, dtype=bool))
    voters = np.ones(rows.height, dtype=np.int64) if counts is None else counts
    if (
        weights is not None
        and is_whole(weights * voters)
        and is_whole(weights)
        and not reading.races
    ):
        return voters * weights.astype(np.int64), None
    return voters, weights


def _one_a_row(
    names: Sequence[str],
    marks: Listings,
    distinct: np.ndarray,
    rows: Table,
    reading: Reading,
    notes: list[str],
) -> Ballots:
    """Ballots of one row each, from the distinct ballots' marks and which one each row is."""
    (voters, weights), clusters = _counted(rows, reading), read_clusters(rows, reading)
    sums = np.zeros(int(distinct.max()) + 1, dtype=np.int64)
    np.add.at(sums, distinct, voters)
    if reading.layout == "choices" or reading.overvotes or reading.skips:
        marks, rules = under_rules(marks, sums, reading)
        notes = notes + rules
    ballots = ballots_of(names, marks, sums, reading, races=bool(reading.races), notes=notes)
    if weights is None and not (clusters or reading.races or reading.with_role("date")):
        return ballots
    ballots = replace(ballots.take(distinct), voters=voters)
    return _completed(ballots, np.arange(rows.height), rows, reading, weights, clusters)


def _completed(
    ballots: Ballots,
    first: np.ndarray,
    rows: Table,
    reading: Reading,
    weights: np.ndarray | None,
    clusters: dict[str, Any],
) -> Ballots:
    """Adds weights, clusters and dates, and sorts by time. `first` is each ballot's first row."""
    moments, order = read_moments(rows, reading), read_order(rows, reading)
    dates, notes = None, ballots.notes
    if moments is not None and np.isnat(moments[first]).any():
        notes += ("Some have no date, so they all stay in file order.",)
    elif moments is not None and order is None:
        order = moments
        dates = moments[first].astype("datetime64[D]")
    unlisted = "unknown" if reading.races else None
    more: dict[str, Any] = {"dates": dates, "unlisted": unlisted, "notes": notes}
    ballots = replace(ballots, weights=weights, clusters=clusters, **more)
    return ballots if order is None else ballots.take(order[first].argsort(kind="stable"))
