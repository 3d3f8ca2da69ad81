"""Signs that data holds a slip. They are pointed out, and never corrected unasked."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from rplib.data import Games
from rplib.wording import listed

MOST_SHOWN = 10
_CLUB_WORDS = {"fc", "afc", "cf", "sc", "ac", "fk", "sv", "the"}
_SHORT_FORMS = {"utd": "united", "st": "state", "univ": "university", "&": "and"}
_MARKS = re.compile("[\u0300-\u036f.]")
_TWO_LETTERS = re.compile(r"[^\W\d_]{2}")
_GAPS = re.compile(r"[\s_,'’()-]+")
_NO_NAMES = {
    "nan",
    "na",
    "n/a",
    "#n/a",
    "<na>",
    "null",
    "none",
    "nil",
    "?",
    "tbd",
    "tba",
    "unknown",
}
_MOST_LAST_NILS = 4
_SHORTEST_WITH_TYPO = 6
_MOST_TEAMS_SEARCHED = 5_000
# Comparing more names takes seconds that no time limit covers, and finds mostly namesakes.
_MOST_NAMES_COMPARED = 50_000


def similar_names(
    items: Sequence[str],
    misspelt: Sequence[list[str]] = (),
    noun: str = "item",
    only_spacing: bool = False,
) -> list[str]:
    """Sentences on names that may be one, followed by those on the `misspelt` ones.

    With `only_spacing`, names are alike only if they are equal but for case and spacing.
    """
    groups = defaultdict(list)
    is_comparable = len(items) <= _MOST_NAMES_COMPARED and not "".join(items).isdecimal()
    for name in items if is_comparable else ():
        groups[_unspaced(name) if only_spacing else _skeleton(name)].append(name)
    similar = [*(names for names in groups.values() if len(names) > 1), *misspelt]
    sentences = (f"{listed(names)} may be one {noun}; they were kept apart." for names in similar)
    return _first_few(sentences, "similar names")


def of_games(games: Games) -> list[str]:
    """Sentences on teams that may be one, and on games that may be listed twice."""
    is_small = len(games.items) <= _MOST_TEAMS_SEARCHED
    found = similar_names(games.items, _misspelt_teams(games) if is_small else ())
    found += _stand_ins(games) + _two_spellings(games)
    if _tells_games_apart(games):
        found += _first_few(_repeated_games(games), "repeated games")
    return found


def _stand_ins(games: Games) -> list[str]:
    """Sentences on names and scores that programs write where there are none."""
    found = [
        f"{name!r} may be a missing name; it was ranked as an item."
        for name in games.items
        if name.casefold() in _NO_NAMES
    ]
    first, second = games.scores.T
    if (is_void := (first == second) & (first < 0)).any():
        one, other = (games.items[team] for team in games.sides[is_void.argmax()])
        score = f"{first[is_void.argmax()]:g}".replace("-", "−")
        found.append(
            f"{score} to {score}, as in {one!r} against {other!r}, may mean that there is no "
            "result; it was counted as a draw."
        )
    if games.has_points and (is_nil := (first == 0) & (second == 0)).sum() >= _MOST_LAST_NILS:
        order = slice(None) if games.dates is None else games.dates.argsort(kind="stable")
        if is_nil[order][-_MOST_LAST_NILS:].all():
            found.append("The last games all ended 0–0, and may be fixtures; they count as draws.")
    return found


def _two_spellings(games: Games) -> list[str]:
    """Warns where the two columns of sides share no name, as with codes beside full names."""
    first, second = (np.bincount(side, minlength=len(games.items)) > 0 for side in games.sides.T)
    is_long = min(first.sum(), second.sum()) >= 5 and len(games.sides) >= 3 * len(games.items)
    if not is_long or (first & second).any():
        return []
    one, other = (games.items[side.argmax()] for side in (first, second))
    return [
        f"No first side, such as {one!r}, is ever a second side, such as {other!r}. If the two "
        "columns spell the same teams differently, give aliases."
    ]


def _tells_games_apart(games: Games) -> bool:
    """Whether equal rows suggest a slip. Among bare votes or counted rows they are normal."""
    is_dated = games.dates is not None and games.times is None
    return games.counts is None and (games.has_points or is_dated)


def _first_few(sentences: Iterator[str], what: str) -> list[str]:
    shown = list(islice(sentences, MOST_SHOWN))
    return shown + [f"There are more {what}."] * (next(sentences, None) is not None)


def _unspaced(name: str) -> str:
    return "".join(unicodedata.normalize("NFKC", name).casefold().split()).strip(".,;")


def _skeleton(name: str) -> str:
    """A name without case, Latin accents, punctuation, spaces and words such as FC."""
    if name.isdecimal():
        return name
    plain = _MARKS.sub("", unicodedata.normalize("NFKD", name.casefold()))
    if not _TWO_LETTERS.search(plain):
        # In "1.5", "-15" or "C++" the punctuation is the name.
        return name.casefold().removesuffix(".0")
    words = [_SHORT_FORMS.get(word, word) for word in _GAPS.split(plain)]
    return "".join(word for word in words if word not in _CLUB_WORDS) or plain


def _misspelt_teams(games: Games) -> list[list[str]]:
    """Pairs one letter apart that never meet, one of which plays far less than the other."""
    played = np.bincount(games.sides.ravel(), minlength=len(games.items))
    by_remainder = defaultdict(set)
    for team, name in enumerate(map(_skeleton, games.items)):
        if len(name) >= _SHORTEST_WITH_TYPO and name.isalpha():
            for cut in range(len(name) + 1):
                by_remainder[name[:cut] + name[cut + 1 :]].add(team)
    pairs = {
        tuple(sorted(t, key=lambda i: played[i])) for t in by_remainder.values() if len(t) == 2
    }
    return [
        [games.items[usual], games.items[rare]]
        for rare, usual in sorted(pairs)
        if played[rare] <= min(2, played[usual] / 3)
        and _skeleton(games.items[rare]) != _skeleton(games.items[usual])
        and not np.isin(games.sides, (rare, usual)).all(axis=1).any()
    ]


def _repeated_games(games: Games) -> Iterator[str]:
    """Sentences on games listed twice: the same teams on one day, or undated with one score."""
    home, away = games.sides.astype(np.int64).T
    pairs = np.minimum(home, away) * len(games.items) + np.maximum(home, away)
    scores = np.where((home < away)[:, None], games.scores, games.scores[:, ::-1])
    keys = [pairs, *(scores.T if games.dates is None else [games.dates])]
    keys += [] if games.times is None else [games.times]
    # Sorting by several keys is slow, so only the pairs that meet again, that day, are sorted.
    mixed = pairs if games.dates is None else pairs * 1_000_003 + games.dates.astype(np.int64)
    by_pair = np.argsort(mixed)
    again = np.diff(mixed[by_pair]) == 0
    is_rematch = np.zeros(len(pairs), dtype=bool)
    is_rematch[by_pair[1:][again]] = is_rematch[by_pair[:-1][again]] = True
    rematches = np.flatnonzero(is_rematch)
    ranked = rematches[np.lexsort([key[rematches] for key in keys])]
    repeats = np.logical_and.reduce([key[ranked][1:] == key[ranked][:-1] for key in keys])
    runs = np.flatnonzero(np.diff(repeats, prepend=False, append=False)).reshape(-1, 2)
    if games.dates is None and 0 < 2 * (repeats.sum() + len(runs)) < len(rematches):
        # Where most rematches end differently, some end alike by chance. A slip adds a meeting.
        met, meetings = np.unique(pairs[rematches], return_counts=True)
        runs = runs[meetings[met.searchsorted(pairs[ranked[runs[:, 0]]])] > np.median(meetings)]
    for start, end in runs:
        game = ranked[start]
        first, second = (games.items[team] for team in games.sides[game])
        score = "–".join(f"{points:g}" for points in games.scores[game])
        detail = f"with the score {score}" if games.dates is None else f"on {games.dates[game]}"
        yield (
            f"{first!r} against {second!r} {detail} is listed {end - start + 1} times; "
            "each was counted."
        )
