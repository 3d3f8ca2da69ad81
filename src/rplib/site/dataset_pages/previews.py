"""The top left corner of a dataset's processed file."""

import csv
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from rplib.files import plain_cell

_ROWS, _COLUMNS = 10, 10

_MEANINGS = {
    "matrix": "Each entry is the evidence that its row belongs above its column.",
    "games": "Each row is a game.",
    "features": "Each row is an item.",
    "ballots": "Each row is a ballot: how many voters cast it, and the place it gives each item.",
    "queries": "Each row is a document, judged for one query.",
}


@dataclass(frozen=True)
class Preview:
    caption: str
    header: list[str]
    rows: list[list[str]]
    text_columns: set[int]


def preview(file: Path, kind: str) -> Preview:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        table = list(islice(csv.reader(lines), _ROWS + 2))
    header, *rows = ([plain_cell(cell) for cell in row[:_COLUMNS]] for row in table[: _ROWS + 1])
    is_cut = len(table) > _ROWS + 1 or len(table[0]) > _COLUMNS
    caption = f"{'The start of the' if is_cut else 'The'} processed file. {_MEANINGS[kind]}"
    if kind == "games":
        text = {k for k, name in enumerate(header) if not name.startswith("score")}
    else:
        text = set() if kind == "ballots" else {0}
    return Preview(caption, header, rows, text)
