"""What lists of games, edges and ballots share: names, and columns that count or weigh a row."""

import hashlib
import unicodedata
from collections import Counter
from collections.abc import Sequence

import numpy as np

from rplib.data.names import clean_name
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.limits import MAX_ITEMS, check_limit
from rplib.questions import Answer, Question
from rplib.readers.reading import Reading
from rplib.readers.tables.numbers import is_blank, is_whole, parse_numbers
from rplib.readers.tables.sources import distinct_values
from rplib.readers.tables.table import Table


def read_pairs(rows: Table, reading: Reading) -> tuple[tuple[str, ...], np.ndarray]:
    """The names in order of appearance, and each row's two as positions among them."""
    columns = reading.positions("team1", "team2")
    if (key := ("pairs", *columns)) not in rows.memo:
        spellings, codes = rows.both(*columns)
        check_limit(len(spellings), MAX_ITEMS, "items")
        has_marks = "'" in "".join(spellings)  # One test spares most files a step for each name.
        names = renamed(list(map(plain_cell, spellings)) if has_marks else spellings, reading)
        if "" in names:
            row = (codes == names.index("")).any(axis=1).argmax()
            raise InputError("one of the row's two names is blank", line=rows.line(row))
        is_same = names == spellings  # Those are distinct already.
        rows.memo[key] = (tuple(names), codes) if is_same else merge_names(names, codes)
    return rows.memo[key]


def read_sides(rows: Table, reading: Reading) -> tuple[tuple[str, ...], np.ndarray]:
    """As `read_pairs`, but with the roles `id1` and `id2` each id is one item.

    It goes by its latest name, to which namesakes add their ids. A blank id is the name's own.
    """
    items, sides = read_pairs(rows, reading)
    if not (columns := reading.positions("id1", "id2")):
        return items, sides
    ids, codes = rows.both(*columns)
    kinds, found = distinct_values((codes.astype(np.int64) * len(items) + sides).ravel().tolist())
    pairs = [(ids[kind // len(items)], items[kind % len(items)]) for kind in kinds]
    name_of = {each: name for each, name in pairs if not is_blank(each)}
    namesakes = Counter(name for name in name_of.values() if name not in reading.aliases.values())
    labels = {each: f"{n} ({each})" if namesakes[n] > 1 else n for each, n in name_of.items()}
    names = [clean_name(labels.get(each, name)) for each, name in pairs]
    if (
        reading.with_role("winner")
        and (twins := (sides[:, 0] == sides[:, 1]) & (codes[:, 0] != codes[:, 1])).any()
    ):
        fault = "could be either of two sides with one name"
        raise rows.error(twins, fault, *reading.positions("winner"))
    return merge_names(names, found.reshape(sides.shape))


def renamed(names: Sequence[str], reading: Reading) -> list[str]:
    """Cleaned names, each replaced by its alias where it has one."""
    # One test of all the names at once spares most files a step for each.
    joined = "|".join(names)
    is_clean = joined.isascii() and joined.isprintable() and max(map(len, names), default=0) < 100
    cleaned = list(map(str.strip if is_clean else clean_name, names))
    if not reading.aliases:
        return cleaned
    reading.names_seen.update(cleaned)
    return [reading.aliases.get(name, name) for name in cleaned]


def merge_names(names: Sequence[str], codes: np.ndarray) -> tuple[tuple[str, ...], np.ndarray]:
    """The distinct names, and `codes` pointing into them."""
    distinct, merged = distinct_values(names)
    return tuple(distinct), merged[codes]


def read_amounts(
    rows: Table, reading: Reading, used: np.ndarray, signed: bool = False
) -> tuple[np.ndarray | None, np.ndarray | None]:
    """The counts and the weights of the `used` rows. Counts that are not whole are weights.

    `signed` allows negative numbers, as on the edges of a graph.
    """
    counts = weights = None
    for role, column, *_ in reading.with_role("weight", "value", "count"):
        values = np.ones(len(used))
        try:
            values[used] = parse_numbers(rows.rows(used).columns([column]), reading)[:, 0]
        except InputError as error:
            if not (signed or error.assumed or _is_given(rows, reading, column)):
                error.assuming(**reading.ignoring(rows.handle(column)))
            raise
        if (blank := np.isnan(values)).any():
            if signed:  # An edge list is nothing without its weights.
                raise rows.error(blank, "is not a number", column)
            raise unusable(rows, reading, column, blank, "is not a number")
        if not signed and (values < 0).any():
            raise unusable(
                rows, reading, column, values < 0, f"is negative, which no {role} can be"
            )
        if role == "count" and is_whole(values):
            counts = values.astype(np.int64)
        else:
            weights = values if weights is None else weights * values
    return counts, weights


def read_clusters(
    rows: Table, reading: Reading, unit: np.ndarray | None = None
) -> dict[str, np.ndarray]:
    """For each column with the role `cluster`, a label for each row. A blank is like no other.

    Where several rows make one `unit`, such as a ballot, the labels are those of the units.
    """
    clusters = {}
    for use in reading.with_role("cluster"):
        texts, codes = rows.texts(use.column)
        # Hashes match across files, and take less room than a prompt's text on every row.
        labels = np.array(list(map(_hashed, texts)), dtype=np.int64)[codes]
        own = _hashed(str(reading.path)) + np.arange(rows.height, dtype=np.int64)
        if unit is not None:
            first = np.unique(unit, return_index=True)[1]
            is_mixed = labels != labels[first][unit]
            if reading.cluster and is_mixed.any():
                raise rows.error(is_mixed, "differs within one ballot", use.column)
            labels, own = labels[first], own[first]
            if not reading.cluster and (is_mixed.any() or len(np.unique(labels)) == len(labels)):
                continue
        clusters[use.label] = np.where(labels == _hashed(""), own, labels)
    return clusters


def plain_label(text: str) -> str:
    """One form for labels that differ only in their spacing or in the width of their letters."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def _hashed(text: str) -> int:
    """A label's hash, equal for all blanks and for texts that differ only in spacing or form."""
    text = "" if is_blank(text) else plain_label(text)
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=7).digest())


def unusable(
    rows: Table, reading: Reading, column: int, faulty: np.ndarray, fault: str
) -> InputError:
    """The error for a column that cannot have its role. One that nobody chose may be left out."""
    error = rows.error(faulty, fault, column)
    if _is_given(rows, reading, column):
        return error
    answer = Answer("unless you mend it", {"ignore": [rows.handle(column)]})
    question = Question(error.cause, [answer], line=error.line)
    return question.assuming(**reading.ignoring(rows.handle(column)))


def _is_given(rows: Table, reading: Reading, column: int) -> bool:
    return column in map(rows.column, reading.columns.values())
