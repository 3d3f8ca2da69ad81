"""A column that says who won: by name, by side, or as a draw."""

import re
from collections.abc import Sequence

import numpy as np

from rplib.files import plain_cell
from rplib.questions import Answer, Question
from rplib.readers.options import OUTCOMES
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import BLANKS, to_number
from rplib.readers.tables.pairs import renamed
from rplib.readers.tables.table import fold, words

FIRST, SECOND, DRAW, VOID, UNPLAYED, UNKNOWN = range(6)

_DRAWS = (
    "tie tied ties draw drawn d t x equal even same both neither bothbad bothgood botharebad"
    " botharegood nopreference nodifference aboutthesame equallygood equallybad stalemate remis"
)
_VOID = (
    "wo walkover forfeit forfeited bye def default noresult nr nc nocontest abandoned void skip"
    " skipped cancelled canceled canc invalid"
)
_UNPLAYED = "pp v vs tbd tba postponed scheduled unplayed notplayed upcoming notstarted"
_SIGNS = {
    FIRST: "1-0 1:0 a>b a>>b >",
    SECOND: "0-1 0:1 b>a b>>a a<b <",
    DRAW: "1/2-1/2 ½-½ ½:½ 0.5-0.5 0,5-0,5 .5-.5 1/2 a=b =",
    VOID: "* ? +/- -/+ +-- --+ +- -+ -/- +:- -:+ 0-0 1f-0f 0f-1f 0f-0f",
    UNPLAYED: "-:-",
}
_BY_SIGN = {sign: kind for kind, signs in _SIGNS.items() for sign in signs.split()}
_BY_WORD = {
    word: kind
    for kind, text in ((DRAW, _DRAWS), (VOID, _VOID), (UNPLAYED, _UNPLAYED))
    for word in text.split()
}
_SPELLED_OUT = ("red", "blue", "home", "away", "visitor")
_AROUND_MARK = re.compile(r"wins?|won|winner|victory|(is)?better|model|player|team|side|response")
_TRUTH = {"true": 1.0, "yes": 1.0, "y": 1.0, "t": 1.0, "false": 0.0, "no": 0.0, "n": 0.0, "f": 0.0}


def kind_of(cell: str) -> int:
    """What a cell says without naming a side."""
    if cell.casefold() in BLANKS:
        return UNPLAYED
    if (sign := re.sub("[–—−]", "-", cell.casefold()).replace(" ", "")) in _BY_SIGN:
        return _BY_SIGN[sign]
    first = [word for word in words(cell)[:1] if word in ("tie", "draw", "walkover", "abandoned")]
    return _BY_WORD.get(first[0] if first else fold(cell), UNKNOWN)


def truth_of(cell: str) -> float | None:
    """1 or 0 for a yes or a no, a number as it is, NaN for a blank, and otherwise None."""
    number = to_number(cell, "," if "," in cell else ".")
    return _TRUTH.get(cell.casefold(), number)


def read_outcomes(
    layout: Layout, column: int, items: Sequence[str], sides: np.ndarray
) -> np.ndarray:
    """One of FIRST to UNKNOWN for each row."""
    texts, codes = layout.coded(column)
    texts = [text[:500] for text in texts]
    names = renamed(list(map(plain_cell, texts)), layout.options)
    position = {item.casefold(): at for at, item in enumerate(items)}
    position |= {item: at for at, item in enumerate(items)}
    team = np.array([position.get(n, position.get(n.casefold(), -1)) for n in names])[codes]
    by_name = np.select([team == sides[:, 0], team == sides[:, 1]], [FIRST, SECOND], UNKNOWN)
    said = {cell.casefold(): OUTCOMES.index(kind) for cell, kind in layout.options.outcomes.items()}
    is_said = np.array([text.casefold() in said for text in texts])[codes]
    numbers = _numbered(layout, column, texts)
    kinds = [said.get(t.casefold(), numbers.get(t, _labelled(layout, t))) for t in texts]
    by_label = np.array(kinds)[codes]
    by_name[is_said | (layout.claimed.get(column) == "won1")] = UNKNOWN
    is_named, is_side = by_name != UNKNOWN, by_label <= SECOND
    names_suffice = (is_named | is_said | ((by_label > SECOND) & (by_label != UNKNOWN))).all()
    if (
        differs := is_named & is_side & (by_name != by_label)
    ).any() and "winner" not in layout.given:
        if UNKNOWN not in kinds and not names_suffice:
            return by_label
        if UNKNOWN not in kinds or not names_suffice:
            labels = {t: OUTCOMES[k] for t, k in zip(texts, kinds, strict=True) if k <= SECOND}
            raise Question(
                f"{texts[codes[differs.argmax()]]!r} in column {layout.named(column)[0]} "
                "could be an item's name or a side",
                [
                    Answer("names", {"columns": {"winner": layout.titles[column]}}),
                    Answer("sides", {"outcomes": labels}),
                ],
                line=layout.rows.line(differs.argmax()),
            )
    if numbers and UNKNOWN not in kinds and not names_suffice:
        return by_label
    is_unsure = not names_suffice and layout.is_numeric(column) and len(texts) <= 3
    return by_label if is_unsure else np.where(is_named, by_name, by_label)


