"""Edge lists: each row is evidence that its first item belongs above its second."""

import ast
import re

import numpy as np

from rplib.data import Matrix
from rplib.errors import InputError
from rplib.limits import MAX_ROWS, check_limit, check_matrix_size
from rplib.readers.options import Options
from rplib.readers.parsers.amounts import ask_about_others, is_whole, read_amounts
from rplib.readers.parsers.results import drawn_rows
from rplib.readers.tables.layout import Header, Layout, headerless, layout_of
from rplib.readers.tables.numbers import to_number
from rplib.readers.tables.pairs import drop_stray_rows, merge_names, parse_pairs
from rplib.readers.tables.records import columns_table
from rplib.readers.tables.roles import spellings
from rplib.readers.tables.table import Table, fold
from rplib.readers.tables.tidying import without_title
from rplib.wording import listed, plural

_WITH_DATA = re.compile(r"""[ \t]*+([^{\n]++)(\{(?:'[^\n]*)?\})"?[ \t,;]*""")


def parse_edges(table: Table, header: Header | None, options: Options) -> Matrix:
    layout = _layout(table, header, options)
    layout.reads_points = False
    drop_stray_rows(layout)
    items, sides = parse_pairs(layout)
    if header is None and None not in (numbers := list(map(node_number, items))):
        # A program that writes floats makes 1.0 of the node 1.
        names = [
            str(n) if "." in item or "E" in item.upper() else item
            for item, n in zip(items, numbers, strict=True)
        ]
        items, sides = merge_names(names, sides)
    check_matrix_size(len(items))
    drawn = drawn_rows(layout)
    is_loop = (sides[:, 0] == sides[:, 1]) & (layout.sides.form == "winner")
    counts, weights = read_amounts(layout, ~is_loop, signed=True)
    ask_about_others(layout)
    amounts = 1.0 * ~(drawn | is_loop)
    for factor in (counts, weights):
        amounts = amounts if factor is None else amounts * factor
    values = np.zeros((len(items), len(items)))
    np.add.at(values, (sides[:, 0], sides[:, 1]), amounts)
    above, below = layout.named(*layout.sides.columns)
    notes = [*layout.rows.notes, *layout.notes()]
    notes.append(f"Each row is evidence that the item in {above} belongs above the one in {below}.")
    if drawn.any():
        notes.append(f"{plural(int(drawn.sum()), 'drawn row')} counted for neither side.")
    if is_loop.any():
        notes.append(f"Skipped {plural(int(is_loop.sum()), 'row')} with one item on both sides.")
    is_sample = weights is None or _are_counts(layout, weights)
    if weights is not None and is_sample and options.counts is None:
        notes.append("Whole weights are taken to count games or votes; --no-counts says otherwise.")
    return Matrix(items, values, counts=is_sample, notes=tuple(notes))


def _are_counts(layout: Layout, weights: np.ndarray) -> bool:
    """Whole numbers under a title such as "value" or "flow" measure something."""
    titles = {fold(layout.titles[c]) for c, role in layout.claimed.items() if role == "weight"}
    return is_whole(weights) and titles <= {*spellings("weight"), *spellings("count")}


def _layout(table: Table, header: Header | None, options: Options) -> Layout:
    layout = layout_of(table, header, options)
    if layout and layout.is_decided:
        return layout
    table = without_comments(table)
    if layout or table.width not in (2, 3) or options.columns:
        raise InputError(
            "an edge list needs the columns source, target and, if it has weights, weight, "
            f"but the header has {listed(table.header)}; --columns can name them",
            line=table.line(),
        )
    return headerless(table, "edge", ("source", "target", "weight")[: table.width], options)


def node_number(cell: str) -> int | None:
    number = to_number(cell) if re.fullmatch(r"\d[\d.eE+]*", cell) else None
    return int(number) if number is not None and number < 2**53 and number % 1 == 0 else None


def without_comments(table: Table) -> Table:
    """The rows below a title, or below lines that start with # or %."""
    is_comment = [cell.startswith(("#", "%")) for cell in table.top[:, 0].tolist()]
    first = is_comment.index(False) if False in is_comment else 0
    return without_title(table.from_row(first).without_blanks() if first else table)


def has_edge_data(text: str) -> bool:
    """Whether lines are as NetworkX writes them by default: `a b {'weight': 3}`."""
    lines = [line for line in text[:5_000].split("\n")[:30] if line.strip(" \t,;")]
    return sum(bool(_WITH_DATA.fullmatch(line)) for line in lines) >= len(lines) / 2 > 0


def edge_data_table(text: str) -> Table:
    """Such lines as a table, with a column for each key."""
    check_limit(text.count("\n"), MAX_ROWS, "rows")
    ends, data, lines, parsed = list[list[str]](), [], [1], dict[str, dict]()
    for line, content in enumerate(text.split("\n"), 1):
        if not (found := _WITH_DATA.fullmatch(content)):
            if ends and content.strip(" \t,;") and not content.startswith("#"):
                raise InputError("expected a line such as a b {'weight': 3}", line=line)
            continue
        written = found[1].rstrip('"')
        names = (
            written.split(written[-1])[:-1] if written[-1:] in tuple("\t,;|") else written.split()
        )
        if len(names) != 2:
            raise InputError("expected two names; write names with spaces between tabs", line=line)
        if found[2] not in parsed:
            parsed[found[2]] = _edge_data(found[2], line)
        ends.append([name.strip('"') for name in names])
        data.append(parsed[found[2]])
        lines.append(line)
    return graph_table(ends, data, np.array(lines))


def graph_table(ends: list, data: list[dict], lines: np.ndarray | None = None) -> Table:
    """Edges with their attributes. As in NetworkX, an edge without a weight weighs 1."""
    columns: dict[str, list] = {
        "source": [str(end[0]) for end in ends],
        "target": [str(end[1]) for end in ends],
    }
    for key in dict.fromkeys(key for each in data for key in each if key not in columns):
        check_limit(len(columns), 100, "attributes of edges")
        columns[key] = [each.get(key, 1 if key == "weight" else None) for each in data]
    return columns_table(columns, lines)


def _edge_data(written: str, line: int) -> dict:
    try:
        data = ast.literal_eval(re.sub(r"np\.\w+\(([^()]*)\)", r"\1", written[:10_000]))
    except (ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        data = None
    if not isinstance(data, dict):
        raise InputError(f"{written[:60]!r} is not an edge's data", line=line)
    return data
