"""The decorators of kernels: compiled by Numba where it is installed, plain Python elsewhere.

Kernels compile on import, so that compilation never eats into a time limit.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

try:
    from rplib.maths import kernel_cache
except ImportError:  # As in a browser.
    HAS_NUMBA = False
else:
    HAS_NUMBA = True

Function = Callable[..., Any]


def kernel(signature: str) -> Callable[[Function], Any]:
    """Compile for one signature, in which `T[]` and `T[,]` are C-contiguous arrays of T."""
    if not HAS_NUMBA:
        # Hashes wrap around on purpose, which NumPy's scalars would warn of.
        return np.errstate(over="ignore")
    spelled_out = signature.replace("[]", "[::1]").replace("[,]", "[:,::1]")
    return lambda function: kernel_cache.compile_or_load(function, spelled_out)


def helper(function: Function) -> Any:
    """Compile into the kernels that call it. Keep it in their file: the cache watches no other."""
    return kernel_cache.compile_on_use(function) if HAS_NUMBA else function


def _lowest_bit(bits: np.uint64) -> int:
    """The position of the lowest set bit."""
    return (int(bits) & -int(bits)).bit_length() - 1


lowest_bit: Any = kernel_cache.lowest_bit if HAS_NUMBA else _lowest_bit
