import pytest

from rplib.files import csv_text
from rplib.store.open_library import open_library
from rplib.store.query import Query
from rplib.store.tidy_tables import tidy_table


@pytest.mark.parametrize("name", ["cards", "items"])
def test_the_sites_tables_are_the_librarys(built, site_library, name):
    table = csv_text(tidy_table(name, open_library(site_library.root), Query()))
    assert (built / f"tables/{name}.csv").read_bytes().decode() == table
