"""From a path to data: open the file and its companions, find the format, call its parser."""

import re
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from rplib.data import Ballots, Data, Games, Matrix
from rplib.data.describe import describe
from rplib.errors import InputError
from rplib.readers import select_items
from rplib.readers.detection import table_format, text_format
from rplib.readers.formats import FORMATS, format_named
from rplib.readers.opening import blaming, decode, is_zip, read_bytes, read_text
from rplib.readers.options import Options
from rplib.readers.parsers.ballots import parse_ballots
from rplib.readers.parsers.edges import parse_edges
from rplib.readers.parsers.features import parse_features
from rplib.readers.parsers.games import parse_games
from rplib.readers.parsers.lolib import parse_lolib
from rplib.readers.parsers.massey import parse_massey, parse_teams
from rplib.readers.parsers.matrix import parse_matrix
from rplib.readers.parsers.pace import parse_pace
from rplib.readers.parsers.preflib import parse_preflib
from rplib.readers.parsers.rplib_json import load_json, parse_rplib_json
from rplib.readers.parsers.svmlight import parse_svmlight
from rplib.readers.tables.delimited import parse_delimited
from rplib.readers.tables.pairs import renamed
from rplib.readers.tables.table import Table

TEXT_FORMATS = ("lolib", "pace", "preflib", "svmlight", "rplib-json")
_LABELLED = {"matrix": None, "labelled-matrix": True, "bare-matrix": False}
_CACHED_LENGTH = 5_000_000
# One file is often split into many datasets, which are read one after another.
_parse_cached = lru_cache(maxsize=1)(parse_delimited)


def read_file(path: Path, format: str | None, given: Mapping[str, Any]) -> Data:
    with blaming(path):
        options = Options.of(given)
        if format is not None:
            format_named(format)
        content = read_bytes(path, options.member)
        if is_zip(content):
            from rplib.readers.tables.workbook import parse_workbook

            _check_seems(format, "an xlsx workbook", format not in TEXT_FORMATS)
            table = parse_workbook(content, options.sheet)
            if path.suffix.lower() not in (".xlsx", ".xlsm", ".zip"):
                table = table.noting("Despite its name, the file is an xlsx workbook.")
            return read_table(table, format, options, path)
        text, notes = decode(content)
        del content
        text = _unfenced(text)
        # A lone number is a matrix of one item in a CSV, and elsewhere a LOLIB file cut off.
        is_one_cell = path.suffix.lower() in (".csv", ".tsv") and re.fullmatch(r"\d{1,4}\s*", text)
        seems = None if is_one_cell else text_format(text)
        if format is not None and seems is not None and seems != "lolib":
            _check_seems(format, FORMATS[seems].description, format == seems)
        if (format or seems) in TEXT_FORMATS:
            return _read_text(text, format or seems or "", options, notes)
        table = (_parse_cached if len(text) < _CACHED_LENGTH else parse_delimited)(text)
        del text
        return read_table(replace(table, notes=notes), format, options, path)


def read_table(table: Table, format: str | None, options: Options, path: Path | None) -> Data:
    if options.where:
        wanted = {
            title: [str(each) for each in (value if isinstance(value, list | tuple) else [value])]
            for title, value in options.where.items()
        }
        table = table.without_title().where(wanted)
    format = format or table_format(table, options)
    options.check_suits(format)
    data: Data
    if format in _LABELLED:
        data = parse_matrix(table, options, _LABELLED[format])
    elif format == "massey":
        data = _read_massey(table, options, path)
    else:
        parsers = {
            "games": parse_games,
            "edges": parse_edges,
            "features": parse_features,
            "ballots": parse_ballots,
        }
        _check_seems(format, "a table", format in parsers)
        data = parsers[format](table, options)
    return finish(data, format, options)


def finish(data: Data, format: str, options: Options) -> Data:
    """Applies the options that several formats share, and says how the data was read."""
    if isinstance(data, Games):
        data = select_items.without_idle_teams(data)
    if isinstance(data, Matrix):
        data = replace(data, decimals=options.decimals, counts=bool(options.counts))
        if options.names:
            with blaming(options.names):
                data = select_items.named(data, *_name_list(options.names))
            data = replace(data, notes=(f"The names are from {Path(options.names).name}.",))
    if isinstance(data, Ballots):
        data = replace(data, unlisted=options.unlisted)
    if options.select_file:
        names, lines = _name_list(options.select_file)
        with blaming(options.select_file):
            data = select_items.selected(data, renamed(names, options.aliases), lines)
    elif options.select:
        data = select_items.selected(data, renamed(options.select, options.aliases))
    summary = f"Read as {FORMATS[format].description}: {describe(data)}."
    return replace(data, notes=(summary, *data.notes), format=format)


def _read_text(text: str, format: str, options: Options, notes: tuple[str, ...]) -> Data:
    options.check_suits(format)
    data: Data
    if format == "lolib":
        data = parse_lolib(text)
    elif format == "pace":
        data = parse_pace(text)
    elif format == "preflib":
        data = parse_preflib(text)
    elif format == "rplib-json":
        data = parse_rplib_json(text, options.matrix)
    else:
        data = _read_svmlight(text, options)
    return finish(replace(data, notes=notes + data.notes), format, options)


def _read_svmlight(text: str, options: Options) -> Data:
    names = None
    if options.names:
        with blaming(options.names):
            names = load_json(read_text(options.names))
            if not isinstance(names, dict):
                raise InputError('expected JSON such as {"1": "length", "2": "links"}')
    if options.append:
        more = read_text(options.append)
        with blaming(options.append):
            parse_svmlight(more)  # On its own first, so that a fault is placed in the right file.
        text = f"{text}\n{more}"
    return parse_svmlight(text, names)


def _read_massey(table: Table, options: Options, path: Path | None) -> Data:
    source = Path(options.teams) if options.teams else path and teams_beside(path)
    if source is None:
        note = "The teams are numbers; the option teams gives the file with their names."
        return parse_massey(table.noting(note), None, options)
    with blaming(source):
        teams = parse_teams(read_text(source))
    return parse_massey(table.noting(f"The names are from {source.name}."), teams, options)


def teams_beside(games: Path) -> Path | None:
    """The teams file that goes with a Massey games file by its name, if there is one."""
    teams = games.with_name(games.name.replace("games", "teams").replace("Games", "Teams"))
    return teams if teams != games and teams.is_file() else None


def _name_list(path: Path | str) -> tuple[list[str], list[int]]:
    """One name a line, in quotes or not, and the line of each."""
    lines = enumerate(map(str.strip, read_text(path).split("\n")), 1)
    found = {line: re.sub(r'^"(.*)"$', r"\1", name) for line, name in lines if name}
    return list(found.values()), list(found)


def _unfenced(text: str) -> str:
    """Text copied with its Markdown code fence, without it and with its line numbers kept."""
    if not text[:100].lstrip().startswith("```"):
        return text
    return re.sub(r"(?m)^[ \t]*```\w*[ \t]*$", "", text)


def _check_seems(format: str | None, seems: str, agrees: bool) -> None:
    if format is not None and not agrees:
        raise InputError(f"this seems to be {seems}, not {FORMATS[format].description}")
