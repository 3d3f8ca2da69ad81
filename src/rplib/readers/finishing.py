"""What is done to data of any format once it is parsed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from rplib.data import Ballots, Data, Games, Matrix, Tasks
from rplib.data.names import distinct_names, positions
from rplib.errors import InputError
from rplib.readers.formats import FORMATS
from rplib.readers.opening import blaming, read_names
from rplib.readers.parsers.lists import renamed
from rplib.readers.reading import Reading
from rplib.readers.tables.numbers import is_whole
from rplib.wording import did_you_mean, plural


def finish(parts: Sequence[Data], reading: Reading) -> Data:
    """Joins the parts, applies the options that formats share, and says how the data was read."""
    data = declared(_joined(parts), reading)
    if isinstance(data, Games):
        data = _without_idle_teams(data, reading.items)
    if isinstance(data, Matrix):
        data = replace(data, decimals=reading.decimals)
        if reading.names:
            with blaming(reading.names):
                data = _named(data, *read_names(reading.names))
            notes = [note for note in data.notes if "no labels" not in note]
            data = replace(data, notes=(*notes, f"The names are from {reading.names.name}."))
    if reading.select_file:
        if reading.select:
            raise InputError("give either select or select_file, not both").assuming(select=None)
        names, lines = read_names(reading.select_file)
        with blaming(reading.select_file):
            data = _selected(data, renamed(names, reading), lines)
    elif reading.select:
        data = _selected(data, renamed(reading.select, reading))
    data = without_blanks(data, reading)
    unused = [
        f"No item is called {name!r}, so its alias was not used"
        + (did_you_mean(name, data.items[:10_000]) or ".")
        for name in sorted(reading.aliases.keys() - reading.names_seen)
    ]
    several = f"{len(parts)} parts, " * (len(parts) > 1)
    summary = f"Read as {FORMATS[str(data.format)].description}: {several}{data.describe()}."
    repeats = [note for note in data.notes if " is read as: " in note][1:]  # One from each part.
    notes = [note for note in data.notes if note not in repeats]
    return replace(data, notes=(summary, *notes, *_on_clusters(data), *unused))


def _joined(parts: Sequence[Data]) -> Data:
    """Several files' data as one. Games, ballots and features follow on; matrices add up."""
    if len(parts) == 1:
        return parts[0]
    if len(kinds := dict.fromkeys(part.kind for part in parts)) > 1:
        raise InputError(f"the files hold different kinds of data: {' and '.join(kinds)}")
    data = type(parts[0]).joined(parts)
    notes = dict.fromkeys(note for part in (*parts, data) for note in part.notes)
    return replace(data, notes=tuple(notes))


def _on_clusters(data: Data) -> list[str]:
    sizes = [plural(int(each.max()) + 1, noun) for noun, each in data.cluster_numbers().items()]
    note = f"The rows are from {' and '.join(sizes)}; --cluster none would take them one by one."
    return [note] if sizes else []


def without_blanks(data: Data, reading: Reading) -> Data:
    return (
        data.without_blanks(reading.blanks) if reading.blanks and isinstance(data, Tasks) else data
    )


def declared(data: Data, reading: Reading) -> Data:
    """Applies the options `counts` and `unlisted` to the data."""
    if isinstance(data, Ballots):
        return replace(data, unlisted=reading.unlisted or data.unlisted)
    if isinstance(data, Matrix) and reading.counts is not None:
        if reading.counts and not is_whole(data.pairs().amounts):
            raise InputError("counts are whole numbers from 0, which these entries are not")
        return replace(data, counts=bool(reading.counts))
    if isinstance(data, Games) and reading.counts is not None:
        if not reading.counts:
            raise InputError("games are always a sample; --resamples 0 leaves out the intervals")
        if data.weights is not None:
            if not is_whole(data.weights):
                raise InputError("counts are whole numbers, which these games' weights are not")
            return replace(data, counts=data.amounts.astype(np.int64), weights=None)
    return data


def _without_idle_teams(games: Games, order: Sequence[str] = ()) -> Games:
    """Leaves out the teams that play no game; those with a fixture come last in the fixtures.

    `order` puts the teams in another order than that of their first appearance.
    """
    plays, will_play = (
        np.bincount(each.sides.ravel(), minlength=len(games.items)) > 0
        for each in (games, games.fixtures or games)
    )
    if plays.all() and not (order or games.fixtures):
        return games
    teams = np.array(positions(distinct_names(order), games.items), dtype=np.intp)
    teams = np.concatenate([teams, np.delete(np.arange(len(plays)), teams)])
    kept = np.concatenate([teams[plays[teams]], teams[(will_play & ~plays)[teams]]])
    position = np.zeros(len(plays), dtype=np.intp)
    position[kept] = np.arange(len(kept))
    items = tuple(games.items[team] for team in kept.tolist())
    if fixtures := games.fixtures:
        fixtures = replace(
            fixtures, items=items, sides=position[fixtures.sides], time_question=None
        )
    return replace(
        games, items=items[: plays.sum()], sides=position[games.sides], fixtures=fixtures
    )


def _selected(data: Data, names: Sequence[str], lines: Sequence[int] | None = None) -> Data:
    """The named items, in that order. Games keep every team, and only mark the selection."""
    items = distinct_names(names, lines)
    return data.selecting(positions(items, data.items, lines))


def _names_by_id(lines: Sequence[str], items: Sequence[str]) -> dict[str, str] | None:
    """Names by id from a tab-separated table of nodes, if its first column has every item."""
    rows = [line.split("\t") for line in lines if "\t" in line]
    by_id = {row[0].strip(): row[-1] for row in rows}
    return by_id if len(by_id) == len(rows) and by_id.keys() >= set(items) else None


def _named(matrix: Matrix, names: Sequence[str], lines: Sequence[int]) -> Matrix:
    if by_id := _names_by_id(names, matrix.items):
        return replace(matrix, items=distinct_names(map(by_id.get, matrix.items)))
    if len(names) != len(matrix.items):
        raise InputError(f"{plural(len(names), 'name')} for {plural(len(matrix.items), 'item')}")
    return replace(matrix, items=distinct_names(names, lines))
