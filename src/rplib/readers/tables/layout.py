"""Which columns of a list of games or edges name the two sides, and what the others hold."""

from dataclasses import dataclass, field

import numpy as np

from rplib.errors import InputError
from rplib.questions import Answer, Question
from rplib.readers.options import Options
from rplib.readers.tables.header import RESULT_ROLES, SIDE_ROLES, Header, find_sides
from rplib.readers.tables.numbers import cell_error, is_numeric, parse_numbers
from rplib.readers.tables.roles import Pair, find_pairs, spellings
from rplib.readers.tables.sources import Coded
from rplib.readers.tables.table import Table, fold
from rplib.readers.tables.tidying import (
    refuse_unnamed_columns,
    tidy_list,
    without_repeated_header,
    without_title,
)
from rplib.wording import did_you_mean, listed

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

    def ask_to_ignore(self, column: int, faulty: np.ndarray, fault: str) -> None:
        """Refuses a column that was found by its title, but cannot be used as that suggests."""
        error = self.error(column, faulty, fault)
        if column in self.given.values():
            raise error
        answer = Answer("unless you mend it", {"ignore": [self.titles[column]]})
        self.options.ask(Question(error.cause, [answer], line=error.line))
        self.claimed.pop(column, None)
        self.ignored.add(column)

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
    sides = (find_sides(titles, table.top[1:], options) or [header.sides])[0]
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
