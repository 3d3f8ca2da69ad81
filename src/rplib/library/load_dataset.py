"""Making a dataset from what its manifest says."""

from pathlib import Path

from rplib import recipes
from rplib.data import Data
from rplib.errors import InputError
from rplib.library.specs import DatasetSpec, RawFile
from rplib.readers.formats import FILE_OPTIONS


def load_dataset(spec: DatasetSpec, manifest: Path) -> Data:
    """Faults that lie in no data file are the manifest's."""
    try:
        data = _generate(spec.generator) if spec.generator else _read(spec)
        if spec.recipe:
            data = recipes.apply(spec.recipe.name, data, **spec.recipe.options)
        if data.kind != spec.kind:
            raise InputError(f"the generator makes {data.kind}; add `kind: {data.kind}`")
    except InputError as error:
        if error.path is not None:
            raise
        raise InputError(f"{spec.name}: {error.cause}", manifest, spec.line) from None
    return data


def _generate(generator: dict) -> Data:
    from rplib import generate

    options = dict(generator)
    return generate.run(options.pop("name"), **options)


def _read(spec: DatasetSpec) -> Data:
    from rplib.readers.reading import read_files

    paths = {file.name: _verified(file) for file in spec.files}
    options = {
        key: paths[str(value)] if key in FILE_OPTIONS else value for key, value in spec.read.items()
    }
    if spec.format == "massey" and "teams" not in options:
        raise InputError("the format massey needs `teams` under `read`, naming the teams file")
    return read_files([spec.files[0].path], spec.format, options, asks=False)


def _verified(file: RawFile) -> Path:
    if (found := file.sha256_on_disk()) != file.sha256:
        raise InputError(
            f"wrong hash: the manifest pins SHA-256 {file.sha256}, but the file has {found}; "
            f"{file.remedy}",
            file.path,
        )
    return file.path
