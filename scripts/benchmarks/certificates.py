"""The share of the library's proved cards that get a certificate, with the sizes and the times."""

import subprocess
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

from rplib import recipes
from rplib.certificates.check import check
from rplib.certificates.write import certify
from rplib.maths.budget import Budget
from rplib.maths.solving import solve_problem
from rplib.methods.ordering.instance import Instance
from rplib.store.cards import CardStore

from .instances import evenly_spaced, library
from .output import progress, seconds_text, table

LEAST_SECONDS, TIMES_SOLVING, MOST_SECONDS = 60, 10, 600
HEADER = (
    *("Collection", "Proved cards", "Certified"),
    *("Size: median, largest", "Making: median, longest", "Checking: median, longest"),
)


class Certified(NamedTuple):
    size: int
    making: float
    checking: float


def report(sample: int | None, viprchk: Path | None) -> str:
    store, outcomes = CardStore(library()), defaultdict(list)
    keys = [key for key in sorted(store.keys()) if key[1] in ("lop", "hillside")]
    proved = [card for key in keys if (card := store.read(*key)).status == "optimal"]
    specs = library().datasets
    if any(store.why_stale(specs[card.dataset], card.method, card) for card in proved):
        raise SystemExit("some cards are stale: run `rplib build` first")
    with tempfile.TemporaryDirectory() as folder:
        for card in evenly_spaced(proved, sample):
            outcome = _certified(card, Path(folder, "proof.vipr"), viprchk)
            outcomes[card.dataset.partition("/")[0]].append(outcome)
            progress(f"{card.dataset} {card.method}: {outcome or 'not certified'}")
    outcomes["All"] = [outcome for some in outcomes.values() for outcome in some]
    return table(HEADER, [_row(title, some) for title, some in outcomes.items()])


def _certified(card, path: Path, viprchk: Path | None) -> Certified | None:
    """From scratch, within a minute or ten times what solving takes, whichever is more."""
    matrix = recipes.to_matrix(library().load(library().dataset(card.dataset)))
    problem = Instance(card.method, matrix).problem
    if problem.error:
        return None
    start = time.perf_counter()
    # A search that is too long to write down ends at the checker's limit on size.
    if not certify(problem, path, Budget.of(MOST_SECONDS)).proved:
        return None
    making = time.perf_counter() - start
    if making > LEAST_SECONDS and solve_problem(problem, Budget.of(making / TIMES_SOLVING)).proved:
        return None
    start = time.perf_counter()
    with path.open("rb") as file:
        claim = check(file, problem.summed.tolist(), problem.unit, not problem.is_hillside)
    checking = time.perf_counter() - start
    if claim.objective != claim.bound or float(claim.bound) != card.objective:
        raise SystemExit(f"{card.dataset}: the certificate proves {claim}, not the card's optimum")
    if viprchk and problem.net.any():
        subprocess.run([viprchk, path], capture_output=True, check=True)
    return Certified(path.stat().st_size, making, checking)


def _row(title: str, outcomes: list[Certified | None]) -> tuple[object, ...]:
    done = [outcome for outcome in outcomes if outcome]
    texts = (lambda size: f"{size / 1e3:,.0f} kB", seconds_text, seconds_text)
    spreads = [
        f"{text(median(values))}, {text(max(values))}" if done else ""
        for text, values in zip(texts, zip(*done, strict=True) if done else [()] * 3, strict=True)
    ]
    return title, len(outcomes), f"{len(done)} ({len(done) / len(outcomes):.1%})", *spreads
