"""The two columns of scores, or of wins, that go with the two sides."""

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.roles import Pair


def paired_columns(layout: Layout, kind: str) -> tuple[int, ...] | None:
    """The first side's column of "score" or "wins" and the second's, which are then claimed."""
    roles = (f"{kind}1", f"{kind}2")
    free = {*layout.free(), *map(layout.given.get, roles)}
    pairs = sorted(
        (p for p in layout.pairs if set(p.columns) <= free and _suits(layout, p, kind)),
        key=lambda pair: (set(pair.marks) != set(layout.sides.marks), pair.order(kind)),
    )
    columns = (
        _in_order(layout, pairs[0], roles)
        if pairs and not layout.given.keys() >= set(roles)
        else None
    )
    first, second = (
        layout.given.get(role, columns[at] if columns else None) for at, role in enumerate(roles)
    )
    if first is None or second is None or first == second:
        if kind == "score" and layout.given.keys() & set(roles):
            raise InputError("--columns needs a column of its own for each of score1 and score2")
        return None
    return layout.claim(first, roles[0]), layout.claim(second, roles[1])


def _suits(layout: Layout, pair: Pair, kind: str) -> bool:
    if pair.order(kind) is None:
        return False
    if not layout.is_decided:
        return pair.form not in ("winner", "edge")
    # In tennis, points beside ranks are the players' standing, and sets may favour one who retired.
    is_ranked = any(other.word == "rank" and other.marks == pair.marks for other in layout.pairs)
    is_other = pair.word in ("sets", "games") or (is_ranked and pair.marks == ("w", "l"))
    return kind == "score" and not is_other and (pair.form == "winner" or pair.marks == ("", ""))


def _in_order(layout: Layout, pair: Pair, roles: tuple[str, str]) -> tuple[int, ...]:
    sides = layout.sides
    agrees = (pair.columns[0] < pair.columns[1]) == (sides.columns[0] < sides.columns[1])
    if pair.marks == ("", ""):
        return pair.columns if agrees else pair.columns[::-1]
    if pair.form == "home" and (venue := home_side(layout)):
        return pair.columns[::venue]
    if pair.marks == sides.marks[::-1]:
        return pair.columns[::-1]
    if (
        not agrees
        and pair.marks != sides.marks
        and (pair.form != sides.form or pair.form == "even")
    ):
        titles, side = (
            [layout.titles[column] for column in pair.columns],
            layout.named(*sides.columns)[0],
        )
        answers = [
            Answer(
                f"{side} goes with {both[0]!r}", {"columns": dict(zip(roles, both, strict=True))}
            )
            for both in (titles, titles[::-1])
        ]
        problem = f"it is unclear which of {titles[0]!r} and {titles[1]!r} goes with {side}"
        layout.options.ask(Question(problem, answers, line=layout.line))
    return pair.columns


def home_side(layout: Layout) -> int:
    """1 if the first side's column is that of home teams, -1 if the second's is, or else 0."""
    if layout.sides.form == "home":
        return 1
    for role, side in (("home", 1), ("away", -1)):
        if layout.given.get(role) in layout.sides.columns:
            return side if layout.given[role] == layout.sides.columns[0] else -side
    turned = layout.sides.columns[::-1]
    return -1 if any(p.form == "home" and p.columns == turned for p in layout.pairs) else 0
