import numpy as np

import rplib
from rplib.site.dataset_pages.side_by_side import side_by_side


def ordered(names, **settings):
    values = np.triu(np.ones((len(names), len(names))), 1)
    return rplib.lop(rplib.Matrix(tuple(names), values), **settings).card


def test_large_moves_and_missing_items_are_marked():
    table = side_by_side([ordered("abcd"), ordered("cbae")])
    assert [(name, cells[1]) for name, cells in table.rows] == [
        ("a", ("3", "down")),
        ("b", ("2", "")),
        ("c", ("1", "up")),
        ("d", ("–", "")),
        ("e", ("4", "")),
    ]


def test_one_of_many_optima_is_never_shown_as_the_rank():
    level = rplib.Matrix(tuple("abcd"), np.ones((4, 4)))
    cards = [rplib.lop(level).card, ordered("dcba"), rplib.lop(level, optimum_only=True).card]
    for _, (tied, other, unknown) in side_by_side(cards).rows:
        assert tied == ("1–4", "") and other[1] == "" and unknown[0].endswith("*")
