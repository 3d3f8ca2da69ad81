"""Whether the first row and the first column of a square table are labels or numbers."""

from dataclasses import dataclass

import numpy as np

from rplib.questions import Answer, Question
from rplib.readers.tables.numbers import is_blank, is_number, to_number
from rplib.readers.tables.table import Table, labels

_LABELLED = Answer("they are names", {"format": "labelled-matrix"})
_BARE = Answer("they are entries", {"format": "bare-matrix"})


@dataclass(frozen=True)
class Labels:
    """Where a matrix has labels."""

    top: bool
    left: bool


def find_labels(table: Table, labelled: bool = False) -> Labels:
    """`labelled` says that there are labels, even if they look like numbers."""
    height, width = table.cells.shape
    top, left = table.cells[0, 1:].tolist(), table.cells[1:, 0].tolist()
    corner = table.cells[0, 0]
    text_top, text_left = _is_text(top), _is_text(left)
    if labelled and not text_top and not text_left:
        return Labels(top=height >= width, left=height <= width)
    if height == width + 1 and not text_left and any(map(_is_word, [corner, *top])):
        return Labels(top=True, left=False)
    if height == width and not labelled and _is_entry(corner) and not shares_labels(table):
        text_top = text_left = False  # A matrix of numbers with a slip in it.
    if text_top or text_left:
        return Labels(
            top=text_top or (height == width and (labelled or not corner)),
            left=text_left or (height == width and (labelled or not corner)),
        )
    if not top:
        return Labels(top=False, left=False)
    if not is_number(corner):
        both = height == width and set(top) == set(left)
        return Labels(top=both, left=both or height == 1)
    if is_blank(corner):
        both = _labels_follow_blank_corner(table, top, left)
        return Labels(top=both, left=both)
    _refuse_numeric_header(table, top, left)
    return Labels(top=False, left=False)


def shares_labels(table: Table) -> bool:
    """Whether a name in the first row is also in the first column, as in a labelled matrix."""
    top = {name.casefold() for name in table.header[1:] if name}
    return any(name.casefold() in top for name in labels(table.cells[1:, 0]))


def has_empty_diagonal(cells: np.ndarray) -> bool:
    return all(is_blank(cell) or to_number(cell) == 0 for cell in cells.diagonal().tolist())


def _is_entry(cell: str) -> bool:
    return is_number(cell) and not is_blank(cell)


def _is_word(cell: str) -> bool:
    # "NA" and "None" stand for blanks among numbers, but off the diagonal they can only be names.
    return not is_number(cell) or (is_blank(cell) and cell[:1].isalpha())


def _is_text(cells: list[str]) -> bool:
    return sum(map(_is_word, cells)) > len(cells) / 2


def _labels_follow_blank_corner(table: Table, top: list[str], left: list[str]) -> bool:
    """A blank corner is the mark of labels, unless it is just the start of a blank diagonal."""
    is_empty = not table.cells[0, 0]
    if not all(is_blank(cell) for cell in table.cells.diagonal().tolist()):
        return is_empty or set(top) == set(left)
    return is_empty and top == left and len(set(top)) == len(top) > 1


def _refuse_numeric_header(table: Table, top: list[str], left: list[str]) -> None:
    height, width = table.cells.shape
    line = int(table.lines[0])
    if height == width + 1 and len({table.cells[0, 0], *top}) == width:
        problem = f"the matrix is not square: {height} rows of {width} numbers, unless the first"
        raise Question(f"{problem} are names", [_LABELLED], line=line)
    counts_up = any(top == [str(start + i) for i in range(len(top))] for start in (0, 1))
    if top == left and counts_up and len(top) > 2:
        problem = "the first row and column could be names or entries"
        raise Question(problem, [_LABELLED, _BARE], line=line)
