"""The commands of a contributor: submit, check and changes."""

from __future__ import annotations

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options
from rplib.cli.terminal import FAILED, out, progress, required, say

if TYPE_CHECKING:
    from rplib.contribute.checks.gate import Report


@click.command(short_help="Offer a better ranking for a card that is not proved.")
@click.argument("dataset")
@click.argument("file", type=options.FILE)
@click.option("--method", default="lop", metavar="NAME", help="The card: lop or hillside.")
@click.option("--author", help="Who is credited with the record.")
@click.option("--algorithm", help="How the ranking was found.")
@options.library
def submit(
    dataset: str,
    file: Path,
    method: str,
    author: str | None,
    algorithm: str | None,
    location: str | None,
) -> None:
    """Offer the ranking in FILE, one name a line and best first, for a card of DATASET.

    Its objective is recomputed, and it is kept if it is a record.
    """
    from rplib.cards.phrases import number_text
    from rplib.contribute.submit_ranking import submit_ranking
    from rplib.library.fetch import fetch_files

    library = options.checkout(location)
    spec = library.dataset(dataset)
    author = required(author, "--author", "Your name")
    algorithm = required(algorithm, "--algorithm", "How was the ranking found")
    fetch_files(spec.files)
    verdict = submit_ranking(library, spec, method, file, author, algorithm)
    found, standing = number_text(verdict.objective), number_text(verdict.before.objective)
    if verdict.after is None:
        proof = ", which is proved optimal" * verdict.before.is_proved
        out(
            f"Not a record: the ranking's objective is {found}, and the card has {standing}{proof}."
        )
        sys.exit(FAILED)
    proof = " It meets the bound, so it is optimal." * verdict.after.is_proved
    out(f"A record: {found}, where the card had {standing}.{proof}")
    out(f"Commit cards/{spec.id}/{method}.json and records/{spec.id}/{method}.json.")


@click.command(short_help="Check manifests, data and cards, as CI does.")
@options.base
@click.option("--no-solve", is_flag=True, help="Do not solve changed cards again.")
@options.machines
@options.library
def check(
    base: str | None, no_solve: bool, shard: tuple[int, int], location: str | None, **machines: Any
) -> None:
    """Check manifests, data and cards, and solve again the cards that differ from the base."""
    from rplib.contribute.base_commit import Base
    from rplib.contribute.checks.gate import check_library
    from rplib.pipeline.plan import Shard

    library = options.checkout(location)
    start = Base.at(library.root, base)
    if start.commit is None:
        say("There is no branch main to compare with, so every card counts as changed.")
    with progress("Solving again") as advance:
        report = check_library(
            library, start, Shard(*shard), not no_solve, on_progress=advance, **machines
        )
    in_actions = os.environ.get("GITHUB_ACTIONS") == "true"
    for finding in report.findings:
        out(finding.as_annotation(library.root) if in_actions else finding.as_text(library.root))
    out(_verdict(report, no_solve))
    if report.errors:
        sys.exit(FAILED)


def _verdict(report: Report, no_solve: bool) -> str:
    from rplib.wording import plural

    lines = [
        f"Checked {plural(report.datasets, 'dataset')} and {plural(report.cards, 'card')}: "
        f"{report.evaluated:,} against their input, {report.rederived:,} solved again."
    ]
    if no_solve and report.changed:
        lines.append(f"What is claimed on {plural(report.changed, 'changed card')} is unchecked.")
    if report.missing:
        lines.append(f"`rplib build` or CI will compute {plural(report.missing, 'missing card')}.")
    lines.append(f"Failed with {plural(report.errors, 'error')}." if report.errors else "Passed.")
    return "\n".join(lines)


@click.command()
@options.base
@options.library
def changes(base: str | None, location: str | None) -> None:
    """List the new and changed results, as Markdown."""
    from rplib.contribute.base_commit import Base
    from rplib.contribute.changes import changes_markdown
    from rplib.store import CardStore

    library = options.checkout(location)
    out(changes_markdown(CardStore(library), Base.at(library.root, base)))
