"""The declared options of every method and recipe, for `--help` and the manual."""

from collections.abc import Iterator

from rplib import recipes
from rplib.methods.registration import HALF_LIFE, available
from rplib.options import Option


def option_tables() -> Iterator[tuple[str, tuple[Option, ...]]]:
    """Each owner of options, in words, with its options."""
    yield "every method, on games with dates", (HALF_LIFE,)
    for noun, entries in (("method", available()), ("recipe", recipes.available())):
        for name, entry in entries.items():
            if entry.options:
                yield f"the {noun} {name}", entry.options
