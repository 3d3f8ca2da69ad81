"""From paths to data: open each file and its companions, find the format, call its parser."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from rplib.data import Data, Games
from rplib.errors import InputError
from rplib.readers.detection import table_format, text_format
from rplib.readers.finishing import finish
from rplib.readers.formats import FORMATS, format_named
from rplib.readers.opening import blaming, decode, is_parquet, is_zip, read_bytes, read_text
from rplib.readers.options import NothingLeftError, Options
from rplib.readers.parsers.ballots import parse_ballots
from rplib.readers.parsers.edge_data import edge_data_table, has_edge_data
from rplib.readers.parsers.edges import parse_edges
from rplib.readers.parsers.features import parse_features
from rplib.readers.parsers.games import parse_games
from rplib.readers.parsers.graphs import parse_dimacs, parse_matrix_market
from rplib.readers.parsers.lolib import parse_lolib
from rplib.readers.parsers.massey import parse_massey, parse_teams
from rplib.readers.parsers.matrix import parse_matrix, tidy_matrix
from rplib.readers.parsers.orders import parse_orders
from rplib.readers.parsers.pace import parse_pace
from rplib.readers.parsers.pgn import pgn_table
from rplib.readers.parsers.preflib import parse_preflib
from rplib.readers.parsers.rplib_json import parse_rplib_json
from rplib.readers.parsers.svmlight import parse_svmlight
from rplib.readers.tables import records
from rplib.readers.tables.delimited import parse_delimited
from rplib.readers.tables.frames import parse_parquet
from rplib.readers.tables.header import find_header
from rplib.readers.tables.table import Table
from rplib.readers.tables.tidying import where, without_title

_TEXT_PARSERS = {
    "lolib": parse_lolib,
    "pace": parse_pace,
    "preflib": parse_preflib,
    "matrix-market": parse_matrix_market,
    "orders": parse_orders,
}
_TEXT_FORMATS = (*_TEXT_PARSERS, "dimacs", "pgn", "rplib-json", "svmlight")
_WEAK_SIGNS = ("lolib", "orders")  # A table may look like these.
_LABELLED = {"matrix": None, "labelled-matrix": True, "bare-matrix": False}
_CACHED_LENGTH = 5_000_000
# One file is often split into many datasets, which are read one after another.
_parse_cached = lru_cache(maxsize=1)(parse_delimited)


def read_files(
    paths: Sequence[Path], format: str | None, given: Mapping[str, Any], asks: bool = True
) -> Data:
    """`asks` is false for a manifest, which keeps the reading that it has always had."""
    if not paths:
        raise InputError("no file is given")
    with blaming(paths[0] if len(paths) == 1 else f"{paths[0]} and {len(paths) - 1} more"):
        options = Options.of(given, asks)
        options = replace(options, is_part=len(paths) > 1 or len(options.sheet) > 1)
        if format is not None:
            format_named(format)
        if len({path.resolve() for path in paths}) < len(paths):
            raise InputError("a file is given twice, which would count its evidence twice")
        parts, emptied = list[Any](), list[Any]()
        for path in paths:
            with blaming(path):
                for part in _parts(path, format, options):
                    if isinstance(part, Games) and part.time_question:
                        part.time_question.path = path
                    (emptied if isinstance(part, InputError) else parts).append(part)
        if not parts:
            raise emptied[0]
        return finish(parts, options)


def parse_table(
    table: Table, format: str | None, options: Options, path: Path | None = None
) -> Data:
    """Data with its format, but not yet finished."""
    is_list = format in (None, "games", "edges", "pgn")
    header = find_header(table, options) if is_list else None
    format = format or table_format(table, header, options)
    options.check_suits(format)
    data: Data
    if format in ("games", "pgn"):
        data = parse_games(table, header, options)
    elif format == "edges":
        data = parse_edges(table, header, options)
    elif format in ("features", "ballots"):
        parser = parse_features if format == "features" else parse_ballots
        data = parser(without_title(table), options)
    else:
        _check_seems(format, "a table", format in (*_LABELLED, "massey"))
        table = where(without_title(table), options) if options.where else table
        if format == "massey":
            data = _read_massey(table, options, path)
        else:
            data = parse_matrix(tidy_matrix(table), options, _LABELLED[format])
    return replace(data, format=format)


def teams_beside(games: Path) -> Path | None:
    """The teams file that goes with a Massey games file by its name, if there is one."""
    teams = games.with_name(games.name.replace("games", "teams").replace("Games", "Teams"))
    return teams if teams != games and teams.is_file() else None


def _parts(path: Path, format: str | None, options: Options) -> Iterator[Any]:
    """The file's data, one part a sheet. For a part of which nothing is left, the error."""
    for part, chosen in _opened(path, format, options):
        try:
            yield parse_table(part, chosen, options, path) if isinstance(part, Table) else part
        except NothingLeftError as error:
            yield error
        except InputError as error:
            if isinstance(part, Table) and not part.source.has_lines and error.line:
                record, error.line = error.line - 1, None
                error.cause = f"record {record}: {error.cause}" if record else error.cause
            raise


