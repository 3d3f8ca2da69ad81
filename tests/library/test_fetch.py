import hashlib
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from rplib.errors import InputError
from rplib.library import download
from rplib.library.fetch import Fetcher, fetch_files

CONTENT = b"winner,loser\na,b\n"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        case = self.path.split("/")[1]
        self.send_response(404 if case == "gone" else 200)
        if case != "unsized":
            self.send_header("Content-Length", str(len(CONTENT)))
        self.end_headers()
        bodies = {"cut": CONTENT[:5], "unsized": CONTENT[:5], "changed": CONTENT.upper()}
        self.wfile.write(bodies.get(case, CONTENT))

    def log_message(self, *_):
        pass


@pytest.fixture
def linked(make_library, monkeypatch):
    """A library whose one file is linked to a loopback server that behaves as `case` says."""
    monkeypatch.delenv("RPLIB_MIRROR", raising=False)
    monkeypatch.setattr(download, "FIRST_WAIT_SECONDS", 0)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()

        def make(case):
            library = make_library(
                "datasets: [{name: x, file: a b/games.csv, format: games}]\n"
                f"linked:\n  - url: http://127.0.0.1:{server.server_port}/{case}/\n"
                f"    files: {{a b/games.csv: {hashlib.sha256(CONTENT).hexdigest()}}}\n"
            )
            return library, library.dataset("trial/x")

        yield make
        server.shutdown()


def test_a_file_is_fetched_once_and_git_sees_neither_form(linked):
    library, spec = linked("sound")
    provenance = spec.provenance()
    assert not library.available(spec)
    with pytest.raises(InputError, match="rplib fetch"):
        library.load(spec)
    assert [fetch_files(spec.files), fetch_files(spec.files)] == [1, 0]
    assert library.available(spec) and spec.provenance() == provenance
    assert all(path.is_file() for path in library.process(spec))
    git = ["git", "-C", str(library.root)]
    subprocess.run([*git, "init", "-q"], check=True)
    seen = subprocess.check_output([*git, "ls-files", "-o", "--exclude-standard"], encoding="utf-8")
    assert seen.split() == ["data/raw/trial/manifest.yaml"]


@pytest.mark.parametrize(
    ("case", "message"),
    [("gone", "404"), ("cut", "could not fetch"), ("unsized", "wrong hash"), ("changed", "wrong")],
)
def test_a_failed_download_leaves_nothing(linked, case, message):
    _, spec = linked(case)
    with pytest.raises(InputError, match=message):
        fetch_files(spec.files)
    assert list(spec.files[0].path.parent.iterdir()) == []


def test_a_download_stops_at_the_size_limit(linked, monkeypatch):
    monkeypatch.setattr(download, "MAX_FILE_BYTES", 10)
    with pytest.raises(InputError, match="more than the limit"):
        fetch_files(linked("sound")[1].files)


def test_a_mirror_is_preferred_and_checked(linked, tmp_path):
    _, spec = linked("gone")
    copy = tmp_path / "mirror/gone/a b/games.csv"
    copy.parent.mkdir(parents=True)
    copy.write_bytes(CONTENT + b"b,c\n")
    with pytest.raises(InputError, match=r"mirror.*wrong hash"):
        fetch_files(spec.files, tmp_path / "mirror")
    copy.write_bytes(CONTENT)
    assert fetch_files(spec.files, tmp_path / "mirror") == 1


def test_an_edited_file_is_refused_and_fetched_again(linked):
    library, spec = linked("sound")
    fetch_files(spec.files)
    spec.files[0].path.write_bytes(CONTENT + b"b,c\n")
    with pytest.raises(InputError, match="wrong hash"):
        library.load(spec)
    assert fetch_files(spec.files) == 1
    assert library.load(spec).items == ("a", "b")


def test_the_cache_serves_a_file_by_its_hash_unless_it_is_damaged(linked, tmp_path):
    (file,) = linked("sound")[1].files
    Fetcher(cache=tmp_path / "cache").fetch(file)
    file.path.unlink()
    (moved,) = linked("gone")[1].files
    assert Fetcher(cache=tmp_path / "cache").fetch(moved) and moved.path.read_bytes() == CONTENT
    file.path.unlink()
    (tmp_path / "cache" / file.sha256).write_bytes(b"")
    assert Fetcher(cache=tmp_path / "cache").fetch(file)
    assert (tmp_path / "cache" / file.sha256).read_bytes() == CONTENT
