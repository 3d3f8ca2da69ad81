"""What a release stored opens whole, and one build brings it up to date."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest

import rplib
from rplib.cards import card_text
from rplib.library import Library
from rplib.library.processed import read_processed
from rplib.store import CardStore
from tests import libraries
from tests.libraries import read_card

RELEASED = sorted((Path(__file__).parent / "released").iterdir())


@pytest.fixture(params=RELEASED, ids=lambda folder: folder.name)
def root(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "library")


def test_every_card_opens_and_is_written_back_unchanged(root):
    store = CardStore(Library(root))
    assert len(store.keys()) == len(rplib.catalog(library=root)) == 15
    for key in store.keys():  # noqa: SIM118
        result = rplib.card(*key, library=root)
        assert card_text(result.card) == store.path(*key).read_text(encoding="utf-8")
        assert result.uncertainty is result.rankability is None
        assert result.to_frame()["item"].tolist() == result.ranking
        assert "stale" in libraries.rplib("show", *key, library=root).stderr
    assert rplib.card("woods/open", library=root).margins is None


def test_processed_data_is_what_its_manifest_gives(root):
    library = Library(root)
    for spec in library.datasets.values():
        stored, fresh = read_processed(*library.processed_paths(spec)), library.load(spec)
        assert (stored.kind, stored.items) == (fresh.kind, fresh.items)
        arrays = [name for name, value in vars(stored).items() if isinstance(value, np.ndarray)]
        assert arrays
        for name in arrays:
            np.testing.assert_array_equal(getattr(stored, name), getattr(fresh, name))


def test_one_build_upgrades_it_and_keeps_the_record(root):
    history = (root / "records/woods/open/lop.json").read_bytes()
    before = read_card(root, "woods/votes/lop")
    libraries.commit(root)
    libraries.rplib("build", library=root)
    assert "Solved 0 cards" in libraries.build(root).stderr
    assert "Passed" in libraries.rplib("check", library=root).stdout
    assert (root / "records/woods/open/lop.json").read_bytes() == history
    assert read_card(root, "woods/open/lop")["objective"] >= json.loads(history)[0]["objective"]
    after = read_card(root, "woods/votes/lop")
    assert (after["ranking"], after["objective"]) == (before["ranking"], before["objective"])
    assert after["uncertainty"]["resamples"] == 1000


def test_a_record_still_counts_after_the_upgrade(root):
    library = Library(root)
    assert CardStore(library).current_records(library.dataset("woods/open"), "lop")
