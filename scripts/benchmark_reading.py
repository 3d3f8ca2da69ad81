"""Times the reading of a million votes from each kind of source, in CPU seconds on one core.

Run `python scripts/benchmark_reading.py`. Parquet needs pyarrow.
"""

import tempfile
import time
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from rplib.readers import as_data

VOTES, MODELS, REPEATS = 1_000_000, 130, 3
OUTCOMES = ("model_a", "model_b", "tie", "tie (bothbad)")


def votes() -> pd.DataFrame:
    rng = np.random.default_rng(0)
    names = np.array([f"model-{number}-chat" for number in range(MODELS)], dtype=object)
    first = rng.integers(MODELS, size=VOTES)
    columns = {
        "model_a": names[first],
        "model_b": names[(first + rng.integers(1, MODELS, size=VOTES)) % MODELS],
        "winner": rng.choice(OUTCOMES, VOTES),
        "tstamp": 1.7e9 + 1.25 * np.arange(VOTES),
        "turn": 1,
        "language": "English",
        "question_id": [f"{number:016x}" for number in rng.integers(2**62, size=VOTES)],
    }
    return pd.DataFrame(columns)


def sources(folder: Path) -> dict[str, Any]:
    frame = votes()
    plain = frame.iloc[:, :3]
    dated = plain.assign(date=pd.to_datetime(frame.tstamp.round(), unit="s"))
    plain.to_csv(folder / "3 columns.csv", index=False)
    frame.to_csv(folder / "7 columns.csv", index=False)
    dated.to_csv(folder / "ISO timestamps.csv", index=False)
    plain.to_json(folder / "3 keys.json", orient="records")
    plain.to_json(folder / "3 keys.jsonl", orient="records", lines=True)
    frame.iloc[:, :5].to_json(folder / "5 keys.jsonl", orient="records", lines=True)
    frame.to_parquet(folder / "7 columns.parquet")
    files = {path.name: path for path in sorted(folder.iterdir())}
    return files | {"DataFrame, 7 columns": frame, "the same, 100,000 rows": frame[:100_000]}


def least_seconds(source: Any) -> float:
    times = []
    for _ in range(REPEATS):
        started = time.process_time()
        as_data(source)
        times.append(time.process_time() - started)
    return min(times)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for title, source in sources(Path(scratch)).items():
            print(f"{title:24} {least_seconds(source):6.2f} s", flush=True)
