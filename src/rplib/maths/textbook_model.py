"""The textbook integer programme of linear ordering, stated in PuLP for other solvers.

It is the model that `model_files` describes and exports.
"""

import math
import re
from itertools import combinations
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
import pulp

from rplib.errors import InputError

# Solvers work to floating-point tolerances, which past this size hide a difference of 1.
LARGEST_PROVABLE_GAIN = 10**9
# PuLP's command-line drivers for Gurobi and CPLEX are left out: Gurobi's calls any result optimal.
SOLVERS = {"cbc": "COIN_CMD", "highs": "HiGHS", "gurobi": "GUROBI", "cplex": "CPLEX_PY"}
PACKAGES = {"cbc": "pulp", "highs": "highspy", "gurobi": "gurobipy", "cplex": "cplex"}

Variables = dict[tuple[int, int], pulp.LpVariable]


class TextbookAnswer(NamedTuple):
    """A ranking, best first, or None if the solver found none; and whether it proved it optimal."""

    order: list[int] | None = None
    proved: bool = False


def build_model(matrix: np.ndarray) -> tuple[pulp.LpProblem, Variables]:
    """The model that maximises the sum of `matrix[i, j]` over pairs with i above j."""
    size = len(matrix)
    model = pulp.LpProblem("linear_ordering", pulp.LpMaximize)
    above = {
        (i, j): model.add_variable(f"x_{i + 1}_{j + 1}", cat=pulp.LpBinary)
        for i, j in combinations(range(size), 2)
    }
    # PuLP's writers drop a constant term, so a variable fixed at 1 carries it.
    constant = (model.add_variable("one", 1, 1), float(np.tril(matrix, -1).sum()))
    terms = [(x, float(matrix[i, j] - matrix[j, i])) for (i, j), x in above.items()]
    model += pulp.LpAffineExpression([*terms, constant])
    for i, j, k in combinations(range(size), 3):
        cycle = [(above[i, j], 1), (above[j, k], 1), (above[i, k], -1)]
        model += pulp.LpConstraint(cycle, pulp.LpConstraintLE, rhs=1)
        model += pulp.LpConstraint(cycle, pulp.LpConstraintGE, rhs=0)
    return model, above


def find_solver(name: str) -> pulp.LpSolver:
    """The named solver, silent, on one core and with no optimality gap."""
    if name.lower() not in SOLVERS:
        raise InputError(f"unknown solver {name!r} (known: {', '.join(SOLVERS)})")
    name = name.lower()
    options = {"path": pulp.PULP_CBC_CMD.pulp_cbc_path} if name == "cbc" else {"threads": 1}
    kind = getattr(pulp, SOLVERS[name])
    if not kind(msg=False, **options).available():
        raise InputError(f"the solver {name} is not available: pip install {PACKAGES[name]}")
    # PuLP takes a gap of 0 for none given, and would leave Gurobi its default.
    return kind(msg=False, gapRel=0, **options, **({"MIPGap": 0} if name == "gurobi" else {}))


def solve_model(model: pulp.LpProblem, above: Variables, solver: pulp.LpSolver) -> TextbookAnswer:
    """The solver's ranking. It counts as proved only if the solver's own bound leaves no room."""
    with TemporaryDirectory() as folder:
        log = Path(folder) / "log.txt"
        if isinstance(solver, pulp.COIN_CMD):
            solver.optionsDict["logPath"] = str(log)
        model.solve(solver)
        # `model.status` says "Optimal" after a time limit too; only `sol_status` tells them apart.
        finished = model.sol_status == pulp.LpSolutionOptimal
        bound = _upper_bound(model, solver, log) if finished and above else math.inf
    # A solver out of time may hand back no values, or those of a relaxation.
    if any(
        x.varValue is None or abs(x.varValue - round(x.varValue)) > 0.01 for x in above.values()
    ):
        return TextbookAnswer()
    size = max((j for _, j in above), default=0) + 1
    places = np.bincount([j if x.varValue > 0.5 else i for (i, j), x in above.items()], None, size)
    if len(set(places.tolist())) < size:
        return TextbookAnswer()
    value = sum(gain * round(x.varValue) for x, gain in model.objective.items() if gain)
    proved = (not above or abs(bound - value) < 0.99) and all(
        abs(model.objective.get(x, 0)) <= LARGEST_PROVABLE_GAIN for x in above.values()
    )
    return TextbookAnswer(np.argsort(places).tolist(), proved)


def _upper_bound(model: pulp.LpProblem, solver: pulp.LpSolver, log: Path) -> float:
    """The bound that a solver reached, which PuLP does not report."""
    if isinstance(solver, pulp.GUROBI):
        return model.solverModel.ObjBound
    if isinstance(solver, pulp.CPLEX_PY):
        return model.solverModel.solution.MIP.get_best_objective()
    if isinstance(solver, pulp.HiGHS):  # PuLP hands it the negated objective.
        return -model.solverModel.getInfo().mip_dual_bound
    # CBC prints a bound only where it stopped short of its objective.
    report = log.read_text(errors="replace") if log.exists() else ""
    found = re.findall(r"^(?:Objective value|Upper bound): +(\S+)", report, re.MULTILINE)
    return max(map(float, found), default=math.inf)
