"""Reading large input from each kind of source."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np

from rplib.data import Matrix
from rplib.data.names import numbered
from rplib.readers import read
from rplib.readers.writers import to_csv, to_lolib

from .games import random_games, results_table, votes_table
from .harness import benchmark, megabytes_text, progress, scale_option, seconds_text, table
from .timing import Worker

ROWS, MODELS, ITEMS, REPEATS, CAP = 1_000_000, 130, 2_000, 3, 120.0


@benchmark("reading", tiny="--scale 0.001")
@scale_option
def report(scale: float) -> str:
    """A million votes or games, and a matrix of 2,000 items. Parquet needs pyarrow."""
    rows = []
    with tempfile.TemporaryDirectory() as folder, Worker(int) as worker:
        for title, source in _sources(Path(folder), scale).items():
            seconds = min(worker.time(CAP, _read, source).seconds for _ in range(REPEATS))
            rows.append((title, seconds_text(seconds), megabytes_text(worker.peak_bytes)))
            progress(" | ".join(rows[-1]))
    return table(("Source", f"Least time of {REPEATS}", "Peak memory of the process"), rows)


def _read(source: Any) -> int:
    return len(read(source).items)


def _sources(folder: Path, scale: float) -> dict[str, Any]:
    import pandas as pd

    random, count = np.random.default_rng(0), round(ROWS * scale)
    plain = votes_table(random_games(MODELS, count))
    full = plain.assign(
        tstamp=1.7e9 + 1.25 * np.arange(count),
        turn=1,
        language="English",
        question_id=[f"{number:016x}" for number in random.integers(2**62, size=count)],
    )
    dated = plain.assign(date=pd.to_datetime(full.tstamp.round(), unit="s"))
    plain.to_csv(folder / "votes, 3 columns.csv", index=False)
    full.to_csv(folder / "votes, 7 columns.csv", index=False)
    dated.to_csv(folder / "votes, ISO timestamps.csv", index=False)
    plain.to_json(folder / "votes, 3 keys.json", orient="records")
    plain.to_json(folder / "votes, 3 keys.jsonl", orient="records", lines=True)
    full.iloc[:, :5].to_json(folder / "votes, 5 keys.jsonl", orient="records", lines=True)
    full.to_parquet(folder / "votes, 7 columns.parquet")
    results_table(random_games(count // 10, count)).to_csv(folder / "games.csv", index=False)

    size = round(ITEMS * scale**0.5)
    entries = random.random((size, size)) * 100
    (folder / "matrix, decimals.csv").write_text(to_csv(Matrix(numbered(size), entries.round(6))))
    (folder / "matrix, LOLIB").write_text(to_lolib(Matrix(numbered(size), entries.round())))
    files = {path.name: path for path in sorted(folder.iterdir())}
    return files | {"votes, a DataFrame of 7 columns": full}
