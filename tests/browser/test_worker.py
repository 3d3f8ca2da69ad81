"""The worker's Python, with no browser."""

import json
import shlex
import subprocess
import sys

import numpy as np
import pytest
from bs4 import BeautifulSoup

from rplib import methods
from rplib.browser import forms, limits, worker
from rplib.cards import card_text
from rplib.files import csv_text
from rplib.library import Library
from rplib.maths.ratings import eigenvectors
from rplib.questions import Answer, Question
from rplib.site.analyse_page import write_page
from rplib.site.analyse_page.fetch_runtime import pins
from tests.browser.inputs import EXAMPLES, cases
from tests.libraries import LEAGUE, random_lolib, rplib

# Refuses every installed package that the site does not host, and answers the requests.
AS_IN_A_BROWSER = """
import json, sys
from importlib import metadata

hosted, requests = json.load(sys.stdin)
for module, packages in metadata.packages_distributions().items():
    if not {name.lower().replace("-", "_") for name in packages} & {"rplib", *hosted}:
        if module not in sys.stdlib_module_names:
            sys.modules[module] = None

from rplib.browser.worker import answer

for request in requests:
    answer(json.dumps(request), print, lambda: "")
assert sys.modules["numba"] is sys.modules["scipy"] is None
"""
CREDIT = {"title": "Wood league", "source": "Made up", "licence": "cc0-1.0", "url": ""}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "league.csv").write_text(LEAGUE)
    return tmp_path


def ask(files=("league.csv",), fields=None, listen=lambda: "", **more):
    messages = []
    request = json.dumps({"files": files, "fields": fields or {}, **more})
    worker.answer(request, lambda text: messages.append(json.loads(text)), listen)
    return messages


def cards_of(messages):
    return [json.loads(message["card"]) for message in messages if message["kind"] == "card"]


def solved(*words):
    return json.loads(rplib("solve", *words, "--json").stdout)


