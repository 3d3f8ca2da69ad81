import numpy as np
import pandas as pd
import pytest

import rplib
from rplib import InputError, Question

WIDE = "model,qa,maths,code\nalto,71.5,40.2,55.0\nbrio,68.1,47.9,-\ncoda,52.3,31.4,60.8\n"
SEEDS = "".join(
    f"{model},{task},{seed},{score + seed / 10}\n"
    for model, task, score in [("a", "x", 3), ("a", "y", 1), ("b", "x", 2), ("b", "y", 5)]
    for seed in (0, 1, 2)
)


def answers(call):
    with pytest.raises(Question) as asked:
        call()
    return [answer.options for answer in asked.value.answers]


def leaderboard(items=12, tasks=5):
    scores = np.random.default_rng(0).uniform(20, 90, (items, tasks)).round(1)
    return pd.DataFrame(scores, [f"m{i}" for i in range(items)], [f"t{t}" for t in range(tasks)])


def assert_same(one, other):
    assert (one.items, one.tasks, one.lower) == (other.items, other.tasks, other.lower)
    np.testing.assert_array_equal(one.scores, other.scores)
    np.testing.assert_array_equal(one.amounts, other.amounts)
    np.testing.assert_equal(one.cluster_numbers(), other.cluster_numbers())


def test_a_wide_table_with_a_blank_a_weight_and_an_exception(read_text):
    table = read_text(WIDE, tasks="higher", higher={"qa": 2}, lower="Maths")
    assert (table.tasks, table.lower) == (("qa", "maths", "code"), ("maths",))
    assert table.matrix().values.tolist() == [[0, 3, 2], [0, 0, 2], [2, 1, 0]]
    assert table.appearances().tolist() == [3, 2, 3]


def test_the_question_about_a_table_of_numbers_offers_tasks_first_where_they_fit(read_text):
    assert answers(lambda: rplib.lop(read_text(WIDE + "dune,1,2,3\n")))[0] == {"tasks": "higher"}
    cars = "car,price,seats\nA,21000,4\nB,35000,7\nC,18000,2\n"
    assert answers(lambda: rplib.lop(read_text(cars)))[0] == {"higher": ["price"]}
    assert {"tasks": "lower"} in answers(lambda: rplib.mean_rank(read_text(cars)))
    assert answers(lambda: read_text(WIDE + "alto,1,2,3\ndune,1,2,3\n"))[0] == {"tasks": "higher"}


@pytest.mark.parametrize(
    "derive",
    [
        lambda table: table.mean(axis=1).round(1),
        lambda table: table.sum(axis=1),
        lambda table: table.iloc[:, :3].mean(axis=1).round(2),
        lambda table: (table @ [0.4, 0.3, 0.1, 0.1, 0.1]).round(2),
        lambda table: table.mean(axis=1).rank(ascending=False),
        lambda table: range(len(table)),
    ],
)
def test_the_cells_show_a_derived_column_under_any_title(derive):
    table = leaderboard()
    table.insert(0, "Wertung", derive(leaderboard()))
    found = rplib.read(table, tasks="higher")
    assert found.tasks == tuple(leaderboard())
    assert any("'Wertung' was left out" in note for note in found.notes)
    assert "Wertung" in rplib.read(table, tasks="higher", higher="Wertung").tasks


def test_a_title_lets_a_small_table_show_its_average_and_rank(read_text):
    text = "Rank,model,a,b,Average\n1,x,4,2,3\n2,y,1,3,2\n"
    assert read_text(text, tasks="higher").tasks == ("a", "b")


@pytest.mark.parametrize("seed", range(30))
def test_no_task_is_left_out_by_chance(seed):
    random = np.random.default_rng(seed)
    shape = random.integers(2, 30), random.integers(2, 9)
    skill, ease = random.uniform(30, 60, (shape[0], 1)), random.uniform(0, 20, shape[1])
    noisy = (skill + ease + random.normal(0, 2, shape)).round(seed % 3)
    ranks = noisy.argsort(axis=0).argsort(axis=0) + 1
    even = np.arange(shape[0])[:, None] * 3 + np.arange(shape[1]) + 20
    for scores in (noisy, ranks, even, random.integers(0, 2, shape)):
        assert len(rplib.read(scores, tasks="higher").tasks) == shape[1]


@pytest.mark.parametrize(
    ("title", "cells"),
    [
        ("Params (B)", [7, 13, 70] * 4),
        ("Kontext", [2048, 4096, 8192] * 4),
        ("Jahr", [2021, 2023, 2022] * 4),
        ("Average", [50, 40, 45] * 4),
    ],
)
def test_a_column_that_may_be_no_task_is_asked_about(title, cells):
    table = leaderboard().assign(**{title: cells})
    leave, keep = answers(lambda: rplib.read(table, tasks="higher"))
    assert rplib.read(table, tasks="higher", **leave).tasks == tuple(leaderboard())
    assert title in rplib.read(table, tasks="higher", **keep).tasks


def test_a_title_that_says_the_other_direction_is_asked_about():
    table = leaderboard().rename(columns={"t1": "Speech WER"})
    assert answers(lambda: rplib.read(table, tasks="higher"))[0] == {"lower": ["Speech WER"]}


def test_spreads_and_marks_from_a_paper_are_passed_over(read_text):
    text = "method,a,b\nx,**85.2 ± 0.3**,70.1 (0.2)\ny,80.0±0.1,71.5*\n"
    assert read_text(text, tasks="higher").scores.tolist() == [[85.2, 70.1], [80, 71.5]]


