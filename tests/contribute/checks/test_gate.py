import re
import shutil

import pytest

from tests.libraries import (
    CHAIN,
    LEAGUE,
    build,
    commit,
    git,
    leave_open,
    random_lolib,
    read_card,
    rplib,
    small_library,
    write_card,
    write_collection,
    write_linked,
    write_matrix,
)

LOP, MASSEY = "woods/league/lop", "woods/league/massey"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    root = small_library(tmp_path_factory.mktemp("built"))
    build(root)
    return root


@pytest.fixture
def root(built, tmp_path):
    """A library of one commit, with its cards."""
    shutil.copytree(built, tmp_path / "library")
    commit(tmp_path / "library")
    return tmp_path / "library"


def refusal(root, *arguments, **keywords):
    return rplib("check", *arguments, library=root, exit_code=1, **keywords).stdout


def edit(root, key, path, value):
    card = part = read_card(root, key)
    *parents, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in parents:
        part = part[step]
    part[last] = value(part[last]) if callable(value) else value
    write_card(root, key, card)


def forget_cards(root):
    """Rewrites main so that it has no cards, as in a library's first pull request."""
    git(root, "rm", "-r", "--cached", "cards")
    git(root, "commit", "--amend", "-m", "No cards")


def test_an_unchanged_library_passes_without_solving(root):
    assert "4 against their input, 0 solved again" in rplib("check", library=root).stdout


def test_cards_that_the_base_lacks_are_solved_again_in_shards(root):
    forget_cards(root)
    outputs = [rplib("check", "--shard", f"{k}/2", library=root).stdout for k in (1, 2)]
    assert sum(int(re.search(r"(\d) solved again", text)[1]) for text in outputs) == 4


def test_without_git_every_card_is_solved_again(built):
    assert "4 solved again" in rplib("check", library=built).stdout
    assert "no commit 'main'" in rplib("check", "--base", "main", library=built, exit_code=2).stderr


def test_a_library_below_the_top_of_its_repository(built, tmp_path):
    root = shutil.copytree(built, tmp_path / "inner")
    commit(tmp_path)
    assert "0 solved again" in rplib("check", library=root).stdout
    edit(root, MASSEY, "ratings.Owls", 99.0)
    assert "massey.json" in refusal(root)


def test_a_dataset_without_cards_is_complete(root):
    write_matrix(root, "new", random_lolib(4))
    assert "1 missing card" in rplib("check", library=root).stdout


TAMPERINGS = [
    (LOP, "objective", 10),
    (LOP, "bound", 10),
    (LOP, "bound", 8),
    (LOP, "status", "feasible"),
    (LOP, "ranking", lambda names: names[::-1]),
    (LOP, "ranking", lambda names: names[1:]),
    (LOP, "ranking", lambda names: [*names[1:], names[1]]),
    (LOP, "ranking", lambda r: [r[0], r[2], r[3], r[1], r[4]]),
    (LOP, "unranked", ["Voles"]),
    (LOP, "linearity.value", 0.5),
    (LOP, "precision.decimals", 3),
    (LOP, "beta.value", lambda value: value * 1.001),
    (LOP, "optimal_set.count", "4"),
    (LOP, "optimal_set.count", "2"),
    (LOP, "optimal_set.fractional_pairs", 2),
    (LOP, "optimal_set.xstar.0.2", 0.5),
    (LOP, "optimal_set.ranks.1.best", 1),
    (LOP, "optimal_set.tiers", [2]),
    (LOP, "optimal_set.graph", [[0]]),
    (LOP, "optimal_set.farthest.distance", 3),
    (LOP, "optimal_set.closest.tau", 0.1),
    (LOP, "optimal_set.centroid.nearest.distance", 0.1),
    (LOP, "margins.first.Moles", lambda loss: loss + 1),
    (LOP, "margins.swap.0", 7),
    (LOP, "margins.next_best", 2),
    (LOP, "margins.reversals", 5),
    (LOP, "uncertainty.ranks.Owls", [1, 1]),
    (LOP, "uncertainty.first.Owls", 0.99),
    (LOP, "uncertainty.resamples", 2000),
    (LOP, "uncertainty.level", 0.99),
    (LOP, "evidence.size", 100),
    (LOP, "rankability.k", 1),
    (LOP, "rankability.p", "1"),
    (LOP, "rankability.r", 0.5),
    (MASSEY, "rankability.spectral", 0.99),
    (MASSEY, "uncertainty.ratings.Owls.0", 1.7),
    (MASSEY, "home_advantage", 3),
    (LOP, "dataset", "chain/m"),
    (LOP, "scores.kind", "matrix"),
    ("woods/league/hillside", "bound", lambda bound: bound - 1),
    (MASSEY, "ratings.Owls", lambda rating: rating + 0.001),
    (MASSEY, "ranks.Moles", 9),
    (MASSEY, "ranking", lambda names: names[::-1]),
    (MASSEY, "scores.objective", 1),
]


