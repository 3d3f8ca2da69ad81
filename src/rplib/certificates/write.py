"""A recorded search as a certificate."""

import io
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from rplib.certificates.component import Component
from rplib.certificates.document import Document, terms_text
from rplib.errors import InputError
from rplib.files import write_atomic
from rplib.maths.budget import Budget
from rplib.maths.ordering.optimum import Optimum, minimise
from rplib.maths.ordering.problem import Problem
from rplib.maths.solving import Solved

WRITING = 1.5  # The time to write a search down, over the time that one core takes to make it.


def certify(
    problem: Problem,
    path: Path,
    budget: Budget,
    start: np.ndarray | None = None,
    on_progress: Callable[[int, int], None] | None = None,
    jobs: int = 1,
    on_ranking: Callable[[np.ndarray], None] | None = None,
) -> Solved:
    """Solve `problem` as `minimise` does, and write the proof of exactly the result's bound.

    Raises `InputError` if the problem's numbers do not fit the solver's integers.
    """
    if problem.error:
        raise InputError(
            "no certificate can be made: the entries span more digits than 64-bit integers hold; "
            "--decimals would round them"
        )
    found = minimise(
        problem.net,
        budget.share(1 / (1 + WRITING * jobs)),
        start,
        on_progress=on_progress,
        jobs=jobs,
        recorded=True,
        on_ranking=on_ranking,
    )
    write_atomic(path, certificate(problem, found))
    return Solved(problem, found.order, (found.cost - found.bound) * problem.cost_unit, problem.net)


def certificate(problem: Problem, found: Optimum) -> bytes:
    """The proof of `found.bound`, which was recorded, with `found.order` as its solution."""
    text = io.BytesIO()
    text.writelines(f"{line}\n".encode() for line in _lines(problem, found))
    return text.getvalue()


def _lines(problem: Problem, optimum: Optimum) -> Iterator[str]:
    net, document = problem.net, Document(len(problem.net))
    rows, outside = [], net > 0
    for proof in optimum.proofs:
        if proof.bound:
            rows.append(Component(document, net, proof).prove())
            outside[np.ix_(proof.items, proof.items)] = False
    bounds, signs = document.bounds(*np.nonzero(outside))

    # The objective is the method's own, in the input's units and without its constant.
    i, j = np.nonzero(np.triu(net))
    factor = -problem.cost_unit if problem.is_hillside else problem.cost_unit
    ideal = int(net[i, j].clip(min=0).sum())
    reached, bound = factor * (ideal - optimum.cost), factor * (ideal - optimum.bound)
    multipliers = [1] * len(rows) + (signs * net[outside]).tolist()
    statement = f"{'G' if problem.is_hillside else 'L'} {bound} OBJ"
    document.step(statement, "lin", rows + bounds.tolist(), multipliers, factor)

    constant = problem.unit * sum(problem.summed[np.tril_indices(len(net), -1)].tolist())
    yield f"% {'Hillside' if problem.is_hillside else 'LOP'} on {len(net)} items, by RPLIB."
    yield f"% x_i_j is 1 where item i is above item j. Add {constant} to the objective."
    terms = terms_text(document.variable(i, j), net[i, j], factor)
    objective = f"{'min' if problem.is_hillside else 'max'}\n{terms}"
    claim = f"{min(reached, bound)} {max(reached, bound)}"
    yield from document.lines(objective, claim, optimum.order)
