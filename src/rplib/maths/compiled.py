"""The decorators of kernels: compiled by Numba where it is installed, plain Python elsewhere.

A kernel is compiled, or loaded from the cache, when it is first needed. On tiny arrays it starts as
plain Python, which gives the same results sooner than Numba could be loaded. Budgets count neither.
"""

import gc
import sys
import threading
import time
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, update_wrapper
from importlib.util import find_spec
from typing import Any

import numpy as np

from rplib.maths.budget import off_the_clock

Function = Callable[..., Any]

# Only a missing Numba means plain Python. One that fails to import raises its own error.
HAS_NUMBA = find_spec("numba") is not None
MOST_PLAIN = 1_000  # The elements of a call's arrays, together.
PLAIN_SECONDS = 0.3  # What a kernel may take in all before it is compiled after all.

_lock = threading.RLock()
_new_helpers: list[Function] = []


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Numba makes many objects and little garbage. Searching them takes a sixth of its time."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


class Kernel:
    """A function on arrays and numbers. `plain` is the function as it was written."""

    def __init__(self, function: Function, signature: str) -> None:
        update_wrapper(self, function)
        self.plain = function
        self._signature = signature.replace("[]", "[::1]").replace("[,]", "[:,::1]")
        self._loaded: Function | None = None
        self._plain_seconds, self._is_uncached = 0.0, False

    def __call__(self, *arguments: Any) -> Any:
        if self._loaded:
            return self._loaded(*arguments)
        if not HAS_NUMBA:
            _warn_of_plain_python()
            self._loaded = self._interpreted
            return self._interpreted(*arguments)
        with _lock, off_the_clock():
            is_cheap = self._plain_seconds < PLAIN_SECONDS and _size(arguments) <= MOST_PLAIN
            if not is_cheap or (is_numba_loaded() and not self._is_uncached):
                self.load(may_compile=not is_cheap)
            if self._loaded is None:
                started = time.thread_time()
                found = self._interpreted(*arguments)
                self._plain_seconds += time.thread_time() - started
                return found
        return self._loaded(*arguments)

    @_collector_paused()
    def load(self, may_compile: bool = True) -> None:
        """Take the machine code from the cache, or else compile it."""
        from rplib.maths import kernel_cache

        while _new_helpers:
            function = _new_helpers.pop()
            kernel_cache.allow_in_kernels(function, is_lowest_bit=function is lowest_bit)
        if self._loaded is None:
            self._loaded = kernel_cache.compile_or_load(self.plain, self._signature, may_compile)
        self._is_uncached = self._loaded is None

    def _interpreted(self, *arguments: Any) -> Any:
        with np.errstate(over="ignore"):  # Hashes wrap around on purpose.
            return self.plain(*arguments)


def _size(arguments: tuple[Any, ...]) -> int:
    return sum(_size(it) if isinstance(it, tuple) else getattr(it, "size", 1) for it in arguments)


@cache
def _warn_of_plain_python() -> None:
    if sys.platform != "emscripten" and "numba" not in sys.modules:
        message = "Numba is not installed, so the solver runs about 100 times slower"
        warnings.warn(message, RuntimeWarning, stacklevel=1)


def kernel(signature: str) -> Callable[[Function], Any]:
    """Compile for one signature, in which `T[]` and `T[,]` are C-contiguous arrays of T."""
    return lambda function: Kernel(function, signature)


def helper(function: Function) -> Any:
    """Compile into the kernels that call it. Keep it in their file: the cache watches no other."""
    _new_helpers.append(function)
    return function


@helper
def lowest_bit(bits: Any) -> Any:
    """The position of the lowest set bit."""
    return (int(bits) & -int(bits)).bit_length() - 1


def is_numba_loaded() -> bool:
    """Whether some kernel has paid for importing Numba, which takes about half a second."""
    return "rplib.maths.kernel_cache" in sys.modules
