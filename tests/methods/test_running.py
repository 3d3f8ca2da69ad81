import json

import numpy as np
import pytest

from rplib import generate, methods
from rplib.cards import card_text
from rplib.cards.schema import violations
from rplib.data import Matrix
from rplib.errors import InputError

ON_GAMES = [name for name, method in methods.available().items() if method.suits("games")]
ON_MATRICES = [name for name, method in methods.available().items() if method.suits("matrix")]


@pytest.mark.parametrize("name", ON_GAMES)
def test_wins_come_out_best_first_on_a_valid_card(name, games_of):
    games = games_of("z 1 y 0", "x 0 y 1", "z 1 x 0", "x 1 w 0", "w 0 y 1", "z 1 w 0")
    result = methods.run(name, games)
    assert result.ranking == ["z", "y", "x", "w"]
    assert violations(json.loads(card_text(result.card))) == []


@pytest.mark.parametrize("name", ["bradley-terry", "keener", "pagerank"])
def test_a_bare_chain_comes_out_best_first(name):
    assert methods.run(name, generate.shuffle(generate.chain(12))).ranking == [
        str(place) for place in range(1, 13)
    ]


@pytest.mark.parametrize("name", ON_MATRICES)
@pytest.mark.parametrize("size", [1, 3])
def test_no_evidence_leaves_every_item_unranked(name, size):
    result = methods.run(name, Matrix(tuple("abc"[:size]), np.eye(size)))
    assert (result.ranking, result.unranked) == ([], list("abc"[:size]))
    assert "nothing to rank" in result.summary()
    assert violations(result.to_dict()) == []


def test_the_wrong_kind_of_data_and_an_unknown_method_are_named():
    with pytest.raises(InputError, match="massey needs games data, not matrix data"):
        methods.run("massey", generate.chain(3))
    with pytest.raises(InputError, match="did you mean 'colley'"):
        methods.run("coley", generate.chain(3))
