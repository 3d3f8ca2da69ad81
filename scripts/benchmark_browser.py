"""Times the analyse page in Chromium, from opening it to a 20-team league's ranking and count.

rplib fetch --browser && rplib build
python scripts/benchmark_browser.py                   # the example, then generated leagues
python scripts/benchmark_browser.py FIRST NEXT...     # files of your own
"""

import shutil
import statistics
import threading
import time
from pathlib import Path

import click
import psutil
from playwright.sync_api import Browser, Page, sync_playwright

from rplib import generate
from rplib.readers.writers import to_csv
from rplib.site.server import open_server

PATIENCE_MS = 300_000
COUNT = "[data-part=result] dt:text-matches('^Optimal rankings$')"


def browser_cpu_seconds() -> float:
    children = psutil.Process().children(recursive=True)
    return sum(sum(each.cpu_times()[:2]) for each in children if "chrom" in each.name())


def until_counted(page: Page, name: str, content: bytes) -> None:
    page.set_input_files("[type=file]", {"name": name, "mimeType": "", "buffer": content})
    page.wait_for_selector(f"#subject:text-is('{name}')", timeout=PATIENCE_MS)
    page.wait_for_selector(COUNT, timeout=PATIENCE_MS)


def visit(browser: Browser, address: str, files: dict[str, bytes]) -> list[tuple[float, float]]:
    """Seconds on the clock and of CPU, a file. Each arrives while the last is being resampled."""
    times = []
    with browser.new_context() as context:  # With an empty cache.
        page = context.new_page()
        for name, content in files.items():
            started, used = time.perf_counter(), browser_cpu_seconds()
            if not times:
                page.goto(address)
                page.wait_for_selector("#analyse[data-state]")
            until_counted(page, name, content)
            times.append((time.perf_counter() - started, browser_cpu_seconds() - used))
    return times


def leagues(site: Path) -> dict[str, bytes]:
    files = {"league.csv": (site / "analyse/examples/league.csv").read_bytes()}
    for seed in range(1, 5):
        games = generate.games(20, 380, upsets=30, seed=seed)
        files[f"seed-{seed}.csv"] = to_csv(games).encode()
    return files


@click.command(help=__doc__)
@click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--site", type=click.Path(exists=True, path_type=Path), default="build/site")
@click.option("--runs", default=3)
def main(paths: tuple[Path, ...], site: Path, runs: int) -> None:
    files = {path.name: path.read_bytes() for path in paths} or leagues(site)
    with open_server(site, 0) as server, sync_playwright() as playwright:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=[only_loopback]
        )
        address = f"http://127.0.0.1:{server.server_port}/analyse/"
        visits = [visit(browser, address, files) for _ in range(runs)]
        server.shutdown()
    print(f"Medians of {runs}, at a load of {psutil.getloadavg()[0]:.1f}:")
    for turn, name in enumerate(files):
        clock, cpu = map(statistics.median, zip(*(times[turn] for times in visits), strict=True))
        since = "choosing it" if turn else "opening the page"
        print(f"{name}: {clock:.1f} s from {since} ({cpu:.1f} s of CPU in all of Chromium)")


if __name__ == "__main__":
    main()