@pytest.mark.parametrize("base_has_cards", [True, False])
@pytest.mark.parametrize(("key", "path", "value"), TAMPERINGS)
def test_no_edited_figure_passes(root, key, path, value, base_has_cards):
    if not base_has_cards:
        forget_cards(root)
    edit(root, key, path, value)
    assert re.search(rf"cards/{key}.json:\d+: error: .*; ", refusal(root))


@pytest.mark.parametrize(
    ("path", "value"),
    [("xstar.0.2", 0.5), ("xstar.0", "x"), ("centroid.farthest.distance", 0.1), ("count", "2")],
)
def test_calling_the_centroid_inexact_excuses_no_figure(root, path, value):
    forget_cards(root)
    edit(root, LOP, "optimal_set.centroid.exact", False)
    rplib("check", library=root)
    edit(root, LOP, f"optimal_set.{path}", value)
    assert f"cards/{LOP}.json" in refusal(root)


def test_a_partial_count_may_not_pass_the_true_one(root):
    forget_cards(root)
    edit(root, LOP, "beta", None)
    unknown = dict.fromkeys(("xstar", "ranks", "tiers", "centroid", "graph"))
    edit(root, LOP, "optimal_set", lambda found: found | unknown | {"exact": False, "count": "2"})
    rplib("check", library=root)
    edit(root, LOP, "optimal_set.count", "10")
    assert "`count` is above" in refusal(root)


def test_an_edit_committed_on_a_branch_is_placed_on_its_line(root):
    git(root, "switch", "-c", "work")
    edit(root, LOP, "beta.raw", 0.25)
    commit(root)
    line = list(read_card(root, LOP)).index("beta") + 2
    output = refusal(root, env={"GITHUB_ACTIONS": "true"})
    assert f"::error file=cards/{LOP}.json,line={line}::" in output


@pytest.mark.parametrize("status", ["optimal", "feasible"])
def test_a_false_bound_fails_though_the_card_agrees_with_itself(root, status):
    leave_open(root, "chain/m")
    commit(root)
    edit(root, "chain/m/lop", "bound", 0 if status == "optimal" else 1)
    edit(root, "chain/m/lop", "status", status)
    assert "the bound is false" in refusal(root)


