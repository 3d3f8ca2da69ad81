"""Scores in two columns or in one, as sets, or as point differences."""

import re
import unicodedata

import numpy as np

from rplib.questions import Answer, Question
from rplib.readers.parsers.endings import Results
from rplib.readers.parsers.outcomes import FIRST, SECOND, UNKNOWN, UNPLAYED, VOID, kind_of
from rplib.readers.parsers.paired import paired_columns
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import cell_error

_SCORE = re.compile(
    r"(?:\(\d+\) )?(\d{1,15}(?:\.\d+)?) ?[-–—−:] ?(\d{1,15}(?:\.\d+)?)"
    r"(?: ?\(?(?:a\.?e\.?t\.?|\d?ot|so)\)?| ?\(\d+(?: ?[-–:] ?\d+)?\))?",
    re.ASCII | re.IGNORECASE,
)
_SET = re.compile(r"(?<![(\d])(\d{1,2})[-–:/](\d{1,2})(?![\d/])")
_STOPPED = re.compile(r"(?i)\b(ret|retired|rtd|def|abd|abn|unfinished)\b")


def two_scores(layout: Layout) -> Results | None:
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


def one_score(layout: Layout) -> Results | None:
    for column in layout.candidates("score"):
        cells = [cell for cell in layout.sample(column).tolist() if kind_of(cell) != UNPLAYED]
        is_chess = layout.sides.marks[0] == "white" or any("½" in c or "1/2" in c for c in cells)
        is_scored = not cells or any(
            _SCORE.fullmatch(unicodedata.normalize("NFKC", c)) for c in cells
        )
        if is_chess or holds_sets(layout, column) or not (is_scored or "score" in layout.given):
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


def holds_sets(layout: Layout, column: int) -> bool:
    """Whether scores are as in tennis, which give no points."""
    if layout.is_numeric(column):
        return False
    texts = (text for text in layout.coded(column)[0] if not _SCORE.fullmatch(text))
    return any(len(_SET.findall(t)) > 1 or (_SET.search(t) and _STOPPED.search(t)) for t in texts)


def sets_won(layout: Layout) -> Results | None:
    """Where nothing else says who won, the side with more sets did."""
    for column in layout.candidates("score"):
        if holds_sets(layout, column):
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


def differences(layout: Layout) -> Results | None:
    columns = [c for c in layout.candidates("difference") if layout.is_numeric(c)]
    if not columns or not (layout.is_decided or "difference" in layout.given):
        return None
    lead = layout.numbers(layout.claim(columns[0], "difference"))[:, 0]
    if "difference" not in layout.given and not (lead >= 0).all():
        del layout.claimed[columns[0]]
        return None
    scores = np.column_stack([np.maximum(lead, 0), np.maximum(-lead, 0)])
    return _with_points(layout, columns[0], scores, np.zeros(len(lead), dtype=bool))
