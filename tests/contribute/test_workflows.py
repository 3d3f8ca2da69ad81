"""The workflows' own commands take each kind of contribution from a clone to the built site."""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import yaml

from tests.libraries import (
    CREDIT,
    LEAGUE,
    REPOSITORY,
    build,
    commit,
    git,
    leave_open,
    random_lolib,
    read_card,
    rplib,
    served,
    write_card,
    write_collection,
    write_linked,
    write_matrix,
)
from tests.plugins import install_plugin

WORKFLOWS = REPOSITORY / ".github" / "workflows"

ALGORITHM = '''
import rplib

@rplib.method("net-wins", title="Net wins")
def net_wins(matrix):
    """The evidence for an item, less the evidence against it."""
    return matrix.values.sum(axis=1) - matrix.values.sum(axis=0)

@rplib.recipe("doubled", takes=rplib.Games)
def doubled(games):
    """Each win counts twice."""
    return 2 * rplib.recipes.to_matrix(games).values
'''


def workflow(name):
    return yaml.safe_load((WORKFLOWS / f"{name}.yml").read_bytes())


# Stands in for GitHub's command: it knows no run and no pull request, and notes what it is asked.
GH = """#!/bin/sh
echo "$1 $2" >> "$RUNNER_TEMP/gh.log"
"""
PROTECTION = """#!/bin/sh
[ "$1" != refs/heads/main ]
"""


def write_script(path, text):
    path.write_text(text, encoding="utf-8")
    path.chmod(0o755)


