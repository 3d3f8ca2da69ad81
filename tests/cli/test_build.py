import re
import subprocess
import sys
from urllib.request import urlopen

from tests.libraries import (
    CHAIN,
    build,
    read_card,
    rplib,
    served,
    small_library,
    snapshot,
    write_linked,
)


def test_a_truncated_download_is_dropped_and_the_next_fetch_carries_on(tmp_path):
    root, original = tmp_path / "library", tmp_path / "m.txt"
    original.write_text(CHAIN, encoding="utf-8")
    with served(tmp_path) as address:
        folder = write_linked(root, original, f"{address}/m.txt")
        original.write_text(CHAIN[:9], encoding="utf-8")
        assert "wrong hash" in rplib("fetch", library=root, exit_code=2).stderr
        assert [path.name for path in snapshot(folder, "linked")] == [".gitignore"]
        original.write_text(CHAIN, encoding="utf-8")
        assert "Fetched 1 file" in rplib("fetch", "far", library=root).stderr
    assert "Fetched 0 files" in rplib("fetch", library=root).stderr
    build(root)
    assert read_card(root, "far/m/lop")["objective"] == 6


def test_site_only_draws_the_cards_that_there_are_and_solves_none(tmp_path):
    root = small_library(tmp_path)
    build(root, "chain")
    before = snapshot(root, "cards")
    rplib("build", "--site-only", library=root)
    assert snapshot(root, "cards") == before
    pages = root / "build" / "site" / "datasets"
    assert (pages / "chain/m/lop/index.html").is_file()
    assert (pages / "woods/league/index.html").is_file()
    assert not (pages / "woods/league/lop").exists()
    refused = rplib("build", "--site-only", "chain", library=root, exit_code=2)
    assert "takes no selection" in refused.stderr


def test_serve_builds_and_serves_on_loopback(tmp_path):
    rplib("init", tmp_path)
    command = [sys.executable, "-m", "rplib", "serve", "--port", "0", "--library", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", process.stdout.readline())[0]
            with urlopen(f"{address}catalog.json") as response:
                assert b'"datasets"' in response.read()
        finally:
            process.kill()


def test_fetching_for_the_browser_takes_no_data(tmp_path, monkeypatch):
    asked = []
    monkeypatch.setattr("rplib.site.analyse_page.fetch_runtime.fetch_runtime", asked.append)
    rplib("init", tmp_path)
    rplib("fetch", "--browser", "nfl", library=tmp_path, exit_code=2)
    rplib("fetch", "--browser", library=tmp_path)
    assert asked == [tmp_path.resolve()]
