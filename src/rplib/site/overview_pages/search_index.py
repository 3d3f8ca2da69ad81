"""The index that the search box reads: pages, and the items that lead to them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rplib.site.dataset_pages.contents import Contents
from rplib.site.rendering.manual import Manual
from rplib.site.rendering.urls import catalogue_of, page_of


class Found(NamedTuple):
    """`detail` is shown under the title. `body` is searched, but counts for less."""

    kind: str
    title: str
    detail: str
    path: str
    anchor: str = ""
    body: str = ""


def search_index(contents: Contents, manual: Manual, pages: list[Found]) -> dict[str, Any]:
    """Among equal matches the first page wins, so datasets run backwards: latest seasons first."""
    found = [*pages, *_overviews(contents), *_manual_sections(manual)]
    items = defaultdict(list)
    for collection, entries in contents.collections:
        for entry in reversed(entries):
            row = entry.row
            for name in entry.items:
                if not name.isdecimal():
                    items[name].append(len(found))
            page = page_of(row["id"])
            found.append(Found("Dataset", row["title"], row["id"], page, body=collection.title))
    return {"pages": found, "items": list(items.items())}


def _overviews(contents: Contents) -> Iterator[Found]:
    for each, _ in contents.collections:
        body = f"{each.description} {each.source} {each.citation or ''}"
        yield Found("Collection", each.title, each.id, page_of(each.id), body=body)
    for method in contents.methods.values():
        detail = f"Catalogue of {method.name} cards"
        yield Found(
            "Method", method.title, detail, catalogue_of(method.name), "", method.description
        )


def _manual_sections(manual: Manual) -> Iterator[Found]:
    titles: dict[str, str] = {}
    for location, title, text in manual.sections():
        path, _, anchor = location.partition("#")
        page_title = titles.setdefault(path, title)
        yield Found("Manual", title, page_title if anchor else "", path, anchor, text)
