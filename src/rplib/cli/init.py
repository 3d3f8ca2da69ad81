"""`rplib init`: a library of one's own."""

from pathlib import Path

import click

from rplib.cli import options
from rplib.cli.terminal import out


@click.command()
@click.argument("folder", metavar="DIR", type=options.FOLDER)
def init(folder: Path) -> None:
    """Start a library of your own in DIR."""
    from rplib.contribute.init_library import init_library

    init_library(folder)
    out(f"Started a library in {folder}. In that folder, run `rplib add FILE`, then `rplib serve`.")
