"""The benchmarks. A module here adds its own with `@benchmark`.

Every worker imports them all, so each imports pandas and its peers only when it runs.
"""

from importlib import import_module
from pkgutil import iter_modules

from .harness import main

for _module in iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")

__all__ = ["main"]
