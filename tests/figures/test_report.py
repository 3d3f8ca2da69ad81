import json

import numpy as np
import pytest
from matplotlib.figure import Figure

from rplib import figures, generate, methods
from rplib.data import Matrix
from rplib.errors import InputError
from tests.libraries import REPOSITORY

NAMES = ("$x$", r"$\nonsense{$", "<script>", "Côte d'Ivoire")
CYCLE = Matrix(NAMES, np.array([[0, 1, 0, 1], [0, 0, 1, 1], [1, 0, 0, 1], [0, 0, 0, 0]]))


def new_axes():
    return Figure().subplots()


def test_a_report_has_every_figure_with_names_as_text(tmp_path):
    paths = figures.write_report(methods.run("lop", CYCLE), CYCLE, tmp_path / "new", "svg")
    names = [path.stem for path in paths]
    assert names == ["matrix", "agreement", "xstar", "rank-ranges", "spaghetti-farthest"]
    for path in paths:
        text = path.read_text(encoding="utf-8")
        assert ">$x$" in text and ">&lt;script&gt;" in text


@pytest.mark.parametrize(("format", "start"), [("png", b"\x89PNG"), ("pdf", b"%PDF")])
def test_formats(tmp_path, format, start):
    (path,) = figures.write_report(methods.run("borda", CYCLE).card, CYCLE, tmp_path, format)
    assert path.name == f"ratings.{format}" and path.read_bytes().startswith(start)


def test_a_plot_takes_axes_and_an_array_and_puts_the_best_on_top():
    values, ax = np.array([[0, 0, 0], [3, 0, 0], [5, 4, 0]]), new_axes()
    result = methods.run("lop", Matrix(("1", "2", "3"), values))
    assert figures.plot_matrix(result, values, ax=ax) is ax
    assert [label.get_text() for label in ax.get_yticklabels()] == ["3", "2", "1"]
    assert ax.yaxis_inverted()
    assert ax.images[0].get_array().tolist() == [[0, 4, 5], [0, 0, 3], [0, 0, 0]]


def test_many_items_get_ranks_for_names():
    ax = figures.plot_ratings(methods.run("borda", generate.dominance(200)), new_axes())
    assert len(ax.get_yticks()) < 15 and ax.get_ylabel() == "Rank"


def test_a_learning_curve_is_the_cards():
    card = json.loads(next(REPOSITORY.glob("cards/*/*/ranknet.json")).read_bytes())
    ax, curve = figures.plot_learning_curve(card, new_axes()), card["learning_curve"]
    drawn = {line.get_label(): list(line.get_ydata()) for line in ax.lines}
    assert drawn == {"Training": curve["train"], "Validation": curve["validation"]}


@pytest.mark.parametrize(
    "plot", [figures.plot_xstar, figures.plot_rank_ranges, figures.plot_spaghetti]
)
def test_a_figure_that_the_card_cannot_support_is_refused(plot):
    with pytest.raises(InputError, match="holds no"):
        plot(methods.run("borda", CYCLE))


@pytest.mark.parametrize("format", figures.FORMATS)
def test_a_second_report_removes_the_first_ones_figures_and_nothing_else(tmp_path, format):
    first, *_ = figures.write_report(methods.run("lop", CYCLE), CYCLE, tmp_path, format)
    (tmp_path / "kept.png").write_bytes(first.read_bytes())
    Figure().savefig(tmp_path / "learning-curve.pdf")
    figures.write_report(methods.run("borda", CYCLE), CYCLE, tmp_path, "svg")
    left = {path.name for path in tmp_path.iterdir()}
    assert left == {"ratings.svg", "kept.png", "learning-curve.pdf"}


def test_one_figure_draws_both_the_ties_and_the_intervals():
    wins = Matrix(NAMES, 3 * CYCLE.values, counts=True)
    card = methods.run("lop", wins).card
    ax = figures.plot_rank_ranges(card, new_axes())
    intervals, ties = (
        [[bar.get_x() + 0.5, bar.get_x() + bar.get_width() - 0.5] for bar in bars]
        for bars in ax.containers
    )
    assert ties == [[1, 3], [1, 3], [1, 3], [4, 4]]
    assert intervals == [card.uncertainty.ranks[name] for name in card.ranking]
