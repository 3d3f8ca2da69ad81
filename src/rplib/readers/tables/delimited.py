"""CSV, TSV and space-separated text as a table."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from rplib.errors import InputError
from rplib.limits import MAX_COLUMNS, MAX_ROWS, check_limit, check_matrix_size
from rplib.readers.tables.numbers import is_blank, is_number
from rplib.readers.tables.table import TOP_ROWS, Table, check_size

DELIMITERS = "\t;,|"
_SAMPLE_LENGTH = 200_000
_QUOTED = re.compile(r'"[^"]*"')
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


def parse_delimited(text: str) -> Table:
    height = text.count("\n")
    check_limit(height - 1, MAX_ROWS, "rows")
    declared = _DECLARATION.match(text)
    if declared and declared[1] in DELIMITERS:
        text, delimiter = text[declared.end() - 1 :], declared[1]
    else:
        delimiter = _likeliest_delimiter(text[:_SAMPLE_LENGTH])
    _refuse_large_matrix(text[:_SAMPLE_LENGTH].partition("\n")[0], height, delimiter)
    return Table.of_rows(_rows(text, delimiter), delimiter)


def _refuse_large_matrix(first_line: str, height: int, delimiter: str) -> None:
    """Spares the time of reading millions of cells only to refuse them."""
    cells = (
        first_line.split() if delimiter == " " else first_line.rstrip(delimiter).split(delimiter)
    )
    if cells and '"' not in first_line and abs(len(cells) - height) <= 2:
        has_corner = is_blank(cells[0]) or not is_number(cells[0])
        check_matrix_size(len(cells) - has_corner, line=1)


def _likeliest_delimiter(sample: str) -> str:
    """The one that splits the most rows evenly. Commas come late, as numbers hold them too."""
    lines = list(islice((line for line in sample.split("\n") if line.strip()), TOP_ROWS))
    unquoted = [_QUOTED.sub("", line) for line in lines]

    def even_rows(delimiter: str) -> int:
        counts = Counter(line.count(delimiter) for line in unquoted if delimiter in line)
        return max(counts.values(), default=0) + counts.total()

    best = max(DELIMITERS, key=even_rows)
    return best if even_rows(best) > len(lines) // 2 else " "


def _rows(text: str, delimiter: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        _lines(text, delimiter), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    try:
        for row in reader:
            if row:
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f"a quotation mark is unclosed or misplaced, or a cell is too long ({error})", line=line
        ) from None


def _lines(text: str, delimiter: str) -> Iterator[str]:
    # A StringIO would hold four bytes a character.
    for line in io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8"):
        if delimiter == " ":
            line = "" if line.startswith("#") else " ".join(line.split(maxsplit=MAX_COLUMNS))
        elif delimiter == "|" and "---" in line and not line.strip("|:- \n"):
            line = ""  # The rule under a Markdown table's header.
        elif '" ' in line:
            line = re.sub(f'" +(?=[{delimiter}\n]|$)', '"', line)
        if len(line) > MAX_COLUMNS:
            check_size(1, _QUOTED.sub("", line).count(delimiter) + 1)
        yield line
