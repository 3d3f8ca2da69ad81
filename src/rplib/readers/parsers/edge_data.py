"""Edges with attributes, as NetworkX holds and writes them."""

import ast
import re

import numpy as np

from rplib.errors import InputError
from rplib.limits import MAX_ROWS, check_limit
from rplib.readers.tables.records import columns_table
from rplib.readers.tables.table import Table

_WITH_DATA = re.compile(r"""[ \t]*+([^{\n]++)(\{(?:'[^\n]*)?\})"?[ \t,;]*""")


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
