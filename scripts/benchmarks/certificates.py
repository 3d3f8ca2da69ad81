"""The share of the library's proved cards that get a certificate, with the sizes and the times."""

import subprocess
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median
from typing import NamedTuple

import click

from rplib import recipes
from rplib.certificates.check import check
from rplib.certificates.write import certify
from rplib.maths.budget import Budget
from rplib.maths.solving import solve_problem
from rplib.methods.ordering.instance import Instance

from .harness import benchmark, progress, sample_option, seconds_text, table
from .instances import evenly_spaced, load_data, proved_cards
from .timing import timed

LEAST_SECONDS, TIMES_SOLVING, MOST_SECONDS = 60, 10, 600
HEADER = (
    *("Collection", "Proved cards", "Certified"),
    *("Size: median, largest", "Making: median, longest", "Checking: median, longest"),
)


class Certified(NamedTuple):
    size: int
    making: float
    checking: float


@benchmark("certificates", tiny="--match textbook/* --sample 2")
@sample_option
@click.option("--match", default="*", help="Only the datasets that fit this pattern.")
@click.option("--viprchk", type=click.Path(path_type=Path), help="Also check with this program.")
def report(sample: int | None, match: str, viprchk: Path | None) -> str:
    """Certify the library's proved cards, and check each certificate."""
    outcomes = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for card in evenly_spaced(proved_cards(match), sample):
            outcome = _certified(card, Path(folder, "proof.vipr"), viprchk)
            outcomes[card.dataset.partition("/")[0]].append(outcome)
            progress(f"{card.dataset} {card.method}: {outcome or 'not certified'}")
    outcomes["All"] = [outcome for some in outcomes.values() for outcome in some]
    return table(HEADER, [_row(title, some) for title, some in outcomes.items()])


def _certified(card, path: Path, viprchk: Path | None) -> Certified | None:
    """From scratch, within a minute or ten times what solving takes, whichever is more."""
    matrix = recipes.to_matrix(load_data(card.dataset))
    problem = Instance(card.method, matrix).problem
    if problem.error:
        return None
    found, making = timed(certify, problem, path, Budget.of(MOST_SECONDS))
    # A search that is too long to write down ends at the checker's limit on size.
    if not found.proved:
        return None
    if making > LEAST_SECONDS and solve_problem(problem, Budget.of(making / TIMES_SOLVING)).proved:
        return None
    with path.open("rb") as file:
        entries = problem.summed_rows()
        claim, checking = timed(check, file, entries, problem.unit, not problem.is_hillside)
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
