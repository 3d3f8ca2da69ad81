from importlib.util import find_spec
from itertools import permutations

import highspy
import numpy as np
import pulp
import pytest

from rplib.errors import InputError
from rplib.maths.budget import Budget
from rplib.maths.model_files import write_model
from rplib.maths.textbook_model import PACKAGES, build_model, find_solver, solve_model


def value(matrix, order):
    return np.triu(matrix[np.ix_(order, order)], 1).sum()


def all_values(matrix):
    return [value(matrix, order) for order in permutations(range(len(matrix)))]


@pytest.mark.parametrize("solver", [name for name in PACKAGES if find_spec(PACKAGES[name])])
@pytest.mark.parametrize(("size", "largest"), [(1, 9), (2, 9), (4, 0), (5, 1), (6, 9)])
def test_each_installed_solver_agrees_with_brute_force(solver, size, largest):
    matrix = np.random.default_rng(size).integers(-largest, largest + 1, (size, size))
    order, proved = solve_model(*build_model(matrix), find_solver(solver))
    assert proved
    assert value(matrix, order) == max(all_values(matrix))


class OutOfTime(pulp.LpSolver):
    """Answers as PuLP does after a time limit."""

    def __init__(self, values):
        super().__init__()
        self.values = values

    def actualSolve(self, lp):
        lp.assignVarsVals(dict(zip(["x_1_2", "x_1_3", "x_2_3"], self.values, strict=True)))
        lp.assignStatus(pulp.LpStatusOptimal, pulp.LpSolutionIntegerFeasible)
        return lp.status


@pytest.mark.parametrize(
    ("values", "order"),
    [([0, 1, 1], [1, 0, 2]), ([0.5, 1, 1], None), ([1, 0, 1], None), ([None] * 3, None)],
)
def test_a_time_limited_answer_is_no_proof_and_may_be_no_ranking(values, order):
    assert solve_model(*build_model(np.eye(3, k=1)), OutOfTime(values)) == (order, False)


def test_gains_beyond_a_solvers_tolerances_are_not_called_proved():
    answer = solve_model(*build_model(np.eye(3, k=1) * 1e12), find_solver("highs"))
    assert answer == ([0, 1, 2], False)


@pytest.mark.parametrize("suffix", [".lp", ".mps"])
@pytest.mark.parametrize("best", [max, min])
def test_an_exported_model_has_the_matrixs_optimum(tmp_path, suffix, best):
    matrix = np.random.default_rng(0).integers(-20, 90, (5, 5)) / 10
    path = tmp_path / f"model{suffix}"
    write_model(matrix, path, maximise=best is max)
    highs = highspy.Highs()
    highs.silent()
    highs.readModel(str(path))
    highs.run()
    sign = -1 if suffix == ".mps" and best is max else 1
    assert sign * highs.getObjectiveValue() == pytest.approx(best(all_values(matrix)))


def test_what_cannot_be_done_is_refused(tmp_path):
    with pytest.raises(InputError, match="known: cbc, highs"):
        find_solver("glpk")
    with pytest.raises(InputError, match=r"\.lp or \.mps"):
        write_model(np.eye(3), tmp_path / "model.txt")
    with pytest.raises(InputError, match="limited to 200 items"):
        write_model(np.eye(201), tmp_path / "model.lp")
    with pytest.raises(InputError, match="time limit"):
        write_model(np.eye(5), tmp_path / "model.lp", budget=Budget.of(0))
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("name", [name for name in PACKAGES if find_spec(PACKAGES[name])])
def test_a_solver_that_stops_at_a_gap_proves_nothing(name):
    # A Paley tournament has a weak relaxation, and one large entry makes every gap look small.
    matrix = np.zeros((12, 12), int)
    matrix[:11, :11] = 200 * np.isin(np.subtract.outer(range(11), range(11)) % 11, [1, 3, 4, 5, 9])
    matrix += np.random.default_rng(0).integers(40, size=(12, 12))
    matrix[0, 11] = 10**8
    solver = find_solver(name)
    solver.gapRel = solver.optionsDict["gapRel"] = 0.5
    getattr(solver, "solver_params", {}).pop("MIPGap", None)
    lax = solve_model(*build_model(matrix), solver)
    strict = solve_model(*build_model(matrix), find_solver(name))
    assert strict.proved
    assert not lax.proved or value(matrix, lax.order) == value(matrix, strict.order)
