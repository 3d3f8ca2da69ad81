"""Ballots with a row for each voter and item."""

import numpy as np

from rplib.data import Ballots
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.readers.parsers.ballot_parts import counted, empty_places
from rplib.readers.parsers.ballot_places import cell_numbers, places_of
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.pairs import merge_names, renamed


def has_row_an_item(layout: Layout) -> bool:
    has_value = layout.candidates("rank") or layout.candidates("stars")
    return bool(layout.candidates("voter") and layout.candidates("item") and has_value)


def parse_rows(layout: Layout) -> Ballots:
    voter, item = (layout.claim(layout.candidates(role)[0], role) for role in ("voter", "item"))
    is_scored = "stars" in layout.given or not layout.candidates("rank")
    value = layout.candidates("stars" if is_scored else "rank")[0]
    layout.claim(value, "score" if is_scored else "rank")
    (voters, ballot), (spellings, codes) = layout.coded(voter), layout.coded(item)
    for column, texts, found in ((voter, voters, ballot), (item, spellings, codes)):
        if "" in texts:
            raise layout.error(column, found == texts.index(""), "needs a name")
    items, codes = merge_names(renamed(list(map(plain_cell, spellings)), layout.options), codes)
    if "" in items:
        raise layout.error(item, codes == items.index(""), "needs a name")
    rows = empty_places(len(voters), len(items))
    rows[ballot, codes] = np.arange(len(codes))
    if (twice := rows[ballot, codes] != np.arange(len(codes))).any():
        raise layout.error(item, twice, f"is listed twice for {voters[ballot[twice.argmax()]]!r}")
    values = np.full(rows.shape, np.nan)
    values[ballot, codes] = cell_numbers(layout, [value])[:, 0]
    cells = layout.options.cells or ("scores" if is_scored else "places")
    places, note = places_of(values, cells)
    first = np.unique(ballot, return_index=True)[1]
    counts, weights = counted(layout)
    for amounts in (counts, weights):
        if amounts is not None and (uneven := amounts != amounts[first][ballot]).any():
            line = layout.rows.line(uneven.argmax())
            raise InputError("the rows of one voter have different counts or weights", line=line)
    weights = None if weights is None else weights[first]
    return Ballots(items, places, counts[first], weights=weights, notes=(note,))
