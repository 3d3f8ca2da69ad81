"""Serves a built site to this machine alone."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from rplib.errors import InputError

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    # Some systems register .js as plain text, which browsers refuse to run as a module.
    extensions_map = {  # noqa: RUF012
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
        ".yaml": "text/plain; charset=utf-8",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # A reader left the page before it had loaded.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-cache")
        super().end_headers()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for each image would bury the address."""


class _Server(ThreadingHTTPServer):
    request_queue_size = 64  # A page asks for more files at once than the default of 5.


def open_server(folder: Path, port: int) -> ThreadingHTTPServer:
    """A server that listens on loopback. Port 0 takes any free one."""
    try:
        return _Server((LOOPBACK, port), partial(_Handler, directory=str(folder)))
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot listen on port {port} ({error}); choose another") from None


def serve(folder: Path, port: int = 8000, on_ready: Callable[[str], None] | None = None) -> None:
    """Serves until it is interrupted. `on_ready` gets the site's address."""
    with open_server(folder, port) as server:
        if on_ready:
            on_ready(f"http://{LOOPBACK}:{server.server_port}/")
        server.serve_forever()
