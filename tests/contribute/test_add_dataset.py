import pytest

from rplib.library import Library
from tests.libraries import CREDIT, LEAGUE, read_card, rplib, snapshot, write_collection

LAPTOPS = (
    "name,price,battery,weight\nAir,900,18,1.2\nBrick,1500,4,3.1\nCheap,300,6,2.0\nDuo,950,7,2\n"
)


@pytest.fixture
def add(tmp_path):
    rplib("init", tmp_path)

    def run(name, content, *arguments, **keywords):
        (tmp_path / name).write_text(content, encoding="utf-8")
        return rplib("add", tmp_path / name, *arguments, library=tmp_path, **keywords)

    return run


def test_it_writes_the_manifest_and_shows_the_first_result(tmp_path, add):
    result = add("Season 1.CSV", LEAGUE, "--title", "Côte: d'Ivoire #1 {x}", *CREDIT)
    (spec,) = Library(tmp_path).datasets.values()
    assert (spec.id, spec.title) == ("cote-d-ivoire-1-x/season-1", "Côte: d'Ivoire #1 {x}")
    assert read_card(tmp_path, f"{spec.id}/lop")["objective"] == 9
    assert "optimal (proved)" in result.stdout
    rplib("check", library=tmp_path)


def test_it_asks_for_directions_and_credit(tmp_path, add):
    add("laptops.csv", LAPTOPS, input="l\n?\nhigher\ns\nLaptops\n\nA shop\nAll rights reserved\n")
    collection = Library(tmp_path).collection("laptops")
    assert collection.datasets[0].read == {"lower": ["price"], "higher": ["battery"]}
    assert (collection.source, collection.redistribute) == ("A shop", False)
    assert read_card(tmp_path, "laptops/laptops/lop")["ranking"][-1] == "Brick"


def test_it_points_out_likely_slips_and_merges_nothing(tmp_path, add):
    result = add("g.csv", LEAGUE + "Owls FC,1,Moles,0\nOwls,3,Foxes,1\n", "--title", "G", *CREDIT)
    for output in (result.stderr, rplib("check", library=tmp_path).stdout):
        assert "'Owls FC' may be one item" in output and "listed 2 times" in output
    assert len(read_card(tmp_path, "g/g/lop")["items"]) == 6


@pytest.mark.parametrize(
    ("content", "arguments", "cause"),
    [
        (LEAGUE, ("--title", "T", "--source", "S"), "give --licence"),
        (LEAGUE + "Owls,1,Owls,0\n", ("--title", "T", *CREDIT), "line 12"),
        (LEAGUE, ("--title", "T", "--collection", "../out", *CREDIT), "cannot be a collection"),
        (LEAGUE, ("--title", "T", "--url", "nowhere", *CREDIT), "url"),
        (LEAGUE, ("--title", "T", "--recipe", "ballots", *CREDIT), "takes ballots"),
    ],
)
def test_a_refusal_leaves_nothing_behind(tmp_path, add, content, arguments, cause):
    assert cause in add("g.csv", content, *arguments, exit_code=2).stderr
    assert [path.name for path in (tmp_path / "data/raw").iterdir()] == [".gitkeep"]


def test_it_extends_a_collection_and_keeps_the_manifest_as_written(tmp_path, add):
    first = {"name": "one", "file": "one.csv", "format": "games"}
    manifest = write_collection(tmp_path, "woods", [first], {"one.csv": LEAGUE}) / "manifest.yaml"
    with manifest.open("a", encoding="utf-8") as file:
        file.write("# Enough for now.\nmethods: [massey]")
    add("two.csv", LEAGUE.replace("Moles", "Voles"), "--title", "Two", "--collection", "woods")
    assert list(Library(tmp_path).datasets) == ["woods/one", "woods/two"]
    assert "# Enough for now." in manifest.read_text(encoding="utf-8")

    before = snapshot(tmp_path, "data")
    other = LEAGUE.replace("Moles", "Toads")
    for content, arguments, cause in [
        (LEAGUE, (), "already, as woods/one"),
        (other, ("--name", "one"), "another file is there"),
        (other, ("--licence", "GPL-3.0"), "another licence"),
    ]:
        common = "--title", "Three", "--collection", "woods"
        assert cause in add("three.csv", content, *common, *arguments, exit_code=2).stderr
        assert snapshot(tmp_path, "data") == before


def test_data_that_makes_no_matrix_gets_the_methods_that_can_run(tmp_path, add):
    games = "".join(f"t{k},1,t{k + 1},0\nt{k},2,t{k // 2 - 1},1\n" for k in range(2001))
    add("big.csv", f"team1,score1,team2,score2\n{games}", "--title", "Big", *CREDIT)
    methods = Library(tmp_path).dataset("big/big").methods
    assert "massey" in methods and "lop" not in methods


def test_a_companion_file_is_stored_too(tmp_path, add):
    (tmp_path / "teams.txt").write_text("1, Ants\n2, Bees\n", encoding="utf-8")
    add("games.txt", "738000,20200101,2,1,70,1,-1,60\n", "--title", "M", *CREDIT)
    assert read_card(tmp_path, "m/games/lop")["ranking"] == ["Bees", "Ants"]


def test_init_refuses_a_library_that_exists(tmp_path, add):
    assert "already" in rplib("init", tmp_path, exit_code=2).stderr
