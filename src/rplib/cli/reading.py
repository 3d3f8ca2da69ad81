"""The options that say how to read a file and make a matrix of it."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli.options import FILE, Decorator, json_or_text, pairs, together
from rplib.cli.terminal import warn
from rplib.errors import InputError
from rplib.readers.formats import FORMATS

if TYPE_CHECKING:
    from rplib.data import Data


def _text(flag: str, metavar: str, help: str, multiple: bool = False) -> Decorator:
    return click.option(flag, metavar=metavar, help=help, multiple=multiple)


def _choice(flag: str, choices: str, help: str) -> Decorator:
    return click.option(flag, type=click.Choice(choices.split()), help=help)


reader_options = together(
    _text("--format", "NAME", f"Told from the content by default: {', '.join(FORMATS)}."),
    _text("--sheet", "NAME", "The sheet of a workbook; repeatable.", multiple=True),
    _text("--member", "NAME", "The file inside a zip."),
    _choice("--decimal", ". ,", "The decimal mark."),
    _choice("--percent", "drop divide", "Whether 60% is 60 or 0.6, beside numbers without %."),
    pairs(
        "--where",
        "where",
        "COLUMN=VALUE",
        "Keep only such rows; repeat a column to keep several of its values.",
        lists=True,
    ),
    _text("--ignore", "COLUMN", "Leave a column out; repeatable.", multiple=True),
    _text("--select", "NAME", "Rank only these items; repeatable.", multiple=True),
    click.option("--select-file", type=FILE, help="The same, from a file of one name a line."),
    click.option("--names", type=FILE, help="Matrices: the items' names, one a line."),
    click.option("--decimals", type=click.IntRange(0, 15), help="Matrices: decimals that count."),
    click.option(
        "--counts/--no-counts",
        default=None,
        help="Matrices: the entries count games or votes, so intervals can be given.",
    ),
    _text("--matrix", "KEY", "Matrices: which one of the original RPLIB's JSON."),
    pairs("--columns", "columns", "ROLE=COLUMN", "Lists: such as home=Host or weight=Stake."),
    pairs("--outcomes", "outcomes", "CELL=MEANING", "Games: first, second, draw or skip."),
    pairs("--aliases", "aliases", "NAME=NAME", "Games, edges: read the first name as the second."),
    _text("--date-format", "FORMAT", "Games: such as %d/%m/%Y."),
    _text("--since", "DATE", "Games: none before this day."),
    _text("--until", "DATE", "Games: none after this day."),
    click.option("--teams", type=FILE, help="Games: Massey's file of team names."),
    _choice("--unlisted", "last unknown", "Ballots: the place of the items that one leaves out."),
    _choice("--cells", "places scores", "Ballots: whether 1 is the best, or the highest is."),
    _text("--higher", "COLUMN[=WEIGHT]", "Features: higher is better; repeatable.", multiple=True),
    _text("--lower", "COLUMN[=WEIGHT]", "Features: lower is better; repeatable.", multiple=True),
    _text("--item", "COLUMN", "Features: the items' names."),
    _text("--target", "COLUMN", "Features: what a learning method predicts."),
    pairs("--convert", "convert", "COLUMN=HOW", "Features: ratio (8/1) or midpoint (10-20)."),
    pairs("--blank-below", "blank_below", "COLUMN=NUMBER", "Features: drop small values.", float),
    _text("--strip", "CHARACTERS", "Features: trim these from names."),
    click.option("--append", type=FILE, help="SVMlight: a second file of queries."),
)

recipe_options = together(
    _text("--recipe", "NAME", "How to make a matrix. Games: direct, indirect, combined, margin."),
    pairs("--recipe-option", "recipe_options", "KEY=VALUE", "Such as weight=0.5.", json_or_text),
)


def given(options: dict[str, Any]) -> dict[str, Any]:
    """The reader options that the user set."""
    return {
        name: list(value) if isinstance(value, tuple) else value
        for name, value in options.items()
        if value not in (None, (), {})
    }


def read_file(file: Path | Sequence[Path], options: dict[str, Any], warns: bool = True) -> Data:
    from rplib import readers
    from rplib.data.doubts import doubts

    data = readers.read(file, **options)
    for doubt in doubts(data) if warns else ():
        warn(doubt)
    return data


def with_recipe(data: Data, recipe: str | None, options: dict[str, Any]) -> Data:
    from rplib import recipes

    if recipe is None and options:
        raise InputError("--recipe-option needs --recipe")
    return recipes.apply(recipe, data, **options) if recipe else data
