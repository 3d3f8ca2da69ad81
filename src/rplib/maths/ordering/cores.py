"""Threads for kernels, which release Python's lock while they run."""

from collections.abc import Callable, Iterable
from typing import Self, TypeVar

Task = TypeVar("Task")
Outcome = TypeVar("Outcome")


class Cores:
    """Maps on `jobs` threads, in order. One job starts no thread."""

    def __init__(self, jobs: int = 1) -> None:
        self.jobs, self._pool = jobs, None
        if jobs > 1:
            from concurrent.futures import ThreadPoolExecutor

            self._pool = ThreadPoolExecutor(jobs)

    def map(self, function: Callable[[Task], Outcome], tasks: Iterable[Task]) -> list[Outcome]:
        return list((self._pool.map if self._pool else map)(function, tasks))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
