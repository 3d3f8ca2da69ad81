"""A `Reading` says completely how a file is read. Each of its options is declared here, once.

Flags, Python's keywords, the browser's form, the manifest's schema and the manual's table all
derive from these declarations. NumPy is not imported, so that the commands start quickly.
"""

# ruff: noqa: RUF009

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from pathlib import Path
from typing import Any, Literal, NamedTuple

from rplib.errors import InputError
from rplib.questions import Question
from rplib.readers.formats import FORMATS, format_named, formats_of
from rplib.readers.options import ReadingOption
from rplib.wording import did_you_mean

OUTCOMES = ("first", "second", "draw", "skip")

_ALL = tuple(FORMATS)
_TABLES = (*(name for name, format in FORMATS.items() if format.is_table), "pgn")
_MATRICES, _GAMES = formats_of("matrix"), formats_of("games")
_RESULTS, _FEATURES, _TASKS = ("games", "pgn"), ("features",), ("tasks",)
_SCORED = _FEATURES + _TASKS
_MARKED = ("ballots", "blt", "abif", "orders")
_LISTS = (*_RESULTS, "edges", "ballots")


class NothingLeftError(InputError):
    """The options leave none of a file's rows, which is no fault in one file of several."""


class Use(NamedTuple):
    """The role of a column, by its position in the table.

    `meanings` gives a number for each spelling in its cells, and `label` the item it stands for.
    """

    role: str
    column: int
    meanings: Mapping[str, float] = {}
    label: str = ""


def _option(*arguments: Any, **keywords: Any) -> Any:
    """A field of `Reading` that callers may set. The arguments are those of `ReadingOption`."""
    option = ReadingOption(*arguments, **keywords)
    if option.is_mapping:
        return field(default_factory=dict, metadata={"option": option})
    return field(default=None if option.shape == "one" else (), metadata={"option": option})


