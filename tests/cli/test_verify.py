import pytest

from rplib import readers, recipes
from rplib.certificates.write import certify
from rplib.maths.budget import Budget
from rplib.methods.ordering.instance import Instance
from tests.libraries import LEAGUE, random_lolib, rplib, write_matrix


def certified(file, method="lop", recipe=None, seconds=None):
    data = readers.read(file)
    problem = Instance(method, recipes.apply(recipe, data) if recipe else data).problem
    proof = file.with_suffix(".vipr")
    return proof, certify(problem, proof, Budget.of(seconds))


@pytest.fixture
def matrix(tmp_path):
    (path := tmp_path / "matrix.txt").write_text(random_lolib(12))
    return path


@pytest.mark.parametrize(("method", "other"), [("lop", "hillside"), ("hillside", "lop")])
def test_a_proof_holds_for_its_method_alone(matrix, method, other):
    proof, solved = certified(matrix, method)
    output = rplib("verify", matrix, proof, "--method", method).stdout
    assert output == f"Verified: the optimum of {method} is {solved.objective}.\n"
    refusal = rplib("verify", matrix, proof, "--method", other, exit_code=1).stderr
    assert "has another coefficient" in refusal


def test_a_bound_is_not_called_an_optimum(matrix):
    proof, solved = certified(matrix, seconds=0)
    output = rplib("verify", matrix, proof).stdout
    assert f"above {solved.bound}." in output and f"reaches {solved.objective}." in output
    assert "does not prove an optimum" in output


def test_games_go_through_the_same_recipe(tmp_path):
    (league := tmp_path / "league.csv").write_text(LEAGUE, encoding="utf-8")
    proof, _ = certified(league, recipe="margin")
    rplib("verify", league, proof, "--recipe", "margin")
    rplib("verify", league, proof, exit_code=1)


def test_a_dataset_of_the_library(matrix, tmp_path):
    write_matrix(tmp_path, "own", matrix.read_text())
    proof, _ = certified(matrix)
    assert "Verified" in rplib("verify", "own/m", proof, library=tmp_path).stdout
    assert "no such file" in rplib("verify", "own/x", proof, library=tmp_path, exit_code=2).stderr


def test_a_file_that_is_no_certificate_is_bad_input(matrix):
    assert "line 1: not a certificate" in rplib("verify", matrix, matrix, exit_code=2).stderr
    rplib("verify", matrix, matrix.with_suffix(".absent"), exit_code=2)
