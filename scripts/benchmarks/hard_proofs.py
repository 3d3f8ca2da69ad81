"""How many of the hardest instances are proved in their time."""

import fnmatch
from statistics import median
from typing import NamedTuple

from .contestants import rplib_card, rplib_worker
from .instances import library, load, matching, relabelled
from .output import progress, seconds_text, table

HEADER = (
    *("Class", "Limit", "Cores", "Instances", "Proved"),
    *("Median proof", "Slowest proof", "Widest gap left"),
)


class Trial(NamedTuple):
    title: str
    pattern: str
    seconds: float
    jobs: int


TRIALS = {
    "randb": Trial("RandB, n = 40 and 44", "lolib-randb/N-p4[04]-*", 60, 2),
    "randb50": Trial("RandB, n = 50", "lolib-randb/N-p50-*", 600, 2),
    "pace": Trial("PACE 2024", "pace-2024/*", 30, 1),
}


def report(
    keys: list[str], half: str, sample: int | None, seconds: float | None, match: str
) -> str:
    rows = []
    with rplib_worker() as worker:
        for title, pattern, usual, jobs in map(TRIALS.get, keys):
            limit, times, gaps = seconds or usual, [], []
            for name in fnmatch.filter(matching([pattern], half, sample), match):
                matrix, published = relabelled(load(name)), library().dataset(name).published
                card, took = worker.time(2 * limit + 5, rplib_card, matrix, limit, True, jobs)
                if card is None or (published and card.bound < published.value):
                    raise SystemExit(f"{name}: no card in time, or a bound below the record")
                if card.status == "optimal":
                    times.append(took)
                else:
                    gaps.append(card.bound / card.objective - 1)
                progress(f"{name}: {card.objective}, bound {card.bound}, {seconds_text(took)}")
            spread = [seconds_text(of(times)) if times else "" for of in (median, max)]
            widest = f"{max(gaps):.2%}" if gaps else ""
            counts = len(times) + len(gaps), len(times)
            rows.append((title, seconds_text(limit), jobs, *counts, *spread, widest))
    return f"{table(HEADER, rows)}\n\nThe items are relabelled; half: {half}."