def test_a_bound_that_cannot_be_proved_again_fails(root):
    write_matrix(root, "hard", random_lolib(70), time_limit=0.1)
    build(root)
    card = read_card(root, "hard/m/lop")
    edit(root, "hard/m/lop", "bound", (card["bound"] + 9 * card["objective"]) // 10)
    assert re.search("the bound is (not proved|false)", refusal(root))


def test_a_deleted_card_is_pointed_out(root):
    (root / f"cards/{LOP}.json").unlink()
    assert "warning: the card was deleted" in rplib("check", library=root).stdout


def test_a_weaker_card_cannot_replace_the_base(root):
    leave_open(root, "chain/m")
    assert "weaker" in refusal(root)


def test_a_wrong_objective_is_found_even_on_the_base(root):
    edit(root, LOP, "ranking", lambda names: names[::-1])
    commit(root)
    assert f"cards/{LOP}.json" in refusal(root)


def test_a_changed_card_needs_its_input(root, tmp_path):
    (tmp_path / "m.txt").write_text(random_lolib(4), encoding="utf-8")
    folder = write_linked(root, tmp_path / "m.txt", "https://example.org/m.txt")
    rplib("fetch", "--mirror", tmp_path, library=root)
    build(root)
    commit(root)
    assert "linked" not in git(root, "ls-files")
    git(root, "add", "--force", folder / "linked/m.txt")
    assert "linked data is tracked" in refusal(root)
    git(root, "rm", "--force", folder / "linked/m.txt")
    rplib("check", library=root)
    edit(root, "far/m/lop", "optimal_set.count", "2")
    assert "its input is absent" in refusal(root)


def entry(name="m", file="m.txt", format="lolib"):
    return {"name": name, "file": file, "format": format}


def with_link(root):
    (root / "data/raw/chain/notes.txt").symlink_to(root / "build/.gitignore")


def shuffled_league(root):
    header, *games = LEAGUE.splitlines(keepends=True)
    files = {"g.csv": "".join([header, *games[::-1]])}
    write_collection(root, "x", [entry(file="g.csv", format="games")], files)


BAD_CONTRIBUTIONS = {
    "licence": lambda root: write_collection(root, "x", [entry()], {"m.txt": "1 0"}, licence=" "),
    "source": lambda root: write_collection(root, "x", [entry()], {"m.txt": "1 0"}, source=None),
    "duplicate dataset id": lambda root: write_collection(root, "x", [entry(), entry()]),
    "x/m is the same as chain/m": lambda root: write_matrix(root, "x", CHAIN.replace(" ", "  ")),
    "x/m is the same as woods/league": shuffled_league,
    "oversized": lambda root: (root / "data/raw/chain/big.txt").write_bytes(bytes(10**7 + 1)),
    "leaves the collection": lambda root: write_collection(
        root, "x", [entry(file="../chain/m.txt")]
    ),
    "symbolic link": with_link,
    "m.txt:3: error": lambda root: write_matrix(root, "x", "2\n0 1\nx 0\n"),
    "better higher or lower": lambda root: write_collection(
        root, "x", [entry(format="features")], {"m.txt": "name,x\nA,1\nB,2\n"}
    ),
    "file is missing": lambda root: write_collection(root, "x", [entry()]),
    "unknown method": lambda root: write_matrix(root, "x", "1\n0\n", methods=["lopp"]),
    "does not run on matrix": lambda root: write_matrix(root, "x", "1\n0\n", methods=["massey"]),
    "stale: its files changed": lambda root: write_matrix(root, "chain", random_lolib(3)),
    "orphaned": lambda root: shutil.copytree(root / "cards/chain/m", root / "cards/chain/n"),
    "not JSON": lambda root: (root / f"cards/{LOP}.json").write_bytes(b"{"),
    "not what the raw data gives": lambda root: (root / "data/processed/chain/m.csv").write_bytes(
        b""
    ),
}


@pytest.mark.parametrize("cause", BAD_CONTRIBUTIONS)
def test_each_kind_of_bad_contribution_is_refused(root, cause):
    BAD_CONTRIBUTIONS[cause](root)
    assert cause in refusal(root)


def test_changes_lists_new_results_with_names_as_text(root):
    assert rplib("changes", library=root).stdout == "No card is new or changed.\n"
    files = {"g.csv": LEAGUE.replace("Owls", "<b>a|`b")}
    write_collection(root, "x", [entry(file="g.csv", format="games")], files, methods=["lop"])
    build(root)
    row = rplib("changes", library=root).stdout.splitlines()[-1]
    assert row == r"| ` x/m ` | ` lop ` | optimal | 9 |  | 3 | `` <b>a\|`b `` |"
