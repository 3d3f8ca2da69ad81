"""The data of several files as one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from rplib.data import Ballots, Data, Features, Games, Matrix
from rplib.data.names import distinct_names, positions
from rplib.errors import InputError
from rplib.limits import MAX_CELLS, MAX_ITEMS, MAX_ROWS, check_limit, check_matrix_size
from rplib.questions import Answer, Question
from rplib.wording import listed


def joined(parts: Sequence[Any]) -> Data:
    """Games, ballots and rows of features follow one another, and matrices add up by name."""
    first = parts[0]
    if len(parts) == 1:
        return first
    if len(kinds := dict.fromkeys(part.kind for part in parts)) > 1:
        raise InputError(f"the files hold different kinds of data: {' and '.join(kinds)}")
    items = tuple(
        dict.fromkeys(
            item for part in parts for item in (getattr(part, "fixtures", None) or part).items
        )
    )
    check_limit(len(items), MAX_ITEMS, "items")
    joiners: dict[str, Callable[..., Data]] = {
        "games": _games,
        "ballots": _ballots,
        "features": _features,
        "matrix": _matrix,
    }
    if first.kind not in joiners:
        raise InputError("two files of queries are joined with --append")
    data = joiners[first.kind](parts, items)
    notes = dict.fromkeys(note for part in (*parts, data) for note in part.notes)
    return replace(data, notes=tuple(notes))


def _matrix(parts: Sequence[Matrix], items: tuple[str, ...]) -> Matrix:
    check_matrix_size(len(items))
    values = np.zeros((len(items), len(items)))
    for part in parts:
        at = positions(part.items, items)
        values[np.ix_(at, at)] += part.values
    counts, note = all(part.counts for part in parts), "The entries were added up by name."
    return replace(parts[0], items=items, values=values, counts=counts, notes=(note,))


def _features(parts: Sequence[Features], _: tuple[str, ...]) -> Features:
    columns = [c for c in parts[0].columns if all(c in part.columns for part in parts)]
    needed = {c for part in parts for c in (part.better or part.columns)}
    if missing := sorted(needed - set(columns)):
        raise InputError(f"not every file has numbers in {listed(missing)}")
    values = np.vstack([part.values[:, positions(columns, part.columns)] for part in parts])
    items = distinct_names(item for part in parts for item in part.items)
    return replace(parts[0], items=items, columns=tuple(columns), values=values)


def _ballots(parts: Sequence[Ballots], items: tuple[str, ...]) -> Ballots:
    voters = np.concatenate([part.voters for part in parts])
    check_limit(len(voters) * len(items), MAX_CELLS, "places on ballots")
    places, start = np.zeros((len(voters), len(items)), dtype=np.int32), 0
    for part in parts:
        places[start : start + len(part.voters), positions(part.items, items)] = part.places
        start += len(part.voters)
    weights = _stacked([part.weights for part in parts], [part.voters for part in parts], 1.0)
    return replace(parts[0], items=items, places=places, voters=voters, weights=weights)


def _games(parts: Sequence[Games], items: tuple[str, ...]) -> Games:
    check_limit(sum(len(part.sides) for part in parts), MAX_ROWS, "games")
    games, notes = _rows(parts, items), []
    if any(part.has_points for part in parts) and not games.has_points:
        games = replace(games, scores=np.column_stack([games.outcomes, 1 - games.outcomes]))
        notes.append("Not every file has scores, so only wins and draws were kept.")
    question = next((part.time_question for part in parts if part.time_question), None)
    if games.dates is None and any(part.dates is not None for part in parts):
        answer = Answer(
            "or whichever column has them, to keep the files' order", {"ignore": ["date"]}
        )
        question = question or Question("only some of the files have dates", [answer])
        notes.append("Not every file has dates, so the games stay in file order.")
    if games.venue is None and any(part.venue is not None for part in parts):
        notes.append("Not every file says who was at home, so that was not kept.")
    fixtures = [part.fixtures for part in parts if part.fixtures]
    later = _rows(fixtures, items) if fixtures else None
    return replace(games, fixtures=later, time_question=question, notes=tuple(notes))


def _rows(parts: Sequence[Games], items: tuple[str, ...]) -> Games:
    sides = [np.array(positions(part.items, items))[part.sides] for part in parts]
    missing = {"counts": np.int64(1), "weights": 1.0, "times": np.timedelta64(0, "s")}
    arrays: dict[str, Any] = {
        name: _stacked([getattr(part, name) for part in parts], sides, missing.get(name))
        for name in Games.ROW_FIELDS
    }
    arrays["sides"] = np.concatenate(sides)
    arrays["times"] = None if arrays["dates"] is None else arrays["times"]
    return replace(parts[0], items=items, has_points=all(p.has_points for p in parts), **arrays)


def _stacked(arrays: list, like: Sequence[np.ndarray], missing: Any) -> np.ndarray | None:
    """The arrays in a row. An absent one is filled with `missing`, or else makes the whole None."""
    absent = [array is None for array in arrays]
    if all(absent) or (any(absent) and missing is None):
        return None
    return np.concatenate(
        [np.full(len(b), missing) if a is None else a for a, b in zip(arrays, like, strict=True)]
    )
