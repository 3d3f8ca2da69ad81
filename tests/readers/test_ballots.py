import pytest

HEADER = """# DATA TYPE: toi
# NUMBER VOTERS: 5
# ALTERNATIVE NAME 1: A: "one"
# ALTERNATIVE NAME 2: B
# ALTERNATIVE NAME 3: C
"""


def test_preflib_ties_gaps_and_empty_groups(read_text):
    ballots = read_text(HEADER + "3: 2, {1, 3}\n2: {},3\n", name="votes.csv")
    assert ballots.items == ('A: "one"', "B", "C")
    assert ballots.places.tolist() == [[2, 1, 2], [0, 0, 2]]
    assert ballots.voters.tolist() == [3, 2]
    assert "PrefLib" in ballots.notes[0]


@pytest.mark.parametrize(
    ("lines", "message"),
    [
        ("5: 1,4", "line 6: unknown alternative '4'"),
        ("5: 1,{2,1}", "line 6: alternative 1 is on the ballot twice"),
        ("5: 1,{2,3", "line 6: the braces"),
        ("4: 1,2", "line 2: NUMBER VOTERS is 5, but the file holds 4"),
    ],
)
def test_preflib_faults(refusal, lines, message):
    assert message in refusal(HEADER + lines)


def test_a_table_of_places_with_ties_and_skipped_ranks(read_text, refusal):
    ballots = read_text("voter,a,b,c\nAnn,1,1,3\nBob,5,,2\n", cells="places")
    assert ballots.places.tolist() == [[1, 1, 3], [5, 0, 2]]
    assert ballots.voters.tolist() == [1, 1]
    assert "line 2: '0' in column 'a'" in refusal("voters,a,b\n2,0,1\n", cells="places")
