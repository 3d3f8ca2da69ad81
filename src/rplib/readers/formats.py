"""The formats that can be read, with the kind of data and the options of each."""

from dataclasses import dataclass

from rplib.errors import InputError
from rplib.wording import did_you_mean

FILE_OPTIONS = ("teams", "names", "select_file", "append")

_ANY = ("member",)
_TABLE = (*_ANY, "sheet", "decimal", "percent", "where")
_LIST = (*_TABLE, "columns", "ignore")
_MATRIX = ("names", "decimals", "counts", "select", "select_file")
_SCHEDULE = ("since", "until", "select", "select_file", "aliases", "counts")
_GAMES = (*_LIST, *_SCHEDULE, "date_format", "outcomes", "items")
_FEATURES = ("item", "higher", "lower", "target", "ignore", "convert", "blank_below", "strip")


@dataclass(frozen=True)
class Format:
    """`description` completes the sentence "The file was read as ..."."""

    kind: str
    description: str
    options: tuple[str, ...]


FORMATS = {
    "matrix": Format("matrix", "a square matrix", _TABLE + _MATRIX),
    "bare-matrix": Format("matrix", "a square matrix without labels", _TABLE + _MATRIX),
    "labelled-matrix": Format("matrix", "a square matrix with labels", _TABLE + _MATRIX),
    "lolib": Format("matrix", "a LOLIB matrix", _ANY + _MATRIX),
    "pace": Format("matrix", "a PACE 2024 instance", _ANY + _MATRIX),
    "rplib-json": Format("matrix", "the original RPLIB's JSON", (*_ANY, *_MATRIX, "matrix")),
    "matrix-market": Format("matrix", "a Matrix Market file", _ANY + _MATRIX),
    "dimacs": Format("matrix", "a DIMACS graph", _ANY + _MATRIX),
    "edges": Format("matrix", "an edge list", (*_LIST, *_MATRIX, "aliases")),
    "games": Format("games", "a table of games", _GAMES),
    "pgn": Format("games", "chess games in PGN", _GAMES),
    "massey": Format("games", "a Massey games file", (*_TABLE, *_SCHEDULE, "teams")),
    "features": Format("features", "a feature table", (*_TABLE, *_FEATURES, "select")),
    "preflib": Format("ballots", "PrefLib ballots", (*_ANY, "unlisted")),
    "ballots": Format("ballots", "a table of ballots", (*_LIST, "unlisted", "cells")),
    "orders": Format("ballots", "ballots written as A > B", (*_ANY, "unlisted")),
    "svmlight": Format("queries", "SVMlight queries", (*_ANY, "names", "append")),
}


def format_named(name: str) -> Format:
    if name not in FORMATS:
        raise InputError(
            f"unknown format {name!r}{did_you_mean(name, FORMATS)} (known: {', '.join(FORMATS)})"
        )
    return FORMATS[name]
