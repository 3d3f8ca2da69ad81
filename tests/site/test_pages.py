import json
import re
import shutil

import pytest

from rplib.cards import OrderingCard
from rplib.library import Library
from rplib.site import build_site
from rplib.store import CardStore
from rplib.store.cards import input_digest
from tests.libraries import REPOSITORY
from tests.site.libraries import AWKWARD, add_collection, build_cards, matrix_csv
from tests.site.pages import Page

RELEASED = REPOSITORY / "tests/released/format-1"


@pytest.mark.parametrize("method", ["", "lop", "hillside", "massey"])
def test_names_stay_text(built, method):
    text = Page(built, f"datasets/league/2010/{method}").text
    assert [name for name in AWKWARD if name not in text] == []


def test_a_manifests_words_stay_text(built):
    page = Page(built, "datasets/league")
    assert "<b>awkward</b> names {{ 7 * 7 }}" in page.text
    assert page.structured["description"] == "A league of <b>awkward</b> names {{ 7 * 7 }}."


def test_a_dataset_page_has_what_it_takes_to_use_and_cite_it(built):
    page = Page(built, "datasets/league/2010")
    for words in (
        'rplib.load("league/2010", library=',
        "CC0-1.0",
        "@misc{league,",
        "Each row is a game",
    ):
        assert words in page.text
    assert page.structured["@type"] == "Dataset"
    downloads = [each["contentUrl"] for each in page.structured["distribution"]]
    assert "../../../data/processed/league/2010.csv" in downloads


def test_an_unproved_card_claims_no_more_and_is_listed_as_open(built):
    card = json.loads((built / "cards/hard/open/lop.json").read_bytes())
    text = Page(built, "datasets/hard/open/lop").text
    assert "not proved optimal" in text and f"{card['bound']:,}" in text
    assert f"100 best known; ours is better by {card['objective'] - 100:,}" in text
    assert "A table of records" in text and "Optimal rankings" not in text
    assert re.search(r"Linearity [\d.]+% \(best found\)", text)
    records = Page(built, "records").text
    assert "1 open instance" in records and f"{card['objective']:,} against 100" in records


def test_a_record_is_credited(own_root):
    library = Library(own_root)
    store, spec = CardStore(library), library.datasets["league/2011"]
    card = store.read(spec.id, "lop")
    record = {"author": "<A. Reader>", "method": "by $hand$", "date": "2026-01-02"}
    record |= {"objective": card.objective, "ranking": card.ranking}
    store.add_record(spec.id, "lop", record | {"input": input_digest(spec)})
    store.restamp(spec, "lop")
    site = build_site(library)
    for address in ("records", "datasets/league/2011/lop"):
        assert "<A. Reader> by $hand$ 2026-01-02" in Page(site, address).text


def test_the_same_block_has_a_larger_beta_nearer_the_top(built):
    text = Page(built, "artificial").text
    blocks = re.findall(r"Tied at ranks (\S+) Beta (\S+) .*?6 optimal", text)
    assert [ranks for ranks, _ in blocks] == ["1–3", "4–6", "7–9"]
    betas = [float(beta) for _, beta in blocks]
    assert betas[0] > betas[1] > betas[2]


def test_the_sweep_links_every_dataset_in_each_of_its_charts(built):
    links = [link for link in Page(built, "artificial").links if "/noise-sweep/n" in link]
    assert len(set(links)) == 54 and len(links) >= 3 * 54


def test_the_sweep_draws_no_column_that_only_qualifies_another(built):
    hidden = [each.label for each in OrderingCard.columns() if each.qualifier]
    titles = re.findall(r"(?s)<figcaption.*?<strong>(.*?)</strong>", Page(built, "artificial").html)
    assert "Beta" in titles and not set(titles) & set(hidden)


def test_ranknets_page_draws_its_network_and_curve(built):
    card = json.loads((built / "cards/table/scores/ranknet.json").read_bytes())
    page = Page(built, "datasets/table/scores/ranknet")
    assert " → ".join(map(str, card["architecture"]["layers"])) in page.text
    assert "<b>a</b>" in page.text and page.html.count('<path d="M') >= 2
    assert "learns to rank by the column score" in page.text
    assert f"linear baseline {card['evaluation']['linear']['ndcg']:.3f}" in page.text


