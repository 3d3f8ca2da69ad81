"""Writes analyse/: the page, its scripts and examples, and the runtime if that was fetched."""

import hashlib
import tarfile
from base64 import b64encode
from pathlib import Path
from typing import Any

from rplib.site.analyse_page.datasets import served_datasets
from rplib.site.analyse_page.own_wheel import WHEEL_NAME, own_wheel
from rplib.site.analyse_page.pins import Pin, missing_pins, pins, runtime_folder
from rplib.site.dataset_pages.contents import Contents
from rplib.site.rendering.output import Output
from rplib.site.rendering.renderer import Renderer
from rplib.site.rendering.site_files import SiteFiles

PAGE = "analyse/"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)


def write_analyse_page(
    files: SiteFiles, contents: Contents, output: Output, renderer: Renderer
) -> None:
    """Downloads nothing. Where part of the runtime is missing, the page says so."""
    folder = runtime_folder(contents.library.root)
    missing = missing_pins(folder)
    own = files.folder("analyse")
    for file in sorted(own.rglob("*.*")):
        output.write(PAGE + file.relative_to(own).as_posix(), file.read_bytes())
    if not missing:
        for collection, datasets in served_datasets(contents).items():
            output.write_json(f"{PAGE}datasets/{collection}.json", datasets)
    renderer.write(
        output,
        PAGE,
        "analyse/page.html",
        title="Analyse your own file",
        description="Rank games, ballots, a matrix or a table of features in your browser, and "
        "see how far to trust the ranking. The file never leaves your machine.",
        missing=missing,
        runtime=None if missing else _publish_runtime(folder, files, output),
    )


def _publish_runtime(folder: Path, files: SiteFiles, output: Output) -> dict[str, Any]:
    """What the worker needs to load it, with addresses from the page."""
    pyodide, *others = pins()
    wheels = {pin.file: (folder / pin.file).read_bytes() for pin in others}
    wheels[WHEEL_NAME] = own_wheel(files)
    listed = []
    for name, content in wheels.items():
        output.write(f"{PAGE}runtime/{name}", content)
        digest = hashlib.sha256(content).digest()
        # The query keeps a cache from pairing a new page with an old wheel of the same name.
        address = f"runtime/{name}?{digest.hex()[:12]}"
        integrity = f"sha256-{b64encode(digest).decode()}"
        listed.append({"name": name, "address": address, "integrity": integrity})
    return {"pyodide": _publish_pyodide(pyodide, folder, output), "wheels": listed}


def _publish_pyodide(pin: Pin, folder: Path, output: Output) -> str:
    place = f"runtime/{pin.name}-{pin.version}/"
    with tarfile.open(folder / pin.file) as archive:
        for member in archive:
            name = member.name.removeprefix("package/")
            if name in PYODIDE_FILES and (content := archive.extractfile(member)):
                output.write(PAGE + place + name, content.read())
    return place