@dataclass(frozen=True, eq=False)
class Reading:
    """The caller gives some options, `guessing` completes the rest, and a parser follows it."""

    format: str | None = _option(
        f"Told from the content by default: {', '.join(FORMATS)}.", _ALL, "NAME"
    )
    sheet: Sequence[str] = _option(
        "The sheet of a workbook, or the table in an R file.", _TABLES, "NAME", "list"
    )
    member: str | None = _option("The file inside a zip.", _ALL, "NAME")
    decimal: str | None = _option("The decimal mark.", _TABLES, choices=(".", ","))
    percent: Literal["drop", "divide"] | None = _option(
        "Whether 60% is 60 or 0.6, beside numbers without %.", _TABLES, choices=("drop", "divide")
    )
    where: Mapping[str, list[str]] = _option(
        "Keep only the rows with one of these values.", _TABLES, "COLUMN=VALUE", "lists"
    )
    columns: Mapping[str, str] = _option(
        "Lists: a column's role, by its title or number: home=Host, weight=5.",
        _LISTS + _TASKS,
        "ROLE=COLUMN",
        "mapping",
    )
    header: bool | None = _option(
        "Games, edges: whether there is a header, where columns are given by number.",
        ("games", "edges"),
        type=bool,
        choices=(True, False),
    )
    ignore: Sequence[str] = _option(
        "Leave a column out.", (*_LISTS, *_SCORED, "dimacs"), "COLUMN", "list"
    )
    select: Sequence[str] = _option(
        "Rank only these items; ratings still use every game.",
        _MATRICES + _GAMES + _SCORED,
        "NAME",
        "list",
    )
    select_file: Path | None = _option(
        "The same, from a file of one name a line.", _MATRICES + _GAMES + _TASKS, "FILE", type=Path
    )
    counts: bool | None = _option(
        "The entries or weights count games or votes, so intervals can be given.",
        (*_MATRICES, *_GAMES, "orders"),
        type=bool,
        choices=(True, False),
    )
    cluster: Sequence[str] = _option(
        "Resample rows with one value here together: by default a judge, voter or prompt. Or none.",
        (*_RESULTS, "ballots", "tasks"),
        "COLUMN",
        "list",
    )
    names: Path | None = _option(
        "Matrices: the items' names, one a line, or each after its id and a tab. SVMlight: the "
        "features' names, as JSON.",
        (*_MATRICES, "svmlight"),
        "FILE",
        type=Path,
    )
    decimals: int | None = _option(
        "Matrices: how many decimals are data, not float noise.",
        _MATRICES,
        "0..15",
        choices=tuple(range(16)),
    )
    entries: Literal["numbers", "games"] | None = _option(
        "Crosstables: whether 10 is a number, or a win and a loss.",
        ("matrix", "bare-matrix", "labelled-matrix"),
        choices=("numbers", "games"),
    )
    matrix: str | None = _option(
        "Which matrix of the original RPLIB's JSON.", ("rplib-json",), "KEY"
    )
    outcomes: Mapping[str, str] = _option(
        "Games: what a cell says: first, second, draw or skip.",
        _RESULTS,
        "CELL=MEANING",
        "mapping",
        choices=OUTCOMES,
    )
    aliases: Mapping[str, str] = _option(
        "Games, edges, ballots: read the first name as the second.",
        (*_GAMES, "edges", *_MARKED),
        "NAME=NAME",
        "mapping",
    )
    both_sides: bool | None = _option(
        "Games: one that is listed for both its sides counts once.",
        _RESULTS,
        type=bool,
        choices=(True, False),
    )
    date_format: str | None = _option(
        "Games, races: such as %d/%m/%Y.", (*_RESULTS, "ballots"), "FORMAT"
    )
    year_last: bool | None = _option(
        "Games: no date begins with a year of two digits.", _RESULTS, type=bool
    )
    since: str | None = _option("Games, races: none before this day.", (*_GAMES, "ballots"), "DATE")
    until: str | None = _option("Games, races: none after this day.", (*_GAMES, "ballots"), "DATE")
    teams: Path | None = _option(
        "Massey's file of team names; by default the one beside the games.",
        ("massey",),
        "FILE",
        type=Path,
    )
    items: Sequence[str] = _option(
        "Games: the teams' order. Ballots: the columns that are items.",
        (*_RESULTS, "ballots"),
        "NAME",
        "list",
    )
    unlisted: Literal["last", "unknown"] | None = _option(
        "Ballots: the place of the items that one leaves out.",
        formats_of("ballots"),
        choices=("last", "unknown"),
    )
    cells: Literal["places", "scores", "places-from-0"] | None = _option(
        "Ballots: whether 1 is the best, the highest is, or 0 is.",
        ("ballots",),
        choices=("places", "scores", "places-from-0"),
    )
    races: bool | None = _option(
        "Each ballot is a race: it has a date or an order, and non-finishers come last.",
        ("ballots",),
        type=bool,
        choices=(True, False),
    )
    ballot_key: Sequence[str] = _option(
        "Ballots, races: a further column that tells them apart, such as the season.",
        ("ballots",),
        "COLUMN",
        "list",
    )
    repeats: Literal["best", "apart"] | None = _option(
        "Ballots, races: an item with two rows keeps its best place, or each place 1 begins anew.",
        ("ballots",),
        choices=("best", "apart"),
    )
    overvotes: Literal["tie", "pass", "stop"] | None = _option(
        "Ballots: items that share a rank tie (the default), are passed over, or end the ballot.",
        _MARKED,
        choices=("tie", "pass", "stop"),
    )
    skips: Literal["pass", "stop", "stop-at-two"] | None = _option(
        "Ballots: a skipped rank is passed over (the default), or one or two in a row end it.",
        _MARKED,
        choices=("pass", "stop", "stop-at-two"),
    )
    tasks: Literal["higher", "lower"] | None = _option(
        "The table holds scores on a benchmark's tasks, which are better this way.",
        _TASKS,
        choices=("higher", "lower"),
    )
    blanks: Literal["drop-tasks", "drop-items"] | None = _option(
        "Tasks: make the table full, as mean-score, mean-rank and Friedman's test need.",
        _TASKS,
        choices=("drop-tasks", "drop-items"),
    )
    higher: Sequence[str] = _option(
        "Features, tasks: higher is better.", _SCORED, "COLUMN[=WEIGHT]", "weighted"
    )
    lower: Sequence[str] = _option(
        "Features, tasks: lower is better.", _SCORED, "COLUMN[=WEIGHT]", "weighted"
    )
    item: str | None = _option("Features, tasks: the items' names.", _SCORED, "COLUMN")
    target: str | None = _option("Features: what a learning method predicts.", _FEATURES, "COLUMN")
    convert: Mapping[str, str] = _option(
        "Features: ratio (8/1) or midpoint (10-20).",
        _FEATURES,
        "COLUMN=HOW",
        "mapping",
        choices=("ratio", "midpoint"),
    )
    blank_below: Mapping[str, float] = _option(
        "Features: smaller values count as blank.", _FEATURES, "COLUMN=NUMBER", "mapping", float
    )
    strip: str | None = _option("Features: trim these from names.", _SCORED, "CHARACTERS")
    trust_titles: bool | None = _option(
        "Skip the checks of the cells, as old manifests do.", _ALL, type=bool
    )
    append: Path | None = _option(
        "SVMlight: a second file of queries.", ("svmlight",), "FILE", type=Path
    )

    # What guessing adds. Each parser lists the layouts and the roles that it knows.
    layout: str = ""
    uses: tuple[Use, ...] = ()
    claimed: Mapping[int, str] = field(default_factory=dict)  # Each role as the notes word it.
    time_question: Question | None = None
    notes: tuple[str, ...] = ()

    # The file in hand, whether it is one of several, and the names that aliases were tried on.
    path: Path | None = None
    is_part: bool = False
    names_seen: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> "Reading":
        """The reading that these keywords give, among which None stands for the default."""
        chosen = {name: value for name, value in given.items() if value is not None}
        for name in chosen:
            if name not in OPTIONS:
                raise InputError(f"unknown option {name!r}{did_you_mean(name, OPTIONS)}")
        reading = cls(**{name: OPTIONS[name].checked(value) for name, value in chosen.items()})
        if reading.format is not None:
            format_named(reading.format)
        return reading

    def given(self) -> list[str]:
        """The options that are set, the format aside."""
        held = vars(self)
        return [name for name in OPTIONS if (held[name] or held[name] == 0) and name != "format"]

    def in_format(self, format: str) -> "Reading":
        """The reading in this format. An option that the format would ignore is refused."""
        for name in self.given():
            if format not in OPTIONS[name].formats:
                raise inapplicable(name, FORMATS[format].description)
        return replace(self, format=format)

    def with_role(self, *roles: str) -> list[Use]:
        return [use for use in self.uses if use.role in roles]

    def column(self, role: str) -> int | None:
        """The position of the first column with this role."""
        return next((use.column for use in self.uses if use.role == role), None)

    def positions(self, *roles: str) -> list[int]:
        """The positions of all columns with these roles, role by role."""
        return [use.column for role in roles for use in self.with_role(role)]

    def ignoring(self, *columns: str) -> dict[str, Any]:
        return {"ignore": [*self.ignore, *columns]}


OPTIONS: dict[str, ReadingOption] = {
    each.name: replace(each.metadata["option"], name=each.name)
    for each in fields(Reading)
    if each.metadata
}
FILE_OPTIONS = tuple(name for name, option in OPTIONS.items() if option.type is Path)


def inapplicable(option: str, what: str) -> InputError:
    return InputError(f"the option {option} does not apply to {what}")


def typed_options(words: Iterable[str]) -> dict[str, Any]:
    """Keywords from flags such as `--where year=2024 --no-counts`, as the commands take them."""
    flags = {option.flag: option for option in OPTIONS.values() if option.flag}
    found: dict[str, list[str]] = {}
    words = iter(words)
    for word in words:
        flag, equals, value = word.partition("=")
        option = flags.get(flag.replace("--no-", "--"))
        if option and option.type is bool and not equals:
            value = str(flag == option.flag)
        elif not option or flag != option.flag:
            raise InputError(f"there is no reading option {flag!r}{did_you_mean(flag, flags)}")
        elif not equals and (value := next(words, "\0")) == "\0":
            raise InputError(f"the option {flag} needs a value")
        found.setdefault(option.name, []).append(value)
    return {name: OPTIONS[name].typed(values) for name, values in found.items()}
