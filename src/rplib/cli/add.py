"""`rplib add`: from a file to a dataset with its manifest and cards."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rplib.cli import options, reading
from rplib.cli.maintain import build_cards, exit_on
from rplib.cli.terminal import out, required, say
from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.data import Data, Features
    from rplib.library import DatasetSpec, Library

_DIRECTIONS = {"h": "higher", "l": "lower", "s": None}


@click.command(short_help="Add a file to the library as a dataset.")
@click.argument("file", type=options.FILE)
@click.option("--title")
@click.option("--source", help="Who made or compiled the data.")
@click.option("--licence", "--license", help="As the source states it, such as CC-BY-4.0.")
@click.option("--description", help="What the items and the evidence are.")
@click.option("--url", help="The source's home page.")
@click.option("--citation")
@click.option(
    "--redistribute/--no-redistribute",
    default=None,
    help="Whether the site may serve the file; by default, only under a known open licence.",
)
@click.option("--collection", metavar="ID", help="New or existing; made from the title by default.")
@click.option("--name", metavar="ID", help="The dataset's name; made from the file's by default.")
@options.time_limit("For each of its cards; 60 by default.")
@options.library
@reading.recipe_options
@reading.reader_options
def add(
    file: Path,
    title: str | None,
    collection: str | None,
    name: str | None,
    time_limit: float | None,
    location: str | None,
    recipe: str | None,
    recipe_options: dict[str, Any],
    **rest: Any,
) -> None:
    """Copy FILE into the library, write its manifest, and solve its cards.

    It asks for what it cannot know, unless that is given as an option.
    """
    from rplib.contribute.add_dataset import NewDataset, add_dataset, check_storable, slug
    from rplib.data import Features
    from rplib.readers.opening import blaming
    from rplib.readers.reading import teams_beside

    credit = {
        key: rest.pop(key)
        for key in ("description", "source", "url", "licence", "citation", "redistribute")
    }
    library, read = options.checkout(location), reading.given(rest)
    data = reading.read_file(file, read)
    check_storable(file)
    say("\n".join(data.notes))
    if isinstance(data, Features) and not (data.better or data.target or recipe):
        read |= _ask_directions(data)
        data = reading.read_file(file, read, warns=False)
    with blaming(file):
        methods = _restricted_methods(reading.with_recipe(data, recipe, recipe_options))
    title = required(title, "--title", "Title")
    collection = collection or slug(title) or slug(file.stem) or "collection"
    more = {
        "recipe": recipe and {"name": recipe, **recipe_options},
        "methods": methods,
        "time_limit": time_limit,
    }
    if (library.raw / collection / "manifest.yaml").exists():
        more["description"] = credit.pop("description")
        _check_same_credit(library, collection, credit)
    else:
        credit = {"title": title, **_completed(credit)}
    read.pop("format", None)
    if data.format == "massey" and "teams" not in read and (teams := teams_beside(file)):
        read["teams"] = teams
    name = name or slug(file.stem) or "data"
    new = NewDataset(file, collection, name, title, str(data.format), read, more, credit)
    spec = add_dataset(library, new)
    say(f"Added {spec.id} to data/raw/{collection}/manifest.yaml.")
    _show_first_result(options.checkout(location), spec)


def _ask_directions(table: Features) -> dict[str, list[str]]:
    chosen: dict[str, list[str]] = {}
    for column in table.columns:
        answer = ""
        while answer not in _DIRECTIONS:
            question = f"Is {column!r} better (h)igher or (l)ower, or (s)kip it"
            answer = required(None, "--higher or --lower", question)[0].lower()
        if direction := _DIRECTIONS[answer]:
            chosen.setdefault(direction, []).append(column)
    if not chosen:
        raise InputError("at least one column must be better higher or lower")
    return chosen


def _restricted_methods(data: Data) -> list[str] | None:
    """The methods that remain for data that makes no matrix, such as a very large league."""
    from rplib import methods, recipes

    try:
        recipes.to_matrix(data)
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


def _completed(credit: dict[str, Any]) -> dict[str, Any]:
    from rplib.contribute.add_dataset import allows_redistribution

    source = required(credit["source"], "--source", "Source (who made the data)")
    licence = required(credit["licence"], "--licence", "Licence (such as CC-BY-4.0)")
    redistribute = credit["redistribute"]
    if redistribute is None and not (redistribute := allows_redistribution(licence)):
        say("The site will not serve the file. If the licence allows it, set `redistribute: true`.")
    whole = credit | {"source": source, "licence": licence, "redistribute": redistribute}
    return {key: value for key, value in whole.items() if value is not None}


def _check_same_credit(library: Library, name: str, credit: dict[str, Any]) -> None:
    """A dataset takes its collection's credit, so another one must not be dropped in silence."""
    collection = library.collection(name)
    for key, value in credit.items():
        if value not in (None, getattr(collection, key)):
            raise InputError(f"the collection {name} has another {key}; choose a new --collection")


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
