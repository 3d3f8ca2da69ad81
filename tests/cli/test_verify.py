import json

import pytest

from tests.libraries import LEAGUE, random_lolib, rplib, write_matrix


def certified(file, *options):
    proof = file.with_suffix(".vipr")
    solved = rplib("solve", file, "--certificate", proof, "--optimum-only", "--json", *options)
    return proof, json.loads(solved.stdout)


@pytest.fixture
def matrix(tmp_path):
    (path := tmp_path / "matrix.txt").write_text(random_lolib(12))
    return path


@pytest.mark.parametrize(("method", "other"), [("lop", "hillside"), ("hillside", "lop")])
def test_a_proof_holds_for_its_method_alone(matrix, method, other):
    proof, card = certified(matrix, "--method", method)
    output = rplib("verify", matrix, proof, "--method", method).stdout
    assert output == f"Verified: the optimum of {method} is {card['objective']}.\n"
    refusal = rplib("verify", matrix, proof, "--method", other, exit_code=1).stderr
    assert "has another coefficient" in refusal


def test_a_bound_is_not_called_an_optimum(matrix):
    matrix.write_text(random_lolib(70))
    proof, card = certified(matrix, "--time-limit", 0.1)
    output = rplib("verify", matrix, proof).stdout
    assert f"above {card['bound']}." in output and f"reaches {card['objective']}." in output
    assert "does not prove an optimum" in output


def test_games_go_through_the_same_recipe(tmp_path):
    (league := tmp_path / "league.csv").write_text(LEAGUE, encoding="utf-8")
    proof, _ = certified(league, "--recipe", "margin")
    rplib("verify", league, proof, "--recipe", "margin")
    rplib("verify", league, proof, exit_code=1)


def test_a_dataset_of_the_library(matrix, tmp_path):
    write_matrix(tmp_path, "own", matrix.read_text())
    proof, _ = certified(matrix)
    assert "Verified" in rplib("verify", "own/m", proof, library=tmp_path).stdout
    rplib("verify", "own/x", proof, library=tmp_path, exit_code=2)


def test_a_file_that_is_no_certificate_is_bad_input(matrix):
    assert "line 1: not a certificate" in rplib("verify", matrix, matrix, exit_code=2).stderr
    rplib("verify", matrix, matrix.with_suffix(".absent"), exit_code=2)
