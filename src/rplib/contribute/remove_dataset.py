"""Taking a dataset or a collection out of a library, with all that was made of it."""

import shutil
from collections.abc import Iterable
from pathlib import Path

from rplib.contribute.edit_manifest import with_entry, written_entry, written_on_trial
from rplib.errors import InputError
from rplib.library import Collection, DatasetSpec, Library
from rplib.library.manifest import NAME
from rplib.library.specs import LINKED_FOLDER, MANIFEST
from rplib.library.yaml_document import load_document
from rplib.store.cards import CardStore
from rplib.wording import did_you_mean


def remove(library: Library, id: str) -> list[Path]:
    """Removes a dataset or a collection, or what is left of one that was deleted by hand.

    A dataset takes with it those that are nested in its entry, and the files that no other uses.

    Returns:
        The files and folders that were deleted.

    Raises:
        InputError: Nothing has this id, or the dataset cannot be cut out of its manifest.
    """
    collection, _, name = id.rstrip("/").partition("/")
    if not NAME.fullmatch(collection) or (name and not NAME.fullmatch(name)):
        raise InputError(f"{id!r} is not the id of a collection or a dataset")
    whole = [folder / collection for folder in (library.raw, *_derived_folders(library))]
    if name and (library.raw / collection / MANIFEST).exists():
        owner = library.collection(collection)
        if name in (spec.name for spec in owner.datasets):
            return _delete(library, _cut_out(library, owner, name) or whole)
    deleted = _delete(library, _made_of(library, collection, name) if name else whole)
    if not deleted:
        known = library.datasets if name else library.collection_ids()
        raise InputError(f"the library has nothing called {id!r}{did_you_mean(id, known)}")
    return deleted


def remove_orphans(library: Library) -> list[Path]:
    """Deletes the cards, records and processed data of every dataset that no manifest has.

    A collection whose manifest cannot be read is left alone.
    """
    store = CardStore(library)
    broken = set(library.collection_ids()) - library.collections.keys()
    found = {
        (path.parent.name, path.name)
        for folder in (store.folder, store.records_folder)
        for path in folder.glob("[!.]*/[!.]*/")
    }
    for pattern in ("*/[!.]*.csv", f"*/{LINKED_FOLDER}/[!.]*.csv"):
        for path in library.processed.glob(pattern):
            found.add((path.relative_to(library.processed).parts[0], path.stem))
    orphans = [id for id in sorted(found) if id[0] not in broken]
    orphans = [id for id in orphans if "/".join(id) not in library.datasets]
    return _delete(library, (path for id in orphans for path in _made_of(library, *id)))


def _cut_out(library: Library, collection: Collection, name: str) -> list[Path] | None:
    """Rewrites the manifest and returns what to delete, or None if no dataset would remain."""
    if written_entry(collection.manifest, name) is None:
        raise InputError(
            f"{name} has no entry to itself; take it out of this manifest by hand, "
            "and run the same command again",
            collection.manifest,
            library.dataset(f"{collection.id}/{name}").line,
        )
    if len(load_document(collection.manifest).content["datasets"]) == 1:
        _refuse_other_files(collection)
        return None
    with written_on_trial({collection.manifest: with_entry(collection.manifest, name, None)}):
        kept = Library(library.root).collection(collection.id).datasets
    names = {spec.name for spec in kept}
    gone = [spec for spec in collection.datasets if spec.name not in names]
    made = [path for spec in gone for path in _made_of(library, collection.id, spec.name)]
    return [*sorted(_files(gone) - _files(kept)), *made]


def _files(specs: Iterable[DatasetSpec]) -> set[Path]:
    return {file.path for spec in specs for file in spec.files}


def _refuse_other_files(collection: Collection) -> None:
    known = {collection.manifest, *(file.path for file in collection.files)}
    for path in collection.path.rglob("[!.]*"):
        if path.is_file() and path not in known:
            raise InputError(
                "the collection's last dataset takes the folder with it, but no dataset uses this "
                f"file; move it away, or delete it too with `rplib remove {collection.id}`",
                path,
            )


def _derived_folders(library: Library) -> tuple[Path, ...]:
    store = CardStore(library)
    return store.folder, store.records_folder, library.processed


def _made_of(library: Library, collection: str, name: str) -> list[Path]:
    cards, records, processed = (folder / collection for folder in _derived_folders(library))
    folders = (processed, processed / LINKED_FOLDER)
    tables = [folder / f"{name}.{suffix}" for folder in folders for suffix in ("csv", "json")]
    return [cards / name, records / name, *tables]


def _delete(library: Library, paths: Iterable[Path]) -> list[Path]:
    """A symbolic link is deleted itself, and nothing is deleted through one."""
    deleted = []
    for path in paths:
        if path.parent.resolve() != path.parent or not (path.is_symlink() or path.exists()):
            continue
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()
        deleted.append(path)
        if path.parent.parent in _derived_folders(library) and not any(path.parent.iterdir()):
            path.parent.rmdir()
    return deleted