def test_degenerate_datasets_have_pages(own_root):
    files = {
        "one.csv": matrix_csv(["a"], [[0]]),
        "zeros.csv": matrix_csv(["a", "b"], [[0, 0], [0, 0]]),
        "level.csv": matrix_csv(["a", "b"], [[0, 1], [1, 0]]),
        "debts.csv": matrix_csv(["a", "b"], [[0, -1.5], [0.25, 0]]),
    }
    ordering = {"format": "matrix", "methods": ["lop", "hillside", "borda"]}
    entries = [{"name": name[:-4], "file": name, **ordering} for name in files]
    files["apart.csv"] = "team1,score1,team2,score2\nA,1,B,0\nC,3,D,0\n"
    entries.append({"name": "apart", "file": "apart.csv", "format": "games"})
    add_collection(own_root, "odd", files, datasets=entries)
    build_cards(own_root)
    site = build_site(Library(own_root))
    assert "nothing to rank" in Page(site, "datasets/odd/zeros/lop").text
    assert "2 share first place" in Page(site, "datasets/odd/level").text
    assert re.search(r"Group 1 .* A .* Group 2 .* C ", Page(site, "datasets/odd/apart/massey").text)


def test_a_card_gives_its_credit_and_the_commands_of_its_proof(built):
    text = Page(built, "datasets/league/2010/hillside").text
    assert "Licence CC0-1.0" in text and "@misc{league," in text
    assert (
        "rplib solve league/2010 --method hillside --optimum-only --certificate proof.vipr" in text
    )
    assert "rplib verify league/2010 proof.vipr --method hillside" in text
    assert "as the source states it" in Page(built, "datasets/secret/matrix/lop").text


def test_ties_and_intervals_stand_apart_and_a_missing_interval_is_explained(built):
    for address in ("", "datasets/league/2010/lop"):
        assert "Ties for best Could be, given more evidence" in Page(built, address).text
    assert re.search(
        "There is no column .*not a sample", Page(built, "datasets/far/cycle/lop").text
    )


def test_crossings_stand_beside_the_objective(built):
    objective = json.loads((built / "cards/hard/tied-4/lop.json").read_bytes())["objective"]
    assert f"Crossings {1000 - objective:,}" in Page(built, "datasets/hard/tied-4/lop").text
    table = json.loads((built / "datasets/hard/rows.json").read_bytes())
    at = [column["key"] for column in table["columns"]].index("crossings")
    assert table["rows"][0]["cells"][at - 1 : at + 1] == [objective, 1000 - objective]


def test_a_seasons_page_shows_the_history_on_its_card(built):
    card = json.loads((built / "cards/league/2010/massey.json").read_bytes())
    history, duke = card["scores"]["history"], card["items"].index("Duke")
    ranks = [row[history["items"].index(duke)] or "–" for row in history["ranks"]]
    told = ", ".join(map(str, [*ranks, card["ranks"]["Duke"]]))
    assert f"Duke: {told}" in Page(built, "datasets/league/2010").text


def test_the_leaderboard_has_baselines_and_links_the_datasets_behind_a_value(built):
    page = Page(built, "leaderboard")
    assert "A coin baseline 50.0%" in page.text
    first = next(link for link in page.links if "#list-" in link).partition("#")[2]
    lists = Page(built, "leaderboard/datasets")
    assert first in lists.ids and "Games · accuracy, log loss" in lists.text
    assert "Österreichische Bundesliga (1) Season 2010" in lists.text


def test_the_cards_of_release_0_1_have_pages(own_root):
    shutil.copytree(RELEASED, own_root, dirs_exist_ok=True)
    site = build_site(Library(own_root))
    cards = sorted(RELEASED.glob("cards/*/*/*.json"))
    texts = [
        Page(site, "datasets" / c.relative_to(RELEASED / "cards").with_suffix("")).text
        for c in cards
    ]
    assert texts and all("There is no column" in text and "None" not in text for text in texts)
