import csv
import json

import numpy as np
from matplotlib.image import imread

from rplib.files import plain_cell
from rplib.library import Library
from rplib.site import build_site
from tests.site.libraries import SECRET_ENTRY, SOURCE_URL, TEAMS
from tests.site.pages import Page


def names_under(site, *patterns):
    return {path.name for pattern in patterns for path in site.glob(pattern) if path.is_file()}


def test_nothing_of_a_withheld_input_is_served(built):
    served = names_under(built, "data/*/secret/**/*", "datasets/secret/**/*")
    pictures = {"pairs.png", "xstar.png", "ranks.png"}
    assert served == {"manifest.yaml", "index.html", "rows.json", "ranks.csv", *pictures}
    entry = str(SECRET_ENTRY).encode()
    assert [
        path for path in built.rglob("*.*") if path.is_file() and entry in path.read_bytes()
    ] == []
    # Its pairs are only settled or undecided: the signs of D would give much of D away.
    pixels = imread(built / "datasets/secret/matrix/lop/pairs.png").reshape(-1, 4)
    assert len(np.unique(pixels, axis=0)) == 3
    assert "Agreed" not in Page(built, "datasets/secret/matrix/lop").text


def test_an_absent_input_gives_its_source(built):
    page = Page(built, "datasets/far/cycle")
    assert SOURCE_URL in page.links and "built without the data" in page.text
    assert names_under(built, "data/*/far/**/*") == {"manifest.yaml"}


def test_withdrawing_permission_withdraws_the_files(own_root):
    site = build_site(Library(own_root))
    inputs = {"games.csv", "2010.csv", "2011.lolib", "matrix.json", "matrix.png", "system.csv"}
    assert inputs <= names_under(site, "**/*")
    manifest = own_root / "data/raw/league/manifest.yaml"
    manifest.write_bytes(manifest.read_bytes().replace(b"bute: true", b"bute: false"))
    assert not inputs & names_under(build_site(Library(own_root)), "**/*")


def test_the_system_gives_the_cards_ratings(built):
    with (built / "datasets/league/2010/colley/system.csv").open(encoding="utf-8") as file:
        header, *rows = csv.reader(file)
    assert "'=1+1" in header and list(map(plain_cell, header[1:-1])) == TEAMS
    system = np.array([row[1:] for row in rows], dtype=float)
    ratings = json.loads((built / "cards/league/2010/colley.json").read_bytes())["ratings"]
    solved = np.linalg.solve(system[:, :-1], system[:, -1])
    np.testing.assert_allclose(solved, [ratings[name] for name in TEAMS])


def test_a_stale_card_says_so_and_is_not_drawn_against_new_data(own_root):
    games = own_root / "data/raw/league/games.csv"
    games.write_bytes(games.read_bytes().replace(b"Duke", b"Earl"))
    site = build_site(Library(own_root))
    assert "This card is out of date" in Page(site, "datasets/league/2010/lop").text
    assert "matrix.png" not in names_under(site, "**/*")
