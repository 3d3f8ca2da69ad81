"""`rplib add`: from a file to a dataset with its manifest and cards."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options, reading
from rplib.cli.add_questions import ask_credit, ask_directions, confirm_credit
from rplib.cli.build import build_cards, exit_on
from rplib.cli.terminal import out, required, say, warn
from rplib.errors import InputError
from rplib.readers.formats import FILE_OPTIONS

if TYPE_CHECKING:
    from rplib.data import Data
    from rplib.library import DatasetSpec, Library

_CREDIT = ("description", "source", "url", "licence", "citation", "redistribute")


@click.command(short_help="Add a file to the library as a dataset, or correct one.")
@click.argument("files", metavar="FILE...", nargs=-1, required=True, type=options.FILE)
@click.option("--title")
@click.option("--source", help="Who made or compiled the data.")
@click.option(
    "--licence", "--license", help="Its SPDX identifier, such as CC-BY-4.0, or its words."
)
@click.option("--description", help="What the items and the evidence are.")
@click.option("--url", help="The source's home page.")
@click.option("--citation")
@click.option(
    "--redistribute/--no-redistribute",
    default=None,
    help="Whether git and the site may have the data; by default, only under an open licence.",
)
@click.option("--collection", metavar="ID", help="New or existing; made from the title by default.")
@click.option("--name", metavar="ID", help="The dataset's name; made from the file's by default.")
@click.option("--replace", metavar="DATASET", help="FILE corrects this dataset.")
@options.time_limit("For each of its cards; 60 by default.")
@options.library
@reading.recipe_options
@reading.reader_options
def add(
    files: Sequence[Path],
    title: str | None,
    collection: str | None,
    name: str | None,
    replace: str | None,
    time_limit: float | None,
    location: str | None,
    recipe: str | None,
    recipe_options: dict[str, Any],
    **rest: Any,
) -> None:
    """Store the data of FILE in the library, write its manifest, and solve its cards.

    Several files of one layout make one dataset. Only the rows and columns that are ranked are
    stored. It asks for what it cannot know, unless that is given as an option.
    """
    from rplib.contribute.add_dataset import NewDataset, add_dataset, check_place, collection_for
    from rplib.contribute.manifest_entry import Credit, id_of
    from rplib.library.specs import MANIFEST
    from rplib.readers.opening import blaming

    credit = Credit(**{key: rest.pop(key) for key in _CREDIT})
    library, read = options.checkout(location), reading.given(rest)
    file = files[0]
    old = library.dataset(replace) if replace else None
    if old:
        if collection or name:
            raise InputError("--replace keeps the dataset's id; leave out --collection and --name")
        collection, name, title = old.collection, old.name, title or old.title
        read = _earlier_options(library, old, file) | read
        if old.recipe and not recipe:
            recipe, recipe_options = old.recipe.name, old.recipe.options | recipe_options
    data, read = _read(files, read, asks_directions=not recipe)
    with blaming(file):
        methods = _restricted_methods(reading.with_recipe(data, recipe, recipe_options))
    title = required(title, "--title", "Title")
    collection, name = collection or collection_for(library, title), name or id_of(file.stem)
    if not old:
        check_place(library, collection, name)
    exists = (library.raw / collection / MANIFEST).exists()
    if exists:
        confirm_credit(library.collection(collection), credit, is_new_dataset=not old)
    keys = {
        "title": title,
        "description": exists and credit.description,
        "recipe": recipe and {"name": recipe, **recipe_options},
        "methods": methods,
        "time_limit": time_limit,
    }
    keys = {key: value for key, value in keys.items() if value}
    keys["added_with"] = {k: Path(v).name if k in FILE_OPTIONS else v for k, v in read.items()}
    new = NewDataset(data, files, collection, name, keys, None if exists else ask_credit(credit))
    spec = add_dataset(library, new, old)
    _say_where(library, spec, files, "Replaced" if old else "Added")
    _show_first_result(options.checkout(location), spec)


def _earlier_options(library: Library, old: DatasetSpec, file: Path) -> dict[str, Any]:
    """Those that the dataset was read with, so that a correction leaves out the same rows."""
    from rplib.contribute.add_dataset import replaceable_entry

    earlier = replaceable_entry(library, old).get("added_with")
    if earlier is None or file.resolve() == old.files[0].path:
        paths = {each.name: each.path for each in old.files}
        read = {k: paths[v] if k in FILE_OPTIONS else v for k, v in old.read.items()}
        return read | {"format": old.format}
    if earlier:
        say(f"Reading it as before, with {', '.join(f'--{key}' for key in earlier)}.")
    return {k: file.parent / v if k in FILE_OPTIONS else v for k, v in earlier.items()}


def _read(
    files: Sequence[Path], read: dict[str, Any], asks_directions: bool
) -> tuple[Data, dict[str, Any]]:
    """The data, and the options that it was read with, the user's answers included."""
    from rplib.data import Features

    data = reading.read_file(files, read)
    say("\n".join(data.notes))
    if asks_directions and isinstance(data, Features) and not (data.better or data.target):
        read = read | ask_directions(data)
        data = reading.read_file(files, read, warns=False)
    return data, read


def _restricted_methods(data: Data) -> list[str] | None:
    """The methods that remain for data that makes no matrix, such as a very large league."""
    from rplib import methods, recipes
    from rplib.questions import Question

    try:
        recipes.to_matrix(data)
    except Question:
        raise
    except InputError as error:
        has_target = bool(getattr(data, "target", None))
        names = [
            method.name
            for method in methods.available().values()
            if method.takes_directly(data.kind) and method.suits(data.kind, has_target)
        ]
        if not names:
            raise
        say(f"It gets cards only for {', '.join(names)}: {error.cause}.")
        return names
    return None


def _say_where(library: Library, spec: DatasetSpec, originals: Sequence[Path], verb: str) -> None:
    stored = spec.files[0].path
    say(f"{verb} {spec.id}. What it ranks is in {stored.relative_to(library.root).as_posix()}.")
    if spec.private:
        say("That file stays out of git and off the site. The cards, which name the items, do not.")
    for original in originals:
        if original.resolve().is_relative_to(library.root) and original.resolve() != stored:
            warn(f"{original} itself lies in the library's folder; move it out before you commit")


def _show_first_result(library: Library, spec: DatasetSpec) -> None:
    from rplib.methods import Result
    from rplib.pipeline.plan import Selection
    from rplib.store.cards import CardStore, methods_of

    errors = build_cards(library, Selection([spec.id]))
    store = CardStore(library)
    cards = (store.read(spec.id, m) for m in sorted(methods_of(spec), key=lambda m: m != "lop"))
    if first := next(filter(None, cards), None):
        out(f"\n{Result(first).summary(top=20)}")
    exit_on(errors)
