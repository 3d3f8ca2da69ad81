"""A dataset's input on the site: whether its licence lets it be served, its files and preview."""

import csv
import json
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, islice
from pathlib import Path

from rplib import methods
from rplib.data import Data, Games, Matrix
from rplib.files import csv_text, plain_cell
from rplib.library import Collection, DatasetSpec, Library, RawFile
from rplib.library.processed import read_processed
from rplib.limits import MAX_MATRIX_ITEMS
from rplib.readers.tables.numbers import is_number
from rplib.readers.writers import to_lolib
from rplib.recipes import to_matrix
from rplib.site.dataset_pages.card_body import matrix_document
from rplib.site.rendering.output import Output
from rplib.site.rendering.urls import address_of, page_of

_ROWS, _COLUMNS = 10, 10


def is_served(file: RawFile, collection: Collection, library: Library) -> bool:
    """A raw file that names judges, voters or prompts gives way to its anonymous processed form."""
    if not _is_cleared(file, collection):
        return False
    users = () if file.linked else (spec for spec in collection.datasets if file in spec.files)
    return not any(_names_clusters(spec, library) for spec in users)


def withheld_from_sharers(collection: Collection, library: Library) -> set[str]:
    """The names of the files that several datasets read, where any of them keeps it off the site.

    Their datasets are processed now, since a page is drawn without waiting for the others.
    """
    users: dict[str, list[DatasetSpec]] = defaultdict(list)
    for spec in collection.datasets if collection.redistribute else ():
        for file in spec.files:
            users[file.name] += [] if file.linked else [spec]
    shared = {name: specs for name, specs in users.items() if len(specs) > 1}
    for spec in chain.from_iterable(shared.values()):
        with suppress(Exception):  # Its own page reports why.
            library.process(spec)
    return {name for name in shared if any(_names_clusters(s, library) for s in shared[name])}


def _names_clusters(spec: DatasetSpec, library: Library) -> bool:
    with suppress(FileNotFoundError, ValueError):
        anonymous = json.loads(library.processed_paths(spec)[1].read_bytes()).get("cluster")
        return bool(anonymous) and anonymous != spec.read.get("cluster")
    return False


def _is_cleared(file: RawFile, collection: Collection) -> bool:
    if file.private:
        return False
    return collection.redistribute and file.path.is_file() and file.sha256_on_disk() == file.sha256


def why_no_input(spec: DatasetSpec, collection: Collection) -> str:
    """The reason that the site shows nothing of a dataset's input, or "" if it does."""
    if spec.private:
        return "its licence is closed, so it is not published"
    if not collection.redistribute:
        return "this collection is not cleared for redistribution"
    if not all(_is_cleared(file, collection) for file in spec.files):
        return "this copy of the site was built without the data"
    return ""


@dataclass
class Input:
    """A dataset that may be served. Each download is written when it is first asked for."""

    spec: DatasetSpec
    library: Library
    output: Output

    def __post_init__(self) -> None:
        self.table, self.header = self.library.process(self.spec)
        self.data: Data = read_processed(self.table, self.header)

    @cached_property
    def matrix(self) -> Matrix:
        return to_matrix(self.data)

    @cached_property
    def matrix_address(self) -> str:
        document = matrix_document(self.matrix)
        return self.output.write_json(f"{page_of(self.spec.id)}matrix.json", document)

    @cached_property
    def processed(self) -> dict[str, str]:
        """The address of each processed form, by its label."""
        files = {"CSV": self._copy(self.table), "JSON header": self._copy(self.header)}
        if isinstance(self.data, Matrix) and len(self.data.items) <= MAX_MATRIX_ITEMS:
            address = f"{page_of(self.spec.id)}{self.spec.name}.lolib"
            files["LOLIB"] = self.output.write(address, to_lolib(self.data))
        return files

    def system_address(self, method_name: str) -> str | None:
        """Writes the linear system M r = b of Massey or Colley as CSV, and gives its address."""
        method, games = methods.available().get(method_name), self.data
        if not (method and method.system and isinstance(games, Games)):
            return None
        if len(games.items) > MAX_MATRIX_ITEMS:
            return None
        left, right = method.system(games)
        rows = zip(games.items, left.toarray().tolist(), right.tolist(), strict=True)
        table = [
            [name, *(int(x) if x == int(x) else x for x in (*row, b))] for name, row, b in rows
        ]
        address = f"{page_of(self.spec.id, method_name)}system.csv"
        return self.output.write(address, csv_text([["item", *games.items, "b"], *table]))

    def _copy(self, file: Path) -> str:
        return self.output.write(address_of(file, self.library), file.read_bytes())


@dataclass(frozen=True)
class Preview:
    caption: str
    header: list[str]
    rows: list[list[str]]
    text_columns: set[int]


def preview(file: Path, data: Data) -> Preview:
    with file.open(encoding="utf-8-sig", newline="") as lines:
        table = list(islice(csv.reader(lines), _ROWS + 2))
    header, *rows = ([plain_cell(cell) for cell in row[:_COLUMNS]] for row in table[: _ROWS + 1])
    is_cut = len(table) > _ROWS + 1 or len(table[0]) > _COLUMNS
    caption = f"{'The start of the' if is_cut else 'The'} processed file. {data.row_meaning()}"
    text = {k for row in rows for k, cell in enumerate(row) if cell and not is_number(cell)}
    return Preview(caption, header, rows, text)
