"""The original RPLIB's dataset JSON: `Ds[matrix][row][column]`, or one matrix under `D`."""

import json
from functools import lru_cache
from typing import Any

import numpy as np

from rplib.data import Matrix
from rplib.data.names import distinct_names, positions
from rplib.errors import InputError
from rplib.limits import MAX_CELLS, check_limit, check_matrix_size
from rplib.readers.arrays import matrix_of
from rplib.wording import listed


def parse_rplib_json(text: str, which: int | str | None = None) -> Matrix:
    rows = _choose(load_json(text), which)
    if isinstance(rows, list):
        return matrix_of(rows)
    if not isinstance(rows, dict) or not all(isinstance(row, dict) for row in rows.values()):
        raise InputError("the matrix must map each row's name to its entries by column name")
    check_matrix_size(len(rows))
    items = distinct_names(rows)
    values = np.full((len(items), len(items)), None)
    for index, row in enumerate(rows.values()):
        columns = positions(distinct_names(row), items, what="column")
        values[index, columns] = np.fromiter(row.values(), dtype=object)
    return matrix_of(values, items)


@lru_cache(maxsize=1)  # A file holds dozens of matrices, which are read one after another.
def load_json(text: str) -> Any:
    check_limit(text.count(","), MAX_CELLS // 4, "JSON values")
    try:
        return json.loads(text, object_pairs_hook=_distinct_keys)
    except json.JSONDecodeError as error:
        raise InputError(f"this seems to be JSON, but: {error.msg}", line=error.lineno) from None
    except RecursionError:
        raise InputError("the JSON is nested too deeply") from None
    except ValueError as error:
        raise InputError(str(error)) from None


def _distinct_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        distinct_names((key for key, _ in pairs), what="key")
    return mapping


def _choose(document: Any, which: int | str | None) -> Any:
    if isinstance(document, list) and which is None:
        return document
    if not isinstance(document, dict) or not {"D", "Ds"} & document.keys():
        raise InputError("this is JSON, but without the original RPLIB's key Ds or D")
    matrices = document["Ds"] if "Ds" in document else [document["D"]]
    if isinstance(matrices, list):
        matrices = {str(index): matrix for index, matrix in enumerate(matrices)}
    if not isinstance(matrices, dict) or not matrices:
        raise InputError("the key Ds holds no matrices")
    if which is None and len(matrices) > 1:
        raise InputError(
            f"the original RPLIB's JSON holds the matrices {listed(matrices)}; "
            "choose one with the option matrix"
        )
    key = next(iter(matrices)) if which is None else str(which)
    positions([key], list(matrices), what="matrix")
    return matrices[key]
