"""A ranking of known items: names in order, a league table, or JSON such as a card."""

import csv
import json
import re
import unicodedata
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from rplib.data.names import clean_name, distinct_names, positions
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.readers.opening import blaming, read_text

_NAME_TITLES = ("item", "name", "team", "ranking")
_RANK_TITLES = ("rank", "rk", "pos", "position", "place", "#")

Lines = list[tuple[int, list[str]]]


def read_ranking(file: Path, known: Sequence[str]) -> list[str]:
    """Distinct names from `known`, best first."""
    with blaming(file):
        names, lines = _names(read_text(file), set(known))
        return known_names(names, known, lines)


def known_names(
    names: Sequence[object], known: Sequence[str], lines: Sequence[int] | None = None
) -> list[str]:
    ranking = distinct_names(names, lines)
    if "0" in ranking and "0" not in known and "1" in known:
        raise InputError("there is no item '0': items are numbered from 1")
    positions(ranking, known, lines)
    return list(ranking)


def _names(text: str, known: set[str]) -> tuple[list[str], list[int] | None]:
    found = [(k, line.strip()) for k, line in enumerate(text.split("\n"), 1) if line.strip()]
    if found[0][1][0] in "[{" and found[0][1] not in known:
        return _json_names(text), None
    rows = [(k, cells) for k, line in found if any(cells := _split(line, known))]
    named = _from_table(rows, known) or [(k, name) for k, row in rows for name in row if name]
    if named and named[0][1].casefold() in _NAME_TITLES and named[0][1] not in known:
        del named[0]
    return [name for _, name in named], [k for k, _ in named]


def _from_table(rows: Lines, known: set[str]) -> list[tuple[int, str]] | None:
    """The column that holds the names, in the order of a column of ranks if there is one."""
    width = len(rows[-1][1]) if rows else 0
    rows = [(k, row) for k, row in rows if len(row) >= width]
    if width < 2 or len(rows) < 2 or all(cell in known for _, row in rows for cell in row if cell):
        return None
    titles = [cell.casefold().rstrip(".") for cell in rows[0][1]]
    ranks = next((k for k in range(width) if titles[k] in _RANK_TITLES), None)

    def fit(column: int) -> tuple[int, bool]:
        return len({row[column] for _, row in rows} & known), titles[column] in _NAME_TITLES

    names = max((column for column in range(width) if column != ranks), key=fit)
    rows = rows if rows[0][1][names] in known else rows[1:]
    if ranks is not None:
        rows.sort(key=lambda row: _rank(row[1][ranks], row[0]))
        for (_, above), (line, below) in pairwise(rows):
            if above[ranks] == below[ranks]:
                raise InputError(f"two items share rank {below[ranks]}; break the tie", line=line)
    return [(k, row[names]) for k, row in rows]


def _rank(cell: str, line: int) -> float:
    if not (found := re.fullmatch(r"[=T#]?(\d{1,9}(?:\.\d+)?)(?:\.|st|nd|rd|th)?", cell)):
        raise InputError(f"{cell!r} is not a rank", line=line)
    return float(found[1])


def _split(line: str, known: set[str]) -> list[str]:
    if (name := unicodedata.normalize("NFC", line)) in known:
        return [name]
    if re.fullmatch(r"[\d\s]+", line):
        return line.split()
    if (numbered := re.fullmatch(r"\d+[.)]? +(.+)", name)) and numbered[1] in known:
        return [numbered[1]]
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"not a list of names: {error}") from None
    return [clean_name(plain_cell(cell)) for cell in cells]


def _json_names(text: str) -> list[str]:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"neither names nor JSON: {error}") from None
    names = content.get("ranking") if isinstance(content, dict) else content
    if not isinstance(names, list):
        raise InputError("the JSON must be a list of names, or a card with a `ranking`")
    return list(map(str, names))
