"""Matrix Market files and DIMACS graphs, whose items are numbered from 1."""

import re

import numpy as np

from rplib.data import Matrix
from rplib.data.names import numbered
from rplib.errors import InputError
from rplib.limits import MAX_CELLS, check_limit, check_matrix_size
from rplib.questions import Answer, Question
from rplib.readers.options import Options
from rplib.readers.tables.delimited import parse_delimited
from rplib.readers.tables.numbers import cell_error, parse_numbers, plain_number
from rplib.readers.tables.table import Table

_GAP = r'[ \t,;"]'
_BANNER = re.compile(rf"(?im)^{_GAP}*%%?MatrixMarket(.*)$")
_PROBLEM = re.compile(
    rf"(?im)^{_GAP}*p{_GAP}+([a-z][\w.-]*){_GAP}+(\d{{1,18}}){_GAP}+(\d{{1,18}}){_GAP}*$", re.ASCII
)
_MIRRORED = {"general": 0, "symmetric": 1, "skew-symmetric": -1}


def is_matrix_market(text: str) -> bool:
    """A damaged banner counts too, or the line of sizes would pass for an edge."""
    return bool(_BANNER.search(text, 0, 2_000) or re.match(r"(?i).{0,20}MatrixMarket", text))


def is_dimacs(text: str) -> bool:
    problem = _PROBLEM.search(text, 0, 20_000)
    return bool(
        problem and re.match(rf"(?i)\s*(\Z|[acen]{_GAP}|c\n|[,;])", text[problem.end() :][:99])
    )


def parse_matrix_market(text: str) -> Matrix:
    """The entry in row i and column j is the evidence for i above j."""
    if not (banner := _BANNER.search(text)):
        raise InputError("a Matrix Market file starts with %%MatrixMarket", line=1)
    first = text.count("\n", 0, banner.end()) + 1
    _, shape, field, symmetry = [*re.findall(r"[\w-]+", banner[1].lower()), "", "", "", ""][:4]
    if shape not in ("coordinate", "array") or field == "complex" or symmetry not in _MIRRORED:
        raise InputError("expected a real matrix, as coordinate or array", line=first)
    body = re.sub(r'(?m)^[ \t"]*%.*', "", text[banner.end() :])
    sizes = re.match(
        rf"[\s,;\"]*+(\d{{1,18}}){_GAP}+(\d{{1,18}})(?:{_GAP}+(\d{{1,18}}))?{_GAP}*(?=\n|$)",
        body,
        re.ASCII,
    )
    if not sizes or (shape == "coordinate") != bool(sizes[3]):
        raise InputError(
            "expected a line with the numbers of rows, columns and entries", line=first
        )
    size, line = int(sizes[1]), first + body.count("\n", 0, sizes.end())
    if size != int(sizes[2]):
        raise InputError(
            f"the matrix is not square: {sizes[1]} rows and {sizes[2]} columns", line=line
        )
    rest = "\n" * (line - 1) + body[sizes.end() :]
    if shape == "array":
        values = _by_columns(rest, size, _MIRRORED[symmetry], line)
    else:
        values = _arcs(rest, size, int(sizes[3]), line, field != "pattern")
    values += _MIRRORED[symmetry] * (values - np.diag(values.diagonal())).T
    return Matrix(numbered(size), values)


def parse_dimacs(text: str, is_chosen: bool = False) -> Matrix:
    """An arc "a u v w" adds w, or else 1, to the evidence for u above v."""
    if not (problem := _PROBLEM.search(text)):
        raise InputError('a DIMACS graph needs a line such as "p sp 3 4"', line=1)
    line = text.count("\n", 0, problem.end()) + 1
    if problem[1].lower() in ("min", "cnf"):
        raise InputError(
            f"a DIMACS problem of the kind {problem[1]} is no weighted graph", line=line
        )
    body = re.sub(rf"(?im)^{_GAP}*[cn]({_GAP}.*)?$", "", text[problem.end() :])
    if not is_chosen and re.search(rf"(?im)^{_GAP}*e{_GAP}", body):
        answer = Answer(
            "the first node of each edge belongs above the second", {"format": "dimacs"}
        )
        raise Question("edges marked e have no direction in DIMACS", [answer], line=line)
    body = "\n" * (line - 1) + re.sub(r'(?im)^[ \t]*"?[ae]"?[ \t,;]+', "", body)
    values = _arcs(body, int(problem[2]), int(problem[3]), line, None)
    note = "An arc's first number is its weight, and puts its first node above its second."
    return Matrix(numbered(len(values)), values, notes=(note,))


def _arcs(text: str, size: int, stated: int, line: int, is_weighted: bool | None) -> np.ndarray:
    """Lines of two nodes and perhaps a weight. Repeated ones add up."""
    _check_size(size, line)
    values = np.zeros((size, size))
    table: Table | None = parse_delimited(text) if text.strip() else None
    if (found := table.height if table else 0) != stated:
        cause = f"{stated:,} entries are stated, but the file holds {found:,}; is it cut off?"
        raise InputError(cause, line=line)
    if table is None:
        return values
    if table.width not in {True: (3,), False: (2,), None: (2, 3, 4)}[is_weighted]:
        raise InputError(
            "expected two nodes on each line, and a weight if there are any", line=table.line()
        )
    titles = numbered(table.width)
    numbers = parse_numbers(table, titles, Options())
    if (blank := np.isnan(numbers)).any():
        raise cell_error(table, titles, blank, "is not a number")
    ends = numbers[:, :2]
    if (outside := (ends < 1) | (ends > size) | (ends % 1 != 0)).any():
        raise cell_error(table, titles[:2], outside, f"is not a node from 1 to {size}")
    np.add.at(values, tuple(ends.astype(np.intp).T - 1), numbers[:, 2] if table.width > 2 else 1)
    return values


def _by_columns(text: str, size: int, mirrored: int, line: int) -> np.ndarray:
    _check_size(size, line)
    check_limit(text.count("\n"), MAX_CELLS // 4, "lines")
    given = np.triu(np.ones((size, size), dtype=bool), {0: -size, 1: 0, -1: 1}[mirrored])
    lines = enumerate((each.strip(' \t,;"') for each in text.split("\n")), 1)
    entries = np.fromiter((plain_number(cell, at) for at, cell in lines if cell), float)
    if len(entries) != given.sum():
        raise InputError(f"expected {given.sum():,} entries, not {len(entries):,}", line=line)
    values = np.zeros((size, size))
    values.T[given] = entries
    return values


def _check_size(size: int, line: int) -> None:
    check_matrix_size(size, line)
    if not size:
        raise InputError("the matrix has no items", line=line)
