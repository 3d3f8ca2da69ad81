"""Times the rating methods: python scripts/benchmark_ratings.py [evalica] [methods] [million]

Times are CPU seconds on one core. Each command runs in a process of its own, so that its peak
memory can be reported (Unix only). `evalica` needs the package of that name.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

import rplib

METHODS = ("massey", "colley", "elo", "borda", "bradley-terry", "keener", "pagerank")
ONE_CORE = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "RAYON_NUM_THREADS"), "1")
# A child inherits its parent's peak memory, so a small process in between starts each command.
MEASURE = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], capture_output=True, check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(f"{used.ru_utime + used.ru_stime:5.2f} s {used.ru_maxrss / 1024:4.0f} MB")
"""


def games(teams: int, count: int) -> pd.DataFrame:
    """A random schedule over three years, with draws and a home advantage."""
    random = np.random.default_rng(0)
    home = random.integers(teams, size=count)
    away = (home + random.integers(1, teams, size=count)) % teams
    strength, names = random.normal(0, 0.25, teams), np.array([f"Team {k}" for k in range(teams)])
    lead = strength[home] - strength[away] + 0.1
    columns = {
        "date": np.datetime64("2020-01-01") + np.arange(count) * 1000 // count,
        "home_team": names[home],
        "home_score": random.poisson(1.4 * np.exp(lead)),
        "away_team": names[away],
        "away_score": random.poisson(1.4 * np.exp(-lead)),
    }
    return pd.DataFrame(columns)


def timed(work: Callable[..., Any], *arguments: Any, **options: Any) -> tuple[float, Any]:
    start = time.process_time()
    answer = work(*arguments, **options)
    return time.process_time() - start, answer


def command(*arguments: object) -> str:
    line = [sys.executable, "-c", MEASURE, sys.executable, "-m", "rplib", *map(str, arguments)]
    return subprocess.check_output(line, env=os.environ | ONE_CORE, text=True).rstrip()


def against_evalica(_: Path) -> None:
    """Bradley–Terry with 1,000 resamples of 100,000 votes among 100 models, from a DataFrame."""
    import evalica

    played = games(100, 100_000)
    lead = np.sign(played.home_score - played.away_score)
    winner = lead.map({1: "model_a", 0: "tie", -1: "model_b"})
    votes = pd.DataFrame(
        {"model_a": played.home_team, "model_b": played.away_team, "winner": winner}
    )

    def theirs() -> pd.DataFrame:
        sides = {"model_a": evalica.Winner.X, "model_b": evalica.Winner.Y}
        winners = votes.winner.map(sides | {"tie": evalica.Winner.Draw})
        pairs = (evalica.bradley_terry, votes.model_a, votes.model_b, winners)
        # In ten batches, since all at once takes it 10 GB.
        batch = {"n_resamples": 100, "bootstrap_method": "percentile"}
        runs = (evalica.bootstrap(*pairs, **batch, random_state=seed) for seed in range(10))
        return pd.concat(run.distribution for run in runs)

    rplib.solve(votes[:5_000], "bradley-terry", resamples=0)  # Neither side's imports are timed.
    our_seconds, result = timed(rplib.solve, votes, "bradley-terry", time_limit=None)
    their_seconds, found = timed(theirs)
    logs = np.log(found)
    expected = logs.sub(logs.mean(axis=1), axis=0).quantile([0.025, 0.975])
    ours = pd.DataFrame(result.uncertainty.ratings, index=expected.index)[expected.columns]
    width = expected.diff().iloc[1]
    misses = ((ours - expected).abs() / width).to_numpy()
    print(f"RPLIB {our_seconds:.2f} s for {result.uncertainty.resamples:,} resamples")
    print(f"Evalica {evalica.__version__} {their_seconds:.1f} s for {len(logs):,}")
    print(f"{their_seconds / our_seconds:.1f} times as fast")
    print(
        f"Ends differ by {misses.mean():.1%} of a width on average, and {misses.max():.1%} at most"
    )
    print(f"Our intervals are {(ours.diff().iloc[1] / width).mean():.3f} times as wide")


def each_method(folder: Path) -> None:
    """With default settings, so with resamples, at a league's size and at ten times that."""
    for teams, count in ((20, 380), (200, 3_800)):
        frame, file = games(teams, count), folder / "games.csv"
        frame.to_csv(file, index=False)
        print(f"{teams} teams, {count:,} games")
        for name in METHODS:
            rplib.solve(frame, name, resamples=0)
            bare, _ = timed(rplib.solve, frame, name, resamples=0)
            whole, result = timed(rplib.solve, frame, name)
            print(
                f"  {name:14} Python {bare:5.3f} s, with {result.uncertainty.resamples:,} resamples"
                f" {whole:5.2f} s; command {command('solve', file, '--method', name)}"
            )
        for words in (("predict", "Team 0", "Team 1"), ("history",), ("compare",)):
            print(f"  {words[0]:14} command {command(words[0], file, *words[1:])}")


def million(folder: Path) -> None:
    """The whole command, reading included."""
    games(100_000, 1_000_000).to_csv(file := folder / "million.csv", index=False)
    print("100,000 players, 1,000,000 games")
    for name in METHODS:
        print(f"  {name:14} {command('solve', file, '--method', name, '--json')}", flush=True)


if __name__ == "__main__":
    parts = {"evalica": against_evalica, "methods": each_method, "million": million}
    with threadpool_limits(1), tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or parts:
            parts[part](Path(scratch))