def run_job(name, job, root, environment=os.environ, skipping="--site-only", before_push=None):
    """Runs a job's commands as GitHub would. Returns the steps that failed, and all output.

    The step that asks the package indexes is left out.
    """
    temporary = Path(tempfile.mkdtemp(dir=root.parent))
    write_script(temporary / "gh", GH)
    path = os.pathsep.join([str(temporary), str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {
        **dict.fromkeys(("TRUSTED", "BEFORE"), ""),
        **environment,
        **workflow(name).get("env", {}),
        "PATH": path,
        "RUNNER_TEMP": str(temporary),
        "GITHUB_STEP_SUMMARY": str(temporary / "summary.log"),
        "GITHUB_ACTIONS": "true",
        "RPLIB_LIBRARY": "",
    }
    failed, output = [], ""
    for step in workflow(name)["jobs"][job]["steps"]:
        script = step.get("run", "")
        if not script or "--browser" in script or (skipping and skipping in script):
            continue
        if failed and "!cancelled()" not in step.get("if", ""):
            continue
        if before_push and script.endswith("offer"):
            before_push()
        script = script.replace(".github/", f"{REPOSITORY}/.github/")
        done = subprocess.run(
            ["bash", "-e", "-c", script], cwd=root, env=environment, capture_output=True, text=True
        )
        output += done.stdout + done.stderr
        if done.returncode and not step.get("continue-on-error"):
            failed.append(step.get("name", script))
    logs = (log.read_text(encoding="utf-8") for log in temporary.glob("*.log"))
    return failed, output + "".join(logs)


@pytest.fixture
def origin(committed, tmp_path):
    git(tmp_path, "clone", "--bare", committed, "origin.git")
    git(committed, "remote", "add", "origin", tmp_path / "origin.git")
    return tmp_path / "origin.git"


def checkout(origin, *options):
    folder = Path(tempfile.mkdtemp(dir=origin.parent))
    git(folder, "clone", *options, origin.as_uri(), ".")
    return folder


def forge(root, key):
    card = read_card(root, key)
    write_card(root, key, card | {"beta": card["beta"] | {"raw": 0.5}})


def page(root, path):
    return (root / "build/site" / path / "index.html").read_text(encoding="utf-8")


def test_actionlint_is_clean():
    if not shutil.which("actionlint"):
        pytest.skip("no actionlint on PATH")
    result = subprocess.run(["actionlint"], cwd=REPOSITORY, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr


def test_a_pull_request_runs_read_only_without_secrets_and_under_a_timeout():
    content = workflow("pull-request")
    assert content[True] == "pull_request"  # YAML 1.1 reads the key `on` as true.
    assert content["permissions"] == {"contents": "read"}
    assert "secrets." not in str(content)
    assert all(
        "timeout-minutes" in job and "permissions" not in job for job in content["jobs"].values()
    )


def test_the_checker_is_installed_from_the_base():
    steps = workflow("pull-request")["jobs"]["check"]["steps"]
    (setup,) = [step for step in steps if step.get("uses") == "./.github/actions/setup"]
    assert setup["with"] == {"folder": "${{ runner.temp }}/base"}
    assert '"$RUNNER_TEMP/base" "$BASE"' in steps[steps.index(setup) - 1]["run"]


def test_three_contributions_reach_the_site(committed, origin, tmp_path):
    write_matrix(committed, "hard", random_lolib(8))
    build(committed)
    best = leave_open(committed, "hard/m")
    commit(committed)
    git(committed, "switch", "-c", "contribution")
    (tmp_path / "league.csv").write_text(LEAGUE.replace("Moles", "Voles"), encoding="utf-8")
    rplib("add", tmp_path / "league.csv", "--title", "Fields", *CREDIT, library=committed)
    for card in (committed / "cards/fields/league").glob("[!l]*"):
        card.unlink()
    with (committed / "data/raw/fields/manifest.yaml").open("a", encoding="utf-8") as manifest:
        manifest.write("methods: [lop, net-wins]\n")
    by_web = {"name": "g", "file": "g.csv", "format": "games", "recipe": "doubled"}
    files = {"g.csv": LEAGUE.replace("Owls", "Larks")}
    write_collection(committed, "web", [by_web], files, methods=["lop"])
    (tmp_path / "ranking.txt").write_text("\n".join(best), encoding="utf-8")
    credit = "--author", "Record <holder>", "--algorithm", "By hand"
    rplib("submit", "hard/m", tmp_path / "ranking.txt", *credit, library=committed)
    (committed / "src").mkdir()
    (committed / "src/extra.py").write_text(ALGORITHM, encoding="utf-8")
    commit(committed)
    with_new_code = install_plugin(tmp_path / "plugin", ALGORITHM)

    # Meanwhile main gains a card, which is not the contributor's, and would not pass as one.
    git(committed, "switch", "main")
    forge(committed, "woods/league/lop")
    commit(committed)
    git(committed, "merge", "--no-ff", "--no-edit", "contribution")
    git(committed, "push", "origin", "main")
    merge = checkout(origin, "--depth", "2")
    failed, output = run_job("pull-request", "check", merge)
    assert not failed and "code that the base does not have" in output, output
    forge(merge, "fields/league/lop")
    failed, output = run_job("pull-request", "check", merge)
    assert failed and output.count("::error") == 1, output
    git(merge, "restore", "cards")

    failed, output = run_job("pull-request", "preview", merge, with_new_code)
    assert not failed, output
    assert all(f"` {name} `" in output for name in ("fields/league", "web/g", "hard/m", "net-wins"))

    main = checkout(origin)
    failed, output = run_job("publish", "build", main, with_new_code, skipping=None)
    assert not failed, output
    assert '"objective": 18' in git(origin, "show", "main:cards/web/g/lop.json")
    assert "Larks" in page(main, "datasets/web/g/lop")
    assert "Record &lt;holder&gt;" in page(main, "records")
    assert "Owls" in page(main, "datasets/fields/league/net-wins")
    assert "Net wins" in page(main, "leaderboard") and "Net wins" in page(main, "catalog/net-wins")


def test_protection_and_faults_cost_neither_the_other_cards_nor_the_site(committed, origin):
    before = git(committed, "rev-parse", "HEAD").strip()
    write_matrix(committed, "sound", random_lolib(4))
    write_matrix(committed, "faulty", "2\n0 1\nx 0\n")
    forge(committed, "woods/league/lop")
    commit(committed)
    git(committed, "push", "origin", "main")
    write_script(origin / "hooks/update", PROTECTION)

    main = checkout(origin)
    environment = os.environ | {"BEFORE": before}
    failed, output = run_job("publish", "build", main, environment, skipping=None)
    assert failed and "pr create" in output, output
    assert git(origin, "diff", "--name-only", "main", "computed-cards", "--", "cards").split() == [
        "cards/sound/m/lop.json"
    ]
    assert (main / "build/site/catalog.json").is_file() and page(main, "datasets/sound/m/lop")
    assert page(main, "datasets/woods/league/massey")
    assert not (main / "build/site/cards/woods/league/lop.json").exists()


def test_cards_wait_out_a_conflict_and_are_not_computed_twice(committed, origin):
    write_matrix(committed, "kept", random_lolib(4))
    write_matrix(committed, "dropped", random_lolib(5))
    commit(committed)
    git(committed, "push", "origin", "main")

    def move_main():
        rplib("remove", "dropped", library=committed)
        commit(committed)
        git(committed, "push", "origin", "main")

    failed, output = run_job("publish", "build", checkout(origin), before_push=move_main)
    assert not failed and "Solved 2 cards" in output, output
    failed, output = run_job("publish", "build", checkout(origin))
    assert not failed and "Solved 0 cards" in output, output
    files = git(origin, "ls-tree", "-r", "--name-only", "main")
    assert "cards/kept/m/lop.json" in files and "dropped" not in files
    assert git(origin, "branch").split() == ["*", "main"]


def test_a_change_fetches_only_what_it_needs(committed, tmp_path, monkeypatch):
    monkeypatch.delenv("RPLIB_MIRROR", raising=False)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    (tmp_path / "m.txt").write_text(random_lolib(4), encoding="utf-8")
    with served(tmp_path) as address:
        folder = write_linked(committed, tmp_path / "m.txt", f"{address}/m.txt")
        assert "Fetched 1 file" in rplib("fetch", "--base", "main", library=committed).stderr
        build(committed)
        commit(committed)
        shutil.rmtree(folder / "linked")
        assert "Fetched 0 files" in rplib("fetch", "--base", "main", library=committed).stderr
        forge(committed, "far/m/lop")
        assert "Fetched 1 file" in rplib("fetch", "--base", "main", library=committed).stderr


def test_a_dead_link_is_listed_in_the_summary(library, tmp_path):
    (tmp_path / "m.txt").write_text(random_lolib(4), encoding="utf-8")
    environment = os.environ | {"RPLIB_MIRROR": "", "no_proxy": "127.0.0.1"}
    environment["GITHUB_OUTPUT"] = str(tmp_path / "output")
    with served(tmp_path) as address:
        write_linked(library, tmp_path / "m.txt", f"{address}/gone.txt")
        _, output = run_job("links", "fetch", library, environment)
        assert "::warning::" in output and "gone.txt" in output.partition("### Dead links")[2]
        write_linked(library, tmp_path / "m.txt", f"{address}/m.txt")
        assert "::warning::" not in run_job("links", "fetch", library, environment)[1]
