"""`rplib remove`: a dataset or a collection, with its cards."""

from collections.abc import Sequence
from pathlib import Path

import click

from rplib.cli import options
from rplib.cli.terminal import say


@click.command(short_help="Delete datasets or collections, with their files and cards.")
@click.argument("ids", nargs=-1, metavar="[COLLECTION|DATASET]...")
@click.option("--orphans", is_flag=True, help="What is left of datasets that no manifest has.")
@options.library
def remove(ids: Sequence[str], orphans: bool, location: str | None) -> None:
    """Delete datasets or collections, with their files, processed data, cards and records."""
    from rplib.contribute import remove_dataset

    if not (ids or orphans):
        raise click.UsageError("name a collection or a dataset, or give --orphans")
    root = options.checkout(location).root

    def report(deleted: list[Path]) -> None:
        for path in deleted:
            say(f"Deleted {path.relative_to(root).as_posix()}")

    for id in ids:
        report(remove_dataset.remove(options.checkout(location), id))
        say(f"Removed {id}. `rplib build` takes it off the site.")
    if orphans:
        report(remove_dataset.remove_orphans(options.checkout(location)))
