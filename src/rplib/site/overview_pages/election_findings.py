"""How often an election has no Condorcet winner, and how often the instant runoff misses it."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rplib.cards.verdict import leaders
from rplib.site.dataset_pages.entries import Contents, DatasetEntry
from rplib.store.cards import CardStore

RUNOFF = "instant-runoff"


class ElectionFindings(NamedTuple):
    """How many datasets of one collection have a runoff's card, and the exceptional ones."""

    collection: str
    elections: int
    without_winner: list[DatasetEntry]
    missed: list[DatasetEntry]
    by_year: list[tuple[str, int, int]]  # The year, those without a winner, and all.


def election_findings(contents: Contents, store: CardStore) -> list[ElectionFindings]:
    found = []
    for collection, entries in contents.collections:
        rows = [(entry, entry.cards[RUNOFF].row) for entry in entries if RUNOFF in entry.cards]
        if rows := [(entry, row) for entry, row in rows if "smith_set" in row]:
            without = [entry for entry, row in rows if row["smith_set"] > 1]
            missed = [entry for entry, _ in rows if _is_missed(entry, store)]
            years, lacking = _years(entry for entry, _ in rows), _years(without)
            by_year = [(year, lacking[year], count) for year, count in sorted(years.items())]
            found.append(ElectionFindings(collection.title, len(rows), without, missed, by_year))
    return found


def _is_missed(entry: DatasetEntry, store: CardStore) -> bool:
    """Whether there is a Condorcet winner, and the runoff does not even tie it for first."""
    row = entry.cards[RUNOFF].row
    if (winner := row.get("condorcet_winner")) in (None, row["first"]):
        return False
    card = store.read(entry.id, RUNOFF)  # The row lists only one of those that tie.
    return card is not None and winner not in leaders(card)


def _years(entries: Iterable[DatasetEntry]) -> Counter[str]:
    return Counter(
        str(entry.row["tags"]["year"]) for entry in entries if "year" in entry.row["tags"]
    )
