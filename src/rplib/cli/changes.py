"""`rplib changes`: the results that a pull request brings."""

import click

from rplib.cli import options
from rplib.cli.terminal import out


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