def test_with_the_hosted_packages_alone_cards_equal_the_command_lines(folder):
    requests, expected = [], []
    for case in cases():
        (folder / case.file).write_bytes(case.content)
        kind = next(m for m in ask([case.file], {"typed": case.typed}, lambda: "stop"))["data_kind"]
        requests.append({"files": [case.file], "fields": {"kind": kind, **case.fields}})
        expected.append(solved(case.file, *case.flags))
    requests.append({"files": ["league.csv"], "fields": {}, "credit": CREDIT})
    generated = {"id": "a/b", "title": "", "kind": "matrix", "files": [], "format": None}
    generated |= {"read": {}, "recipe": None, "options": {}}
    generated["generator"] = {"name": "dominance", "size": 4}
    requests.append({"files": [], "fields": {}, "dataset": generated})
    done = subprocess.run(
        [sys.executable, "-c", AS_IN_A_BROWSER],
        input=json.dumps([[pin.name for pin in pins()], requests]),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    messages = [json.loads(line) for line in done.stdout.splitlines()]
    assert [message for message in messages if message["kind"] in ("refusal", "question")] == []
    last = [messages[k - 1] for k, message in enumerate(messages) if message["kind"] == "done"]
    assert cards_of(last)[:-1] == expected
    assert int(expected[0]["optimal_set"]["count"]) > 2**64
    assert {card["method"] for card in expected} == methods.available().keys() - {"ranknet"}


def test_the_ranking_comes_first_then_the_count_the_margins_and_the_intervals():
    messages = ask(fields={"kind": "games", "run.resamples": "40"})
    assert messages[0]["notes"][0].startswith("Read as a table of games")
    cards = cards_of(messages)
    parts = ("ranking", "optimal_set", "margins", "uncertainty")
    arrivals = [next(k for k, card in enumerate(cards) if card.get(part)) for part in parts]
    assert arrivals == sorted(set(arrivals))
    assert (messages[-1]["kind"], messages[-1]["unfinished"]) == ("done", [])


def test_the_command_gives_the_same_card_and_table(folder):
    (folder / "-a b.csv").write_text(LEAGUE)
    fields = {"kind": "games", "method": "pagerank", "method.pagerank.damping": "0.5"}
    fields |= {"recipe": "combined", "recipe.combined.weight": "0.25", "run.resamples": "40"}
    *_, card, _ = ask(["-a b.csv"], fields | {"method.elo.k": "7", "typed": "--aliases Owls=O"})
    words = shlex.split(card["command"])[1:]
    assert rplib(*words, "--json").stdout == card["card"]
    assert rplib(*words, "--csv").stdout == card["csv"]
    assert json.loads(card["card"])["options"] == {"damping": 0.5}


def test_a_stop_keeps_a_ranking_and_names_what_is_unfinished(folder):
    (folder / "hard.txt").write_text(random_lolib(60))
    *_, card, done = ask(["hard.txt"], listen=lambda: "stop")
    assert len(json.loads(card["card"])["ranking"]) == 60
    assert (done["stopped"], done["unfinished"]) == (True, ["the proof"])
    assert ask(fields={"method": "massey"}, listen=lambda: "stop")[-1]["unfinished"] == [
        "the intervals"
    ]
    assert cards_of(ask(["hard.txt"], listen=lambda: "drop")) == []


def test_a_question_is_a_form_whose_fields_answer_it(folder):
    (folder / "tents.csv").write_bytes((EXAMPLES / "tents.csv").read_bytes())
    form = BeautifulSoup(ask(["tents.csv"])[-1]["form"], "html.parser")
    less = form.select("[aria-label=price] input")[1]
    more = form.select("[aria-label='floor area'] input")[0]
    messages = ask(["tents.csv"], {each["name"]: each["value"] for each in (less, more)})
    assert cards_of(messages)[-1] == solved("tents.csv", "--lower=price", "--higher=floor area")


def test_a_feature_takes_the_weight_typed_beside_it(folder):
    (folder / "tents.csv").write_bytes((EXAMPLES / "tents.csv").read_bytes())
    form = BeautifulSoup(ask(["tents.csv"])[-1]["form"], "html.parser")
    more, *_, weight = form.select("[aria-label='floor area'] input")
    messages = ask(["tents.csv"], {more["name"]: more["value"], weight["name"]: "2.5"})
    assert cards_of(messages)[-1] == solved("tents.csv", "--higher=floor area=2.5")


def test_a_table_can_be_called_a_benchmark_and_a_menu_overrules_that(folder):
    (folder / "b.csv").write_bytes((EXAMPLES / "benchmark.csv").read_bytes())
    form = BeautifulSoup(ask(["b.csv"])[-1]["form"], "html.parser")
    higher, lower, _ = (each["value"] for each in form.select("[aria-label*='whole table'] input"))
    fields = {"method": "mean-score", "typed": higher, "tasks": lower}
    assert cards_of(ask(["b.csv"], fields, lambda: "stop"))[-1]["ranking"][0] == "Forte"


def test_the_options_of_the_run_outlast_a_change_of_kind():
    card = cards_of(ask(fields={"kind": "features", "run.resamples": "41"}))[-1]
    assert card["uncertainty"]["resamples"] == 41


def test_a_list_of_arcs_is_offered_the_methods_of_games(folder):
    (folder / "arcs.csv").write_text("source,target\na,b\nb,c\nc,a\na,b\n")
    messages = ask(["arcs.csv"], {"method": "massey"})
    assert BeautifulSoup(messages[0]["form"], "html.parser").select("option[value=massey]")
    assert cards_of(messages)[-1] == solved("arcs.csv", "--method", "massey")


def test_pagerank_on_a_large_graph_needs_no_scipy(folder, monkeypatch):
    arcs = np.random.default_rng(0).integers(4_000, size=(12_000, 2))
    (folder / "arcs.csv").write_text(csv_text([("source", "target"), *arcs.tolist()]))
    expected = solved("arcs.csv", "--method", "pagerank", "--resamples", "0")
    monkeypatch.setattr(eigenvectors, "is_installed", lambda _: False)
    monkeypatch.setitem(sys.modules, "scipy.sparse", None)
    card = cards_of(ask(["arcs.csv"], {"method": "pagerank", "run.resamples": "0"}))[-1]
    assert card["ratings"] == pytest.approx(expected["ratings"], rel=1e-9)


def test_an_answer_is_shown_without_shell_quoting(folder):
    question = Question("which?", [Answer("that sheet", {"sheet": ["Women's"]})])
    shown = BeautifulSoup(forms.question_form(question, 0), "html.parser").label.get_text()
    assert shown == "That sheet (sheet: Women's)"


def test_the_command_to_finish_has_more_time():
    *_, card, _ = ask(fields={"kind": "games", "run.time_limit": "5", "run.resamples": "0"})
    assert "--time-limit 600" in card["command"]


@pytest.mark.parametrize("example", write_page.EXAMPLES.values(), ids=write_page.EXAMPLES)
def test_each_example_is_ranked_by_its_method(folder, example):
    (folder / example.file).write_bytes((EXAMPLES / example.file).read_bytes())
    typed = {"tents.csv": "--lower price"}.get(example.file, example.typed)
    messages = ask([example.file], {"method": example.method, "typed": typed}, lambda: "stop")
    assert cards_of(messages)[-1]["method"] == example.method


def test_bad_input_gets_the_command_lines_message(folder):
    (folder / "bad.csv").write_text(LEAGUE.replace("Owls,2", "Owls,two"))
    (refusal,) = ask(["bad.csv"])
    assert "line 3" in refusal["message"]
    assert refusal["message"] in rplib("solve", "bad.csv", exit_code=2).stderr


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"typed": "--formt games"}, "--format"),
        ({"typed": "--select 'Owls"}, "no closing quotation"),
        ({"kind": "games", "run.time_limit": "soon"}, "time_limit must be a number above 0"),
    ],
)
def test_a_bad_field_is_refused_in_words(fields, words):
    assert words in ask(fields=fields)[-1]["message"]


@pytest.mark.parametrize("limit", ["MAX_BYTES", "MAX_SEARCHED_ITEMS"])
def test_input_too_large_for_a_browser_gets_the_command(monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 4)
    refusal = ask()[-1]
    assert "browser" in refusal["message"]
    assert refusal["command"] == "rplib solve league.csv"


def test_a_file_that_an_option_names_is_not_evidence(folder):
    (folder / "m.txt").write_text("2\n0 1\n0 0\n")
    (folder / "names.txt").write_text("Ann\nBob\n")
    messages = ask(["names.txt", "m.txt"], {"typed": "--names names.txt"})
    assert cards_of(messages)[-1]["ranking"] == ["Ann", "Bob"]


def test_the_manifest_makes_a_dataset_with_the_same_card(folder):
    fields = {"kind": "games", "recipe": "margin", "run.resamples": "0"}
    (made,) = ask(fields=fields, credit=CREDIT)
    place = folder / "data" / "raw" / made["collection"]
    place.mkdir(parents=True)
    (place / "manifest.yaml").write_text(made["manifest"])
    (place / made["file"]).write_text(made["text"])
    library = Library(folder)
    (spec,) = library.datasets.values()
    card = methods.run("lop", library.load(spec), methods.Settings(resamples=0)).card
    assert json.loads(card_text(card)) == cards_of(ask(fields=fields))[-1]
