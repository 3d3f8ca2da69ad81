"""A checkout's catalogue, cached so that listing a library need not read every card."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rplib import __version__
from rplib.cards.json_form import all_columns
from rplib.errors import InputError
from rplib.files import write_atomic
from rplib.library import Library
from rplib.store.cards import CardStore
from rplib.store.rows import Row, catalog_document, dataset_row


def collection_catalog(library: Library, collection: str) -> Row:
    """The catalogue of one collection, made again if any of its files or cards has changed."""
    store = CardStore(library)
    cache = library.root / "build" / "index" / f"{collection}.json"
    columns = [column.key for column in all_columns()]
    stamps = [
        __version__,
        columns,
        *_stamps(library.raw / collection),
        *_stamps(store.folder / collection),
    ]
    signature = hashlib.sha256(repr(stamps).encode()).hexdigest()
    with suppress(OSError, ValueError, KeyError):
        return json.loads(cache.read_bytes())[signature]
    catalog = _from_cards(store, collection)
    with suppress(OSError):  # A read-only library is merely slower to list.
        write_atomic(cache, json.dumps({signature: catalog}))
    return catalog


def _stamps(folder: Path | str) -> Iterator[tuple]:
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                yield from _stamps(entry.path)
            else:
                status = entry.stat(follow_symlinks=False)
                yield entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _from_cards(store: CardStore, name: str) -> Row:
    collection = store.library.collection(name)
    rows = []
    for spec in collection.datasets:
        card_rows = {}
        for path in (store.folder / spec.id).glob("*.json"):
            # `rplib check` reports a damaged card, and it must not hide the others.
            with suppress(InputError, KeyError, TypeError, AttributeError):
                if card := store.read(spec.id, path.stem):
                    card_rows[path.stem] = card.row()
        rows.append(dataset_row(spec, card_rows))
    return catalog_document([collection], rows)