def unknown_outcome(layout: Layout, column: int, outcomes: np.ndarray) -> Question:
    """Asks what the first cell that was not understood means."""
    texts, codes = layout.coded(column)
    row = int((outcomes == UNKNOWN).argmax())
    cell, (first, second) = texts[codes[row]], layout.named(*layout.sides.columns)
    unknown = [texts[code] for code in np.unique(codes[outcomes == UNKNOWN]).tolist()]
    values = {text: value for text in unknown if (value := truth_of(text)) is not None}
    meanings = (f"{first} won", f"{second} won", "a draw", "no game")
    answers = [Answer(m, {"outcomes": {cell: k}}) for k, m in zip(OUTCOMES, meanings, strict=True)]
    if len(values) == len(unknown) in (2, 3):
        rising = sorted(values, key=values.__getitem__)
        orders: list[tuple[str, ...]] = [("second", "first"), ("first", "second")]
        if len(rising) == 3:
            orders = [(low, "draw", high) for low, high in orders]
            orders += [("draw", "first", "second"), ("first", "second", "draw")]
        answers = [
            Answer(
                f"{rising[order.index('first')]} says that {first} won",
                {"outcomes": dict(zip(rising, order, strict=True))},
            )
            for order in orders
        ]
    return Question(
        f"{cell[:60]!r} in column {layout.named(column)[0]} does not say which side won",
        answers,
        line=layout.rows.line(row),
    )


def _labelled(layout: Layout, cell: str) -> int:
    """A side by its column's title, its mark or the mark's initial, or by "win" and "loss"."""
    sides, folded = layout.sides, fold(cell)
    mark = _AROUND_MARK.sub("", folded)
    if not folded or (re.search(r"[-+<>=/.,:]", cell) and kind_of(cell) != UNKNOWN):
        return kind_of(cell)
    if cell.casefold() in BLANKS - {"none"}:  # Winner "none" may well be a draw.
        return UNPLAYED
    if truth_of(cell) is not None and cell.casefold() != "t":
        return UNKNOWN
    for side in (FIRST, SECOND):
        own = sides.marks[side].removesuffix("neutral")
        if folded == fold(layout.titles[sides.columns[side]]) or (mark and mark == own):
            return side
    if mark in _SPELLED_OUT and mark[0] in sides.marks:
        return sides.marks.index(mark[0])
    initials = [mark[:1] for mark in sides.marks]
    if mark and mark in initials and len(set(initials)) == 2 and sides.form in ("even", "home"):
        return initials.index(mark)
    general = {}
    if sides.form == "home" and sides.marks[0] != "white":
        general = {"home": FIRST, "h": FIRST, "away": SECOND, "a": SECOND, "visitor": SECOND}
    elif sides.columns[0] < sides.columns[1]:
        general = {"a": FIRST, "b": SECOND, "left": FIRST, "right": SECOND}
        general |= {"first": FIRST, "second": SECOND, "1": FIRST, "2": SECOND}
    if mark in general:
        return general[mark]
    lead = re.match(r"(?i)(w|win|won)\b(?!/)|(l|loss|lose|lost)\b|([dt])[ ,]+\d", cell)
    if lead and (sides.columns[0] < sides.columns[1] or sides.form != "home"):
        return (lead.lastindex or 1) - 1
    return kind_of(cell)


def _numbered(layout: Layout, column: int, texts: list[str]) -> dict[str, int]:
    """What numbers mean, where only one reading is usual. A lone 0 and 1 could be either way."""
    values = {t: v for t in texts if (v := truth_of(t)) is not None and v == v and t not in "tT"}
    found, marks, title = set(values.values()), layout.sides.marks, fold(layout.titles[column])
    shares = {1.0: FIRST, 0.0: SECOND, 0.5: DRAW}
    is_score = title in ("result", "score", "outcome")
    is_own = layout.sides.form == "log" or marks[0] == "white"
    meaning: dict[float, int] = {}
    if (
        layout.claimed.get(column) == "won1"
        or (is_score and 0.5 in found)
        or (found <= {0, 1} and (is_score or title in ("won", "win")) and is_own)
    ):
        meaning = shares
    elif marks == ("0", "1"):
        meaning = {0: FIRST, 1: SECOND}
    elif layout.sides.columns[0] > layout.sides.columns[1] and marks != ("1", "2"):
        pass  # 1 could be the first column or the first side.
    elif found <= {1, 2} or (found == {0, 1, 2} and marks == ("1", "2") and title == "winner"):
        meaning = {1: FIRST, 2: SECOND, 0: DRAW}
    return {text: meaning[value] for text, value in values.items() if found <= meaning.keys()}


def is_loss(layout: Layout, cell: str) -> bool:
    return _labelled(layout, cell) == SECOND
