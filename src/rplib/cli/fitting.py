"""What `predict` and `history` share: one method fitted to a file, and a table printed."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options, reading
from rplib.cli.inputs import read_input
from rplib.cli.terminal import say, warn

if TYPE_CHECKING:
    from rplib.methods import Result

fit_options = options.together(
    click.option(
        "--method",
        metavar="NAME",
        help="By default massey, or bradley-terry where there are no scores.",
    ),
    options.method_options,
    options.time_limit("For all the fits together.", default=60),
    options.as_json,
    options.as_csv,
    reading.recipe_options,
    reading.reader_options,
    options.library,
)


def fit(file: Path, given: dict[str, Any]) -> Result:
    """Takes the values of `fit_options`. The default method gets a home advantage if it can."""
    from dataclasses import replace

    from rplib import methods
    from rplib.api.solve import after_reading
    from rplib.data import Games
    from rplib.forecasts.forecaster import has_venues
    from rplib.forecasts.leaderboard.tallies import options_text

    started, given = time.monotonic(), dict(given)
    del given["as_json"], given["as_csv"]
    name, location = given.pop("method"), given.pop("location")
    own = {key: given.pop(key) for key in ("options", "time_limit", "recipe", "recipe_options")}
    data = read_input([file], location, reading.given(given))
    if name is None:
        games = data if isinstance(data, Games) and not own["recipe"] else None
        name = "massey" if games and games.has_points else "bradley-terry"
        if games and has_venues(games):
            own["options"] = {"home": True} | own["options"]
    settings = methods.Settings(**own, resamples=0, margins=False)
    result = methods.run(name, data, after_reading(settings, started))
    if result.interrupted:
        raise KeyboardInterrupt
    result.settings = result.settings and replace(
        result.settings, time_limit=after_reading(settings, started).time_limit
    )
    say("\n".join([*result.notes, f"Method: {name} {options_text(result.card.options)}".strip()]))
    if result.card.caveat:
        warn(result.card.caveat)
    return result


def print_records(records: Sequence[dict[str, Any]], as_json: bool) -> None:
    """As JSON, or else as CSV."""
    from rplib.files import csv_text

    if as_json:
        click.echo(json.dumps(records, ensure_ascii=False))
    elif records:
        click.echo(csv_text([list(records[0]), *(each.values() for each in records)]), nl=False)
