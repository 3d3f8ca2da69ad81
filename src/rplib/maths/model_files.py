"""The textbook integer programme as an `.lp` or `.mps` file, written a piece at a time.

x_i_j is 1 when item i is above item j, for i < j counted from 1. For each i < j < k, the rows
u_i_j_k and l_i_j_k keep x_i_j + x_j_k - x_i_k from 0 to 1, which forbids the two cycles. A
variable `one`, fixed at 1, carries the objective's constant, which not every solver would read.
"""

import math
from collections.abc import Iterator
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from rplib.errors import InputError
from rplib.maths.budget import Budget

MOST_ITEMS = 200  # 2.6 million rows.


def check_size(size: int) -> None:
    if size > MOST_ITEMS:
        raise InputError(
            f"the textbook model grows with the cube of the size, so it is limited to "
            f"{MOST_ITEMS} items, and this matrix has {size:,}"
        )


def write_model(
    matrix: np.ndarray, path: Path, maximise: bool = True, budget: Budget | None = None
) -> None:
    """Write the model whose objective is the sum of `matrix[i, j]` over pairs with i above j.

    Raises:
        InputError: For another suffix, too many items, or a budget that ends first. No file is
            then written.
    """
    check_size(len(matrix))
    if path.suffix.lower() == ".lp":
        pieces = _lp(matrix, maximise)
    elif path.suffix.lower() == ".mps":
        # MPS has no way to say "maximise" that every solver heeds, so the objective is negated.
        pieces = _mps(-matrix if maximise else matrix)
    else:
        raise InputError("a model file must end in .lp or .mps", path)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / path.name
        with draft.open("w", encoding="ascii", newline="\n") as file:
            for piece in pieces:
                if budget and budget.spent():
                    raise InputError("the time limit ended before the model was written", path)
                file.write(piece)
        draft.replace(path)


def _pairs(matrix: np.ndarray) -> Iterator[tuple[int, int, float]]:
    """Each pair, counted from 1, with its coefficient in the objective."""
    net = (matrix - matrix.T).tolist()
    return ((i + 1, j + 1, net[i][j]) for i, j in combinations(range(len(matrix)), 2))


def _constant(matrix: np.ndarray) -> float:
    return math.fsum(np.tril(matrix, -1).ravel())


def _lp(matrix: np.ndarray, maximise: bool) -> Iterator[str]:
    names = [str(item) for item in range(len(matrix) + 1)]
    yield f"{'Maximize' if maximise else 'Minimize'}\nobjective:\n"
    terms = [(net, f"x_{i}_{j}") for i, j, net in _pairs(matrix)] + [(_constant(matrix), "one")]
    yield "".join(f" {'-' if value < 0 else '+'} {abs(value)} {name}\n" for value, name in terms)
    yield "Subject To\n"
    for i, j, _ in _pairs(matrix):
        ij, jk, ik = f"{i}_{j}", f" + x_{j}_", f" - x_{i}_"
        rows = (f"_{ij}_{k}: x_{ij}{jk}{k}{ik}{k}" for k in names[j + 1 :])
        yield "".join(f"u{row} <= 1\nl{row} >= 0\n" for row in rows)
    yield "Bounds\n one = 1\nBinaries\n"
    yield "".join(f" x_{i}_{j}\n" for i, j, _ in _pairs(matrix))
    yield "End\n"


def _mps(matrix: np.ndarray) -> Iterator[str]:
    names = [str(item) for item in range(len(matrix) + 1)]

    def triples() -> Iterator[list[str]]:
        for i, j, _ in _pairs(matrix):
            start = f"_{i}_{j}_"
            yield [start + k for k in names[j + 1 :]]

    yield "NAME linear_ordering FREE\nROWS\n N objective\n"
    for rows in triples():
        yield "".join(f" L u{row}\n G l{row}\n" for row in rows)
    yield f"COLUMNS\n one objective {_constant(matrix)}\n MARKER 'MARKER' 'INTORG'\n"
    for i, j, net in _pairs(matrix):
        a, b, x = names[i], names[j], f" x_{i}_{j}"
        plus = [f"_{k}_{a}_{b}" for k in names[1:i]] + [f"_{a}_{b}_{k}" for k in names[j + 1 :]]
        minus = [f"_{a}_{k}_{b}" for k in names[i + 1 : j]]
        yield f"{x} objective {net}\n"
        yield "".join(f"{x} u{row} 1 l{row} 1\n" for row in plus)
        yield "".join(f"{x} u{row} -1 l{row} -1\n" for row in minus)
    yield " MARKER 'MARKER' 'INTEND'\nRHS\n"
    for rows in triples():
        yield "".join(f" RHS u{row} 1\n" for row in rows)
    yield "BOUNDS\n FX BOUND one 1\n"
    yield "".join(f" BV BOUND x_{i}_{j}\n" for i, j, _ in _pairs(matrix))
    yield "ENDATA\n"
