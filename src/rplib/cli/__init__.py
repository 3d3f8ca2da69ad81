"""The `rplib` command: every command that a module of this package defines.

Commands import what they need as they run, so that it starts at once.
"""

import io
import pkgutil
import sys
import warnings
from importlib import import_module
from typing import Any

import click

from rplib import __version__
from rplib.cli.terminal import BAD_INPUT, INTERRUPTED, fail, warn
from rplib.errors import InputError


class _Commands(click.Group):
    """Turns what a user can put right into a message and an exit code."""

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        """Refuses options of which all but one would be ignored in silence."""
        name, command, rest = super().resolve_command(ctx, args)
        if command is not None and not ctx.resilient_parsing:
            own = click.Context(command, ctx, name)
            seen = command.make_parser(own).parse_args(list(rest))[2]
            for option in (each for each in seen if isinstance(each, click.Option)):
                if seen.count(option) > 1 and not (option.multiple or option.is_flag):
                    raise click.UsageError(f"{option.opts[0]} is given more than once", own)
            if {"as_json", "as_csv"} <= {each.name for each in seen}:
                raise InputError("--json and --csv do not go together")
        return name, command, rest

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with warnings.catch_warnings():
                warnings.showwarning = lambda message, *_: warn(str(message))
                return super().invoke(ctx)
        except BrokenPipeError:
            raise  # Click ends quietly, as `rplib list | head` needs.
        except (InputError, OSError) as error:
            fail(str(error), BAD_INPUT)
        except MemoryError:
            fail("out of memory", BAD_INPUT)
        except KeyboardInterrupt:
            fail("interrupted", INTERRUPTED)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(__version__, prog_name="rplib")
@click.option("--library", metavar="PATH|URL", help="The library, for commands that use one.")
@click.pass_context
def main(ctx: click.Context, library: str | None) -> None:
    """Exact rankings, how many there are, and how far to trust them.

    Start with `rplib solve FILE` on a matrix, a table of games or ballots.
    """
    ctx.obj = library
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # A pipe on Windows could not hold every name.


for _module in pkgutil.iter_modules(__path__, f"{__name__}."):
    for _value in vars(import_module(_module.name)).values():
        if isinstance(_value, click.Command):
            main.add_command(_value)
