"""Which columns of a list of games or edges name the two sides, and what the others hold."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from rplib.errors import InputError
from rplib.readers.options import Options
from rplib.readers.tables.numbers import cell_error, is_numeric, parse_numbers
from rplib.readers.tables.roles import Pair, find_pairs, spellings
from rplib.readers.tables.sources import Coded
from rplib.readers.tables.table import TOP_ROWS, Table, fold
from rplib.readers.tables.tidying import (
    refuse_unnamed_columns,
    tidy_list,
    without_repeated_header,
    without_title,
)
from rplib.wording import did_you_mean, listed

SIDE_ROLES = {
    "home": ("home", "away"),
    "even": ("team1", "team2"),
    "winner": ("winner", "loser"),
    "edge": ("source", "target"),
}
RESULT_ROLES = ("score1", "score2", "score", "outcome", "won1", "wins1", "wins2", "difference")
ROLES = (
    *(role for pair in SIDE_ROLES.values() for role in pair),
    *(*RESULT_ROLES, "draw", "draws", "count", "weight"),
    *("date", "time", "order", "season", "neutral", "venue", "status"),
)
NO_SIDES = Pair("", "none", ("", ""), ())


@dataclass
class Layout:
    """The rows of a list, and the roles of its columns, which are claimed as they are read."""

    rows: Table
    titles: list[str]
    line: int
    options: Options
    sides: Pair = NO_SIDES
    pairs: list[Pair] = field(default_factory=list)
    given: dict[str, int] = field(default_factory=dict)
    ignored: set[int] = field(default_factory=set)
    claimed: dict[int, str] = field(default_factory=dict)
    reads_points: bool = True

    def __post_init__(self) -> None:
        roles = SIDE_ROLES.get(self.sides.form, SIDE_ROLES["even"])
        self.claimed.update(zip(self.sides.columns, roles, strict=False))

    @property
    def is_decided(self) -> bool:
        """Whether the first side is the winner unless something says otherwise."""
        return self.sides.form in ("winner", "edge")

    def free(self) -> list[int]:
        taken = {*self.claimed, *self.ignored, *self.given.values()}
        return [column for column in range(len(self.titles)) if column not in taken]

    def candidates(self, role: str) -> list[int]:
        """The column that was given a role, or else the free ones with a title for it."""
        if role in self.given:
            return [self.given[role]]
        free = [(fold(self.titles[column]), column) for column in self.free()]
        return [column for word in spellings(role) for title, column in free if title == word]

    def claim(self, column: int, role: str) -> int:
        self.claimed[column] = role
        return column

    def sample(self, column: int) -> np.ndarray:
        return self.rows.top[:, column]

    def is_numeric(self, column: int) -> bool:
        return is_numeric(self.sample(column))

    def coded(self, column: int) -> Coded:
        texts, codes = self.rows.coded(column)
        return texts, codes[:, 0]

    def numbers(self, *columns: int, rows: slice | np.ndarray = slice(None)) -> np.ndarray:
        block = self.rows.rows(rows).columns(list(columns))
        return parse_numbers(block, self.named(*columns), self.options)

    def error(self, column: int, faulty: np.ndarray, fault: str) -> InputError:
        """An error that quotes the column's cell in the first faulty row."""
        return cell_error(self.rows.columns([column]), self.named(column), faulty, fault)

    def named(self, *columns: int) -> list[str]:
        return [repr(self.titles[column] or column + 1) for column in columns]

    def notes(self) -> list[str]:
        """Says what each column was read as. A role that was given must have been used."""
        for role, column in self.given.items():
            if column not in self.claimed and self.options.asks:
                raise InputError(f"--columns {role}=… has no use beside this file's other columns")
        read = [
            name if fold(name) == role else f"{name} as {role}"
            for name, role in zip(self.named(*self.claimed), self.claimed.values(), strict=True)
            if role
        ]
        unused = [t for column, t in enumerate(self.titles) if t and column not in self.claimed]
        return [f"Columns: {', '.join(read)}."] * bool(read) + [
            f"Not used: {listed(unused)}."
        ] * bool(unused)


@dataclass(frozen=True)
class Header:
    """A row that names two sides. `has_results` is false where nothing says who won."""

    row: int
    sides: Pair
    has_results: bool


def find_header(table: Table, options: Options) -> Header | None:
    """The first row near the top that names two sides."""
    wanted = set(map(fold, options.columns.values()))
    for row, cells in enumerate(table.top[:TOP_ROWS].tolist()):
        titles = [cell if cell.strip("0123456789.,-+eE") or wanted else "" for cell in cells]
        found = (
            any(titles)
            and wanted <= set(map(fold, titles))
            and _sides(titles, table.top[row + 1 :], options)
        )
        if found and (wanted or _holds_names(table.top[row + 1 :], found[0])):
            return Header(row, *found)
    return None


def _holds_names(rows: np.ndarray, sides: Pair) -> bool:
    """Titles such as "a" and "b", or "test1" and "test2", could head any two measures."""
    if sides.order("team") is not None and (sides.word or sides.form != "even"):
        return sides.word != "name" or sides.marks[0] != "first"
    first, second = (rows[:, column] for column in sides.columns)
    is_shared = bool(set(first.tolist()) & set(second.tolist())) and (first != second).all()
    return bool(is_shared) or not (is_numeric(first) or is_numeric(second))


