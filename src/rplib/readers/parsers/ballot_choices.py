"""Ballots with a column for each rank, as in cast-vote records."""

import re

import numpy as np

from rplib.data import Ballots
from rplib.readers.parsers.ballot_parts import ORDINALS, empty_places, is_mark, merged, one_contest
from rplib.readers.parsers.orders import tied_names
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import is_number, is_text
from rplib.readers.tables.roles import spellings
from rplib.readers.tables.table import fold, words
from rplib.wording import listed

_WORD = r"(?:rank(?:ing|ed)?|choice|pref(?:erence)?|place|position|priority|pick)"
_RANK = re.compile(
    rf"\b{_WORD} ?(?:no |number )?(\d{{1,4}})\b|\b(\d{{1,4}})(?:st|nd|rd|th)(?: ?{_WORD})?\b"
    rf"|\b({'|'.join(ORDINALS)})(?: ?{_WORD})?\b|\b(\d{{1,4}}) {_WORD}\b",
    re.ASCII,
)


def has_rank_columns(layout: Layout, is_chosen: bool) -> bool:
    """Numbers under such titles are items too, unless another column names the rows' items."""
    groups = _contests(layout)
    if not groups:
        return False
    ranked = [column for columns in groups.values() for column in columns]
    if not all(layout.is_numeric(c) or not any(layout.sample(c)) for c in ranked):
        return True
    names = [c for c in layout.free() if is_text(layout.sample(c))]
    is_measured = any(fold(layout.titles[c]) in ("", *spellings("item")) for c in names)
    has_voter = any(fold(title) in spellings("voter") for title in layout.titles)
    return not layout.options.cells and (is_chosen or has_voter or not (is_measured or names))


def parse_choices(layout: Layout) -> Ballots:
    """A skipped or spoiled rank is passed over. An item that is named twice keeps its best rank."""
    if layout.options.cells:
        layout.options.refuse("cells", "ballots with a column for each rank")
    columns = [layout.claim(column, "") for column in one_contest(layout, _contests(layout))]
    texts, codes = layout.rows.coded(*columns)
    kinds = np.zeros(len(codes), dtype=np.int64)
    for rank in codes.T:  # Equal ballots get equal numbers.
        if int(kinds.max()) * len(texts) > 2**62:
            kinds = np.unique(kinds, return_inverse=True)[1].astype(np.int64)
        kinds = kinds * len(texts) + rank
    _, first, kinds = np.unique(kinds, return_index=True, return_inverse=True)
    is_numbered = all(is_number(text) or is_mark(text) for text in texts)
    marks = [
        text
        for text in texts
        if is_mark(text) or (is_numbered and _is_no_number(text, codes, texts))
    ]
    groups = tied_names([[] if text in marks else [text] for text in texts], "|=")
    items = {name: at for at, name in enumerate(dict.fromkeys(n for g in groups for n in g))}
    places = empty_places(len(first), len(items))
    for member in range(max(map(len, groups))):
        item = np.array([items[g[member]] if member < len(g) else -1 for g in groups])
        for rank, chosen in enumerate(item[codes[first]].T, 1):
            rows = np.flatnonzero(chosen >= 0)
            before = places[rows, chosen[rows]]
            places[rows, chosen[rows]] = np.where(before > 0, np.minimum(before, rank), rank)
    one, last = layout.named(columns[0], columns[-1])
    notes = [f"Columns {one} to {last} name each voter's choices, best first."]
    if written := [mark for mark in marks if mark]:
        count = int(np.isin(codes, [texts.index(mark) for mark in written]).sum())
        notes.append(
            f"Passed over as skipped or spoiled: {count:,} of the ranks ({listed(written)})."
        )
    return merged(list(items), places, kinds, layout, *notes)


def _is_no_number(text: str, codes: np.ndarray, texts: list[str]) -> bool:
    """Among numbered items, a negative number is a mark, and so is a 0 that fills several ranks."""
    is_filler = text == "0" and ((codes == texts.index("0")).sum(axis=1) > 1).any()
    return text.startswith("-") or bool(is_filler)


def _contests(layout: Layout) -> dict[str, list[int]]:
    """The columns of ranks 1, 2, ... that share the rest of their title."""
    found: dict[str, dict[int, int]] = {}
    for column in layout.free():
        title = layout.titles[column]
        inside = re.fullmatch(r"(.*)\[(.*)\]", title)
        text = " ".join(words(inside[2] if inside else title))
        if text.isdecimal() and is_text(layout.sample(column)):
            text = f"rank {text}"
        if rank := _RANK.search(text):
            said = rank[rank.lastindex or 0]
            number = ORDINALS.index(said) + 1 if said in ORDINALS else int(said)
            rest = re.sub(r"[\d\W]", "", (inside[1] if inside else "") + text.replace(rank[0], ""))
            rest = rest if re.search(_WORD, text) or not rest else f"?{rest}"
            while number in found.get(rest, ()):
                rest += "+"
            found.setdefault(rest, {})[number] = column
    contests = {}
    for rest, ranks in found.items():
        columns = [ranks[number] for number in sorted(ranks)]
        if len(ranks) > 1 and sorted(ranks) == list(range(1, len(ranks) + 1)):
            # "First name" and "Second name" are no ranks.
            first, second = (set(layout.sample(column).tolist()) - {""} for column in columns[:2])
            if not rest.startswith("?") or (first & second and not layout.is_numeric(columns[0])):
                contests[rest] = columns
    return contests
