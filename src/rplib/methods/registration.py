"""How one function becomes a method."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from rplib.data import Data, Features, Games, Matrix
from rplib.errors import InputError
from rplib.options import Option, Range, changed_options, options_of
from rplib.recipes import DEFAULT_RECIPES
from rplib.registry import Registry, description_of

Family = Literal["ordering", "rating", "learning"]
System = Callable[..., tuple[Any, Any]]
Function = TypeVar("Function", bound=Callable[..., Any])

HALF_LIFE = Option(
    "half_life", float, None, "Days after which a game weighs half as much.", Range(above=0)
)


@dataclass(frozen=True)
class Method:
    """A registered method; see `method` for the fields."""

    name: str
    title: str
    description: str
    takes: tuple[type[Data], ...]
    version: int
    family: Family
    within_groups: bool
    system: System | None
    function: Callable[..., Any]
    options: tuple[Option, ...]
    reads_amounts: bool
    reads_order: bool
    reads_points: bool

    @property
    def all_options(self) -> tuple[Option, ...]:
        """Its own options, and those that every method of games has."""
        own = {option.name for option in self.options}
        is_shared = self.suits(Games.kind) and HALF_LIFE.name not in own
        return (*self.options, HALF_LIFE) if is_shared else self.options

    def changed_options(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Those of the given options that differ from their defaults, checked."""
        return changed_options(self.all_options, given, f"the method {self.name}")

    def takes_directly(self, kind: str) -> bool:
        return any(taken.kind == kind for taken in self.takes)

    def suits(self, kind: str, has_target: bool = False) -> bool:
        """Whether it runs on this kind of data, directly or through the kind's default recipe."""
        if self.family == "learning" and kind == Features.kind and not has_target:
            return False
        return self.takes_directly(kind) or (Matrix in self.takes and kind in DEFAULT_RECIPES)


REGISTRY: Registry[Method] = Registry("method", "rplib.methods", "rplib.methods")


def method(
    name: str,
    *,
    title: str | None = None,
    takes: type[Data] | tuple[type[Data], ...] = Matrix,
    version: int = 1,
    family: Family = "rating",
    within_groups: bool = False,
    system: System | None = None,
    reads_amounts: bool = False,
    reads_order: bool = True,
    reads_points: bool = True,
) -> Callable[[Function], Function]:
    """Register a function as a ranking method; its docstring's first paragraph describes it.

    The function gets the data, and the run's `Settings` if it has a parameter named `settings`.
    Its other keyword parameters are its options. It returns ratings, higher being better (one
    number an item, a mapping from names, or a `Fit`), or a ranking (names, best first), or a
    `Result` holding the body of its own card.

    Args:
        name: Lower-case letters, digits and hyphens.
        title: The name in print.
        takes: The kinds of data. A method of matrices also gets other kinds, through a recipe.
        version: Raise it when results change, so that the method's cards are made again.
        family: The kind of card that it makes.
        within_groups: Ratings can be compared only among items that the evidence connects.
        system: Gives the sparse M and the b of the system M r = b that the method solves, from
            the games and the options, for the site to offer.
        reads_amounts: The function multiplies each game by `Games.amounts`. Otherwise it gets a
            row again for each time that it counts.
        reads_order: The order or the dates of the games matter. Where they do not, equal games
            are pooled before resampling, whose cost then does not grow with their number.
        reads_points: The scores matter, beyond who won. Where they do not, more games are equal.

    Raises:
        InputError: The name is unfit, or another module has taken it.
    """
    # The name becomes a file name and a part of URLs.
    if not isinstance(name, str) or not re.fullmatch(r"[a-z][a-z0-9]*([-_][a-z0-9]+)*", name):
        raise InputError(
            f"a method needs a name of lower-case letters, digits and hyphens, "
            f'as in @method("my-method"), not {name!r}'
        )

    def register(function: Function) -> Function:
        kinds = takes if isinstance(takes, tuple) else (takes,)
        entry = Method(
            name,
            title or name,
            description_of(function),
            kinds,
            version,
            family,
            within_groups,
            system,
            function,
            options_of(function),
            reads_amounts,
            reads_order,
            reads_points,
        )
        REGISTRY.add(name, entry, function.__module__)
        return function

    return register


def available() -> dict[str, Method]:
    """Every method, built in or installed, by name."""
    return REGISTRY.all()


def title_of(name: str) -> str:
    """A stored card may be of a method that is not installed."""
    known = available().get(name)
    return known.title if known else name


def get(name: str) -> Method:
    return REGISTRY.get(name)
