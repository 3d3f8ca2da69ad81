"""Writes analyse/: the page, its scripts and examples, and the runtime if that was fetched."""

import hashlib
import io
import tarfile
import zipfile
from base64 import b64encode, urlsafe_b64encode
from collections import defaultdict
from pathlib import Path
from typing import Any, NamedTuple

import rplib
from rplib.site.analyse_page.fetch_runtime import Pin, missing_pins, pins, runtime_folder
from rplib.site.dataset_pages.entries import Contents
from rplib.site.rendering.output import Output
from rplib.site.rendering.renderer import Renderer
from rplib.site.rendering.site_files import SiteFiles
from rplib.site.rendering.urls import address_of

PAGE = "analyse/"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "python_stdlib.zip",
    "pyodide-lock.json",
)

WHEEL_NAME = f"rplib-{rplib.__version__}-py3-none-any.whl"
_PACKAGE = Path(rplib.__file__).parent
_SITE_SRC = "rplib/site/site_src"
_INFO = f"rplib-{rplib.__version__}.dist-info"


class Example(NamedTuple):
    """A made-up file in site_src/analyse/examples, with the method and reading options for it."""

    file: str
    label: str
    method: str = "lop"
    typed: str = ""


EXAMPLES = {
    "sport": Example("league.csv", "A league of 20"),
    "benchmarks": Example("benchmark.csv", "A benchmark", typed="--tasks higher"),
    "elections": Example("ballots.csv", "Ballots"),
    "animals": Example("hens.csv", "A pecking order", "isi", "--counts"),
    "graphs": Example("dependencies.csv", "A graph", typed="--no-counts"),
    "features": Example("tents.csv", "Features"),
    "matrix": Example("matrix.csv", "A matrix"),
}


def write_analyse_page(
    files: SiteFiles, contents: Contents, output: Output, renderer: Renderer
) -> None:
    """Writes the page from files at hand. If part of the runtime is missing, it says so."""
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
        examples=EXAMPLES.values(),
        runtime=None if missing else _publish_runtime(folder, files, output),
    )


def _publish_runtime(folder: Path, files: SiteFiles, output: Output) -> dict[str, Any]:
    """Copies the runtime into the site, and gives the addresses that the worker loads."""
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


def served_datasets(contents: Contents) -> dict[str, dict[str, Any]]:
    """The manifest entries of the datasets whose raw files are served, by collection and id."""
    library = contents.library
    found: dict[str, dict[str, Any]] = defaultdict(dict)
    for entry in contents.entries:
        if entry.has_raw:
            spec = library.dataset(entry.id)
            found[spec.collection][spec.id] = {
                "id": spec.id,
                "title": spec.title,
                "kind": spec.kind,
                "files": [(file.name, address_of(file.path, library)) for file in spec.files],
                "format": spec.format,
                "read": spec.read,
                "manifest_version": spec.manifest_version,
                "generator": spec.generator,
                "recipe": spec.recipe,
                "options": spec.options,
                "tags": spec.tags,
            }
    return found


def own_wheel(files: SiteFiles) -> bytes:
    """The package's code with the site's templates. The same sources give the same bytes."""
    members = {
        name: content
        for name, content in _contents(_PACKAGE, "rplib", (".py", ".json", ".toml")).items()
        if not name.startswith(_SITE_SRC)
    }
    for folder in ("templates", "theme"):
        members |= _contents(files.folder(folder), f"{_SITE_SRC}/{folder}", (".html",))
    about = f"Metadata-Version: 2.1\nName: rplib\nVersion: {rplib.__version__}\nLicense: MIT\n"
    members[f"{_INFO}/METADATA"] = about.encode()
    members[f"{_INFO}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in members.items()]
    members[f"{_INFO}/RECORD"] = "".join([*record, f"{_INFO}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for name, content in members.items():
            wheel.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _contents(folder: Path, place: str, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    return {
        f"{place}/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.suffix in suffixes
    }


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
