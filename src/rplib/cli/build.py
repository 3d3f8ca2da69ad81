"""`rplib build` and `rplib serve`: from manifests to cards and a site."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options
from rplib.cli.terminal import BAD_INPUT, out, progress, say
from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.library import Library
    from rplib.pipeline.plan import Selection


@click.command(short_help="Process the data, solve what is stale, and make the site.")
@options.names
@options.methods
@click.option("--no-site", is_flag=True, help="Stop after the cards.")
@click.option("--site-only", is_flag=True, help="Solve nothing; leave stale cards off the site.")
@click.option("--retry-unfinished", is_flag=True, help="Also solve cards that ran out of time.")
@click.option("--force", is_flag=True, help="Also solve fresh cards. None gets weaker.")
@options.time_limit("For each card, in place of its manifest's.")
@options.machines
@options.library
def build(
    names: Sequence[str],
    methods: Sequence[str],
    no_site: bool,
    site_only: bool,
    shard: tuple[int, int],
    location: str | None,
    **settings: Any,
) -> None:
    """Process the data, solve the cards that are stale, and leave the site in build/site.

    It can be stopped at any point, and the next build carries on.
    """
    from rplib.pipeline.plan import Selection, Shard

    library = options.checkout(location)
    if site_only:
        if no_site or names or methods:
            raise click.UsageError("--site-only draws the whole library, and takes no selection")
        exit_on(_build_site(library, settings["jobs"]))
        return
    errors = build_cards(library, Selection(names, methods, Shard(*shard)), **settings)
    if not no_site:
        errors += _build_site(library, settings["jobs"])
    exit_on(errors)


@click.command()
@click.option("--port", type=click.IntRange(0, 65535), default=8000, help="0 takes a free one.")
@click.option("--no-build", is_flag=True, help="Serve the site as it was last built.")
@options.library
def serve(port: int, no_build: bool, location: str | None) -> None:
    """Build the site and serve it, to this machine only."""
    from rplib import site
    from rplib.pipeline.plan import Selection

    library = options.checkout(location)
    if not no_build:
        _print_errors(build_cards(library, Selection()) + _build_site(library, None))
    folder = library.root / "build" / "site"
    if not (folder / "index.html").is_file():
        raise InputError("there is no site to serve; `rplib build` makes it", folder)
    with suppress(KeyboardInterrupt):
        site.serve(folder, port, on_ready=lambda url: out(f"Serving at {url} (Ctrl-C stops)"))


def build_cards(
    library: Library,
    selection: Selection,
    jobs: int | None = None,
    scheduler: str | None = None,
    **settings: Any,
) -> list[str]:
    """Builds with a progress bar, says how it went, and returns the errors."""
    from rplib.pipeline.building import Build
    from rplib.pipeline.executors import choose_executor
    from rplib.wording import plural

    with progress("Solving") as advance:
        build = Build(library, selection, on_progress=advance, **settings)
        tally = build.run(choose_executor(jobs, scheduler), on_wait=_announce_wait)
    say(f"Solved {plural(len(tally.solved), 'card')}; {tally.fresh:,} were up to date.")
    if tally.unfinished:
        say(
            f"{plural(len(tally.unfinished), 'card')} ran out of time or memory; "
            "`rplib build --retry-unfinished` tries again."
        )
    private = sum(library.datasets[dataset].private for dataset, _ in tally.absent)
    if unfetched := len(tally.absent) - private:
        say(f"{plural(unfetched, 'card')} cannot be solved before `rplib fetch`.")
    if private:
        say(f"{plural(private, 'card')} can be solved only by the owner of the private data.")
    return tally.errors


def _announce_wait() -> None:
    say("Waiting for another build of this library to finish.")


def _build_site(library: Library, jobs: int | None) -> list[str]:
    from rplib.site import build_site
    from rplib.store import CardStore

    try:
        with CardStore(library).locked("site", _announce_wait), progress("Drawing") as advance:
            folder = build_site(library, jobs, advance)
    except InputError as error:
        return [str(error)]
    say(f"The site is in {folder}.")
    return []


def _print_errors(errors: list[str]) -> None:
    for error in dict.fromkeys(errors):
        say(f"Error: {error}")


def exit_on(errors: list[str]) -> None:
    _print_errors(errors)
    if errors:
        sys.exit(BAD_INPUT)
