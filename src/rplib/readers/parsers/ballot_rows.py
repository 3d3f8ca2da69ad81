"""Ballots with a row for each voter and item."""

import numpy as np

from rplib.data import Ballots
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.readers.parsers.ballot_parts import counted, empty_places, is_mark
from rplib.readers.parsers.ballot_places import VOTER_TITLES, cell_numbers, places_of
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import is_blank, is_text
from rplib.readers.tables.pairs import merge_names, renamed
from rplib.readers.tables.table import fold


def has_row_an_item(layout: Layout) -> bool:
    has_value = layout.candidates("rank") or layout.candidates("stars")
    voter, item = _column(layout, "voter"), _column(layout, "item")
    if not (has_value and voter and item):
        return False
    # A table of people, with their race and their score, names each of them once.
    names = layout.sample(item[0]).tolist()
    is_plain = bool(layout.given) or fold(layout.titles[voter[0]]) in VOTER_TITLES
    return is_plain or len(set(names)) < len(names) or len(set(layout.sample(voter[0]))) == 1


def _column(layout: Layout, role: str) -> list[int]:
    """By its title, or else the only column of text that is left, if its cells repeat."""
    titled = [*layout.candidates("voter"), *layout.candidates("item")]
    rest = [c for c in layout.free() if c not in titled and is_text(layout.sample(c))]
    repeats = all(
        len(set(layout.sample(c).tolist())) < len(layout.sample(c)) for c in rest + titled
    )
    return layout.candidates(role) or (rest if len(rest) == 1 and titled and repeats else [])


def parse_rows(layout: Layout) -> Ballots:
    """An item that a voter ranks twice keeps its best rank."""
    voter, item = (_column(layout, role)[0] for role in ("voter", "item"))
    layout.claimed |= {voter: "voter", item: "item"}
    is_scored = "stars" in layout.given or not layout.candidates("rank")
    value = layout.candidates("stars" if is_scored else "rank")[0]
    layout.claim(value, "score" if is_scored else "rank")
    (voters, ballot), (spellings, codes) = layout.coded(voter), layout.coded(item)
    if "" in voters:
        raise layout.error(voter, ballot == voters.index(""), "needs a name")
    cells = layout.options.cells or ("scores" if is_scored else "places")
    numbers = cell_numbers(layout, [value])[:, 0]
    # Only a rank can be skipped, and "None" or "NA" may be a name.
    marks = [not text or (is_mark(text) and not is_blank(text)) for text in spellings]
    is_passed = np.array(marks)[codes] & (cells == "places" or np.isnan(numbers))
    named = np.flatnonzero(~is_passed)
    used, codes = np.unique(codes[named], return_inverse=True)
    names = renamed([plain_cell(spellings[code]) for code in used.tolist()], layout.options)
    items, codes = merge_names(names, codes)
    if "" in items:
        line = layout.rows.line(named[(codes == items.index("")).argmax()])
        raise InputError("the item has no name", line=line)
    values = np.full(empty_places(len(voters), len(items)).shape, np.nan)
    np.fmin.at(values, (ballot[named], codes), numbers[named])
    if cells == "scores" and (twice := values[ballot[named], codes] < numbers[named]).any():
        row = named[twice.argmax()]
        cause = f"{voters[ballot[row]]!r} gives {items[codes[twice.argmax()]]!r} two scores"
        raise InputError(cause, line=layout.rows.line(row))
    places, note = places_of(values, cells)
    notes = [note]
    if is_passed.any():
        notes.append(f"Passed over as skipped or spoiled: {is_passed.sum():,} of the ranks.")
    first = np.unique(ballot, return_index=True)[1]
    counts, weights = counted(layout)
    for amounts in (counts, weights):
        if amounts is not None and (uneven := amounts != amounts[first][ballot]).any():
            line = layout.rows.line(uneven.argmax())
            raise InputError("the rows of one voter have different counts or weights", line=line)
    weights = None if weights is None else weights[first]
    return Ballots(items, places, counts[first], weights=weights, notes=tuple(notes))
