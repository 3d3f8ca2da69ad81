import csv
import math
from dataclasses import replace

import pytest

import rplib
from rplib.store.tidy_tables import OF_DATASET, SHORTER_NAMES, card_line, card_meanings
from tests import libraries
from tests.libraries import build, read_card, small_library, write_matrix

BY_NAME = ("ranks", "ratings", "first", "appearances")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = small_library(tmp_path_factory.mktemp("library"))
    write_matrix(folder, "level", "30\n" + "1 " * 900, title="=1+1")
    build(folder)
    return folder


def scalars(document, prefix=""):
    for key, value in document.items():
        if isinstance(value, dict) and key not in (*BY_NAME, "provenance"):
            yield from scalars(value, f"{prefix}{key}_")
        elif isinstance(value, int | float | str):
            yield prefix + key, value


def test_every_scalar_of_a_card_is_a_column(root):
    table = rplib.card_table(library=root).set_index(["dataset", "method"], drop=False)
    assert len(table) == 5
    for key in table.index:
        for name, value in scalars(read_card(root, "/".join(key))):
            assert table.loc[key, SHORTER_NAMES.get(name, name)] == value, (key, name)


def test_counts_come_as_text_and_as_logarithms(root):
    (row,) = rplib.card_table("level", library=root).to_dict("records")
    assert row["count"] == str(math.factorial(30))
    assert row["count_log10"] == pytest.approx(math.log10(math.factorial(30)))


def test_items_have_one_row_on_each_card(root):
    table = rplib.item_table("woods", method=["lop", "massey"], library=root)
    firsts = table[table["rank"] == 1]
    assert (len(table), firsts["item"].tolist()) == (10, ["Owls", "Owls"])
    assert firsts["rating"].isna().tolist() == [True, False]


def test_the_command_line_gives_the_same_tables_with_text_as_text(root):
    def rows(*arguments):
        return list(csv.DictReader(libraries.rplib(*arguments, library=root).stdout.splitlines()))

    assert [row["title"] for row in rows("table", "cards", "level")] == ["'=1+1"]
    assert len(rows("table", "items")) == len(rplib.item_table(library=root)) == 48
    assert rows("show", "woods/league", "massey", "--csv")[0]["rating"] == "1.8"
    assert rows("show", "woods/league", "--csv")[-1]["lop_rank"] == "5"


def test_a_bound_of_isi_is_blank_only_where_it_is_reached():
    card = rplib.isi([[0, 1, 0], [0, 0, 1], [1, 0, 0]], resamples=0).card
    dataset = dict.fromkeys(OF_DATASET) | {"tags": {}}
    line = card_line(replace(card, strength_bound=1), dataset)
    row = dict(zip(card_meanings(), line, strict=True))
    assert (row["inconsistencies"], row["inconsistencies_bound"]) == (1, None)
    assert (row["strength"], row["strength_bound"]) == (2, 1)
