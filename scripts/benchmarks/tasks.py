"""Task tables: the whole analysis, and the significance tests alone beside autorank."""

import contextlib
import io
import tempfile
import warnings
from itertools import combinations
from pathlib import Path

import click
import numpy as np

import rplib
from rplib.files import write_atomic
from rplib.maths import significance

from .harness import benchmark, progress, scale_option, seconds_text, table
from .instances import load_data
from .timing import command, timed

REPEATS = 5
dataset_option = click.option(
    "--dataset", "datasets", multiple=True, help="Of the library; by default those of the manual."
)


def leaderboard(models: int, tasks: int, seed: int = 0) -> rplib.Tasks:
    """Percentages from one general skill, three special ones and noise, to one decimal."""
    random = np.random.default_rng(seed)
    special = random.normal(size=(models, 3)) @ random.normal(size=(3, tasks))
    skill = (
        random.normal(size=(models, 1)) + 0.4 * special + 0.6 * random.normal(size=special.shape)
    )
    scores = (50 + 8 * (skill + random.normal(size=tasks))).round(1)
    return rplib.read(scores, tasks="higher")


def _tables(datasets: tuple[str], usual: list[str], scale: float) -> dict[str, rplib.Tasks]:
    named = datasets or [f"ml-benchmarks/{name}" for name in usual] * (scale == 1)
    made = leaderboard(max(3, round(500 * scale)), max(6, round(60 * scale)))
    return {name: load_data(name) for name in named} | ({} if datasets else {"generated": made})


@benchmark("tasks", tiny="--scale 0.01")
@dataset_option
@scale_option
def whole_analysis(datasets: tuple[str], scale: float) -> str:
    """LOP with default settings: ties, margins, tests, fragility, influence and intervals."""
    rows = []
    rplib.lop(leaderboard(30, 9), resamples=50)  # Compiling is not timed.
    with tempfile.TemporaryDirectory() as folder:
        for name, data in _tables(datasets, ["ucr-128", "helm-accuracy"], scale).items():
            progress(name)
            result, seconds = timed(rplib.lop, data)
            write_atomic(file := Path(folder, "scores.csv"), data.standard_form()[0])
            as_command = command("solve", file, "--json").seconds
            status = "proved" if result.is_proved else f"gap {result.gap:.3%}"
            resamples = result.uncertainty.resamples if result.uncertainty else 0
            times = map(seconds_text, (seconds, as_command))
            rows.append((name, data.describe(), status, resamples, *times))
    return table(("Table", "Size", "Optimum", "Resamples", "In Python", "As a command"), rows)


@benchmark("autorank", tiny="--scale 0.01")
@dataset_option
@scale_option
def against_autorank(datasets: tuple[str], scale: float) -> str:
    """Friedman's test and the critical difference. Ours also tests every pair; autorank's does not.

    The last column is SciPy's time for those pairs, from a sample of them where they are many.
    """
    import pandas as pd
    from autorank import autorank
    from scipy import stats

    def ours(scores: np.ndarray) -> tuple[float, float]:
        significance._range_quantile.cache_clear()
        significance._tails.cache_clear()
        significance.pair_tests(scores)
        p = significance.friedman(significance.task_ranks(scores))[1]
        return p, significance.critical_difference(*scores.shape)

    def theirs(scores: np.ndarray) -> tuple[float, float]:
        with contextlib.redirect_stdout(io.StringIO()), warnings.catch_warnings(action="ignore"):
            found = autorank(pd.DataFrame(scores.T).rename(columns=str), force_mode="nonparametric")
        return found.pvalue, found.cd

    rows = []
    usual = ["ucr-128", "vtab", "big-bench-hard", "mmlu"]
    for name, data in _tables(datasets, usual, scale).items():
        scores = data.oriented
        own, other = (
            min((timed(test, scores) for _ in range(REPEATS)), key=lambda run: run.seconds)
            for test in (ours, theirs)
        )
        # autorank takes the studentized range from a table, which ends at 200 items.
        if not np.allclose(own.value, other.value, rtol=0.01, atol=1e-300):
            raise SystemExit(f"{name}: we give {own.value}, and autorank {other.value}")
        pairs = list(combinations(scores, 2))
        sample = pairs[:: 1 + len(pairs) // 200]
        by_scipy = timed(lambda some: [stats.wilcoxon(*pair) for pair in some], sample).seconds
        times = own.seconds, other.seconds, by_scipy * len(pairs) / len(sample)
        speed_up = f"{other.seconds / own.seconds:.1f}×"
        rows.append(
            (name, data.describe(), *map(seconds_text, times[:2]), speed_up, seconds_text(times[2]))
        )
    return table(("Table", "Size", "RPLIB", "autorank", "Speed-up", "SciPy's pairs"), rows)
