"""Two columns of names, as games and edge lists have."""

from collections.abc import Mapping, Sequence

import numpy as np

from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.limits import MAX_ITEMS, check_limit
from rplib.readers.tables.table import Table, encode


def parse_pairs(
    rows: Table, columns: Sequence[int], aliases: Mapping[str, str]
) -> tuple[tuple[str, ...], np.ndarray]:
    """The names in order of appearance, and each row's two as positions among them."""
    spellings, codes = encode(rows.cells[:, list(columns)])
    check_limit(len(spellings), MAX_ITEMS, "items")
    names = renamed([plain_cell(spelling) for spelling in spellings], aliases)
    if "" in names:
        row = (codes == names.index("")).any(axis=1).argmax()
        raise InputError("one of the row's two names is blank", line=int(rows.lines[row]))
    return merge_names(names, codes)


def renamed(names: Sequence[str], aliases: Mapping[str, str]) -> list[str]:
    """Cleaned names, each replaced by its alias where it has one."""
    alias = {clean_name(str(old)): clean_name(str(new)) for old, new in aliases.items()}
    return [alias.get(name, name) for name in map(clean_name, names)]


def merge_names(names: Sequence[str], codes: np.ndarray) -> tuple[tuple[str, ...], np.ndarray]:
    """The distinct names, and `codes` pointing into them."""
    position: dict[str, int] = {}
    merged = np.array([position.setdefault(name, len(position)) for name in names])
    return tuple(position), merged[codes]


def refuse_self_play(items: Sequence[str], sides: np.ndarray, lines: np.ndarray) -> None:
    if (same := sides[:, 0] == sides[:, 1]).any():
        row = same.argmax()
        raise InputError(f"{items[sides[row, 0]]!r} plays itself", line=int(lines[row]))
