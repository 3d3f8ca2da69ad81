"""Data as text that the readers read back unchanged."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from rplib.data import Ballots, Data, Features, Games, Matrix, Queries
from rplib.data.names import numbered
from rplib.files import csv_text

_VENUES = np.array(["neutral", "home", "away"])


def to_csv(data: Data) -> str:
    """The standard, labelled form of any kind of data."""
    return csv_text(_rows(data))


def standard_form(data: Data) -> tuple[str, str, dict[str, Any]]:
    """The text, format and options from which `read` gives this data again, with no question.

    Queries keep their features' names only if those are numbers.

    Raises:
        Question: The order of the games is not known, which the text could not say.
    """
    if isinstance(data, Games) and data.time_question:
        raise data.time_question
    if isinstance(data, Queries):
        return _svmlight(data), "svmlight", {}
    if isinstance(data, Matrix) and np.count_nonzero(data.values) < data.values.size / 10 - 1_000:
        return csv_text(_edges(data)), "edges", {**csv_reading(data)[1], "counts": data.counts}
    return to_csv(data), *csv_reading(data)


def csv_reading(data: Data) -> tuple[str, dict[str, Any]]:
    """The format and the options that say what `to_csv` cannot."""
    options: dict[str, Any] = {}
    match data:
        case Matrix():
            options = {"decimals": data.decimals, "counts": data.counts or None}
        case Games():
            appearing = dict.fromkeys(data.sides.ravel().tolist())
            if list(appearing) != list(range(len(data.items))):
                options["items"] = list(data.items)
            options["select"] = data.selected and [data.items[team] for team in data.selected]
        case Features():
            options = {"item": "item", "target": data.target}
            for way in ("higher", "lower"):
                chosen = {c: data.weights.get(c, 1) for c in data.better if data.better[c] == way}
                options[way] = (chosen if data.weights else list(chosen)) or None
        case Ballots():
            options = {"cells": "places", "unlisted": data.unlisted or "unknown"}
            if data.weights is not None:
                options["columns"] = {"weight": _weight_title(data)}
    format = "labelled-matrix" if isinstance(data, Matrix) else data.kind
    return format, {name: value for name, value in options.items() if value is not None}


def to_lolib(matrix: Matrix) -> str:
    """The LOLIB form, which has no names: item k is the kth of `matrix.items`."""
    rows = (" ".join(map(str, _numbers(row))) for row in matrix.values)
    return "\n".join([str(len(matrix.items)), *rows]) + "\n"


def _rows(data: Data) -> Iterator[list]:
    match data:
        case Matrix():
            yield ["item", *data.items]
            yield from _labelled(data.items, data.values)
        case Features():
            yield ["item", *data.columns]
            yield from _labelled(data.items, data.values)
        case Queries():
            yield ["item", "query", "relevance", *data.columns]
            numbers = np.column_stack([data.relevance, data.values])
            for item, query, row in zip(data.items, data.query.tolist(), numbers, strict=True):
                yield [item, query, *_numbers(row)]
        case Ballots():
            weights = [] if data.weights is None else [_numbers(data.weights)]
            yield ["voters", *[_weight_title(data)] * len(weights), *data.items]
            for places, *amounts in zip(data.places, data.voters.tolist(), *weights, strict=True):
                yield [*amounts, *(place or None for place in places.tolist())]
        case Games():
            columns = _game_columns(data, data)
            later = _game_columns(data.fixtures, data) if data.fixtures else {}
            yield list(columns)
            for part in (columns, later):
                yield from map(list, zip(*part.values(), strict=True))


def _game_columns(games: Games, like: Games) -> dict[str, list]:
    """The columns that `like` has, of its own rows or of its fixtures."""

    def column(name: str, written: Callable[[np.ndarray], list]) -> list:
        values = getattr(games, name)
        return [None] * len(games.sides) if values is None else written(values)

    columns = {}
    if like.dates is not None:
        days = column("dates", lambda days: days.astype("datetime64[D]").astype(str).tolist())
        columns["date"] = [None if day == "NaT" else day for day in days]
        if like.times is not None:
            moments = column(
                "times", lambda times: (np.datetime64(0, "s") + times).astype(str).tolist()
            )
            columns["time"] = [moment and moment[11:] for moment in moments]
    for side in (0, 1):
        columns[f"team{side + 1}"] = [games.items[team] for team in games.sides[:, side].tolist()]
        if like.has_points:
            columns[f"score{side + 1}"] = _numbers(games.scores[:, side])
    if not like.has_points:
        columns["result1"] = _numbers(
            np.where(np.isnan(games.scores[:, 0]), np.nan, games.outcomes)
        )
    if like.venue is not None:
        columns["venue"] = column("venue", lambda venue: _VENUES[venue].tolist())
    for title in ("count", "weight", "season"):
        if getattr(like, f"{title}s") is not None:
            columns[title] = column(f"{title}s", _numbers)
    return columns


def _weight_title(ballots: Ballots) -> str:
    title = "weight"
    while title in ballots.items:
        title += "_"
    return title


def _edges(matrix: Matrix) -> Iterator[list]:
    """The diagonal comes first, which keeps every item and their order."""
    yield ["source", "target", "weight"]
    rows, columns = np.nonzero(matrix.values * ~np.eye(len(matrix.items), dtype=bool))
    rows, columns = (np.concatenate([np.arange(len(matrix.items)), at]) for at in (rows, columns))
    for row, column, weight in zip(
        rows, columns, _numbers(matrix.values[rows, columns]), strict=True
    ):
        yield [matrix.items[row], matrix.items[column], weight]


def _svmlight(queries: Queries) -> str:
    rows = zip(_numbers(queries.relevance), queries.query.tolist(), queries.values, strict=True)
    numbers = (
        queries.columns
        if all(map(str.isdecimal, queries.columns))
        else numbered(len(queries.columns))
    )
    lines: list[str] = []
    for relevance, query, values in rows:
        # The first line has every feature, so that none is lost for being all zeros.
        pairs = (
            f"{n}:{v}" for n, v in zip(numbers, _numbers(values), strict=True) if v or not lines
        )
        lines.append(" ".join([str(relevance), f"qid:{query}", *pairs]) + "\n")
    return "".join(lines)


def _labelled(items: tuple[str, ...], values: np.ndarray) -> Iterator[list]:
    return ([item, *_numbers(row)] for item, row in zip(items, values, strict=True))


def _numbers(values: np.ndarray) -> list[int | float | None]:
    """Whole numbers without a point, and None for a blank."""
    return [
        None if value != value else int(value) if value.is_integer() else value
        for value in values.astype(float).tolist()
    ]
