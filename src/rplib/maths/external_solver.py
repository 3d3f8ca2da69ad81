"""Run the textbook model on another solver, in a process of its own.

PuLP's time limit leaves out building the model, and CBC overruns it; a process can be stopped.
"""

import json
import math
import os
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import numpy as np
import psutil

from rplib.errors import InputError
from rplib.maths.budget import Budget
from rplib.maths.model_files import check_size
from rplib.maths.textbook_model import (
    TextbookAnswer,
    build_model,
    find_solver,
    solve_model,
)

POLL_SECONDS = 0.02
# What building the model and handing it to a solver take at the least.
BYTES_A_ROW, SECONDS_A_ROW = 1_300, 8e-6
# The rest is for the solver to notice its limit and hand its best ranking over.
SOLVER_SHARE_OF_TIME = 0.85
ADVICE = "raise it, or use the built-in solver"


def solve_textbook(gain: np.ndarray, solver: str, budget: Budget) -> TextbookAnswer:
    """Maximise the sum of the integers `gain[i, j]` over pairs with i above j.

    Raises:
        InputError: If the solver is unknown, missing or fails, or the model cannot fit the budget.
    """
    find_solver(solver)
    _check_fit(len(gain), budget)
    # Evidence both ways changes no ranking, and would only strain the solver's tolerances.
    gain = (gain - gain.T).clip(min=0)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        np.save(folder / "gain.npy", gain)
        deadline = time.time() + budget.seconds_left()
        with (folder / "errors.txt").open("wb") as errors:
            process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__, name, solver, str(deadline)],
                env=os.environ | {"TMPDIR": name, "TMP": name},
                stdout=subprocess.DEVNULL,
                stderr=errors,
            )
        try:
            while process.poll() is None and not budget.spent():
                if _bytes_used(process.pid) > budget.memory:
                    raise InputError(f"the solver {solver} reached the memory limit: {ADVICE}")
                time.sleep(POLL_SECONDS)
        finally:
            if process.poll() is None:
                kill_with_children(process.pid)
                process.wait()
        if process.returncode == 0:
            return TextbookAnswer(*json.loads((folder / "answer.json").read_bytes()))
        if budget.spent():
            return TextbookAnswer()
        lines = (folder / "errors.txt").read_text(encoding="utf-8", errors="replace").splitlines()
        raise InputError(f"the solver {solver} failed: {lines[-1] if lines else 'it was killed'}")


def _check_fit(size: int, budget: Budget) -> None:
    check_size(size)
    rows = 2 * math.comb(size, 3)
    model = f"the textbook model of {size} items has {rows:,} rows, which"
    if rows * BYTES_A_ROW > budget.memory:
        needed = f"{rows * BYTES_A_ROW / 1e9:.2g} GB"
        raise InputError(f"{model} take {needed} and do not fit the memory limit: {ADVICE}")
    if rows * SECONDS_A_ROW > max(budget.seconds_left(), 1):
        needed = f"{rows * SECONDS_A_ROW:.0f} s"
        raise InputError(f"{model} take {needed} to build, past the time limit: {ADVICE}")


def _bytes_used(pid: int) -> int:
    """The memory of a process and of whatever it started."""
    total = 0
    with suppress(psutil.Error):
        parent = psutil.Process(pid)
        for member in (parent, *parent.children(recursive=True)):
            total += member.memory_info().rss
    return total


def kill_with_children(pid: int) -> None:
    """Kills a child of this process that has not been waited for, and whatever it started."""
    parent = psutil.Process(pid)
    for member in (parent, *parent.children(recursive=True)):
        with suppress(psutil.NoSuchProcess):
            member.kill()


def _work(folder: Path, name: str, deadline: float) -> None:
    model, above = build_model(np.load(folder / "gain.npy"))
    solver = find_solver(name)
    solver.timeLimit = min(max(0.01, SOLVER_SHARE_OF_TIME * (deadline - time.time())), 1e9)
    answer = solve_model(model, above, solver)
    (folder / "answer.json").write_text(json.dumps(answer), encoding="utf-8")


if __name__ == "__main__":
    _work(Path(sys.argv[1]), sys.argv[2], float(sys.argv[3]))
