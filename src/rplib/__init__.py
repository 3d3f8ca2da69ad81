"""The Ranking Problem Library: exact rankings, how many there are, and how far to trust them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rplib import figures, generate
    from rplib.api.compare import compare
    from rplib.api.library import card, card_table, catalog, item_table, load
    from rplib.api.score import score
    from rplib.api.solve import (
        borda,
        bradley_terry,
        colley,
        davids_score,
        elo,
        hillside,
        instant_runoff,
        isi,
        keener,
        lop,
        massey,
        mean_rank,
        mean_score,
        pagerank,
        plackett_luce,
        ranknet,
        schulze,
        solve,
    )
    from rplib.data import Ballots, Features, Games, Matrix, Queries, Tasks
    from rplib.errors import DoubtWarning, InputError
    from rplib.methods import Fit, Result, method
    from rplib.options import Range
    from rplib.questions import Question
    from rplib.readers import read
    from rplib.recipes import recipe

__version__ = "0.3.0"
__all__ = [
    "Ballots",
    "DoubtWarning",
    "Features",
    "Fit",
    "Games",
    "InputError",
    "Matrix",
    "Queries",
    "Question",
    "Range",
    "Result",
    "Tasks",
    "borda",
    "bradley_terry",
    "card",
    "card_table",
    "catalog",
    "colley",
    "compare",
    "davids_score",
    "elo",
    "figures",
    "generate",
    "hillside",
    "instant_runoff",
    "isi",
    "item_table",
    "keener",
    "load",
    "lop",
    "massey",
    "mean_rank",
    "mean_score",
    "method",
    "pagerank",
    "plackett_luce",
    "ranknet",
    "read",
    "recipe",
    "schulze",
    "score",
    "solve",
]

# Each name is imported on first use, so that the command line starts at once. Those not listed
# here are `solve` and the methods' functions.
_HOMES = {
    "read": "readers",
    "recipe": "recipes",
    "compare": "api.compare",
    "score": "api.score",
    "Question": "questions",
    "Range": "options",
    **dict.fromkeys(("method", "Fit", "Result"), "methods"),
    **dict.fromkeys(("InputError", "DoubtWarning"), "errors"),
    **dict.fromkeys(("load", "card", "catalog", "card_table", "item_table"), "api.library"),
    **dict.fromkeys(("Matrix", "Games", "Features", "Ballots", "Queries", "Tasks"), "data"),
}

if not TYPE_CHECKING:  # Otherwise a type checker would accept any misspelt name.

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'rplib' has no attribute {name!r}")
        if name in ("generate", "figures"):
            return import_module(f"rplib.{name}")
        return getattr(import_module(f"rplib.{_HOMES.get(name, 'api.solve')}"), name)


def __dir__() -> list[str]:
    return sorted([*__all__, "__version__"])
