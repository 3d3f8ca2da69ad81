"""Registering and applying recipes."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rplib.data import Ballots, Data, Games, Matrix
from rplib.data.amounts import one_row_a_game
from rplib.data.kinds import Derivation
from rplib.data.names import distinct_names
from rplib.errors import InputError
from rplib.limits import check_matrix_size
from rplib.options import Option, changed_options, options_of
from rplib.registry import Registry, description_of

DEFAULT_RECIPES = {"games": "direct", "features": "features", "ballots": "ballots"}

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass(frozen=True)
class Recipe:
    name: str
    takes: type[Data]
    version: int
    description: str
    function: Callable[..., Any]
    options: tuple[Option, ...]
    reads_amounts: bool
    reads_order: bool
    reads_points: bool


REGISTRY: Registry[Recipe] = Registry("recipe", "rplib.recipes", "rplib.recipes")
available = REGISTRY.all
get = REGISTRY.get


def recipe(
    name: str,
    *,
    takes: type[Data] = Games,
    version: int = 1,
    reads_amounts: bool = False,
    reads_order: bool = True,
    reads_points: bool = True,
) -> Callable[[Function], Function]:
    """Registers a function of the data and keyword options that returns a square array or Matrix.

    An array has one row for each of the data's items; a selection of teams is taken afterwards.
    Raise `version` whenever the results change, so that their cards are made again.

    Args:
        name: What manifests and `--recipe` call it.
        takes: The kind of data.
        version: Recorded on each card that is made through it.
        reads_amounts, reads_order, reads_points: What it reads of games, as for `method`.
    """

    def register(function: Function) -> Function:
        description, options = description_of(function), options_of(function)
        reads = reads_amounts, reads_order, reads_points
        entry = Recipe(name, takes, version, description, function, options, *reads)
        REGISTRY.add(name, entry, function.__module__)
        return function

    return register


def apply(name: str, data: Data, /, **options: Any) -> Matrix:
    """The matrix that the named recipe makes of `data`."""
    chosen = get(name)
    if chosen.takes is Matrix:
        data = to_matrix(data)
    if not isinstance(data, chosen.takes):
        raise InputError(f"the recipe {name} takes {chosen.takes.kind}, not {data.kind}")
    options = changed_options(chosen.options, options, f"the recipe {name}")
    shown = shown_items(data)
    check_matrix_size(len(shown))
    if isinstance(data, Ballots):
        from rplib.data.preferences import with_unlisted_settled

        data = with_unlisted_settled(data)
    given = data if chosen.reads_amounts else one_row_a_game(data, f"the recipe {name}")
    result = chosen.function(given, **options)
    if isinstance(result, Matrix):
        matrix = replace(
            _checked(name, result.values, result.items, data), decimals=result.decimals
        )
    else:
        matrix = _checked(name, result, data.items, data)
    if matrix.items == data.items and getattr(data, "selected", None) is not None:
        items = tuple(data.items[position] for position in shown)
        matrix = replace(matrix, items=items, values=matrix.values[shown][:, shown])
    notes = (*data.notes, f"Recipe {name}: {chosen.description}")
    return replace(matrix, notes=notes, derivation=Derivation(data, name, options))


def to_matrix(data: Data) -> Matrix:
    """A matrix as it is, and other data through the default recipe of its kind."""
    if isinstance(data, Matrix):
        return data
    if data.kind not in DEFAULT_RECIPES:
        raise InputError(f"{data.kind} make no dominance matrix; use a method that takes them")
    return apply(DEFAULT_RECIPES[data.kind], data)


def shown_items(data: Data) -> list[int]:
    """The positions of the items that a matrix of `data` has."""
    selected = data.selected if isinstance(data, Games) else None
    return list(range(len(data.items)) if selected is None else selected)


def _checked(name: str, entries: Any, items: tuple[str, ...], data: Data) -> Matrix:
    from rplib.readers.arrays import matrix_of

    try:
        are_known = len(set(items).intersection(data.items)) == len(items)
        return matrix_of(entries, tuple(items) if are_known else distinct_names(items))
    except InputError as error:
        raise InputError(f"the recipe {name} returned no usable matrix: {error}") from None
