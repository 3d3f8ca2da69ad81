"""Finding a library, and listing and loading its datasets."""

import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rplib.errors import InputError
from rplib.library.manifest import NAME, load_collection
from rplib.library.specs import LINKED_FOLDER, PRIVATE_FOLDER, Collection, DatasetSpec
from rplib.wording import did_you_mean

if TYPE_CHECKING:
    from rplib.data import Data


class Library:
    """The folder that holds data/raw. Manifests are read when they are first needed.

    With `validate=False`, which is quicker, a manifest meets its schema only if it fails to load.
    """

    def __init__(self, root: Path | str, validate: bool = True):
        self.root = Path(root).resolve()
        self.raw, self.processed = self.root / "data" / "raw", self.root / "data" / "processed"
        self._validate = validate
        self._loaded: dict[str, Collection] = {}

    @classmethod
    def find(cls, path: Path | str | None = None, validate: bool = True) -> "Library":
        """The library at `path`, else at RPLIB_LIBRARY, else in or above the current folder."""
        named = path or os.environ.get("RPLIB_LIBRARY")
        for folder in [Path(named).expanduser()] if named else [Path.cwd(), *Path.cwd().parents]:
            if (folder / "data" / "raw").is_dir():
                return cls(folder, validate)
        if named:
            raise InputError("not a library, since it has no folder data/raw", named)
        raise InputError(
            "no library in or above this folder; give --library PATH, set RPLIB_LIBRARY, "
            "or start one with `rplib init DIR`"
        )

    @property
    def collections(self) -> dict[str, Collection]:
        """The sound collections by id."""
        return self._scan[0]

    @property
    def errors(self) -> list[InputError]:
        """Why each of the other collections cannot be used."""
        return self._scan[1]

    @cached_property
    def datasets(self) -> dict[str, DatasetSpec]:
        return {spec.id: spec for each in self.collections.values() for spec in each.datasets}

    def collection(self, id: str) -> Collection:
        """One collection, without reading the others."""
        if id not in self._loaded:
            if not NAME.fullmatch(id) or not (self.raw / id).is_dir():
                raise InputError(
                    f"unknown collection {id!r}{did_you_mean(id, self.collection_ids())}"
                )
            self._loaded[id] = load_collection(self.raw / id, self._validate)
        return self._loaded[id]

    def dataset(self, id: str) -> DatasetSpec:
        """One dataset, without reading other collections than its own."""
        collection = id.partition("/")[0]
        is_known = collection in self.collection_ids()
        specs = self.collection(collection).datasets if is_known else self.datasets.values()
        by_id = {spec.id: spec for spec in specs}
        if id not in by_id:
            raise InputError(f"unknown dataset {id!r}{did_you_mean(id, by_id)}")
        return by_id[id]

    def available(self, spec: DatasetSpec) -> bool:
        """False while one of the dataset's linked or private files is absent."""
        return all(file.path.is_file() for file in spec.files if file.linked)

    def load(self, spec: DatasetSpec) -> "Data":
        """The dataset, made from its raw files or its generator."""
        from rplib.library.load_dataset import load_dataset

        return load_dataset(spec, self.collection(spec.collection).manifest)

    def processed_paths(self, spec: DatasetSpec) -> tuple[Path, Path]:
        """Where the dataset's CSV and JSON header belong."""
        folder = self.processed / spec.collection / (LINKED_FOLDER if spec.linked else "")
        return folder / f"{spec.name}.csv", folder / f"{spec.name}.json"

    def process(self, spec: DatasetSpec) -> tuple[Path, Path]:
        """Brings the dataset's processed form up to date, and returns its CSV and its header."""
        from rplib.library import processed

        paths = self.processed_paths(spec)
        if not processed.is_current(spec, *paths):
            processed.write_processed(spec, self.load(spec), *paths)
        return paths

    def collection_ids(self) -> list[str]:
        """The folders of data/raw, but for those in which only git-ignored files remain."""
        folders, ignored = self.raw.glob("[!.]*/"), {LINKED_FOLDER, PRIVATE_FOLDER}
        return sorted(f.name for f in folders if {entry.name for entry in f.iterdir()} - ignored)

    @cached_property
    def _scan(self) -> tuple[dict[str, Collection], list[InputError]]:
        errors = []
        for name in self.collection_ids():
            try:
                if name not in self._loaded:
                    self._loaded[name] = load_collection(self.raw / name, self._validate)
            except InputError as error:
                errors.append(error)
        return dict(sorted(self._loaded.items())), errors
