"""Checks on a library's folders, which need no dataset loaded."""

import os
from collections.abc import Iterator
from pathlib import Path

from rplib.contribute.base_commit import Base, tracked_files
from rplib.contribute.checks.findings import NEW_CODE, Finding
from rplib.contribute.manifest_entry import MAX_STORED_BYTES
from rplib.files import sha256_of
from rplib.library import Library
from rplib.library.specs import LINKED_FOLDER
from rplib.store.cards import CardStore

MAX_CARDS_BYTES = 60 * 10**6


def check_files(library: Library, base: Base) -> Iterator[Finding]:
    store = CardStore(library)
    for error in library.errors:
        yield Finding.of(error, library.raw, "" if ";" in error.cause else "correct the manifest")
    yield from _ids(library)
    yield from _links_and_sizes(library, store)
    yield from _linked_data_in_git(library)
    yield from _orphans(library, store, base)
    for path in base.edited:
        if path.is_relative_to(store.records_folder) and not path.exists():
            dataset = path.parent.relative_to(store.records_folder).as_posix()
            if dataset in library.datasets:
                yield Finding(path, None, "a history of records was deleted", "restore the file")


def _walk(folder: Path) -> Iterator[Path]:
    """Every file and link below a folder, without following links."""
    if folder.is_symlink():
        yield folder
        return
    for parent, folders, files in os.walk(folder):
        yield from (Path(parent, name) for name in sorted(files))
        yield from (path for name in folders if (path := Path(parent, name)).is_symlink())


def _is_linked(library: Library, path: Path) -> bool:
    """Whether a file lies where linked files, or their processed forms, are kept."""
    return path.relative_to(library.root).parts[3:-1][:1] == (LINKED_FOLDER,)


def _ids(library: Library) -> Iterator[Finding]:
    seen: dict[str, str] = {}
    for collection in library.collections.values():
        if (first := seen.setdefault(collection.id.casefold(), collection.id)) != collection.id:
            cause = f"duplicate id: {collection.id} and {first} are one folder on Windows and macOS"
            yield Finding(collection.manifest, None, cause, "rename one")
    for path in library.raw.iterdir():
        if path.is_file() and not path.name.startswith(".") and path.name != "README.md":
            yield Finding(path, None, "a file outside any collection", "move it to a folder there")


def _links_and_sizes(library: Library, store: CardStore) -> Iterator[Finding]:
    card_bytes = 0
    private = {f.path for each in library.collections.values() for f in each.files if f.private}
    for folder in (library.raw, library.processed, store.folder, store.records_folder):
        for path in _walk(folder):
            if path.is_symlink():
                yield Finding(path, None, "a symbolic link", "put the file itself here")
            elif not (_is_linked(library, path) or path in private):
                size = path.stat().st_size
                card_bytes += size * (folder == store.folder)
                if size > MAX_STORED_BYTES and folder != library.processed:
                    cause = f"oversized: {size / 1e6:.1f} MB, above {MAX_STORED_BYTES // 10**6} MB"
                    yield Finding(path, None, cause, "publish it elsewhere, and link it")
    if card_bytes > MAX_CARDS_BYTES:
        cause = (
            f"oversized: {card_bytes / 1e6:.1f} MB of cards, above {MAX_CARDS_BYTES // 10**6} MB"
        )
        yield Finding(store.folder, None, cause, "give large collections fewer `methods`")


def _linked_data_in_git(library: Library) -> Iterator[Finding]:
    collections = library.collections.values()
    pinned = {file.sha256 for each in collections for file in each.files if file.linked}
    private = {file.path for each in collections for file in each.files if file.private}
    closed = {file.path for each in collections if not each.redistribute for file in each.files}
    for path in tracked_files(library.root, "data"):
        is_copy = path.is_relative_to(library.raw) and _is_file(path) and sha256_of(path) in pinned
        if is_copy or _is_linked(library, path) or path in private:
            cause = "private or linked data is tracked by git, and may not be ours to publish"
            yield Finding(path, None, cause, "untrack it with `git rm --cached`")
        elif path in closed:
            cause = "git publishes this file, though its manifest does not say `redistribute: true`"
            remedy = "say so, or make it private with `rplib add FILE --replace DATASET`"
            yield Finding(path, None, cause, remedy, is_warning=True)


def _is_file(path: Path) -> bool:
    return path.is_file() and not path.is_symlink()


def _orphans(library: Library, store: CardStore, base: Base) -> Iterator[Finding]:
    wanted: set[Path] = set()
    for spec in library.datasets.values():
        wanted.update(library.processed_paths(spec))
        for method in store.methods(spec):
            wanted.update((store.path(spec.id, method), store.history_path(spec.id, method)))
    # A broken manifest has been reported, and its files are not at fault.
    broken = set(library.collection_ids()) - library.collections.keys()
    for folder in (store.folder, store.records_folder, library.processed):
        for path in _walk(folder):
            if path in wanted or path.name.startswith(".") or path == folder:
                continue
            parts = path.relative_to(folder).parts
            if parts[0] in broken or _is_linked(library, path):
                continue
            if folder == library.processed or "/".join(parts[:2]) not in library.datasets:
                cause = "orphaned: no manifest has this dataset"
                yield Finding(path, None, cause, "restore it, or run `rplib remove --orphans`")
            elif base.lacks_new_code and folder == store.folder:
                yield Finding(folder / parts[0], None, *NEW_CODE, is_warning=True)
            else:
                cause = "orphaned: no such method runs on this dataset"
                yield Finding(path, None, cause, "delete the file, or restore its method")
