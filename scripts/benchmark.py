"""Measure RPLIB, and its peers beside it, on one core unless stated. Prints Markdown tables.

Run it in a checkout after `rplib fetch` and `pip install -e .[benchmark]`.
"""

import os
import platform
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path

import click
from benchmarks import certificates, command_line, hard_proofs, optimal_sets, proofs, records, scale
from benchmarks.instances import CLASSES

THREAD_SETTINGS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS")
POSITIVE = click.FloatRange(0, min_open=True)


def instance_options(command: Callable) -> Callable:
    half = click.option(
        "--half",
        type=click.Choice(["tune", "report", "both"]),
        default="report",
        help="Alternate instances of each class: tune on one half, and report the other.",
    )
    sample = click.option(
        "--sample", type=click.IntRange(1), help="At most so many evenly spaced instances a class."
    )
    return half(sample(command))


@click.group(help=__doc__, chain=True, context_settings={"show_default": True})
def main() -> None:
    os.environ.update(dict.fromkeys(THREAD_SETTINGS, "1"))
    print(f"{platform.system()} {platform.machine()}, Python {platform.python_version()}")


@main.command("proofs")
@instance_options
@click.option("--only", type=click.Choice(list(CLASSES)), multiple=True, help="These classes.")
@click.option("--cap", type=POSITIVE, default=60.0, help="Seconds after which a run is killed.")
@click.option("--race/--no-race", default=True, help="Stop a peer at the best peer's time so far.")
@click.option(
    "--enough",
    type=POSITIVE,
    help="Stop a peer at this multiple of RPLIB's time; the speed-up is then a lower bound.",
)
def proofs_command(
    half: str, sample: int | None, only: tuple[str], cap: float, race: bool, enough: float | None
) -> None:
    """Time to a proved optimum, against CBC, HiGHS and igraph."""
    print(", ".join(f"{name} {version(name)}" for name in ("highspy", "pulp", "igraph")))
    print(proofs.report(only or list(CLASSES), half, sample, proofs.Rules(cap, race, enough)))


@main.command("records")
@instance_options
@click.option("--seconds", type=POSITIVE, default=10.0, help="The time limit of each run.")
@click.option("--jobs", type=click.IntRange(1), default=1, help="Cores for each run.")
def records_command(half: str, sample: int | None, seconds: float, jobs: int) -> None:
    """The gap to the published records of xLOLIB."""
    print(records.report(half, sample, seconds, jobs))


@main.command("hard")
@instance_options
@click.option("--only", type=click.Choice(list(hard_proofs.TRIALS)), multiple=True)
@click.option("--seconds", type=POSITIVE, help="Another time limit than the class's own.")
@click.option("--match", default="*", help="Only the ids that fit this pattern, as in '*p50-1?'.")
def hard_command(
    half: str, sample: int | None, only: tuple[str], seconds: float | None, match: str
) -> None:
    """How many of RandB and PACE 2024 are proved in their time."""
    print(hard_proofs.report(list(only or hard_proofs.TRIALS), half, sample, seconds, match))


@main.command("certificates")
@click.option("--sample", type=click.IntRange(1), help="At most so many evenly spaced cards.")
@click.option("--viprchk", type=click.Path(path_type=Path), help="Also check with this program.")
def certificates_command(sample: int | None, viprchk: Path | None) -> None:
    """Certify the library's proved cards, and check each certificate."""
    print(certificates.report(sample, viprchk))


@main.command("sets")
@click.option("--sample", type=click.IntRange(1), help="At most so many IO instances.")
@click.option("--cap", type=POSITIVE, default=120.0, help="Seconds after which a run is killed.")
def sets_command(sample: int | None, cap: float) -> None:
    """Time to count whole optimal sets."""
    print(optimal_sets.report(sample, cap))


@main.command("scale")
def scale_command() -> None:
    """Massey, Colley, the recipes and Hillside's costs on large input."""
    print(scale.report())


@main.command("cli")
@click.option("--first-run/--no-first-run", default=True, help="Also time the compilation.")
def cli_command(first_run: bool) -> None:
    """Whole-process times of the command line."""
    print(command_line.report(first_run))


if __name__ == "__main__":
    main()
