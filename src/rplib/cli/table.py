"""`rplib table`: the library as tidy CSV."""

from collections.abc import Sequence

import click

from rplib.cli import options


@click.command("table")
@click.argument("rows", type=click.Choice(["cards", "items"]))
@options.names
@options.methods
@options.library
def tidy(rows: str, names: Sequence[str], methods: Sequence[str], location: str | None) -> None:
    """Print the library as CSV: one row a card, or a ranked item."""
    from rplib.files import csv_text
    from rplib.store.open_library import open_library
    from rplib.store.query import Query
    from rplib.store.tidy_tables import tidy_table

    table = tidy_table(rows, open_library(location), Query(names, methods=methods))
    click.echo(csv_text(table), nl=False)