def layout_of(table: Table, header: Header | None, options: Options) -> Layout | None:
    check_roles(options, ROLES)
    if header is None:
        for title in options.columns.values():
            without_title(table).column(title)
        return None
    table = tidy_list(table.from_row(header.row), options)
    refuse_unnamed_columns(table)
    titles = table.header
    given = {role: table.column(title) for role, title in options.columns.items()}
    ignored = {table.column(title) for title in options.ignore}
    if both := ignored & set(given.values()):
        raise InputError(f"column {titles[both.pop()]!r} is both ignored and given a role")
    sides = (_sides(titles, table.top[1:], options) or [header.sides])[0]
    if "winner" in given and sides.form != "winner":
        given.setdefault("outcome", given["winner"])
    rows = without_repeated_header(table, sides.columns[0]).body
    pairs = [pair for pair in find_pairs(titles) if not ignored & set(pair.columns)]
    return Layout(rows, titles, table.line(), options, sides, pairs, given, ignored)


def check_roles(options: Options, roles: tuple[str, ...]) -> None:
    for role in options.columns:
        if role not in roles:
            hint = f"{did_you_mean(role, roles)} (known: {', '.join(roles)})"
            raise InputError(f"the option columns has no role {role!r}{hint}")


def headerless(rows: Table, form: str, roles: tuple[str, ...], options: Options) -> Layout:
    """Columns in the order of `roles`, which serve as their titles."""
    first, second = map(roles.index, SIDE_ROLES[form])
    given = {role: column for column, role in enumerate(roles)}
    sides = Pair("", form, ("1", "2"), (first, second))
    rows = rows.noting("No header was recognised, so the first row was read as data.")
    return Layout(rows, list(roles), rows.line(), options, sides, given=given)


def _sides(titles: list[str], rows: np.ndarray, options: Options) -> tuple[Pair, bool] | None:
    ignored = set(map(fold, options.ignore))
    titles = ["" if ignored and fold(title) in ignored else title for title in titles]
    folded, pairs = list(map(fold, titles)), find_pairs(titles)
    results = {*spellings("score"), *spellings("outcome"), *spellings("won1"), "wins"}

    def has_results(sides: Pair) -> bool:
        others = [pair for pair in pairs if not set(pair.columns) & set(sides.columns)]
        return (
            sides.form in ("winner", "edge")
            or bool({*RESULT_ROLES, "winner"} & options.columns.keys())
            or any(t in results for at, t in enumerate(folded) if at not in sides.columns)
            or any(pair.order(kind) is not None for pair in others for kind in ("score", "wins"))
        )

    known = sorted(
        (pair for pair in pairs if pair.order("team") is not None),
        key=lambda pair: (pair.word.endswith("id"), pair.form == "log", _word_order(pair)),
    )
    for sides in _given_sides(titles, known, options):
        return sides, has_results(sides)
    # A winner beside two teams only repeats one of them, and the teams may say who was at home.
    said = [at for at, title in enumerate(folded) if title in spellings("outcome")]
    labels = set(map(fold, set(rows[:, said].ravel().tolist()))) if len(known) > 1 else set()
    known.sort(
        key=lambda pair: (
            not any(folded[column] in labels for column in pair.columns),
            pair.word.endswith("id") or is_numeric(rows[:, pair.columns[0]]),
            pair.form in ("winner", "edge"),
        )
    )
    others = [
        pair
        for pair in pairs
        if all(pair.order(kind) is None for kind in ("team", "score", "wins"))
        and len(pair.word) > 2
        and pair.marks[0] in ("1", "a", "left", "first", "home", "winner")
        and pair.word not in ("rank", "choice", "pref", "preference", "place")
    ]
    for sides in (*known, *(pair for pair in others if pair.form != "winner")):
        if has_results(sides):
            return sides, True
    named = [pair for pair in known if pair.word in ("team", "player") or pair.form == "home"]
    return (named[0], False) if named else None


def _word_order(pair: Pair) -> int | None:
    # In chess the players are the sides, whatever their teams.
    return -1 if (pair.marks[0], pair.word) == ("white", "") else pair.order("team")


def _given_sides(titles: list[str], known: list[Pair], options: Options) -> Iterator[Pair]:
    """Sides from the option `columns`. One that is not given is the other's known partner."""
    folded = list(map(fold, titles))
    for form, roles in SIDE_ROLES.items():
        first, second = (
            None
            if name is None
            else titles.index(name)
            if name in titles
            else folded.index(fold(name))
            for name in map(options.columns.get, roles)
        )
        partners = [p for p in known if {first, second} - {None} <= set(p.columns)]
        if first is None and second is None:
            continue
        if first is None or second is None:
            mine = first if second is None else second
            lone = [at for at, title in enumerate(folded) if title in roles and at != mine]
            other = [sum(pair.columns) - (mine or 0) for pair in partners] + lone
            if not other:
                continue
            first, second = (mine, other[0]) if second is None else (other[0], mine)
        assert first is not None and second is not None
        turned = [p for p in partners if p.form == "even" and p.columns == (second, first)]
        if form == "home" and turned:
            yield turned[0]  # Scores and outcomes still go by team 1 and team 2.
        marks = [p.marks[:: 1 if p.columns[0] == first else -1] for p in partners]
        is_home = form == "even" and any(
            p.form == "home" and p.columns[0] == first for p in partners
        )
        one, two = marks[0] if marks else ("", "")
        yield Pair("", "home" if is_home else form, (one, two), (first, second))
