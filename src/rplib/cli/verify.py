"""`rplib verify`: replay a certificate against the data that it is about."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options, reading
from rplib.cli.terminal import FAILED, fail, out
from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.certificates.tokens import Number
    from rplib.data import Data


@click.command(short_help="Check a certificate of an optimum or a bound.")
@click.argument("data", metavar="FILE|DATASET")
@click.argument("certificate", type=options.FILE)
@click.option("--method", type=click.Choice(["lop", "hillside"]), default="lop")
@options.library
@reading.recipe_options
@reading.reader_options
def verify(
    data: str,
    certificate: Path,
    method: str,
    location: str | None,
    recipe: str | None,
    recipe_options: dict[str, Any],
    **reader: Any,
) -> None:
    """Replay CERTIFICATE in exact arithmetic, as a proof about FILE or a DATASET of the library.

    `rplib solve --certificate` writes one; give the same options here. The exit code is 0 if it
    proves its claim, 1 if a step fails, and 2 if it is no certificate.
    """
    from rplib import recipes
    from rplib.certificates.check import check
    from rplib.certificates.replay import Refuted
    from rplib.limits import check_matrix_size
    from rplib.methods.ordering.instance import Instance
    from rplib.readers.opening import blaming

    with certificate.open("rb") as file:
        source = _read(data, location, reading.given(reader))
        with blaming(Path(data)):
            recipe = recipe or recipes.DEFAULT_RECIPES.get(source.kind)
            matrix = recipes.to_matrix(reading.with_recipe(source, recipe, recipe_options))
            check_matrix_size(len(matrix.items))
            problem = Instance(method, matrix).problem
            if problem.error:
                raise InputError("its entries span more digits than a certificate can be made for")
        summed = problem.gain.T if problem.is_hillside else problem.gain
        try:
            with blaming(certificate):
                claim = check(file, summed.tolist(), problem.unit, not problem.is_hillside)
        except Refuted as refusal:
            fail(f"{certificate} is no proof for {data} with --method {method}: {refusal}", FAILED)
    if claim.objective == claim.bound:
        out(f"Verified: the optimum of {method} is {_text(claim.bound)}.")
        return
    side = "below" if problem.is_hillside else "above"
    out(f"Verified: no ranking has an objective {side} {_text(claim.bound)}.")
    reached = "" if claim.objective is None else f"Its ranking reaches {_text(claim.objective)}. "
    out(f"{reached}It does not prove an optimum.")


def _read(name: str, location: str | None, reader: dict[str, Any]) -> Data:
    from rplib.store.open_library import open_library

    path = Path(name)
    if reader or path.exists() or len(path.parts) != 2 or path.is_absolute():
        return reading.read_file(path, reader)
    try:
        return open_library(location).load(name)
    except InputError as error:
        raise InputError(f"there is no such file, and as a dataset: {error}", name) from None


def _text(value: Number) -> str:
    """Exactly, and as a decimal too where it is a fraction."""
    return str(value) if value.denominator == 1 else f"{value} = {float(value):.15g}"
