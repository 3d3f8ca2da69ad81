"""How each game of a list ended: from two scores, one, an outcome, or each side's wins."""

from collections.abc import Sequence

import numpy as np

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.parsers import outcomes
from rplib.readers.parsers.endings import Results
from rplib.readers.parsers.outcomes import DRAW, FIRST, SECOND, UNKNOWN, VOID, kind_of
from rplib.readers.parsers.scores import differences, holds_sets, one_score, sets_won, two_scores
from rplib.readers.parsers.tallies import numbers_of_games, read_tallies
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.roles import names_an_outcome
from rplib.readers.tables.table import fold


def read_results(layout: Layout, items: Sequence[str], sides: np.ndarray) -> Results:
    """From the columns that were given, or else from those that say most."""
    ways = {
        ("score1", "score2"): lambda: two_scores(layout),
        ("wins1", "wins2"): lambda: read_tallies(layout),
        ("score",): lambda: one_score(layout),
        ("difference",): lambda: differences(layout),
        ("outcome", "won1"): lambda: _outcomes(layout, items, sides),
    }
    ordered = sorted(ways, key=lambda roles: not layout.given.keys() & roles)
    results = next(filter(None, (ways[roles]() for roles in ordered)), None) or sets_won(layout)
    if results is None:
        raise InputError(
            "the games have no results: add the columns score1 and score2, one column score with "
            "cells such as 2-1, or a column winner; --columns can name others",
            line=layout.line,
        )
    if results.has_points and not layout.is_decided:
        _check_against_winner(layout, results.scores, items, sides)
    if not results.has_points and results.tallies is None:
        has_sets = "score" in layout.claimed.values() or any(
            holds_sets(layout, c) for c in layout.candidates("score")
        )
        results = _with_draws(layout, results._replace(has_sets=has_sets))
    return _without_walkovers(layout, results)


def drawn_rows(layout: Layout) -> np.ndarray:
    """Which rows of a list of winners and losers are marked as draws."""
    return _with_draws(layout, Results.of(np.full(layout.rows.height, FIRST))).scores[:, 0] == 0.5


def _outcomes(layout: Layout, items: Sequence[str], sides: np.ndarray) -> Results | None:
    if layout.is_decided:
        return Results.of(np.full(len(sides), FIRST))
    roles = sorted(("outcome", "won1"), key=lambda role: role not in layout.given)
    found = [(column, role) for role in roles for column in layout.candidates(role)]
    found += [(c, "outcome") for c in layout.free() if names_an_outcome(layout.titles[c])]
    questions = []
    for column, role in found[:1] if roles[0] in layout.given else dict.fromkeys(found):
        if (
            role not in layout.given
            and fold(layout.titles[column]) == "score"
            and holds_sets(layout, column)
        ):
            continue
        kinds = outcomes.read_outcomes(layout, layout.claim(column, role), items, sides)
        if not (unknown := kinds == UNKNOWN).any():
            return Results.of(kinds)
        questions.append(outcomes.unknown_outcome(layout, column, kinds))
        if unknown.mean() < 0.5 or layout.is_numeric(column):
            raise questions[-1]
        del layout.claimed[column]
    if questions:
        raise questions[0]
    return None


def _check_against_winner(
    layout: Layout, scores: np.ndarray, items: Sequence[str], sides: np.ndarray
) -> None:
    """A winner with the lower score means that the scores are not what they seem."""
    for column in layout.candidates("outcome")[:1]:
        if "winner" not in fold(layout.titles[column]) or layout.is_numeric(column):
            return
        kinds = outcomes.read_outcomes(layout, column, items, sides)
        lead = scores[:, 0] - scores[:, 1]
        if (odd := ((kinds == FIRST) & (lead < 0)) | ((kinds == SECOND) & (lead > 0))).any():
            title, error = layout.titles[column], layout.error(column, odd, "has the lower score")
            answers = [
                Answer("go by the winner", {"columns": {"outcome": title}}),
                Answer("go by the scores", {"ignore": [title]}),
            ]
            layout.options.ask(Question(error.cause, answers, line=error.line))


def _with_draws(layout: Layout, results: Results) -> Results:
    """Applies a flag for draws, or a column that says "draw" beside a winner or a blank."""
    is_open = np.isnan(results.scores[:, 0]) & ~results.void
    columns = [*layout.candidates("draw"), *layout.candidates("draws")]
    flags = set(columns)
    if layout.is_decided or is_open.any():
        columns += layout.candidates("outcome")
    for column in dict.fromkeys(columns):
        texts, codes = layout.coded(column)
        drawn = np.array([kind_of(text) == DRAW for text in texts])
        if {outcomes.truth_of(text) for text in texts} in ({0.5}, {0.5, 1}):  # The winner's share.
            drawn = np.array([outcomes.truth_of(text) == 0.5 for text in texts])
            flags.discard(column)
        elif drawn.any() and "draws" not in layout.given and layout.is_decided:
            flags -= {column} if all(outcomes.truth_of(t) != 1 for t in texts) else set()
        if column in flags:
            truths = [1 if d else outcomes.truth_of(t) for t, d in zip(texts, drawn, strict=True)]
            odd = np.array([t is None or (t not in (0, 1) and t == t) for t in truths])
            if odd.any() and column == layout.given.get("draw"):
                raise layout.error(column, odd[codes], "is neither true nor false")
            if "draws" in layout.given:
                return _beside_draws(layout, results, column)
            if odd.any():
                continue
            drawn = np.array(truths) == 1
        elif (
            layout.is_decided
            and (lost := np.array([outcomes.is_loss(layout, t) for t in texts])).any()
        ):
            layout.ask_to_ignore(column, lost[codes], "says that the winner lost")
            continue
        if column in flags or drawn.any():
            layout.claim(column, "draw")
            results.scores[drawn[codes] & (column in flags or layout.is_decided or is_open)] = 0.5
    return results


def _beside_draws(layout: Layout, results: Results, column: int) -> Results:
    """Each row's one game, and so many drawn ones."""
    lead = results.scores[:, 0] - results.scores[:, 1]
    draws = numbers_of_games(layout, layout.claim(column, "draws")) + (lead == 0)
    return results._replace(tallies=np.column_stack([lead > 0, lead < 0, draws]))


def _without_walkovers(layout: Layout, results: Results) -> Results:
    """A score or a status such as "W/O" says that no game took place, whoever is named winner."""
    found = [*layout.candidates("status"), *layout.candidates("score")]
    for column in found if not results.has_points else layout.candidates("status"):
        if layout.is_numeric(column):
            continue
        texts, codes = layout.coded(column)
        kinds = np.array(
            [kind_of(t) if any(map(str.isalpha, t)) else UNKNOWN for t in texts[:5000]]
        )
        kinds = np.pad(kinds, (0, len(texts) - len(kinds)), constant_values=UNKNOWN)
        is_late = np.array(
            [fold(t) in ("postponed", "scheduled") for t in texts[:5000]]
            + [False] * len(texts[5000:])
        )
        void, late = (kinds == VOID)[codes], is_late[codes]
        if results.has_points:  # A score that is written down stands, unless it is a stand-in.
            void, late = (each & ~(results.scores > 0).any(axis=1) for each in (void, late))
        if void.any() or late.any() or column in layout.given.values():
            layout.claim(column, "status")
            results.scores[void | late], results.void[void] = np.nan, True
    return results
