"""What the home page shows: the library's size, and one real example."""

from typing import Any

from rplib.library.processed import read_processed
from rplib.methods.trust import trust
from rplib.recipes import to_matrix
from rplib.site.dataset_pages.card_view import rank_rows
from rplib.site.dataset_pages.contents import Contents
from rplib.site.dataset_pages.entries import Entry
from rplib.site.drawings.heatmaps import heatmaps
from rplib.site.rendering.urls import page_of
from rplib.store import CardStore

_BEST_SIZE, _LARGEST = 18, 40


def home_view(contents: Contents, featured: str | None) -> dict[str, Any]:
    headlines = [card for _, _, card in contents.cards]
    totals = {
        "Collections": len(contents.collections),
        "Datasets": len(contents.entries),
        "Result cards": len(headlines),
        "Proved optimal": sum(card.get("status") == "optimal" for card in headlines),
        "Optimal sets counted exactly": sum(card.get("exact", False) for card in headlines),
    }
    fit = [
        entry
        for entry, name, card in contents.cards
        if name == "lop" and card.get("beta") and card["size"] <= _LARGEST
    ]
    best = min(fit, key=lambda entry: _unfitness(entry, featured), default=None)
    return {"totals": totals, "example": best and _example(contents, best)}


def _unfitness(entry: Entry, featured: str | None) -> tuple[Any, ...]:
    """Prefers the featured dataset, then one whose D is served, real data, and a legible size."""
    row = entry.row
    return row["id"] != featured, not entry.data, not row["files"], abs(row["size"] - _BEST_SIZE)


def _example(contents: Contents, entry: Entry) -> dict[str, Any]:
    library = contents.library
    spec, store = library.datasets[entry.row["id"]], CardStore(library)
    card = store.read(spec.id, "lop") or {}
    matrix, matrix_path = None, f"{page_of(spec.id)}matrix.json"
    if matrix_path in entry.files and not store.is_stale(spec, "lop", card):
        matrix = to_matrix(read_processed(*library.process(spec)))
    return {
        "spec": spec,
        "trust": trust(card),
        "rows": rank_rows(card),
        "heatmap": heatmaps(card, matrix)[0],
        "card_path": entry.cards["lop"]["address"],
        "matrix_path": matrix and matrix_path,
    }
