from types import SimpleNamespace

from rplib.site.dataset_pages.entries import DatasetEntry, Headline
from rplib.site.overview_pages.election_findings import election_findings
from tests.methods.test_elections import CYCLE, SQUEEZE, ballots, solved


def findings(*elections):
    """Each election is its id, ballots, year and method."""
    cards = {id: solved(data, method).card for id, data, _, method in elections}
    entries = [
        DatasetEntry(
            "",
            {"id": id, "tags": {"year": year}},
            {method: Headline(cards[id].row(), "", None, {})},
        )
        for id, _, year, method in elections
    ]
    wards = SimpleNamespace(title="Wards")
    contents = SimpleNamespace(collections=[(wards, entries), (wards, [])])
    [found] = election_findings(contents, SimpleNamespace(read=lambda id, method: cards[id]))
    return found, entries


def test_cycles_and_missed_winners_are_counted_among_the_runoffs():
    found, entries = findings(
        ("cycle", CYCLE, 2012, "instant-runoff"),
        ("squeeze", SQUEEZE, 2022, "instant-runoff"),
        ("plain", ballots("2 AB", "1 BA"), 2022, "instant-runoff"),
        ("no runoff", CYCLE, 2022, "schulze"),
    )
    assert (found.elections, found.without_winner, found.missed) == (3, entries[:1], entries[1:2])
    assert found.by_year == [("2012", 1, 1), ("2022", 0, 2)]


def test_a_runoff_that_ties_the_condorcet_winner_for_first_does_not_miss_it():
    level = ballots("1 ABC", "1 BAC", "1 CBA", items="ABC")
    found, [entry] = findings(("level", level, 2022, "instant-runoff"))
    row = entry.cards["instant-runoff"].row
    assert (row["condorcet_winner"], row["first"], found.missed) == ("B", "A", [])
