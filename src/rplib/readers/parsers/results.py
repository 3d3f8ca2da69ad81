"""How each game of a list ended: from two scores, one, an outcome, or each side's wins."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.parsers import outcomes
from rplib.readers.parsers.outcomes import DRAW, FIRST, SECOND, UNKNOWN, UNPLAYED, VOID, kind_of
from rplib.readers.parsers.paired import paired_columns
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import cell_error
from rplib.readers.tables.table import fold

_SCORE = re.compile(
    r"(?:\(\d+\) )?(\d{1,15}(?:\.\d+)?) ?[-–—−:] ?(\d{1,15}(?:\.\d+)?)"
    r"(?: ?\(?(?:a\.?e\.?t\.?|\d?ot|so)\)?| ?\(\d+(?: ?[-–:] ?\d+)?\))?",
    re.ASCII | re.IGNORECASE,
)
_SET = re.compile(r"(?<![(\d])(\d{1,2})[-–:/](\d{1,2})(?![\d/])")
_STOPPED = re.compile(r"(?i)\b(ret|retired|rtd|def|abd|abn|unfinished)\b")
_SCORES_OF = np.array([[1, 0], [0, 1], [0.5, 0.5], *[[np.nan] * 2] * 3])


class Results(NamedTuple):
    """`scores` are NaN for a game that was not played; `void` marks those that never will be.

    `tallies` replace them where a row sums up a pair: each side's wins, and the draws.
    """

    scores: np.ndarray
    void: np.ndarray
    has_points: bool = True
    tallies: np.ndarray | None = None
    has_sets: bool = False

    @classmethod
    def of(cls, kinds: np.ndarray) -> "Results":
        return cls(_SCORES_OF[kinds], kinds == VOID, has_points=False)


def read_results(layout: Layout, items: Sequence[str], sides: np.ndarray) -> Results:
    """From the columns that were given, or else from those that say most."""
    ways = {
        ("score1", "score2"): lambda: _two_scores(layout),
        ("wins1", "wins2"): lambda: _tallies(layout),
        ("score",): lambda: _one_score(layout),
        ("difference",): lambda: _differences(layout),
        ("outcome", "won1"): lambda: _outcomes(layout, items, sides),
    }
    ordered = sorted(ways, key=lambda roles: not layout.given.keys() & roles)
    results = next(filter(None, (ways[roles]() for roles in ordered)), None) or _sets(layout)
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
            _has_sets(layout, c) for c in layout.candidates("score")
        )
        results = _with_draws(layout, results._replace(has_sets=has_sets))
    return _without_walkovers(layout, results)


def drawn_rows(layout: Layout) -> np.ndarray:
    """Which rows of a list of winners and losers are marked as draws."""
    return _with_draws(layout, Results.of(np.full(layout.rows.height, FIRST))).scores[:, 0] == 0.5


def _two_scores(layout: Layout) -> Results | None:
    if not (columns := paired_columns(layout, "score")):
        return None
    block, named = layout.rows.columns(list(columns)), layout.named(*columns)
    words = [cell for cell in set(block.top.ravel().tolist()) if kind_of(cell) in (VOID, UNPLAYED)]
    unscored = (
        np.logical_and(*(layout.rows.holds(c, words) for c in columns)) if any(words) else None
    )
    scores = np.full((block.height, 2), np.nan)
    scored = slice(None) if unscored is None else ~unscored
    scores[scored] = layout.numbers(*columns, rows=scored)
    blank = np.isnan(scores)
    if (alone := blank & ~blank[:, ::-1]).any():
        raise cell_error(block, named, alone, "is not a number, yet the other side has a score")
    return _with_points(layout, columns[0], scores, np.zeros(len(scores), dtype=bool))


def _one_score(layout: Layout) -> Results | None:
    for column in layout.candidates("score"):
        cells = [cell for cell in layout.sample(column).tolist() if kind_of(cell) != UNPLAYED]
        is_chess = layout.sides.marks[0] == "white" or any("½" in c or "1/2" in c for c in cells)
        is_scored = not cells or any(
            _SCORE.fullmatch(unicodedata.normalize("NFKC", c)) for c in cells
        )
        if is_chess or _has_sets(layout, column) or not (is_scored or "score" in layout.given):
            continue
        if not cells and not any(layout.coded(column)[0]):
            continue
        texts, codes = layout.coded(layout.claim(column, "score"))
        scores, void = np.full((len(texts), 2), np.nan), np.zeros(len(texts), dtype=bool)
        for code, cell in enumerate(texts):
            if found := _SCORE.fullmatch(unicodedata.normalize("NFKC", cell)):
                scores[code] = [float(score) for score in found.groups()]
            elif kind_of(cell) == VOID:
                void[code] = True
            elif kind_of(cell) != UNPLAYED:
                raise layout.error(column, codes == code, "is not a score such as 2-1")
        _ask_whose_score_is_first(layout, column)
        return _with_points(layout, column, scores[codes], void[codes])
    return None


def _ask_whose_score_is_first(layout: Layout, column: int) -> None:
    first, second = layout.sides.columns
    if layout.sides.form == "home" and first > second and "team1" not in layout.given:
        home, away = layout.titles[first], layout.titles[second]
        answers = [
            Answer(f"{one!r} scored the first number", {"columns": {"team1": one, "team2": two}})
            for one, two in ((away, home), (home, away))
        ]
        problem = f"the score in column {layout.named(column)[0]} could start with either side's"
        layout.options.ask(Question(problem, answers, line=layout.line))


def _with_points(layout: Layout, column: int, scores: np.ndarray, void: np.ndarray) -> Results:
    if layout.is_decided and (lost := scores[:, 0] < scores[:, 1]).any():
        raise layout.error(column, lost, "gives the winner the lower score")
    return Results(scores, void)


def _has_sets(layout: Layout, column: int) -> bool:
    """Whether scores are as in tennis, which give no points."""
    if layout.is_numeric(column):
        return False
    texts = (text for text in layout.coded(column)[0] if not _SCORE.fullmatch(text))
    return any(len(_SET.findall(t)) > 1 or (_SET.search(t) and _STOPPED.search(t)) for t in texts)


def _sets(layout: Layout) -> Results | None:
    """Where nothing else says who won, the side with more sets did."""
    for column in layout.candidates("score"):
        if _has_sets(layout, column):
            texts, codes = layout.coded(layout.claim(column, "score"))
            leads = [sum(np.sign(int(a) - int(b)) for a, b in _SET.findall(t)) for t in texts]
            kinds = [
                (FIRST if lead > 0 else SECOND) if lead and not _STOPPED.search(t) else kind_of(t)
                for t, lead in zip(texts, leads, strict=True)
            ]
            if UNKNOWN in kinds:
                raise layout.error(column, codes == kinds.index(UNKNOWN), "does not say who won")
            return Results.of(np.array(kinds)[codes])
    return None


def _differences(layout: Layout) -> Results | None:
    columns = [c for c in layout.candidates("difference") if layout.is_numeric(c)]
    if not columns or not (layout.is_decided or "difference" in layout.given):
        return None
    lead = layout.numbers(layout.claim(columns[0], "difference"))[:, 0]
    if "difference" not in layout.given and not (lead >= 0).all():
        del layout.claimed[columns[0]]
        return None
    scores = np.column_stack([np.maximum(lead, 0), np.maximum(-lead, 0)])
    return _with_points(layout, columns[0], scores, np.zeros(len(lead), dtype=bool))


def _tallies(layout: Layout) -> Results | None:
    def numeric(role: str) -> list[int]:
        return [c for c in layout.candidates(role) if layout.is_numeric(c) or role in layout.given]

    pair = paired_columns(layout, "wins")
    first, second = ([pair[0]], [pair[1]]) if pair else (numeric("wins1"), numeric("wins2"))
    played = [c for c in numeric("count") if c not in first] if first and not second else []
    draws = numeric("draws")
    if layout.is_decided and not second:
        if not draws or not (first := first or numeric("count")):
            return None
        played = []
    elif not first or not (second or played):
        return None
    elif not layout.is_decided:
        draws += layout.candidates("draw")
    if second and layout.is_numeric(first[0]):
        blank = np.isnan(layout.numbers(first[0], second[0]))
        for side, column in enumerate((first[0], second[0])):
            if (alone := blank[:, side] & ~blank[:, 1 - side]).any():
                raise layout.error(column, alone, "is not a number; write 0 for no wins")
    tallies = np.zeros((layout.rows.height, 3))
    for at, (role, found) in enumerate((("wins1", first), ("wins2", second), ("draws", draws))):
        if found:
            tallies[:, at] = _amounts(layout, layout.claim(found[0], role))
    if played:
        tallies[:, 1] = _amounts(layout, layout.claim(played[0], "games")) - tallies.sum(axis=1)
        if (over := tallies[:, 1] < 0).any():
            raise layout.error(played[0], over, "is less than the wins and draws")
    # A row's total says nothing more.
    for column in numeric("count"):
        if "count" not in layout.given and (_amounts(layout, column) == tallies.sum(axis=1)).all():
            layout.ignored.add(column)
    return Results.of(np.full(len(tallies), FIRST))._replace(tallies=tallies)


def _amounts(layout: Layout, column: int) -> np.ndarray:
    """Numbers from 0, or flags. A blank is 0."""
    if layout.is_numeric(column):
        values = np.nan_to_num(layout.numbers(column)[:, 0])
    else:
        texts, codes = layout.coded(column)
        known = [-1 if (value := outcomes.truth_of(text)) is None else value for text in texts]
        values = np.nan_to_num(np.array(known, dtype=float))[codes]
    if (values < 0).any():
        raise layout.error(column, values < 0, "is not a number of games")
    return values


def _outcomes(layout: Layout, items: Sequence[str], sides: np.ndarray) -> Results | None:
    if layout.is_decided:
        return Results.of(np.full(len(sides), FIRST))
    roles = sorted(("outcome", "won1"), key=lambda role: role not in layout.given)
    found = [(column, role) for role in roles for column in layout.candidates(role)]
    questions = []
    for column, role in found[:1] if roles[0] in layout.given else found:
        if (
            role not in layout.given
            and fold(layout.titles[column]) == "score"
            and _has_sets(layout, column)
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
            raise layout.error(
                column, lost[codes], "says that the winner lost; --ignore leaves it out"
            )
        if column in flags or drawn.any():
            layout.claim(column, "draw")
            results.scores[drawn[codes] & (column in flags or layout.is_decided or is_open)] = 0.5
    return results


def _beside_draws(layout: Layout, results: Results, column: int) -> Results:
    """Each row's one game, and so many drawn ones."""
    lead = results.scores[:, 0] - results.scores[:, 1]
    draws = _amounts(layout, layout.claim(column, "draws")) + (lead == 0)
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
