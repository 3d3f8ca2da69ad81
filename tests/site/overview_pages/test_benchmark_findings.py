from rplib.library import Library
from rplib.site import build_site
from tests.site.libraries import add_collection, build_cards
from tests.site.pages import Page

TABLES = {
    "outlier": "model,t1,t2,t3\nSteady,2,2,2\nLucky,1,1,90\n",
    "agreed": "model,t1,t2,t3\nBest,3,3,3\nRest,1,2,1\n",
    "blanks": "model,t1,t2,t3\nFull,3,3,3\nPart,1,,1\nThird,0,0,0\n",
}


def test_the_page_sets_each_kemeny_winner_beside_the_best_mean(own_root):
    datasets = [
        {"name": name, "title": name, "file": f"{name}.csv", "methods": ["lop", "mean-score"]}
        for name in TABLES
    ]
    datasets[-1]["methods"] = ["lop"]
    files = {f"{name}.csv": text for name, text in TABLES.items()}
    add_collection(
        own_root, "models", files, format="tasks", read={"tasks": "higher"}, datasets=datasets
    )
    build_cards(own_root)
    text = Page(build_site(Library(own_root), jobs=1), "findings").text
    assert "In 1 of 2 tables without blanks, the model with the best mean score tops no" in text
    assert "outlier 3 Steady 2 Lucky 1 " in text
    assert "agreed 3 Best – the same – " in text
    assert "blanks 3 Full – none: it has blanks" in text
