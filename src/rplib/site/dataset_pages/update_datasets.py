"""Brings every dataset's pages up to date, in parallel, redrawing only those that changed."""

import hashlib
import json
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from joblib import Parallel, cpu_count, delayed

from rplib.errors import InputError
from rplib.files import write_atomic
from rplib.library import Collection, Library
from rplib.site.caches import drop_unknown, item_lines_file, memory_file
from rplib.site.dataset_pages.downloads import why_no_input, withheld_from_sharers
from rplib.site.dataset_pages.entries import (
    About,
    Contents,
    DatasetEntry,
    described_methods,
)
from rplib.site.dataset_pages.write_datasets import Task, write_datasets
from rplib.site.rendering.output import Output
from rplib.site.rendering.renderer import Renderer
from rplib.store import CardStore

_BATCH = 25

# Fewer datasets than this are done before worker processes would have started.
_WORTH_WORKERS = 100


def update_datasets(
    library: Library,
    output: Output,
    renderer: Renderer,
    jobs: int | None,
    on_progress: Callable[[int, int], None],
) -> Contents:
    store = CardStore(library)
    names = defaultdict(set)
    for dataset, method in store.keys():  # noqa: SIM118
        names[dataset].add(method)
    methods = described_methods({name for id in library.datasets for name in names[id]})
    memory = memory_file(output.folder)
    known = _recall(memory)
    entries, errors, batches = {}, [str(error) for error in library.errors], []
    for collection in library.collections.values():
        bare = replace(collection, datasets=(), files=())
        due = []
        for task in _tasks(collection, library, methods, names):
            try:
                fingerprint = _fingerprint(task, bare, store, renderer)
            except InputError as error:
                errors.append(str(error))
                continue
            if _is_current(known.get(task.spec.id), fingerprint, output.folder):
                entries[task.spec.id] = known[task.spec.id]
            else:
                due.append(replace(task, fingerprint=fingerprint))
        batches += [(due[k : k + _BATCH], bare) for k in range(0, len(due), _BATCH)]

    if batches:
        # If this build is killed, the next must not trust pages that it had begun to replace.
        _remember(memory, entries)
        count = sum(len(tasks) for tasks, _ in batches)
        total, workers = len(entries) + count, jobs or cpu_count()
        run = Parallel(workers if count >= _WORTH_WORKERS else 1, return_as="generator_unordered")
        write = delayed(write_datasets)
        for done in run(write(*batch, library.root, output.folder, renderer) for batch in batches):
            entries.update((entry.id, entry) for entry in done)
            on_progress(len(entries), total)
    if batches or known.keys() - entries.keys():
        _remember(memory, entries)
    drop_unknown(library)

    for entry in entries.values():
        output.addresses += entry.files
        errors += entry.errors
    collections = [
        (each, [entries[spec.id] for spec in each.datasets if spec.id in entries])
        for each in library.collections.values()
    ]
    return Contents(library, collections, methods, list(dict.fromkeys(errors)))


def _tasks(
    collection: Collection,
    library: Library,
    methods: dict[str, About],
    on_cards: dict[str, set[str]],
) -> Iterator[Task]:
    derived, withheld = defaultdict(list), withheld_from_sharers(collection, library)
    users = Counter(
        file.name for spec in collection.datasets if not spec.games for file in spec.files
    )
    for spec in collection.datasets:
        derived[spec.games].append((spec.id, spec.title))
    for spec in collection.datasets:
        listed = [about for about in methods.values() if about.name in on_cards[spec.id]]
        names = [file.name for file in spec.files]
        sharers = [users[name] for name in names]
        yield Task(spec, listed, derived[spec.id], sharers, sorted(withheld.intersection(names)))


def _fingerprint(task: Task, collection: Collection, store: CardStore, renderer: Renderer) -> str:
    """A hash of everything that a dataset's pages are made from, to tell when to redraw them."""
    spec = replace(task.spec, line=None)
    state = (spec.provenance(), why_no_input(spec, collection), renderer.version)
    digest = hashlib.sha256(repr((replace(task, spec=spec), collection, state)).encode())
    for method in task.methods:
        for file in (store.path(spec.id, method.name), store.history_path(spec.id, method.name)):
            with suppress(FileNotFoundError):
                digest.update(file.read_bytes())
    return digest.hexdigest()


def _is_current(entry: DatasetEntry | None, fingerprint: str, folder: Path) -> bool:
    if entry is None or entry.errors or entry.fingerprint != fingerprint:
        return False
    files = [item_lines_file(folder, entry.id), *(folder / address for address in entry.files)]
    return all(file.is_file() for file in files)


def _recall(memory: Path) -> dict[str, DatasetEntry]:
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError):
        return {
            id: DatasetEntry.from_json(fields)
            for id, fields in json.loads(memory.read_bytes()).items()
        }
    return {}


def _remember(memory: Path, entries: dict[str, DatasetEntry]) -> None:
    write_atomic(memory, json.dumps(entries, default=vars))
