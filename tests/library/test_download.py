import threading
import time
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import pytest

from rplib.errors import InputError
from rplib.library import download
from rplib.library.download import ATTEMPTS, MOST_FAILURES, Downloader
from tests.libraries import rplib, write_collection

CONTENT = b"2\n0 1\n0 0\n"


@pytest.fixture
def host(monkeypatch):
    """A loopback server that gives its `answers` in turn, and then the file. Nothing sleeps."""
    host = SimpleNamespace(answers=[], requests=0, waits=[])

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            host.requests += 1
            status, wait = host.answers.pop(0) if host.answers else (200, None)
            if status == "dropped":
                return
            self.send_response(200 if status == "cut" else status)
            self.send_header("Content-Length", str(len(CONTENT)))
            if wait:
                self.send_header("Retry-After", wait)
            self.end_headers()
            self.wfile.write(CONTENT[:4] if status == "cut" else CONTENT)

        def log_message(self, *_):
            pass

    monkeypatch.setattr(download, "time", SimpleNamespace(sleep=host.waits.append))
    monkeypatch.delenv("RPLIB_MIRROR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        host.url = f"http://127.0.0.1:{server.server_port}/"
        yield host
        server.shutdown()


@pytest.mark.parametrize(
    ("answers", "waits"),
    [
        ([(429, "7"), (403, "3"), (503, "2")], [7, 3, 2]),
        ([(429, None), (500, None), (502, "soon")], [0.5, 1, 2]),
        ([("dropped", None), ("cut", None)], [0.5, 1]),
    ],
)
def test_a_passing_fault_is_waited_out(host, tmp_path, answers, waits):
    host.answers += answers
    Downloader().download(host.url, tmp_path / "file")
    assert host.waits == waits and (tmp_path / "file").read_bytes() == CONTENT


def test_the_wait_may_be_a_date(host, tmp_path):
    host.answers.append((429, formatdate(time.time() + 200, usegmt=True)))
    Downloader().download(host.url, tmp_path / "file")
    assert 100 < host.waits[0] <= 200


def test_too_long_a_wait_is_not_sat_through(host, tmp_path):
    host.answers.append((429, "3600"))
    with pytest.raises(InputError, match="wait of 3,600 s"):
        Downloader().download(host.url, tmp_path / "file")
    assert host.waits == []


@pytest.mark.parametrize(
    ("status", "requests"),
    [(429, ATTEMPTS), (503, ATTEMPTS * MOST_FAILURES), (403, MOST_FAILURES), (404, 20)],
)
def test_a_host_that_keeps_refusing_is_left_alone(host, tmp_path, status, requests):
    host.answers += [(status, None)] * 200
    dataset = {"name": "{k}", "file": "{k}.txt", "format": "lolib", "each": {"k": "1..20"}}
    link = {"url": host.url, "files": {f"{k}.txt": "a" * 64 for k in range(1, 21)}}
    write_collection(tmp_path, "far", [dataset], linked=[link])
    result = rplib("fetch", library=tmp_path, exit_code=2)
    assert host.requests == requests
    assert ("keep refusing" in result.stderr) == (status != 404)
