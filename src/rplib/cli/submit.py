"""`rplib submit`: a better ranking for a card."""

import sys
from pathlib import Path

import click

from rplib.cli import options
from rplib.cli.terminal import FAILED, out, required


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