@pytest.mark.parametrize(("metric", "lower"), [("test_acc", ()), ("RMSE", ("x", "y"))])
def test_a_long_table_needs_no_option_and_its_seeds_are_averaged(read_text, metric, lower):
    table = read_text(f"Model,Dataset,seed,{metric}\n{SEEDS}")
    assert (table.scores.tolist(), table.lower) == ([[3.1, 1.1], [2.1, 5.1]], lower)
    assert table.unit_counts().tolist() == [1, 1]


def test_a_long_table_asks_for_the_direction_and_among_metrics(read_text):
    assert answers(lambda: read_text(f"model,task,seed,value\n{SEEDS}"))[1] == {"tasks": "lower"}
    text = "model,task,rows,f1,loss\na,x,10,.9,.1\na,y,20,.8,.3\nb,x,10,.7,.2\nb,y,20,.6,.4\n"
    first, second = answers(lambda: read_text(text))
    assert (read_text(text, **first).lower, read_text(text, **second).lower) == ((), ("x", "y"))
    assert_same(read_text(text, lower="loss"), read_text(text, **second))


def test_rows_that_differ_in_a_setting_are_not_averaged_as_seeds(read_text):
    text = "model,task,split,acc\na,x,train,.9\na,x,test,.5\nb,x,train,.7\nb,x,test,.6\n"
    assert read_text(text, **answers(lambda: read_text(text))[2]).scores.tolist() == [[0.5], [0.6]]


def test_rows_of_one_name_are_averaged_only_where_nothing_but_a_run_parts_them(read_text):
    text = "model,on,a,b\nvit,web,1,2\nvit,books,3,4\ncnn,web,5,7\n"
    apart, *_, averaged = answers(lambda: read_text(text, tasks="higher"))
    named = read_text(text, tasks="higher", **apart).items
    assert named == ("vit (web)", "vit (books)", "cnn (web)")
    runs = text.replace("web", "2024-01-05").replace("books", "2024-02-01")
    for options in ({}, averaged):
        assert read_text(runs, tasks="higher", **options).scores.tolist() == [[2, 3], [5, 7]]


def test_of_two_columns_that_may_name_the_tasks_the_finer_does(read_text):
    text = "task,dataset,models,framework,acc\nqa,x,3,a,.1\nqa,y,4,a,.2\nqa,x,5,b,.3\nqa,y,9,b,.5\n"
    table = read_text(text, columns={"score": "acc"})
    assert (table.items, table.tasks) == (("a", "b"), ("x", "y"))


@pytest.mark.parametrize("options", [{}, {"tasks": "higher"}])
def test_a_long_table_with_unknown_titles_is_offered_its_roles(read_text, options):
    text = f"Netz,Aufgabe,seed,Wert\n{SEEDS}"
    roles = answers(lambda: read_text(text, **options))[0]
    assert read_text(text, tasks="higher", **roles).scores.tolist() == [[3.1, 1.1], [2.1, 5.1]]


def test_a_name_in_two_spellings_is_a_doubt_and_a_family_of_models_is_not(read_text):
    text = "model,task,acc\nllama-7b,x,.1\nLlama-7B,y,.2\nllama-70b,x,.3\nllama-70b,y,.4\n"
    [doubt] = read_text(text).doubts()
    assert "'llama-7b', 'Llama-7B' may be one item" in doubt


def test_a_column_of_metrics_gives_each_task_its_direction(read_text):
    text = "model,task,metric,value\na,x,acc,.9\na,y,wer,.5\nb,x,acc,.7\nb,y,wer,.6\n"
    assert read_text(text).lower == ("y",)


def test_every_layout_gives_the_same_table_and_the_standard_form_keeps_it(read_text):
    wide = read_text(
        WIDE + "group,text,sums,\n", tasks="higher", higher={"code": 3}, cluster="group"
    )
    assert wide.cluster_numbers()["group"].tolist() == [0, 1, 1]
    turned = "dataset,group,weight,alto,brio,coda\nqa,text,1,71.5,68.1,52.3\n"
    turned += "maths,sums,1,40.2,47.9,31.4\ncode,sums,3,55,,60.8\n"
    assert_same(read_text(turned, tasks="higher", cluster="group"), wide)
    text, format, options = wide.standard_form()
    assert_same(read_text(text, format=format, **options), wide)


def test_several_files_add_items_and_tasks(tmp_path):
    frame = leaderboard().rename_axis("model")
    paths = [tmp_path / f"{k}.csv" for k in range(3)]
    for path, part in zip(paths, (frame[:6], frame.iloc[6:, :2], frame.iloc[6:, 2:]), strict=True):
        part.to_csv(path)
    assert_same(rplib.read(paths, tasks="lower"), rplib.read(frame, tasks="lower"))


@pytest.mark.parametrize(
    ("text", "options", "cause"),
    [
        (WIDE.replace("47.9", "OOM"), {}, "line 3: 'OOM' in column 'maths' is not a number"),
        (WIDE.replace("brio", ""), {}, "line 3: the blank cell in column 'model' names no item"),
        (WIDE, {"lower": "math"}, "did you mean 'maths'"),
        (WIDE, {"higher": "qa", "lower": "qa"}, "two directions"),
        (WIDE, {"cluster": "kind"}, "no row is called 'kind'"),
        (
            "model,task,kind,acc\na,x,p,1\nb,x,q,2\na,y,p,1\n",
            {"cluster": "kind"},
            "line 3.*differs",
        ),
    ],
)
def test_bad_input_is_named(read_text, text, options, cause):
    with pytest.raises(InputError, match=cause):
        read_text(text, tasks="higher", **options)
