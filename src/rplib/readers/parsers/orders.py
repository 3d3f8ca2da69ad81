"""Ballots that are written out, as in "3: Ash > Birch = Cedar"."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rplib.data import Ballots
from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.limits import MAX_ROWS, check_limit
from rplib.readers.parsers.ballot_parts import empty_places, merged
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.table import fold

_ABOVE = re.compile(r"-?>+|[≻→]")
_HAS_ORDER = re.compile(r"""[^\s,;"'<=|]\s*(-?>+|[≻→])\s*[^\s=]""")
_COUNTED = re.compile(
    r"(\d{1,12})(?:\s*[:*×,;\t]|\s*x\s)\s*(.+)|(.+?)(?:\s*\*|\s[x×]|[,;\t])\s*(\d{1,12})", re.ASCII
)
_SPACED_COUNT = re.compile(r"(\d{1,12})\s+([^\s>=~].*)", re.ASCII)
_LABELLED = re.compile(r"([^>=:,;\t]*)(?:[:;\t]|,(?! ))\s*([^:,;\t]*)")
_NO_NAME = re.compile(r"[<;]|,.*,|,\S")
_NOTE = "Each ballot lists items from best to worst, with = for a tie."


def is_orders(text: str) -> bool:
    """Whether most lines hold an order, and none above them is the header of a table."""
    lines = [line for line in map(_bare, text[:20_000].split("\n")[:60]) if line]
    ordered = [bool(_HAS_ORDER.search(line)) for line in lines]
    if sum(ordered) < max(1, len(lines) / 4):
        return False
    first = ordered.index(True)
    return not any(
        all(mark in line for line in lines[max(first - 1, 0) :])
        and (first or sum(ordered) == 1 < len(lines))
        for mark in ",;\t|"
    )


def parse_orders(text: str) -> Ballots:
    check_limit(text.count("\n"), MAX_ROWS, "lines")
    written = text.split("\n")
    line_of = dict(zip(reversed(written), range(len(written), 0, -1), strict=True))
    ballots = [(_bare(t), copies, line_of[t]) for t, copies in Counter(written).items() if _bare(t)]
    first = next((at for at, ballot in enumerate(ballots) if _ABOVE.search(ballot[0])), 0)
    orders, counts = _without_prefixes([ballot[0] for ballot in ballots], first)
    # A line above the first order is a title, unless it names nothing but items.
    known = {name for order in orders[first:] for group in _groups(order) for name in group}
    kept = [
        at
        for at, order in enumerate(orders)
        if at >= first or all(set(g) <= known for g in _groups(order))
    ]
    items, places = _places([orders[at] for at in kept], [ballots[at][2] for at in kept])
    voters = np.array([counts[at] * ballots[at][1] for at in kept], dtype=np.int64)
    skipped = [
        f"Line {ballots[at][2]} was skipped as a title."
        for at in range(min(first, 5))
        if at not in kept
    ]
    return Ballots(items, places, voters, notes=(*skipped, _NOTE))


def order_column(layout: Layout) -> int | None:
    """The column whose cells are whole ballots: "A > B", or "A;B;C;" as some surveys write."""
    titled = layout.candidates("ballot")
    for column in titled + layout.free():
        cells = [cell for cell in layout.sample(column).tolist() if cell and len(cell) < 20_000]
        is_titled = column in titled
        if not is_titled and not re.search("[>≻→;]", "".join(cells)):
            continue
        share = sum(bool(_HAS_ORDER.search(cell)) for cell in cells) / max(len(cells), 1)
        if "ballot" in layout.given or share > (0 if is_titled else 0.5) or _separator(cells):
            return column
    return None


def parse_order_column(layout: Layout) -> Ballots:
    if layout.options.cells:
        layout.options.refuse("cells", "ballots that are written out")
    column = order_column(layout)
    assert column is not None
    texts, codes = layout.coded(layout.claim(column, "ballot"))
    if not any(map(_ABOVE.search, texts)):
        mark = ";" if any(";" in text for text in texts) else ","
        texts = [text.strip(mark).replace(mark, ">") for text in texts]
    lines = layout.rows.lines[np.unique(codes, return_index=True)[1]]
    return merged(*_places(texts, lines.tolist()), codes, layout, _NOTE)


def tied_names(groups: list[list[str]], marks: str) -> list[list[str]]:
    """Cleaned names. One that only joins other names with one of `marks` is those, tied."""
    cleaned = {name: clean_name(plain_cell(name)) for group in groups for name in group}
    known, split = set(cleaned.values()), re.compile(rf"\s*[{marks}]\s*").split
    parts = {n: split(c) if set(split(c)) <= known else [c] for n, c in cleaned.items()}
    return [[part for name in group for part in parts[name] if part] for group in groups]


def _bare(line: str) -> str:
    line = line.strip(" \t,;")
    is_quoted = len(line) > 1 and line[0] == line[-1] == '"' and '"' not in line[1:-1]
    return "" if line.startswith("#") else line[1:-1] if is_quoted else line


def _without_prefixes(lines: list[str], first: int) -> tuple[list[str], list[int]]:
    """The orders, and their counts. A voter's name in front is dropped if every line has one."""
    body = lines[first:]
    if all(map(_SPACED_COUNT.fullmatch, body)) and not any(map(_COUNTED.fullmatch, body)):
        lines = [re.sub(r"^(\d+)\s+", r"\1:", line) for line in lines]
    labels = [found[1] for found in map(_LABELLED.fullmatch, body) if found]
    if len(labels) == len(set(labels)) == len(body) and not any(
        label.strip().isdecimal() for label in labels
    ):
        later = {fold(name) for line in body for name in re.split("[>=,;:]", line)[1:]}
        if not later & set(map(fold, labels)):
            lines = [found[2] if (found := _LABELLED.fullmatch(line)) else line for line in lines]
    counted = [_COUNTED.fullmatch(line) for line in lines]
    orders = [
        (found[2] or found[3]) if found else line
        for found, line in zip(counted, lines, strict=True)
    ]
    return orders, [int(found[1] or found[4]) if found else 1 for found in counted]


def _groups(order: str) -> list[list[str]]:
    return [
        [name.strip(' \t{}"') for name in re.split("[=~]", place)] for place in _ABOVE.split(order)
    ]


def _separator(cells: list[str]) -> bool:
    """Whether each cell lists the same names between semicolons, not always in one order."""
    names = {frozenset(cell.strip(";").split(";")) for cell in cells}
    return len(names) == 1 and len(set(cells)) > 1 and len(next(iter(names))) > 1


def _places(orders: Sequence[str], lines: Sequence[int]) -> tuple[tuple[str, ...], np.ndarray]:
    ballots = [_groups(order) if order else [] for order in orders]
    written = list(dict.fromkeys(name for ballot in ballots for group in ballot for name in group))
    names = dict(zip(written, tied_names([[name] for name in written], ","), strict=True))
    items = {
        name: at for at, name in enumerate(dict.fromkeys(n for g in names.values() for n in g))
    }
    places = empty_places(len(ballots), len(items))
    for row, ballot, line in zip(places, ballots, lines, strict=True):
        for place, group in enumerate(ballot, 1):
            for spelling in group:
                if not names[spelling] or any(map(_NO_NAME.search, names[spelling])):
                    raise InputError('expected names, best first, as in "A > B = C"', line=line)
                for name in names[spelling]:
                    if row[items[name]]:
                        raise InputError(f"{name!r} is on the ballot twice", line=line)
                    row[items[name]] = place
    return tuple(items), places
