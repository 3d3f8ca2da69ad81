import os
import shutil
import threading

import pytest
from playwright.sync_api import sync_playwright

from rplib.site.server import open_server


@pytest.fixture(scope="package")
def base(built):
    """The site's address, under a sub-path."""
    with open_server(built.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{built.name}/"
        server.shutdown()


@pytest.fixture(scope="package")
def chromium():
    program = shutil.which("chromium")
    if program is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no chromium on PATH")
    with sync_playwright() as playwright:
        only_loopback = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
        yield playwright.chromium.launch(executable_path=program, args=[only_loopback])


@pytest.fixture
def downloaded():
    """Clicks something, and gives the name and the bytes of the file that it saves."""

    def click(control):
        with control.page.expect_download() as download:
            control.click()
        return download.value.suggested_filename, download.value.path().read_bytes()

    return click


@pytest.fixture
def visit(chromium, base):
    """Opens a page. Any console error, dialog or request outside the site fails the test."""
    faults, contexts = [], []

    def watch(request):
        if not request.url.startswith((base, "blob:", "data:")):
            faults.append(f"a request outside the site: {request.url}")

    def open_page(address, failing=None, **options):
        """Requests that match the pattern `failing` fail until `page.unroute_all()`."""
        context = chromium.new_context(**options)
        contexts.append(context)
        context.on("request", watch)
        page = context.new_page()
        if failing:
            page.route(failing, lambda route: route.abort())
        else:
            page.on("console", lambda line: line.type == "error" and faults.append(line.text))
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("dialog", lambda dialog: (faults.append("a script ran"), dialog.dismiss()))
        page.goto(base + address)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
