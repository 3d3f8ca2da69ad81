"""The whole library as two tidy tables, joined from what each dataset's pages left."""

from rplib.files import csv_text
from rplib.site.dataset_pages.contents import Contents
from rplib.site.dataset_pages.entries import item_lines_file
from rplib.site.rendering.output import Output
from rplib.store.tidy_tables import ITEM_HEADER, card_header


def write_tidy_tables(contents: Contents, output: Output) -> dict[str, int]:
    """Writes tables/cards.csv and tables/items.csv, and gives their sizes in bytes."""
    cards = csv_text([card_header()]) + "".join(entry.card_lines for entry in contents.entries)
    parts = (item_lines_file(output.folder, entry.id).read_bytes() for entry in contents.entries)
    items = [csv_text([ITEM_HEADER]).encode(), *parts]
    tables = {"cards": cards.encode(), "items": b"".join(items)}
    for name, content in tables.items():
        output.write(f"tables/{name}.csv", content)
    return {name: len(content) for name, content in tables.items()}
