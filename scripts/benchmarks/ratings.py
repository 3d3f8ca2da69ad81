"""The rating methods: beside Evalica, on leagues, and on a million games."""

import tempfile
from pathlib import Path

import click
import numpy as np

import rplib

from .games import random_games, results_table, votes_table
from .harness import benchmark, megabytes_text, progress, scale_option, seconds_text, table
from .timing import command, timed

METHODS = ("massey", "colley", "elo", "borda", "bradley-terry", "keener", "pagerank")
method_option = click.option(
    "--method", "names", type=click.Choice(METHODS), multiple=True, default=METHODS
)


@benchmark("evalica", tiny="--scale 0.01 --resamples 20")
@scale_option
@click.option("--resamples", default=1000)
def against_evalica(scale: float, resamples: int) -> str:
    """Bradley–Terry's bootstrap of 100,000 votes among 100 models, from a DataFrame."""
    import evalica
    import pandas as pd

    votes = votes_table(random_games(100, round(100_000 * scale)))

    def theirs() -> pd.DataFrame:
        sides = {"model_a": evalica.Winner.X, "model_b": evalica.Winner.Y}
        winners = votes.winner.map(sides | {"tie": evalica.Winner.Draw})
        pairs = (evalica.bradley_terry, votes.model_a, votes.model_b, winners)
        # In ten batches, since all at once takes it 10 GB.
        batch = {"n_resamples": resamples // 10, "bootstrap_method": "percentile"}
        runs = (evalica.bootstrap(*pairs, **batch, random_state=seed) for seed in range(10))
        return pd.concat(run.distribution for run in runs)

    rplib.solve(votes[:5_000], "bradley-terry", resamples=0)  # Neither side's imports are timed.
    result, our_seconds = timed(
        rplib.solve, votes, "bradley-terry", resamples=resamples, time_limit=None
    )
    found, their_seconds = timed(theirs)
    logs = np.log(found)
    expected = logs.sub(logs.mean(axis=1), axis=0).quantile([0.025, 0.975])
    ours = pd.DataFrame(result.uncertainty.ratings, index=expected.index)[expected.columns]
    width = expected.diff().iloc[1]
    misses = ((ours - expected).abs() / width).to_numpy()
    rows = [
        (f"RPLIB, {result.uncertainty.resamples:,} resamples", seconds_text(our_seconds)),
        (f"Evalica {evalica.__version__}, {len(logs):,} resamples", seconds_text(their_seconds)),
        ("Speed-up", f"{their_seconds / our_seconds:.1f}×"),
        ("Ends differ by, in widths: mean, most", f"{misses.mean():.1%}, {misses.max():.1%}"),
        ("Our width over theirs", f"{(ours.diff().iloc[1] / width).mean():.3f}"),
    ]
    return table(("Work", "Measured"), rows)


@benchmark("leagues", tiny="--teams 4 --method colley")
@method_option
@click.option("--teams", "sizes", type=int, multiple=True, default=(20, 200), help="38 games each.")
def leagues(names: tuple[str], sizes: tuple[int]) -> str:
    """Each rating method with default settings, so with its bootstrap, and the forecasts."""
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        for teams in sizes:
            frame, file = results_table(random_games(teams, 19 * teams)), Path(folder, "games.csv")
            frame.to_csv(file, index=False)
            for name in names:
                rplib.solve(frame, name, resamples=0)
                bare = timed(rplib.solve, frame, name, resamples=0).seconds
                whole = timed(rplib.solve, frame, name).seconds
                as_command = command("solve", file, "--method", name).seconds
                rows.append((teams, name, *map(seconds_text, (bare, whole, as_command))))
            for verb, *more in (("predict", "Team 0", "Team 1"), ("history",), ("compare",)):
                rows.append((teams, verb, "", "", seconds_text(command(verb, file, *more).seconds)))
    return table(("Teams", "Work", "Without resamples", "With them", "As a command"), rows)


@benchmark("million", tiny="--scale 0.0001 --method borda")
@method_option
@scale_option
def million(names: tuple[str], scale: float) -> str:
    """The whole command on a million games among 100,000 players, reading included."""
    games, rows = random_games(round(100_000 * scale), round(1_000_000 * scale)), []
    with tempfile.TemporaryDirectory() as folder:
        results_table(games).to_csv(file := Path(folder, "games.csv"), index=False)
        for name in names:
            seconds, peak_bytes = command("solve", file, "--method", name, "--json")
            rows.append((name, seconds_text(seconds), megabytes_text(peak_bytes)))
            progress(" | ".join(rows[-1]))
    return table((f"{len(games.sides):,} games", "Time", "Peak memory"), rows)
