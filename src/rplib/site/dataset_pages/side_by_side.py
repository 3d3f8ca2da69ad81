"""One dataset's rankings by all of its methods, as a table of items and ranks."""

from collections.abc import Sequence
from dataclasses import dataclass

from rplib.figures.cells import Card
from rplib.methods.comparison.places import Places
from rplib.site.dataset_pages.card_view import MOST_ROWS

# A rank is marked when it is off by more than this share of the items, and by more than one.
_NOTABLE = 0.1


@dataclass(frozen=True)
class Comparison:
    """A row is a name and, for each method, a rank and "up", "down" or ""."""

    rows: list[tuple[str, list[tuple[str, str]]]]
    has_groups: bool
    is_cut: bool


def side_by_side(cards: Sequence[Card]) -> Comparison | None:
    names = list(dict.fromkeys(name for card in cards for name in card["ranking"]))
    if not names:
        return None
    shown = names[:MOST_ROWS]
    places = [Places.of(card, shown) for card in cards]
    notable = max(1, _NOTABLE * len(names))
    columns = [_column(each, places[0], notable) for each in places]
    rows = [(name, cells) for name, *cells in zip(shown, *columns, strict=True)]
    return Comparison(rows, any(map(_is_grouped, places)), len(shown) < len(names))


def _is_grouped(places: Places) -> bool:
    return bool(places.group.max() > 1)


def _column(places: Places, first: Places, notable: float) -> list[tuple[str, str]]:
    ranks = places.rank.tolist()
    if _is_grouped(places):
        groups = zip(places.group.tolist(), ranks, strict=True)
        return [(f"{group}·{rank}" if rank else "–", "") for group, rank in groups]
    usual = ranks if _is_grouped(first) else first.rank.tolist()
    moves = [base - rank if base and rank else 0 for base, rank in zip(usual, ranks, strict=True)]
    return [
        (str(rank or "–"), "up" if move > notable else "down" if move < -notable else "")
        for rank, move in zip(ranks, moves, strict=True)
    ]
