"""Awkward numbers, from the public functions to the card."""

import math

import numpy as np
import pytest

import rplib
from rplib.methods.ordering.audit import audit
from tests.maths.brute_force import objectives
from tests.maths.test_solving import KINDS, matrix_of


@pytest.mark.parametrize("scale", [1, 1 / 3, math.pi, 1e-30, 1e40])
def test_scaling_changes_no_count(scale):
    result = rplib.lop(np.array([[0, 2, 0], [1, 0, 1], [1, 0, 0]]) * scale, time_limit=None)
    assert (result.optimal_set.count, result.optimal_set.exact) == ("3", True)
    assert result.objective == pytest.approx(3 * scale, rel=1e-12, abs=0)


def test_large_entries_erase_no_evidence():
    result = rplib.lop([[0, 1e12, 1e12], [0, 0, 0.5], [0, 4, 0]])
    assert (result.ranking, result.status) == (["1", "3", "2"], "optimal")
    assert (result.objective, result.optimal_set.count) == (2e12 + 4, "1")
    assert rplib.hillside([[0, 1e12, 1], [1, 0, 0.5], [0.5, 0, 0]]).objective == 7


@pytest.mark.parametrize("kind", KINDS)
def test_cards_of_awkward_numbers_are_right_and_pass_their_audit(kind):
    for seed in range(4):
        matrix = matrix_of(kind, seed)
        result, truth = rplib.lop(np.array(matrix, float)), objectives(matrix)
        best = max(truth.values())
        kept = [str(item + 1) in result.items for item in range(6)]
        optima = {
            tuple(str(item + 1) for item in order if kept[item])
            for order in truth
            if truth[order] == best
        }
        assert (result.status, result.optimal_set.exact) == ("optimal", True)
        assert set(map(tuple, result.rankings)) == optima
        assert (result.ranking[::-1] in result.rankings) == (tuple(result.ranking[::-1]) in optima)
        assert not audit(result.card, result.data)


def test_a_gap_too_small_for_a_float_is_still_no_proof():
    values = np.random.default_rng(0).integers(0, 100, (70, 70)).astype(float)
    values[0, 1] = 1e40
    result = rplib.lop(values, time_limit=0.05)
    assert result.status == "feasible"
    assert result.bound > result.objective
