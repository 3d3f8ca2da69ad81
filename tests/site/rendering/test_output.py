from rplib.library import Library
from rplib.site import build_site
from rplib.site.rendering.output import LEDGER, Output


def build(folder, *addresses):
    output = Output(folder)
    for address in addresses:
        output.write(address, "ours")
    output.remove_outdated()


def test_only_what_an_earlier_build_wrote_is_removed(tmp_path):
    build(tmp_path, "a/b/old.html", "c/old.html", "kept.html")
    (tmp_path / "c/notes.txt").write_text("mine")
    (tmp_path / "empty").mkdir()
    build(tmp_path, "kept.html")
    left = {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*")}
    assert left == {LEDGER, "kept.html", "c", "c/notes.txt", "empty"}


def test_the_files_of_a_killed_build_are_removed_by_the_next(tmp_path):
    Output(tmp_path).write("data/withdrawn.csv", "secret")
    build(tmp_path, "index.html")
    assert not (tmp_path / "data").exists()


def test_nothing_is_removed_through_a_link_or_outside(tmp_path):
    site, mine = tmp_path / "site", tmp_path / "mine"
    build(site, "data/table.csv")
    (site / "data").rename(mine)
    (site / "data").symlink_to(mine)
    Output(site).claim(["../mine/table.csv", str(mine / "table.csv")])
    build(site, "index.html")
    assert (site / "data/table.csv").is_file()


def test_a_build_leaves_a_users_files_in_linked_folders(own_root, tmp_path_factory):
    (own_root / "build/manual").rename(own_root / "moved")
    folders = [tmp_path_factory.mktemp(name) for name in ("site", "manual", "docs")]
    for name, folder in zip(("site", "manual", "docs"), folders, strict=True):
        (folder / "thesis.tex").write_text("mine")
        (own_root / "build" / name).symlink_to(folder)
    site = build_site(Library(own_root))
    assert (site / "index.html").is_file()
    assert [(folder / "thesis.tex").read_text() for folder in folders] == ["mine"] * 3
