"""The progress of one long run, on standard error."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from rplib.cli.terminal import say

if TYPE_CHECKING:
    from rplib.methods.settings import Progress

UPDATE_SECONDS = 1.0


@contextmanager
def live_progress() -> Iterator[Callable[[Progress], None]]:
    """Prints the newest state once a second if it has changed, so a quick solve prints nothing."""
    newest: dict[str, Progress] = {}
    done, started = threading.Event(), time.monotonic()

    def watch() -> None:
        shown = None
        while not done.wait(UPDATE_SECONDS):
            if newest and (text := newest["state"].text) != shown:
                say(f"{time.monotonic() - started:5.0f} s  {text}")
                shown = text

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield lambda state: newest.update(state=state)
    finally:
        done.set()
        watcher.join()
