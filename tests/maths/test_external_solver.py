import numpy as np
import psutil
import pytest

from rplib import generate, methods
from rplib.data import Matrix
from rplib.data.names import numbered
from rplib.errors import InputError
from rplib.maths.budget import Budget
from rplib.maths.external_solver import solve_textbook
from rplib.maths.textbook_model import build_model, find_solver, solve_model


def test_a_chain_comes_back_best_first():
    assert solve_textbook(np.eye(4, k=-1, dtype=int), "cbc", Budget.of(60)) == ([3, 2, 1, 0], True)


def test_a_solver_out_of_time_proves_nothing_and_is_stopped():
    before = set(psutil.Process().children(recursive=True))
    gain = np.random.default_rng(0).integers(100, size=(45, 45))
    assert not solve_textbook(gain, "cbc", Budget.of(1.5)).proved
    assert set(psutil.Process().children(recursive=True)) <= before


@pytest.mark.parametrize(
    ("size", "budget", "message"),
    [(200, (600, 5e8), "do not fit"), (200, (5, 1e10), "time limit"), (20, (600, 5e6), "reached")],
)
def test_limits_hold_for_the_solvers_process(size, budget, message):
    with pytest.raises(InputError, match=message):
        solve_textbook(np.eye(size, k=1, dtype=int), "highs", Budget.of(*budget))


@pytest.mark.parametrize("seed", range(6))
def test_cbc_confirms_the_built_in_solver(seed):
    random = np.random.default_rng(seed)
    values = random.integers(-3, 20, (16, 16)) * (random.random((16, 16)) < 0.2 + seed / 6)
    model, above = build_model(values)
    assert solve_model(model, above, find_solver("cbc")).proved
    result = methods.run("lop", Matrix(numbered(16), values), methods.Settings(optimum_only=True))
    assert (result.status, result.objective) == ("optimal", round(model.objective.value()))


@pytest.mark.parametrize("method", ["lop", "hillside"])
def test_a_chosen_solver_gives_the_same_optimum(method):
    matrix = generate.hillside(9, noise=40)
    chosen = methods.run(method, matrix, methods.Settings(solver="highs"))
    assert (chosen.status, chosen.objective) == ("optimal", methods.run(method, matrix).objective)
