"""The standard form of a dataset: a labelled CSV and a small JSON header."""

import hashlib
import json
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rplib.data import Ballots, Data, Features, Games, Matrix, Queries
from rplib.data.describe import sizes
from rplib.data.names import positions
from rplib.errors import InputError
from rplib.files import sha256_of, write_atomic
from rplib.library.fetch import keep_out_of_git
from rplib.library.specs import DatasetSpec
from rplib.readers.reading import read_files
from rplib.readers.writers import csv_reading, to_csv

HEADER_VERSION = 2
_FORMATS = {"matrix": "labelled-matrix", "games": "games", "ballots": "ballots"}


def is_current(spec: DatasetSpec, table: Path, header: Path) -> bool:
    """Whether the files on disk are whole, and made from what the manifest now says."""
    try:
        facts = json.loads(header.read_bytes())
        stated = facts["header_version"], facts["provenance"], facts["sha256"]
        found = sha256_of(table)
    except (OSError, ValueError, KeyError, TypeError):
        return False
    return stated == (HEADER_VERSION, spec.provenance(), found)


def write_processed(spec: DatasetSpec, data: Data, table: Path, header: Path) -> None:
    content = to_csv(data).encode("utf-8")
    facts = {
        "header_version": HEADER_VERSION,
        "dataset": spec.id,
        "kind": data.kind,
        "size": {f"{noun}s": count for noun, count in sizes(data).items()},
        "sha256": hashlib.sha256(content).hexdigest(),
        "provenance": spec.provenance(),
        "notes": data.notes,
        **_beyond_the_table(data),
    }
    lines = (f' "{key}": {json.dumps(value, ensure_ascii=False)}' for key, value in facts.items())
    if spec.linked:
        keep_out_of_git(table.parent)
    write_atomic(table, content)
    write_atomic(header, "{\n" + ",\n".join(lines) + "\n}\n")


def read_processed(table: Path, header: Path) -> Data:
    """The data that `write_processed` was given, by this release or an earlier one."""
    facts = json.loads(header.read_bytes())
    if sha256_of(table) != facts["sha256"]:
        raise InputError("wrong hash: the file is not the one that its header describes", table)
    kind = facts["kind"]
    options: dict[str, Any] = {"decimal": "."}
    if kind == "matrix":
        options |= {"decimals": facts["decimals"], "counts": facts.get("counts")}
    elif kind == "ballots":
        options |= {"cells": "places", "unlisted": facts.get("unlisted")}
        options |= {"columns": facts.get("columns")}
    elif kind != "games":
        options["item"] = "item"
    data = read_files([table], _FORMATS.get(kind, "features"), options, asks=False)
    if isinstance(data, Games):
        data = _with_items(data, tuple(facts["items"]), facts["selected"])
    elif isinstance(data, Features) and kind == "features":
        weights = facts.get("weights", {})
        data = replace(data, better=facts["better"], target=facts["target"], weights=weights)
    elif isinstance(data, Features):
        query, relevance, values = data.values[:, 0], data.values[:, 1], data.values[:, 2:]
        data = Queries(data.items, data.columns[2:], values, relevance, query.astype(np.int64))
    return replace(data, notes=tuple(facts["notes"]))


def _with_items(games: Games, items: tuple[str, ...], selected: list[str] | None) -> Games:
    """The games among the stored items, in their order."""

    def among(part: Games, names: tuple[str, ...]) -> Games:
        return replace(part, items=names, sides=np.array(positions(part.items, names))[part.sides])

    later = games.fixtures
    later = later and among(later, tuple(dict.fromkeys([*items, *later.items])))
    shown = tuple(positions(selected, items)) if selected else None
    return replace(among(games, items), selected=shown, fixtures=later)


def _beyond_the_table(data: Data) -> dict[str, Any]:
    match data:
        case Matrix():
            return {"decimals": data.decimals, "counts": data.counts}
        case Games():
            selected = data.selected and [data.items[team] for team in data.selected]
            return {"items": data.items, "selected": selected}
        case Features():
            return {"better": data.better, "target": data.target, "weights": data.weights}
        case Ballots():
            return {"unlisted": data.unlisted, "columns": csv_reading(data)[1].get("columns")}
    return {}
