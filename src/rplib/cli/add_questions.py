"""What `rplib add` asks where its options have not said it."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rplib.cli.terminal import required, say
from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.contribute.manifest_entry import Credit
    from rplib.data import Features
    from rplib.library import Collection

_DIRECTIONS = {"h": "higher", "l": "lower", "s": None}


def ask_directions(table: Features) -> dict[str, list[str]]:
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


def ask_credit(given: Credit) -> Credit:
    """The whole credit of a new collection."""
    from rplib.contribute.licences import identifier

    source = required(given.source, "--source", "Source (who made the data)")
    licence = required(given.licence, "--licence", "Licence (such as CC-BY-4.0)")
    credit = replace(given, source=source, licence=licence).completed()
    if given.redistribute is None and not credit.redistribute:
        cause = "restricts copying" if identifier(licence) else "is no SPDX identifier"
        say(f"The licence {licence!r} {cause}. If the data may be published, give --redistribute.")
    return credit


def confirm_credit(collection: Collection, given: Credit, is_new_dataset: bool) -> None:
    """A dataset gets its collection's credit, so a new one must name the same licence."""
    from rplib.contribute.licences import identifier

    if is_new_dataset:
        question = f"This file's licence (the collection {collection.id} has {collection.licence})"
        given = replace(given, licence=required(given.licence, "--licence", question))
    for key, value in replace(given, description=None).given().items():
        own = getattr(collection, key)
        if key == "licence":
            value, own = identifier(value) or value, identifier(own) or own
        if value != own:
            remedy = "choose a new --collection" if is_new_dataset else "correct its manifest"
            raise InputError(f"the collection {collection.id} has another {key}, {own!r}; {remedy}")
    if is_new_dataset and given.source is None:
        say(f"Its source is the collection's: {collection.source}")
