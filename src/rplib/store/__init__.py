"""Cards on disk, their records, and the catalogue made from them."""

from rplib.store.cards import CardStore
from rplib.store.rows import catalog_document, dataset_row

__all__ = ["CardStore", "catalog_document", "dataset_row"]
