"""Which side of each game was at home, and the season that it belongs to."""

import re
from collections.abc import Sequence

import numpy as np

from rplib.readers.parsers.outcomes import truth_of
from rplib.readers.parsers.paired import home_side
from rplib.readers.tables.layout import Layout
from rplib.readers.tables.numbers import is_blank
from rplib.readers.tables.pairs import renamed

_PLACES = {
    **dict.fromkeys(("h", "home", "vs", "vs.", "v", "1", "1.0"), 1),
    **dict.fromkeys(("a", "away", "@", "at", "road", "-1", "-1.0"), -1),
    **dict.fromkeys(("n", "neutral", "0", "0.0"), 0),
}


def read_venue(layout: Layout, items: Sequence[str], sides: np.ndarray) -> np.ndarray | None:
    """1 where the first side is at home, -1 where the second is, and 0 on neutral ground."""
    side = home_side(layout)
    venue = np.full(len(sides), side, dtype=np.int8) if side else None
    for column in layout.candidates("venue"):
        if (found := _places(layout, column, items, sides)) is not None:
            layout.claim(column, "venue")
            venue = np.where(found == 0, 0, side).astype(np.int8) if side else found
            break
        if "venue" in layout.given:
            odd = ~layout.rows.holds(
                column, [c for c in layout.coded(column)[0] if c.casefold() in _PLACES]
            )
            raise layout.error(column, odd, "is not home, away, neutral or a side's name")
    if venue is None:
        return None
    for column in layout.candidates("neutral")[:1]:
        texts, codes = layout.coded(column)
        flags = [1 if text.casefold() == "neutral" else truth_of(text) for text in texts]
        if None not in flags:
            layout.claim(column, "neutral")
            venue = np.where((np.array(flags) == 1)[codes], np.int8(0), venue)
        elif "neutral" in layout.given:
            raise layout.error(column, codes == flags.index(None), "is neither true nor false")
    return venue


def _places(
    layout: Layout, column: int, items: Sequence[str], sides: np.ndarray
) -> np.ndarray | None:
    """From words for the first side's ground, or from the name of the side at home."""
    known, top = set(items), set(layout.sample(column).tolist())
    if not all(is_blank(cell) or cell.casefold() in _PLACES or cell in known for cell in top):
        return None
    texts, codes = layout.coded(column)
    folded = {text.casefold() for text in texts if not is_blank(text)}
    position = {item: at for at, item in enumerate(items)}
    team = np.array(
        [position.get(name, -1) for name in renamed([t[:500] for t in texts], layout.options)]
    )[codes]
    by_name = (team == sides[:, 0]).astype(np.int8) - (team == sides[:, 1])
    is_neutral = np.array([is_blank(t) or _PLACES.get(t.casefold()) == 0 for t in texts])[codes]
    if by_name.any() and ((by_name != 0) | is_neutral).all() and not folded <= _PLACES.keys():
        return by_name
    # A 0 beside a 1 could be away or neutral, and a blank means home only beside "@".
    is_flag = folded <= {"0", "1", "0.0", "1.0"} and "venue" not in layout.given
    is_partial = any(map(is_blank, texts)) and "@" not in folded
    if not folded <= _PLACES.keys() or is_flag or (is_partial and not folded <= {"n", "neutral"}):
        return None
    if is_partial and not home_side(layout):
        return None
    return np.array([_PLACES.get(text.casefold(), 1) for text in texts], dtype=np.int8)[codes]


def read_seasons(layout: Layout) -> np.ndarray | None:
    """A season's first year, or else its number in order of appearance."""
    for column in layout.candidates("season")[:1]:
        texts, codes = layout.coded(layout.claim(column, "season"))
        years = [
            int(found[0]) if (found := re.match(r"\d{1,9}", text, re.ASCII)) else -1
            for text in texts
        ]
        is_numbered = -1 not in years and len(set(years)) == len(years)
        return np.array(years if is_numbered else range(1, len(texts) + 1), dtype=np.int64)[codes]
    return None
