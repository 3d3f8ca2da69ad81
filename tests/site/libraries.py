"""A small library with one of everything that the site shows."""

import hashlib
from itertools import combinations

import numpy as np
import yaml

from rplib.files import csv_text
from rplib.library import Library
from rplib.pipeline.building import Build
from rplib.pipeline.jobs import run_job

AWKWARD = ["<script>alert(1)</script>", "{{ x }}", "a|b", "$x$", "=1+1", "Côte d'Ivoire"]
TEAMS = ["Duke", *AWKWARD]
LONG_NAMES = [
    f"The Municipal University of the {side} Riverside, Lower Campus"
    for side in ("North", "South", "East")
]
SCRIPTS = ["藤井聡太", "Спартак", "서울"]
SECRET_ENTRY = 7351937
SOURCE_URL = "https://example.org/data/far.csv"
LOP_ONLY = {"methods": ["lop"]}


def add_collection(root, id, files=None, **manifest):
    folder = root / "data" / "raw" / id
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in (files or {}).items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(text.encode())
    credit = {"title": id.title(), "source": "Made up", "licence": "CC0-1.0", "redistribute": True}
    text = yaml.safe_dump(credit | manifest, allow_unicode=True)
    (folder / "manifest.yaml").write_text(text, encoding="utf-8")


def build_cards(root):
    tally = Build(Library(root)).run(lambda jobs: ((job, run_job(job)) for job in jobs))
    assert tally.errors == []


def matrix_csv(names, values):
    return csv_text(
        [["", *names], *([name, *row] for name, row in zip(names, values, strict=True))]
    )


def season():
    """A perfect order but for a cycle at ranks 2 to 4, and a last pair that never met."""
    games = [[a, 2, b, 0] for a, b in combinations(TEAMS, 2)][:-1]
    games[games.index([TEAMS[1], 2, TEAMS[3], 0])] = [TEAMS[1], 0, TEAMS[3], 1]
    dated = [[f"2010-01-{1 + 11 * k % 20:02}", *game] for k, game in enumerate(games)]
    return csv_text([["date", "team1", "score1", "team2", "score2"], *dated])


def add_names(root):
    cycle = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
    add_collection(
        root,
        "words",
        {"long.csv": matrix_csv(LONG_NAMES, cycle), "scripts.csv": matrix_csv(SCRIPTS, cycle)},
        title="将棋リーグ",
        format="matrix",
        datasets=[
            {"name": "long", "file": "long.csv", **LOP_ONLY},
            {"name": "scripts", "title": "Лига 1970s", "file": "scripts.csv", **LOP_ONLY},
        ],
    )


def add_league(root):
    add_collection(
        root,
        "league",
        {"games.csv": season()},
        title="Österreichische Bundesliga",
        description="A league of <b>awkward</b> names {{ 7 * 7 }}.",
        url="https://example.org/league",
        also_known_as={"Duke": ["Duke Blue Devils"]},
        tags={"sport": "curling"},
        format="games",
        file="games.csv",
        datasets=[
            {"name": "2010", "title": "Season 2010"},
            {"name": "2011", "title": "=Season <i>2011</i>", "recipe": "margin", **LOP_ONLY},
        ],
    )


def add_withheld(root):
    """One collection whose licence forbids serving it, and one that is linked."""
    names = ["Ann", "Bob", "Cy"]
    secret = matrix_csv(names, [[0, SECRET_ENTRY, 0], [0, 0, 11], [11, 0, 0]])
    games = csv_text([["team1", "score1", "team2", "score2"], ["Ann", SECRET_ENTRY, "Bob", 11]])
    add_collection(
        root,
        "secret",
        {"matrix.csv": secret, "games.csv": games},
        redistribute=False,
        datasets=[
            {"name": "matrix", "file": "matrix.csv", "format": "matrix", **LOP_ONLY},
            {"name": "games", "file": "games.csv", "format": "games", "methods": ["colley"]},
        ],
    )
    far = matrix_csv(names, [[0, 1, 0], [0, 0, 1], [1, 0, 0]])
    add_collection(
        root,
        "far",
        {"linked/far.csv": far},
        linked=[{"url": SOURCE_URL, "sha256": hashlib.sha256(far.encode()).hexdigest()}],
        datasets=[{"name": "cycle", "file": "far.csv", "format": "matrix", **LOP_ONLY}],
    )


def add_generated(root):
    def entry(name, generator, **more):
        return {"name": name, "generator": generator, **LOP_ONLY, **more}

    sweep = [
        entry(
            f"n{size}-{noise}-{seed}",
            {"name": "dominance", "size": size, "noise": noise, "seed": seed},
            tags={"model": "dominance", "size": size, "noise": noise, "seed": seed},
        )
        for size in (5, 6, 7)
        for noise in range(0, 60, 10)
        for seed in (1, 2, 3)
    ]
    blocks = [
        entry(
            f"block-{first}",
            {"name": "dominance", "size": 9, "tie_first": first, "tie_last": first + 2},
            tags={"model": "tied-block", "size": 9, "first": first, "last": first + 2},
        )
        for first in (7, 1, 4)
    ]
    add_collection(root, "noise-sweep", datasets=sweep + blocks)
    tied = [
        entry(f"tied-{n}", {"name": "dominance", "size": n + 1, "tie_first": 1, "tie_last": n})
        for n in (4, 19, 30)
    ]
    published = {"value": 100, "status": "best_known", "source": "A table of records"}
    noisy = {"name": "hillside", "size": 90, "noise": 100, "seed": 1}
    unproved = entry("open", noisy, time_limit=0.3, published=published)
    tied[0]["tags"] = {"all_crossings": 1000}
    add_collection(root, "hard", datasets=[*tied, unproved])


def add_features(root):
    values = np.random.default_rng(0).normal(size=(40, 2)).round(3).tolist()
    rows = [[f"item {k}", a, b, round(a + b, 3)] for k, (a, b) in enumerate(values)]
    add_collection(
        root,
        "table",
        {"table.csv": csv_text([["item", "<b>a</b>", "b", "score"], *rows])},
        format="features",
        file="table.csv",
        read={"item": "item", "target": "score", "higher": ["b"]},
        datasets=[{"name": "scores", "methods": ["ranknet"]}],
    )


def make_library(root):
    for add in (add_league, add_names, add_withheld, add_generated, add_features):
        add(root)
    build_cards(root)
    (root / "data" / "raw" / "far" / "linked" / "far.csv").unlink()
    return Library(root)
