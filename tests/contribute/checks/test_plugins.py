"""Changes to the code: new methods and recipes, and raised versions."""

import json
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from dataclasses import replace

import pytest

from rplib import methods, recipes
from rplib.methods.registration import REGISTRY as METHODS
from rplib.recipes.registration import REGISTRY as RECIPES
from tests.libraries import (
    LEAGUE,
    REPOSITORY,
    build,
    commit,
    git,
    read_card,
    rplib,
    write_card,
    write_collection,
)
from tests.plugins import install_plugin


@contextmanager
def new_code(**entries):
    """Methods and recipes that exist, or replace others, only inside the block."""
    with pytest.MonkeyPatch.context() as patch:
        for name, entry in entries.items():
            registry = METHODS if isinstance(entry, methods.Method) else RECIPES
            patch.setitem(registry._entries, name, replace(entry, name=name))
        yield


def command(root, environment, *arguments):
    command = [sys.executable, "-m", "rplib", "--library", root, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True)


def edit_the_code(root):
    (root / "src").mkdir()
    (root / "src/new.py").touch()
    commit(root)


def fails_on_twelve_items(matrix):
    return matrix.values.sum(axis=1)[:11]


def test_a_method_is_tried_on_every_kind_that_it_takes(committed, trials):
    methods.method("trial")(fails_on_twelve_items)
    try:
        output = rplib("check", "--no-solve", library=committed, exit_code=1).stdout
    finally:
        METHODS.remove("trial")
    assert re.findall(r"test_plugins.py:\d+: error: the method trial .* kind (\w+):", output) == [
        "features"
    ]


def test_a_recipe_that_no_manifest_names_is_tried(committed, trials):
    with new_code(trial=replace(recipes.get("direct"), function=lambda games: 1 / 0)):
        output = rplib("check", library=committed, exit_code=1).stdout
    assert "the recipe trial fails" in output and "ZeroDivisionError" in output


def test_a_broken_plugin_fails_the_check_and_stops_no_other_command(committed, tmp_path):
    environment = install_plugin(tmp_path / "plugin", "\n@rplib.method('x')\ndef x(m): ...")
    built = command(committed, environment, "build", "chain", "--force", "--no-site")
    assert built.returncode == 0 and built.stderr.count("extra.py, line 2") == 1, built.stderr
    checked = command(committed, environment, "check", "-j1")
    assert checked.returncode == 1 and "extra.py:2: error" in checked.stdout


@pytest.mark.parametrize("name", ["massey", "direct"])
def test_a_raised_version_leaves_cards_to_ci_but_excuses_no_edit(committed, name):
    entry = methods.get(name) if name == "massey" else recipes.get(name)
    with new_code(**{name: replace(entry, version=entry.version + 1)}):
        assert "1 massey card stale" in rplib("check", library=committed).stdout
        card = read_card(committed, "woods/league/massey")
        write_card(committed, "woods/league/massey", card | {"ranking": card["ranking"][::-1]})
        rplib("check", library=committed, exit_code=1)


def test_the_base_passes_over_what_new_code_made_and_judges_the_rest(committed):
    git(committed, "switch", "-c", "work")
    massey = methods.get("massey")
    entries = [
        {"name": "g", "file": "g.csv", "format": "games", "methods": ["lop", "trial"]},
        {"name": "h", "file": "g.csv", "format": "games", "methods": ["lop"], "recipe": "twice"},
    ]
    write_collection(committed, "new", entries, {"g.csv": LEAGUE.replace("Owls", "Larks")})
    raised = replace(massey, version=massey.version + 1)
    with new_code(massey=raised, trial=methods.get("colley"), twice=recipes.get("margin")):
        build(committed)
        rplib("check", library=committed)
    rplib("check", "--as-base", library=committed, exit_code=1)
    edit_the_code(committed)
    rplib("check", library=committed, exit_code=1)
    output = rplib("check", "--as-base", library=committed).stdout
    assert "code that the base does not have" in output and "1 solved again" in output

    card = read_card(committed, "new/g/lop")
    write_card(committed, "new/g/lop", card | {"beta": card["beta"] | {"raw": 0.5}})
    assert "new/g/lop.json" in rplib("check", "--as-base", library=committed, exit_code=1).stdout


def test_the_manuals_method_and_recipe_work_as_saved_files(committed, tmp_path):
    page = (REPOSITORY / "site_src/manual/contribute.md").read_text(encoding="utf-8")
    files = re.findall(r'(?s)```python title="src/rplib/(.*?)"\n(.*?)```', page)
    assert len(files) == page.count("```python") == 2
    # The files join the installed package from a folder of their own, which spares a copy of it.
    joining = "import rplib.methods, rplib.recipes\n"
    for name, code in files:
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(code, encoding="utf-8")
        package = name.partition("/")[0]
        joining += f"rplib.{package}.__path__.append({str(tmp_path / package)!r})\n"
    environment = install_plugin(tmp_path / "plugin", "")
    (tmp_path / "plugin/sitecustomize.py").write_text(joining, encoding="utf-8")
    shutil.copy(committed / "data/raw/woods/league.csv", tmp_path)
    options = "--method", "net-wins", "--recipe", "routs", "--recipe-option", "by=4", "--json"
    solved = command(committed, environment, "solve", tmp_path / "league.csv", *options)
    ratings = json.loads(solved.stdout)["ratings"]
    assert (ratings["Owls"], ratings["Foxes"], ratings["Hares"], ratings["Moles"]) == (1, 1, -1, -1)
    checked = command(committed, environment, "check", "-j1")
    assert checked.returncode == 0, checked.stdout + checked.stderr
