"""CPU seconds of the margins on the library's proved cards, and how many come out exact.

Run it in a checkout with the linked files: python scripts/benchmark_margins.py [CARDS_A_COLLECTION]
"""

import statistics
import sys
import time

import rplib
from rplib.methods import Settings, run

TIME_LIMIT = 20


def timed(dataset: str, method: str) -> tuple[float, bool] | None:
    """From the report of the margins' stage to the next one. None if the optimum is not proved."""
    stages = []
    settings = Settings(
        TIME_LIMIT,
        resamples=0,
        on_progress=lambda state: stages.append((state.stage, time.process_time())),
    )
    margins = run(method, rplib.load(dataset), settings).margins
    if margins is None:
        return None
    names, times = zip(*stages, ("end", time.process_time()), strict=True)
    stage = names.index("working out the margins")
    return times[stage + 1] - times[stage], margins.exact


def main(most: int) -> None:
    cards = rplib.catalog(method=["lop", "hillside"], status="optimal").sort_values("size")
    print("collection, cards, exact, median seconds, most seconds")
    for collection, rows in cards.groupby("collection"):
        step = -(-len(rows) // most)
        chosen = rows.iloc[step // 2 :: step].itertuples()
        if found := [each for row in chosen if (each := timed(row.dataset, row.method))]:
            seconds, exact = zip(*found, strict=True)
            middle = statistics.median(seconds)
            print(f"{collection}, {len(found)}, {sum(exact)}, {middle:.3f}, {max(seconds):.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4)
