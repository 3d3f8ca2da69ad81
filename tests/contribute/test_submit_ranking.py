import json
import shutil

import pytest

from rplib.cards import card_from_json
from rplib.library import Library
from rplib.methods.ordering.instance import Instance
from rplib.pipeline.building import Build
from rplib.pipeline.jobs import Outcome
from rplib.store import CardStore
from tests.libraries import (
    build,
    commit,
    in_this_process,
    leave_open,
    random_lolib,
    read_card,
    rplib,
    snapshot,
    write_card,
    write_matrix,
)


@pytest.fixture
def best(tmp_path):
    """The optimal ranking of `hard/m`, whose committed card has the worst one."""
    rplib("init", tmp_path)
    write_matrix(tmp_path, "hard", random_lolib(8))
    build(tmp_path)
    ranking = leave_open(tmp_path, "hard/m")
    commit(tmp_path)
    return ranking


def submit(root, text, author="A", exit_code=0):
    (root / "ranking.txt").write_text(text, encoding="utf-8")
    credit = "--author", author, "--algorithm", "By hand"
    return rplib(
        "submit", "hard/m", root / "ranking.txt", *credit, library=root, exit_code=exit_code
    )


def history(root):
    return CardStore(Library(root)).history("hard/m", "lop")


@pytest.mark.parametrize(
    "written",
    [
        "\n".join,
        "\r\n".join,
        " ".join,
        ", ".join,
        json.dumps,
        lambda r: "\ufeffitem\n" + "\n".join(r),
    ],
)
def test_a_record_is_kept_however_the_ranking_is_written(tmp_path, best, written):
    bound = read_card(tmp_path, "hard/m/lop")["bound"]
    submit(tmp_path, written(best))
    card = read_card(tmp_path, "hard/m/lop")
    assert (card["ranking"], card["objective"], card["bound"]) == (best, bound - 50, bound)
    assert (card["record"]["author"], card["record"]["method"]) == ("A", "By hand")
    assert "0 solved again" in rplib("check", library=tmp_path).stdout


@pytest.mark.parametrize(
    ("changed", "exit_code", "cause"),
    [
        (lambda r: r[1:], 2, "missing"),
        (lambda r: [*r[1:], r[1]], 2, "line 8: duplicate item"),
        (lambda r: [*r, "80"], 2, "unknown item '80'"),
        (lambda r: [str(int(name) - 1) for name in r], 2, "numbered from 1"),
        (lambda r: r[::-1], 1, "Not a record"),
    ],
)
def test_a_refusal_changes_nothing(tmp_path, best, changed, exit_code, cause):
    before = snapshot(tmp_path, "cards", "records")
    assert cause in submit(tmp_path, "\n".join(changed(best)), exit_code=exit_code).output
    assert snapshot(tmp_path, "cards", "records") == before


def test_a_beaten_record_stays_in_the_history(tmp_path, best):
    submit(tmp_path, " ".join([*best[1:], best[0]]), author="A")
    submit(tmp_path, " ".join(best), author="B")
    submit(tmp_path, " ".join(best), author="C", exit_code=1)
    assert [record["author"] for record in history(tmp_path)] == ["A", "B"]
    assert read_card(tmp_path, "hard/m/lop")["record"]["author"] == "B"


def test_a_record_outlives_its_card_even_if_the_solver_adds_nothing(tmp_path, best):
    weak, library = read_card(tmp_path, "hard/m/lop"), Library(tmp_path)
    submit(tmp_path, " ".join(best))
    kept = read_card(tmp_path, "hard/m/lop")
    shutil.rmtree(tmp_path / "cards")

    def idle(jobs):
        for job in jobs:
            yield (
                job,
                Outcome(
                    Instance("lop", job.data).with_ranking(card_from_json(weak), job.settings.start)
                ),
            )

    Build(library).run(idle)
    assert read_card(tmp_path, "hard/m/lop") == kept
    Build(library, force=True).run(in_this_process)
    card = read_card(tmp_path, "hard/m/lop")
    assert (card["status"], card["record"]) == ("optimal", kept["record"])


def test_a_card_that_trails_its_record_is_stale(tmp_path, best):
    weak = read_card(tmp_path, "hard/m/lop")
    submit(tmp_path, " ".join(best))
    write_card(tmp_path, "hard/m/lop", weak)
    assert "trails a submitted record" in rplib("check", library=tmp_path, exit_code=1).stdout
    build(tmp_path)
    rplib("check", library=tmp_path)


def test_check_refuses_a_forged_edited_or_deleted_history(tmp_path, best):
    path = tmp_path / "records/hard/m/lop.json"
    submit(tmp_path, " ".join(best))
    (record,) = history(tmp_path)

    def refusal(*records):
        path.write_text(json.dumps(records), encoding="utf-8")
        return rplib("check", library=tmp_path, exit_code=1).stdout

    assert "the ranking's objective is" in refusal(record | {"ranking": best[::-1]})
    assert "no record" in refusal(record, record)
    assert "unknown item" in refusal(record | {"ranking": ["Z", *best[1:]]})
    path.write_text(json.dumps([record]), encoding="utf-8")
    commit(tmp_path)
    assert "edited or removed" in refusal(record | {"author": "Z"})
    assert "set on other data" in refusal(record, record | {"input": record["input"][::-1]})
    path.unlink()
    assert "was deleted" in rplib("check", library=tmp_path, exit_code=1).stdout


@pytest.mark.parametrize(
    ("lead", "words"),
    [(1, "is below the published"), (0, "equals the published"), (-1, "A record")],
)
def test_only_a_ranking_above_the_published_best_is_called_a_record(tmp_path, best, lead, words):
    value = read_card(tmp_path, "hard/m/lop")["bound"] - 50 + lead
    published = {"value": value, "status": "best_known", "source": "A table"}
    write_matrix(tmp_path, "hard", random_lolib(8), published=published)
    said = submit(tmp_path, " ".join(best)).stdout
    assert words in said and ("A record" in said) == (lead < 0)
    assert read_card(tmp_path, "hard/m/lop")["ranking"] == best


def test_a_submitter_is_not_credited_with_another_ranking_of_the_same_value(tmp_path):
    rplib("init", tmp_path)
    write_matrix(tmp_path, "hard", "4\n0 5 5 5\n0 0 1 5\n0 1 0 5\n0 0 0 0\n")
    build(tmp_path)
    shown = leave_open(tmp_path, "hard/m")
    submit(tmp_path, " ".join([shown[0], shown[2], shown[1], shown[3]]))
    assert read_card(tmp_path, "hard/m/lop")["record"]["author"] == "A"
    build(tmp_path, "--force")
    card = read_card(tmp_path, "hard/m/lop")
    assert (card["ranking"], card.get("record")) == (shown, None)
    assert history(tmp_path)[0]["author"] == "A"
