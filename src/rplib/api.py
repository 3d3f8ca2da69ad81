"""The functions of `import rplib`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rplib import methods
from rplib.cards.json_form import all_columns
from rplib.errors import InputError
from rplib.methods import Result, Settings
from rplib.readers import as_data

if TYPE_CHECKING:
    import pandas as pd

    from rplib.data import Data

Location = Path | str | None

_DATASET_COLUMNS = ("collection", "title", "kind", "size", "recipe")
_DTYPES = {"number": float, "share": float, "flag": "boolean"}


def solve(
    data: Any,
    method: str = "lop",
    *,
    recipe: str | None = None,
    time_limit: float = Settings.time_limit,
    memory_gb: float = Settings.memory_gb,
    optimum_only: bool = False,
    solver: str | None = None,
    **options: Any,
) -> Result:
    """Runs a method on an array, a DataFrame, a file's path, or what `read` and `load` return.

    `recipe` names the way to a matrix, where it is not the default one. `options` are those of
    `read`. `time_limit` is in seconds, for the whole analysis.
    """
    for name, limit in (("time_limit", time_limit), ("memory_gb", memory_gb)):
        if not 0 < limit < math.inf:
            raise InputError(f"{name} must be a positive number, not {limit!r}")
    data = as_data(data, **options)
    if recipe is not None:
        from rplib import recipes

        data = recipes.apply(recipe, data)
    return methods.run(method, data, Settings(time_limit, memory_gb, optimum_only, solver=solver))


def lop(
    matrix: Any, time_limit: float = Settings.time_limit, optimum_only: bool = False, **more: Any
) -> Result:
    """The ranking that agrees with the most evidence, and every other ranking that does as well.

    `matrix[i, j]` is the evidence that item i belongs above item j. `more` is as for `solve`.
    """
    return solve(matrix, "lop", time_limit=time_limit, optimum_only=optimum_only, **more)


def hillside(
    matrix: Any, time_limit: float = Settings.time_limit, optimum_only: bool = False, **more: Any
) -> Result:
    """The rankings under which the matrix has the fewest breaches of hillside form."""
    return solve(matrix, "hillside", time_limit=time_limit, optimum_only=optimum_only, **more)


def massey(games: Any, **options: Any) -> Result:
    """Least-squares ratings from the point differences of games."""
    return solve(games, "massey", **options)


def colley(games: Any, **options: Any) -> Result:
    """Colley's ratings from the wins and losses of games."""
    return solve(games, "colley", **options)


def load(dataset_id: str, library: Location = None) -> Data:
    """A dataset of the library. A linked file is downloaded on first use, and kept.

    `library` is a checkout's path or a published site's address. The default is RPLIB_LIBRARY,
    else the library in or above the current folder.
    """
    from rplib.store.open_library import open_library

    return open_library(library).load(dataset_id)


def card(dataset_id: str, method: str = "lop", library: Location = None) -> Result:
    """A stored result, with the card's keys as attributes."""
    from rplib.store.open_library import open_library

    return Result(open_library(library).card(dataset_id, method))


def catalog(
    collection: str | Sequence[str] = (),
    *,
    kind: str | None = None,
    method: str | Sequence[str] = (),
    status: str | None = None,
    min_size: int | None = None,
    max_size: int | None = None,
    library: Location = None,
) -> pd.DataFrame:
    """The library as a table: one row for each card, and for each dataset that has none.

    `collection` also takes dataset ids and patterns such as "nfl/19*". `count` is a decimal
    string, since counts pass every numeric type.
    """
    import pandas as pd

    from rplib.store.open_library import open_library
    from rplib.store.query import Query

    query = Query(_several(collection), kind, _several(method), status, min_size, max_size)
    columns = {column.key: column.type for column in all_columns()}
    table = [
        [row["id"], name, *map(row.get, _DATASET_COLUMNS), *map(cells.get, columns)]
        for row in query.rows(open_library(library))
        for name, cells in (row["cards"] or {None: {}}).items()
    ]
    frame = pd.DataFrame(table, columns=["dataset", "method", *_DATASET_COLUMNS, *columns])
    dtypes = {key: _DTYPES[kind] for key, kind in columns.items() if kind in _DTYPES}
    return frame.astype({"size": "Int64", **dtypes})


def _several(value: str | Sequence[str] | None) -> Sequence[str]:
    return [value] if isinstance(value, str) else value or ()
