"""The catalogue: a few measures for each dataset and card, as `catalog.json` publishes them."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from rplib.library import Collection, DatasetSpec

Row = dict[str, Any]

CATALOG_VERSION = 1


def dataset_row(spec: DatasetSpec, card_rows: Mapping[str, Row]) -> Row:
    """A dataset's entry. `card_rows` maps each method to its card's `row()`."""
    return {
        "id": spec.id,
        "collection": spec.collection,
        "title": spec.title,
        "description": spec.description,
        "kind": spec.kind,
        "size": max((row["size"] for row in card_rows.values()), default=None),
        "recipe": spec.recipe.name if spec.recipe else None,
        "tags": dict(spec.tags),
        "files": [{"name": f.name, "sha256": f.sha256, "url": f.url} for f in spec.files],
        "cards": dict(sorted(card_rows.items())),
    }


def catalog_document(collections: Iterable[Collection], dataset_rows: Iterable[Row]) -> Row:
    described = ("id", "title", "description", "source", "licence", "citation", "redistribute")
    return {
        "schema_version": CATALOG_VERSION,
        "collections": [{key: getattr(each, key) for key in described} for each in collections],
        "datasets": list(dataset_rows),
    }
