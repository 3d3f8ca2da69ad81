"""What the analyse page needs to know to open a dataset of the library."""

from collections import defaultdict
from typing import Any

from rplib.site.dataset_pages.contents import Contents
from rplib.site.rendering.urls import address_of


def served_datasets(contents: Contents) -> dict[str, dict[str, Any]]:
    """Those whose raw files the site serves, by collection and id, as their manifests have them."""
    library = contents.library
    found: dict[str, dict[str, Any]] = defaultdict(dict)
    for entry in contents.entries:
        if not entry.why_no_input:
            spec = library.dataset(entry.id)
            found[spec.collection][spec.id] = {
                "id": spec.id,
                "title": spec.title,
                "kind": spec.kind,
                "files": [(file.name, address_of(file.path, library)) for file in spec.files],
                "format": spec.format,
                "read": spec.read,
                "generator": spec.generator,
                "recipe": spec.recipe,
                "options": spec.options,
            }
    return found
