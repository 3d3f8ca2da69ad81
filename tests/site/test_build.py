import json
import shutil
from functools import cache
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from rplib import methods
from rplib.errors import InputError
from rplib.library import Library
from rplib.methods.registration import REGISTRY
from rplib.site import build_site
from rplib.site.dataset_pages import update_datasets
from rplib.site.drawings import heatmaps
from tests.site.libraries import add_collection, build_cards
from tests.site.pages import Page


def files_of(site):
    return {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}


def stamps(site):
    return {address: path.stat().st_mtime_ns for address, path in files_of(site).items()}


def broken_links(site, skipped="manual/"):
    files, page_at, broken = files_of(site), cache(lambda address: Page(site, address)), []
    pages = (a for a in files if a.endswith("index.html") and not a.startswith(skipped))
    for address in (page.removesuffix("index.html") for page in pages):
        for link in page_at(address).links:
            if urlsplit(link).scheme:
                continue
            target = urlsplit(urljoin(f"/sub/{address}", link))
            path = unquote(target.path).removeprefix("/sub/")
            is_there = path in files or f"{path}index.html" in files
            if not is_there or (target.fragment and target.fragment not in page_at(path).ids):
                broken.append((address, link))
    for table in [*site.rglob("rows.json"), *site.glob("records/proved.json")]:
        for row in json.loads(table.read_bytes())["rows"]:
            broken += [
                (table, a) for a in (f"{row['page']}index.html", *row["files"]) if a not in files
            ]
    return broken


def test_no_link_is_broken_or_leaves_the_sub_path(built):
    assert broken_links(built, skipped=()) == []


def test_programs_find_the_catalogue_cards_manifests_and_schemas(built, site_library):
    catalog = json.loads((built / "catalog.json").read_bytes())
    assert [row["id"] for row in catalog["datasets"]] == list(site_library.datasets)
    cards = [f"cards/{row['id']}/{m}.json" for row in catalog["datasets"] for m in row["cards"]]
    assert len(cards) == len(list(site_library.root.glob("cards/*/*/*.json")))
    for address in [*cards, "data/raw/secret/manifest.yaml", "data/raw/league/games.csv"]:
        assert (built / address).read_bytes() == (site_library.root / address).read_bytes()
    assert "properties" in json.loads((built / "schemas/card.schema.json").read_bytes())


def test_an_empty_library_has_a_whole_site(own_root):
    shutil.rmtree(own_root / "data/raw/league")
    site = build_site(Library(own_root))
    assert "no datasets yet" in Page(site).text
    assert not (site / "cards").exists()
    assert broken_links(site) == []


def test_a_rebuild_redraws_only_the_changed_dataset(own_root, monkeypatch):
    site = build_site(Library(own_root))
    before, drawn = stamps(site), []
    png = heatmaps.Heatmap.png
    monkeypatch.setattr(heatmaps.Heatmap, "png", lambda self: drawn.append(self.kind) or png(self))
    assert stamps(build_site(Library(own_root))) == before
    assert drawn == []

    manifest = own_root / "data/raw/league/manifest.yaml"
    manifest.write_bytes(manifest.read_bytes().replace(b"margin", b"indirect"))
    build_cards(own_root)
    after = stamps(build_site(Library(own_root)))
    redrawn = {a for a in after if a.endswith(".png") and after[a] != before.get(a)}
    assert redrawn and all(a.startswith("datasets/league/2011/") for a in redrawn)
    assert len(drawn) == len(list(site.glob("datasets/league/2011/lop/*.png")))


def test_a_deleted_page_comes_back(own_root):
    site = build_site(Library(own_root))
    (site / "datasets/league/2010/lop/xstar.png").unlink()
    assert broken_links(build_site(Library(own_root))) == []


def test_workers_write_the_same_site(own_root, monkeypatch):
    site = build_site(Library(own_root))
    alone = {address: path.read_bytes() for address, path in files_of(site).items()}
    shutil.rmtree(site)
    monkeypatch.setattr(update_datasets, "_WORTH_WORKERS", 1)
    build_site(Library(own_root), jobs=2)
    assert {address: path.read_bytes() for address, path in files_of(site).items()} == alone


@pytest.mark.parametrize("damage", [b"{ cut off", b"{}", b'{"ranking": 3, "status": null}'])
def test_damage_is_named_and_the_rest_is_built(own_root, damage):
    (own_root / "cards/league/2010/hillside.json").write_bytes(damage)
    add_collection(own_root, "broken", datasets="none")
    with pytest.raises(InputError, match=r"(?s)broken.manifest\.yaml.*2010.hillside\.json"):
        build_site(Library(own_root))
    site = own_root / "build/site"
    assert "optimal (proved)" in Page(site, "datasets/league/2010/lop").text
    assert not (site / "datasets/league/2010/hillside").exists()
    assert broken_links(site) == []


def test_a_new_method_gets_its_pages_with_no_other_edit(own_root, request):
    @methods.method("row-sums", title="Row <sums>")
    def row_sums(matrix):
        """Adds up each row."""
        return matrix.values.sum(axis=1)

    request.addfinalizer(lambda: REGISTRY.remove("row-sums"))
    build_cards(own_root)
    site = build_site(Library(own_root))
    for address in ("catalog/row-sums", "datasets/league/2010/row-sums"):
        assert "Adds up each row." in Page(site, address).text
    for address in ("leaderboard", "datasets/league/2010", "catalog/lop"):
        assert "Row <sums>" in Page(site, address).text
    assert broken_links(site) == []


def test_a_known_address_gives_canonical_links_and_a_sitemap(own_root, monkeypatch):
    monkeypatch.setenv("RPLIB_SITE_URL", "https://example.org/rplib")
    site = build_site(Library(own_root))
    address = "https://example.org/rplib/datasets/league/2010/"
    page = Page(site, "datasets/league/2010")
    assert address in page.links and page.structured["url"] == address
    assert f"<loc>{address}</loc>" in (site / "sitemap.xml").read_text(encoding="utf-8")


def test_a_raw_file_that_names_judges_is_served_only_as_numbers(own_root, monkeypatch):
    monkeypatch.setattr("rplib.site.build.missing_pins", lambda folder: [])
    votes = "{},winner,loser\nJane Roe,A,B\nBo,B,C\nJane Roe,A,C\n"
    numbered = votes.format("judge_cluster").replace("Jane Roe", "1").replace("Bo", "2")
    files = {"named.csv": votes.format("judge"), "numbered.csv": numbered}
    datasets = [
        {"name": "first-wins", "file": "named.csv", "recipe": "direct"},
        {"name": "named", "file": "named.csv"},
        {"name": "numbered", "file": "numbered.csv", "read": {"cluster": ["judge_cluster"]}},
    ]
    add_collection(own_root, "votes", files, format="games", datasets=datasets)
    site = build_site(Library(own_root))
    assert not [a for a, path in files_of(site).items() if b"Jane Roe" in path.read_bytes()]
    assert {"data/processed/votes/named.csv", "data/raw/votes/numbered.csv"} <= files_of(
        site
    ).keys()
    assert broken_links(site) == []
    # The analyse page reads the raw file, so it is offered only where that is served.
    for name, is_offered in (("first-wins", False), ("named", False), ("numbered", True)):
        page = (site / "datasets/votes" / name / "index.html").read_text(encoding="utf-8")
        assert ("analyse/?dataset=" in page) == is_offered