def _opened(
    path: Path, format: str | None, options: Options
) -> list[tuple[Table | Data, str | None]]:
    content = read_bytes(path, options.member)
    if is_zip(content):
        from rplib.readers.tables.workbook import parse_workbook

        _check_seems(format, "an xlsx workbook", format not in _TEXT_FORMATS)
        tables = list(parse_workbook(content, options).values())
        if path.suffix.lower() not in (".xlsx", ".xlsm", ".zip"):
            tables[0] = tables[0].noting("Despite its name, the file is an xlsx workbook.")
        return [(table, format) for table in tables]
    if options.sheet and options.asks:
        options.refuse("sheet", "a file that is no workbook")
    if is_parquet(content):
        return [(parse_parquet(content), format)]
    text, notes = decode(content)
    del content
    text = _unfenced(text)
    # A lone number is a matrix of one item in a CSV, and elsewhere a LOLIB file cut off.
    is_one_cell = path.suffix.lower() in (".csv", ".tsv") and re.fullmatch(r"\d{1,4}\s*", text)
    seems = None if is_one_cell else text_format(text)
    if format is not None and seems is not None and seems not in _WEAK_SIGNS:
        _check_seems(format, FORMATS[seems].description, format == seems)
    chosen = format or seems
    part: Table | Data
    if chosen == "pgn":
        part = pgn_table(text)
    elif chosen in _TEXT_FORMATS:
        part = replace(_parse_text(text, chosen, options, format is not None), format=chosen)
    else:
        part = _text_table(text, format)
    return [(replace(part, notes=notes + part.notes), chosen)]


def _text_table(text: str, format: str | None) -> Table:
    if records.is_json_lines(text):
        return records.parse_json_lines(text)
    if records.is_json(text):
        return records.document_table(records.load_json(text))
    if format in (None, "edges") and has_edge_data(text):
        return edge_data_table(text)
    return (_parse_cached if len(text) < _CACHED_LENGTH else parse_delimited)(text)


def _parse_text(text: str, format: str, options: Options, is_chosen: bool) -> Data:
    options.check_suits(format)
    if format == "rplib-json":
        return parse_rplib_json(text, options.matrix)
    if format == "dimacs":
        return parse_dimacs(text, is_chosen)
    return _read_svmlight(text, options) if format == "svmlight" else _TEXT_PARSERS[format](text)


def _read_svmlight(text: str, options: Options) -> Data:
    names = None
    if options.names:
        with blaming(options.names):
            names = records.load_json(read_text(options.names), distinct_keys=True)
            if not isinstance(names, dict):
                raise InputError('expected JSON such as {"1": "length", "2": "links"}')
    if not options.append:
        return parse_svmlight(text, names)
    try:
        return parse_svmlight(f"{text}\n{read_text(options.append)}", names)
    except InputError as error:
        if error.line and not error.path and error.line > (own := text.count("\n") + 1):
            raise InputError(error.cause, options.append, error.line - own) from None
        raise


def _read_massey(table: Table, options: Options, path: Path | None) -> Data:
    source = Path(options.teams) if options.teams else path and teams_beside(path)
    if source is None:
        note = "The teams are numbers; the option teams gives the file with their names."
        return parse_massey(table.noting(note), None, options)
    with blaming(source):
        teams = parse_teams(read_text(source))
    return parse_massey(table.noting(f"The names are from {source.name}."), teams, options)


def _unfenced(text: str) -> str:
    """Text copied with its Markdown code fence, without it and with its line numbers kept."""
    if not text[:100].lstrip().startswith("```"):
        return text
    return re.sub(r"(?m)^[ \t]*```\w*[ \t]*$", "", text)


def _check_seems(format: str | None, seems: str, agrees: bool) -> None:
    if format is not None and not agrees:
        raise InputError(f"this seems to be {seems}, not {FORMATS[format].description}")
