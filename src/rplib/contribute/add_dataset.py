"""A file becomes a stored dataset: a copy in `data/raw/`, and an entry in a manifest."""

import re
import textwrap
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from rplib.contribute.checks.files import MAX_STORED_BYTES
from rplib.errors import InputError
from rplib.files import sha256_of, write_atomic
from rplib.library import DatasetSpec, Library
from rplib.library.manifest import NAME
from rplib.library.specs import MANIFEST
from rplib.library.yaml_document import load_document
from rplib.readers.formats import FILE_OPTIONS

_OPEN_LICENCE = re.compile(
    r"(cc0|cc[- ]by([- ]sa)?|mit|apache|bsd-[23]-clause|odbl|pddl|public domain)([- ]\d\.\d)?", re.I
)


@dataclass(frozen=True)
class NewDataset:
    """`credit` holds the manifest's top keys, and is used only for a new collection."""

    file: Path
    collection: str
    name: str
    title: str
    format: str
    read: Mapping[str, Any] = field(default_factory=dict)
    more: Mapping[str, Any] = field(default_factory=dict)
    credit: Mapping[str, Any] = field(default_factory=dict)


def slug(text: str) -> str:
    """An id made from a title or a file's name."""
    letters = unicodedata.normalize("NFKD", text.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall(r"[a-z0-9]+", letters))[:60].strip("-")


def allows_redistribution(licence: str) -> bool:
    """True only for licences that are known to allow it."""
    return _OPEN_LICENCE.fullmatch(licence.strip()) is not None


def check_storable(file: Path) -> None:
    if file.stat().st_size > MAX_STORED_BYTES:
        raise InputError(
            f"a stored file may have {MAX_STORED_BYTES // 10**6} MB; link it in a manifest instead",
            file,
        )


def add_dataset(library: Library, new: NewDataset) -> DatasetSpec:
    """Leaves the library as it was unless the dataset loads from its new place."""
    for noun, name in (("collection", new.collection), ("name", new.name)):
        if not NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot be a {noun}: use letters, digits and hyphens")
    folder = library.raw / new.collection
    manifest = folder / MANIFEST
    before = manifest.read_bytes() if manifest.exists() else None
    entry, copies = _entry(new, folder)
    if before is None:
        text = _yaml({**new.credit, "datasets": [entry]})
    else:
        text = _with_entry(manifest, entry)
    try:
        for target, original in copies.items():
            write_atomic(target, original.read_bytes())
        write_atomic(manifest, text)
        return _verified(library, new)
    except BaseException:
        for target in copies:
            target.unlink(missing_ok=True)
        if before is not None:
            write_atomic(manifest, before)
        elif folder.is_dir():
            manifest.unlink(missing_ok=True)
            if not any(folder.iterdir()):
                folder.rmdir()
        raise


def _entry(new: NewDataset, folder: Path) -> tuple[dict[str, Any], dict[Path, Path]]:
    """The manifest's entry, and the files to copy by their new places."""
    copies: dict[Path, Path] = {}

    def stored(original: Path, stem: str) -> str:
        check_storable(original)
        if original.resolve().parent == folder.resolve():
            return original.name
        target = folder / f"{stem}.{slug(original.suffix) or 'txt'}"
        if not target.exists():
            copies[target] = original
        elif sha256_of(target) != sha256_of(original):
            raise InputError("another file is there already; choose another --name", target)
        return target.name

    read = {
        key: stored(Path(value), f"{new.name}-{key}") if key in FILE_OPTIONS else value
        for key, value in new.read.items()
    }
    file = stored(new.file, new.name)
    entry = {"name": new.name, "title": new.title, "file": file, "format": new.format, "read": read}
    return {key: value for key, value in {**entry, **new.more}.items() if value}, copies


def _yaml(content: Any) -> str:
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100)


def _with_entry(manifest: Path, entry: dict[str, Any]) -> str:
    """The manifest's own text, comments and all, with one more dataset."""
    listed = next(
        node for key, node in load_document(manifest).root.value if key.value == "datasets"
    )
    if listed.flow_style:
        raise InputError("its datasets are in brackets; add the entry by hand", manifest)
    lines = manifest.read_text(encoding="utf-8").splitlines()
    indent = " " * listed.start_mark.column
    end = listed.end_mark.line if listed.end_mark.column == 0 else len(lines)
    lines.insert(end, textwrap.indent(_yaml([entry]), indent).rstrip("\n"))
    return "\n".join(lines) + "\n"


def _verified(library: Library, new: NewDataset) -> DatasetSpec:
    fresh = Library(library.root)
    spec = fresh.dataset(f"{new.collection}/{new.name}")
    if spec.read.keys() != new.read.keys() or (spec.recipe and not new.more.get("recipe")):
        raise InputError(
            f"the manifest of {new.collection} would pass its own options on to this file; "
            "choose another --collection"
        )
    fresh.load(spec)
    for other in fresh.datasets.values():
        if other.id != spec.id and other.files and _origin(other) == _origin(spec):
            raise InputError(f"the library has this data already, as {other.id}", new.file)
    return spec


def _origin(spec: DatasetSpec) -> tuple:
    main = spec.files[0]
    present = main.linked or main.path.is_file()
    return present and main.sha256, spec.format, spec.read, spec.recipe
