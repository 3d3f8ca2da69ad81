import shutil

import pytest

import rplib
from rplib.store.open_library import open_library
from tests import libraries
from tests.libraries import CHAIN, build, read_card, served, small_library, write_card


@pytest.fixture
def root(tmp_path):
    build(small_library(tmp_path / "library"))
    return tmp_path / "library"


def test_the_cached_catalogue_follows_every_kind_of_change(root):
    def row():
        return open_library(root).entry("chain/m")

    assert row()["cards"]["lop"]["objective"] == 6
    write_card(root, "chain/m/lop", read_card(root, "chain/m/lop") | {"objective": 7})
    assert row()["cards"]["lop"]["objective"] == 7
    libraries.write_matrix(root, "chain", CHAIN, title="Renamed")
    assert row()["title"] == "Renamed"
    (root / "build/index/chain.json").write_text("{", encoding="utf-8")
    assert row()["title"] == "Renamed"
    shutil.rmtree(root / "cards/chain")
    assert row()["cards"] == {}


def test_an_unchanged_library_is_listed_without_reading_a_card(root, monkeypatch):
    before = open_library(root).catalog()
    monkeypatch.delattr("rplib.store.CardStore.read")
    assert open_library(root).catalog() == before


def test_a_broken_manifest_or_card_hides_nothing_else(root):
    (root / "data/raw/chain/manifest.yaml").write_text("title: [", encoding="utf-8")
    (root / "cards/woods/league/lop.json").write_text("{}", encoding="utf-8")
    with pytest.warns(UserWarning, match="chain is left out"):
        (row,) = open_library(root).catalog()["datasets"]
    assert list(row["cards"]) == ["hillside", "massey"]


def test_load_downloads_a_linked_file_once(root, tmp_path):
    (tmp_path / "m.txt").write_text("2\n0 5\n1 0\n", encoding="utf-8")
    with served(tmp_path) as address:
        libraries.write_linked(root, tmp_path / "m.txt", f"{address}/m.txt")
        rplib.load("far/m", root)
    assert rplib.load("far/m", root).values.tolist() == [[0, 5], [1, 0]]


def test_a_published_site_gives_list_load_and_card(root, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_cache_path", lambda name: tmp_path / "cache")
    (tmp_path / "m.txt").write_text("2\n0 5\n1 0\n", encoding="utf-8")
    private = [{"name": "m", "file": "m.txt", "format": "lolib", "methods": ["lop"]}]
    libraries.write_collection(root, "own", private, {"m.txt": "1\n0\n"}, redistribute=False)
    with served(tmp_path) as address:
        libraries.write_linked(root, tmp_path / "m.txt", f"{address}/m.txt")
        libraries.rplib("build", library=root)
        site = f"{address}/library/build/site/"
        assert (
            libraries.rplib("list", library=site).stdout
            == libraries.rplib("list", library=root).stdout
        )
        monkeypatch.setenv("RPLIB_LIBRARY", site)
        assert rplib.card("woods/league", "lop").to_dict() == read_card(root, "woods/league/lop")
        assert rplib.load("woods/league").items == rplib.load("woods/league", root).items
        assert rplib.load("far/m").values[0, 1] == 5
        with pytest.raises(rplib.InputError, match="licence"):
            rplib.load("own/m")
        (root / "build/site/data/raw/chain/m.txt").write_text("1\n0\n", encoding="utf-8")
        with pytest.raises(rplib.InputError, match="wrong hash"):
            rplib.load("chain/m")
        assert "catalog.json" in libraries.rplib("list", library=address, exit_code=2).stderr
        assert "checkout" in libraries.rplib("build", library=site, exit_code=2).stderr
