"""`rplib solve`: one method on any file."""

from __future__ import annotations

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options, reading
from rplib.cli.terminal import INTERRUPTED, out, say
from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.data import Data
    from rplib.methods import Method, Result
    from rplib.methods.settings import Progress

UPDATE_SECONDS = 1.0


@click.command(short_help="Rank the items of any file, and say how far to trust it.")
@click.argument("file", type=options.FILE)
@click.option("--method", default="lop", metavar="NAME", help="Such as hillside, massey, colley.")
@options.time_limit("For the whole analysis; 60 by default.")
@click.option("--memory", type=options.positive, metavar="GB", help="The cap; 4 by default.")
@click.option("--optimum-only", is_flag=True, help="Skip the set of all optimal rankings.")
@options.as_json
@click.option("--top", type=click.IntRange(1), default=100, help="Items to show in the summary.")
@click.option("--report", type=options.FOLDER, help="Write the card and its figures here.")
@click.option("--report-format", type=click.Choice(["png", "svg", "pdf"]), default="png")
@click.option("--solver", metavar="NAME", help="Use the textbook model: cbc, highs, gurobi, cplex.")
@click.option("--export", type=options.FILE, help="Write that model as .lp or .mps, and stop.")
@reading.recipe_options
@reading.reader_options
def solve(
    file: Path,
    method: str,
    time_limit: float | None,
    memory: float | None,
    optimum_only: bool,
    as_json: bool,
    top: int,
    report: Path | None,
    report_format: str,
    solver: str | None,
    export: Path | None,
    recipe: str | None,
    recipe_options: dict[str, Any],
    **reader: Any,
) -> None:
    """Rank the items of FILE: a matrix, games, an edge list, a feature table or ballots.

    Ctrl-C ends a long search with the best result so far.
    """
    from rplib import methods
    from rplib.cards import card_text
    from rplib.readers.opening import blaming

    chosen = methods.get(method)
    if (solver or export) and chosen.family != "ordering":
        raise InputError(f"--solver and --export are for lop and hillside, not {method}")
    started, limit = time.monotonic(), time_limit or methods.Settings.time_limit
    with blaming(file):
        data = _read(file, reading.given(reader), chosen, recipe, recipe_options)
    notes = "\n".join(data.notes)
    if export:
        say(notes)
        _export(method, data, export)
        return
    if report:
        report.mkdir(parents=True, exist_ok=True)  # Better to fail before the search than after.
    with _live_progress() as on_progress, blaming(file):
        settings = methods.Settings(
            max(limit - (time.monotonic() - started), limit / 2),  # Reading counts too.
            memory or methods.Settings.memory_gb,
            optimum_only,
            solver=solver,
            on_progress=on_progress,
        )
        result = methods.run(method, data, settings)
    if as_json:
        say(notes)
        click.echo(card_text(result.card), nl=False)
    else:
        out(result.summary(top))
    if report:
        _write_report(result, data, report, report_format)
    if result.interrupted:
        say("Interrupted: this is the best result so far.")
        sys.exit(INTERRUPTED)


def _read(
    file: Path, reader: dict[str, Any], method: Method, recipe: str | None, choices: dict[str, Any]
) -> Data:
    """The data as the method takes it, so that its notes name the recipe too."""
    from rplib.recipes import DEFAULT_RECIPES

    data = reading.read_file(file, reader)
    if recipe is None and method.suits(data.kind) and not method.takes_directly(data.kind):
        recipe = DEFAULT_RECIPES[data.kind]
    return reading.with_recipe(data, recipe, choices)


def _export(method: str, data: Data, path: Path) -> None:
    from rplib import recipes
    from rplib.methods.ordering.instance import Instance

    Instance(method, recipes.to_matrix(data)).export(path)
    say(f"Wrote {path}.")


def _write_report(result: Result, data: Data, folder: Path, format: str) -> None:
    from rplib.cards import card_text
    from rplib.figures import write_report
    from rplib.files import write_atomic

    write_atomic(folder / "card.json", card_text(result.card))
    write_atomic(folder / "summary.txt", f"{result.summary(None)}\n")
    figures = write_report(result.card, data, folder, format)
    names = ", ".join(["card.json", "summary.txt", *(path.name for path in figures)])
    say(f"Wrote to {folder}: {names}.")


@contextmanager
def _live_progress() -> Iterator[Callable[[Progress], None]]:
    """Prints the newest state once a second if it has changed, so a quick solve prints nothing."""
    newest: dict[str, Progress] = {}
    done, started = threading.Event(), time.monotonic()

    def watch() -> None:
        shown = None
        while not done.wait(UPDATE_SECONDS):
            if (state := newest.get("state")) not in (None, shown):
                say(f"{time.monotonic() - started:5.0f} s  {progress_text(newest['state'])}")
                shown = state

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield lambda state: newest.update(state=state)
    finally:
        done.set()
        watcher.join()


def progress_text(state: Progress) -> str:
    from rplib.cards.objective import gap
    from rplib.cards.phrases import number_text

    parts = [state.stage]
    if state.objective is not None:
        parts.append(f"incumbent {number_text(state.objective)}")
    if state.bound is not None:
        parts.append(f"bound {number_text(state.bound)}")
    if state.objective is not None and state.bound is not None:
        parts.append(f"gap {100 * gap(state.objective, state.bound):.3g}%")
    return ", ".join(parts)
