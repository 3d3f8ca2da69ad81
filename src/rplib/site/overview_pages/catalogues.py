"""The rows of each sortable table, as the JSON that the page reads."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from rplib.library import DatasetSpec
from rplib.site.dataset_pages.contents import Contents
from rplib.site.dataset_pages.downloads import is_served
from rplib.site.dataset_pages.entries import About, Entry
from rplib.site.overview_pages import columns
from rplib.site.overview_pages.columns import Column, Facts
from rplib.site.rendering.urls import address_of, page_of

Table = dict[str, Any]

_HERE, _AT_SOURCE = "served here", "at its source"


class _Row(NamedTuple):
    """`files` go into the zip, with credit for the `raw` files, each (name, URL)."""

    facts: Facts
    page: str
    files: list[str]
    raw: list[tuple[str, str]]


def unprocessed(contents: Contents) -> Table:
    """One row for each raw file. Where it is not served, its zip holds the cards made from it."""
    rows = []
    for collection, entries in contents.collections:
        users: dict[str, list[tuple[DatasetSpec, Entry]]] = defaultdict(list)
        for entry in entries:
            spec = contents.library.datasets[entry.row["id"]]
            for file in spec.files:
                users[file.name].append((spec, entry))
        for file in (file for file in collection.files if file.name in users):
            used, served = users[file.name], is_served(file, collection)
            facts = {
                "id": f"{collection.id}/{file.name}",
                "title": file.name,
                "collection": collection.id,
                "format": used[0][0].format,
                "bytes": file.path.stat().st_size if file.path.is_file() else None,
                "datasets": len(used),
                "licence": collection.licence,
                "data": _HERE if served else _AT_SOURCE,
            }
            cards = [card["address"] for _, entry in used for card in entry.cards.values()]
            files = [address_of(file.path, contents.library)] if served else cards
            rows.append(_Row(facts, page_of(used[0][0].id), files, [(file.name, file.url or "")]))
    return _table(contents, columns.RAW, rows)


def processed(contents: Contents) -> Table:
    shown = [columns.DATASET, columns.SOURCE, columns.KIND, columns.RECIPE, columns.SIZE]
    rows = [_dataset_row(entry) for entry in contents.entries]
    return _table(contents, [*shown, columns.CARDS, columns.DATA], rows)


def of_collection(contents: Contents, entries: list[Entry]) -> Table:
    shown = [columns.DATASET, columns.KIND, columns.RECIPE, columns.SIZE]
    shown += [columns.OBJECTIVE, columns.PUBLISHED, *columns.ORDERING[1:]]
    rows = [_dataset_row(entry) for entry in entries]
    alike = [c for c in (columns.KIND, columns.RECIPE) if len({c.cell(r.facts) for r in rows}) < 2]
    return _table(contents, _filled([c for c in shown if c not in alike], rows), rows)


def of_method(contents: Contents, method: About) -> Table:
    rows = [
        _card_row(entry, method.name) for entry in contents.entries if method.name in entry.cards
    ]
    shown = [columns.DATASET, columns.SOURCE, columns.RECIPE, columns.SIZE]
    if method.family == "ordering":
        return _table(contents, shown + columns.ORDERING, rows)
    figures = columns.LEARNING if method.family == "learning" else columns.RATING
    return _table(contents, _filled(shown + figures, rows), rows)


def of_open_instances(contents: Contents, cards: Iterable[tuple[Entry, str, Facts]]) -> Table:
    rows = [_card_row(entry, name) for entry, name, _ in cards]
    return _table(contents, _filled([columns.DATASET, *columns.OPEN], rows), rows)


def _dataset_row(entry: Entry) -> _Row:
    facts = {
        **entry.cards.get("lop", {}),
        **entry.row,
        "card_count": len(entry.cards),
        "data": _HERE if entry.data else _AT_SOURCE,
    }
    files = [*entry.data[:2], *(card["address"] for card in entry.cards.values())]
    return _Row(facts, page_of(entry.row["id"]), files, _raw(entry))


def _card_row(entry: Entry, method: str) -> _Row:
    card = entry.cards[method]
    files = [card["address"], *entry.data[:2]]
    facts = entry.row | card | {"recipe": entry.row["recipe"] or card["recipe"]}
    return _Row(facts, page_of(entry.row["id"], method), files, _raw(entry))


def _raw(entry: Entry) -> list[tuple[str, str]]:
    return [(file["name"], file["url"] or "") for file in entry.row["files"]] or [("", "")]


def _filled(shown: Sequence[Column], rows: list[_Row]) -> list[Column]:
    """The first column, and the others that are not blank throughout."""
    return [shown[0], *(c for c in shown[1:] if any(c.cell(r.facts) is not None for r in rows))]


def _table(contents: Contents, shown: Sequence[Column], rows: list[_Row]) -> Table:
    sources: dict[tuple[str, str, str], int] = {}
    written = [
        {
            "cells": [column.cell(row.facts) for column in shown],
            "page": row.page,
            "files": row.files,
            "sources": [
                sources.setdefault((row.facts["collection"], *raw), len(sources)) for raw in row.raw
            ],
        }
        for row in rows
    ]
    used = [contents.library.collections[id] for id in dict.fromkeys(id for id, _, _ in sources)]
    credit = {each.id: [each.source, each.licence, each.citation or ""] for each in used}
    return {
        "columns": [{"key": c.key, "label": c.label, "type": c.type} for c in shown],
        "rows": written,
        "sources": {"files": list(sources), "collections": credit},
    }
