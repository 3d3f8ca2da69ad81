"""Columns that count or weigh the rows of a list, and those that might."""

import numpy as np

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.parsers.outcomes import DRAW, kind_of, truth_of
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.roles import (
    AMOUNT_WORDS,
    DRAW_WORDS,
    FILLER_WORDS,
    LABEL_WORDS,
    spellings,
)
from rplib.readers.tables.table import fold, words

_PLAIN_COUNTS = ("count", "n", "freq", "frequency")
_DRAW_WORDS = set(DRAW_WORDS.split())
_MOST_DOUBTED = 2  # More columns of unknown numbers than this are a game's statistics.
_LARGEST_COUNT = 10**12


def read_amounts(
    layout: Layout, used: np.ndarray, has_scores: bool = False, signed: bool = False
) -> tuple[np.ndarray | None, np.ndarray | None]:
    """The counts and the weights of the `used` rows. Counts that are not whole are weights."""
    counts = weights = None
    for role in ("weight", "count"):
        if (column := _column(layout, role, has_scores)) is None:
            continue
        values = np.ones(len(used))
        try:
            values[used] = layout.numbers(layout.claim(column, role), rows=used)[:, 0]
        except InputError as error:
            if layout.options.asks or signed:
                raise
            values[layout.rows.lines == error.line] = np.nan
        if (blank := np.isnan(values)).any():
            if signed:  # An edge list is nothing without its weights.
                raise layout.error(column, blank, "is not a number")
            layout.ask_to_ignore(column, blank, "is not a number")
        elif not signed and (values < 0).any():
            layout.ask_to_ignore(column, values < 0, f"is negative, which no {role} can be")
        elif role == "count" and is_whole(values):
            counts = values.astype(np.int64)
        else:
            weights = values if weights is None else weights * values
    return counts, weights


def is_whole(values: np.ndarray) -> bool:
    return bool(((values >= 0) & (values <= _LARGEST_COUNT) & (values == np.rint(values))).all())


def ask_about_others(layout: Layout, has_scores: bool = False) -> None:
    """Asks about a column that is left over and may hold draws, counts or weights."""
    paired = {c for pair in layout.pairs if pair.marks != ("", "") for c in pair.columns}
    free = [column for column in layout.free() if column not in paired]
    is_bare = layout.is_decided and not has_scores
    for column in free if layout.sides.columns and not has_scores else ():
        if _may_mark_draws(layout, column, is_bare):
            role = (
                "draws"
                if layout.is_numeric(column) and "s" in fold(layout.titles[column])[-1:]
                else "draw"
            )
            _ask(layout, column, "may mark draws", {role: "it does"})
    if layout.given.keys() & {"count", "weight"}:
        return
    numeric = (
        [c for c in free if layout.is_numeric(c) and set(layout.coded(c)[0]) != {"1"}]
        if is_bare
        else [c for c in free if _names_an_amount(layout.titles[c]) and layout.is_numeric(c)]
    )
    doubted = [c for c in numeric if _names_an_amount(layout.titles[c])]
    if is_bare and not {"count", "weight"} & set(layout.claimed.values()):
        unknown = [c for c in numeric if not _is_label(layout, c)]
        doubted += unknown if len(unknown) <= _MOST_DOUBTED or layout.sides.form == "edge" else []
    roles = {"count": "so many such rows", "weight": "what the row is worth"}
    if is_bare and layout.sides.form == "winner" and layout.reads_points:
        roles["difference"] = "the points that it was won by"
    for column in dict.fromkeys(doubted):
        _ask(layout, column, "may count or weigh the rows", roles)


def _column(layout: Layout, role: str, has_scores: bool) -> int | None:
    if role in layout.given:
        return layout.given[role]
    found = layout.candidates(role)
    if role == "weight" and layout.is_decided and not has_scores and "count" not in layout.given:
        amounts = layout.candidates("amount") if not found + layout.candidates("count") else []
        found += [
            c for c in amounts if layout.sides.form == "edge" or fold(layout.titles[c]) == "value"
        ]
    if role == "count" and has_scores:
        found = [column for column in found if fold(layout.titles[column]) in _PLAIN_COUNTS]
    found = [column for column in found if layout.is_numeric(column)]
    if (
        found
        and role == "count"
        and fold(layout.titles[found[0]]) == "n"
        and _counts_up(layout, found[0])
    ):
        _ask(
            layout, found[0], "may count the rows or only number them", {role: "so many such rows"}
        )
        return None
    if len(found) > 1:
        titles = [layout.titles[column] for column in found]
        answers = [Answer("that one", {"columns": {role: title}}) for title in titles]
        problem = f"each of {', '.join(map(repr, titles))} could be the {role} of its row"
        layout.options.ask(Question(problem, answers, line=layout.line))
        layout.ignored.update(found[1:])
    return found[0] if found else None


def _names_an_amount(title: str) -> bool:
    parts, core = set(words(title)), set(AMOUNT_WORDS.split())
    if parts & {"weight", "weights", "weighting", "wt", "multiplier", "importance"}:
        return not parts & {"class", "kg", "lb", "lbs"}
    if parts & {"game", "match", "vote", "row", "pair", "battle"} and parts & {
        "num",
        "number",
        "no",
    }:
        return "of" in parts  # A match number is a label.
    is_made_of = bool(parts & core) and parts <= core | set(FILLER_WORDS.split())
    return (is_made_of and not parts & _DRAW_WORDS and parts != {"total"}) or fold(
        title
    ) in spellings("count")


def _may_mark_draws(layout: Layout, column: int, is_bare: bool) -> bool:
    parts = set(words(layout.titles[column]))
    cells = set(layout.sample(column).tolist())
    if parts & _DRAW_WORDS and parts <= _DRAW_WORDS | {
        *FILLER_WORDS.split(),
        *AMOUNT_WORDS.split(),
        "ended",
        "in",
        "a",
        "was",
        "flag",
        "as",
    }:
        return all(truth_of(cell) is not None for cell in cells) and bool(cells - {""})
    if not is_bare or len(cells) > 10 or layout.is_numeric(column):
        return False
    texts = {text.casefold() for text in layout.coded(column)[0][:1000]}
    is_lettered = "w" in texts and texts <= {"w", "d", "t", ""}
    return any((len(text) > 2 or is_lettered) and kind_of(text) == DRAW for text in texts)


def _is_label(layout: Layout, column: int) -> bool:
    title = layout.titles[column]
    parts = {word.rstrip("0123456789") for word in words(title)}
    is_known = bool(parts & set(LABEL_WORDS.split())) or fold(title) in (
        "gameid",
        "matchid",
        "bestof",
    )
    return is_known or (not fold(title) and column == 0) or _counts_up(layout, column)


def _counts_up(layout: Layout, column: int) -> bool:
    cells = layout.sample(column).tolist()
    return len(cells) > 2 and any(
        cells == [str(start + at) for at in range(len(cells))] for start in (0, 1)
    )


def _ask(layout: Layout, column: int, doubt: str, roles: dict[str, str]) -> None:
    title = layout.titles[column]
    answers = [Answer(meaning, {"columns": {role: title}}) for role, meaning in roles.items()]
    answers.append(Answer("it is no evidence", {"ignore": [title]}))
    if title:
        layout.options.ask(Question(f"column {title!r} {doubt}", answers, line=layout.line))
    elif layout.options.asks:
        raise layout.error(column, np.ones(1, dtype=bool), f"{doubt}; give the column a title")
