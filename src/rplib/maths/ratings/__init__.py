"""Rating models, on arrays. Ordinary sizes need NumPy alone; large sparse ones load SciPy.

A model that may run long takes `tick`, which it calls often, and which may raise to stop it.
"""

from collections.abc import Callable
from functools import cache
from importlib.util import find_spec

Tick = Callable[[], None]

MOST_DENSE_ITEMS = 800
MOST_DENSE_ITEMS_WITHOUT_SCIPY = 3_000


class Conditioning:
    """Remembers that a schedule needed a preconditioner, so that later solves start with one."""

    needs_preconditioner = False


def never_stop() -> None:
    """The `tick` of a run without a time limit."""


def suits_dense(size: int, links: int, sparse_needs_scipy: bool = True) -> bool:
    """Whether a full square array serves better than a sparse one."""
    if size <= MOST_DENSE_ITEMS or size * size <= 20 * links:
        return True
    return (
        sparse_needs_scipy and size <= MOST_DENSE_ITEMS_WITHOUT_SCIPY and not is_installed("scipy")
    )


@cache
def is_installed(package: str) -> bool:
    try:
        return find_spec(package) is not None
    except ImportError:
        return False
