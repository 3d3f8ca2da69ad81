"""CPU seconds of the margins on the library's proved cards, and how many come out exact.

Run it in a checkout with the linked files: python scripts/benchmark_margins.py [CARDS_A_COLLECTION]
"""

import statistics
import sys
import time

import rplib
from rplib.maths.budget import Budget
from rplib.maths.margins.margins import margins
from rplib.methods import Settings, run

SECONDS_TO_COUNT = 10


def main(most: int) -> None:
    cards = rplib.catalog(method=["lop", "hillside"], status="optimal").sort_values("size")
    print("collection, cards, exact, median seconds, most seconds")
    for collection, rows in cards.groupby("collection"):
        seconds, exact = [], 0
        for row in rows.iloc[:: -(-len(rows) // most)].itertuples():
            settings = Settings(time_limit=SECONDS_TO_COUNT, resamples=0, margins=False)
            if solution := run(row.method, rplib.load(row.dataset), settings).solution:
                start = time.process_time()
                exact += margins(solution.solved, Budget.of(None), solution.found).exact
                seconds.append(time.process_time() - start)
        if seconds:
            middle = statistics.median(seconds)
            print(f"{collection}, {len(seconds)}, {exact}, {middle:.3f}, {max(seconds):.2f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4)
