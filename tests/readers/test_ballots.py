import pytest

from rplib.recipes import to_matrix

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


def majorities(ballots):
    matrix = to_matrix(ballots)
    assert sorted(matrix.items) == ["Ash", "Birch", "Cedar"]
    order = matrix.values[sorted(range(3), key=matrix.items.__getitem__)]
    return order[:, sorted(range(3), key=matrix.items.__getitem__)].tolist()


# Two voters for Ash, Birch, Cedar, and one for Birch, Cedar, Ash.
LAYOUTS = [
    "Ash,Birch,Cedar\n1,2,3\n1,2,3\n3,1,2\n,,\n1,1,1",
    "About,,Places,\nvoters,Ash,Birch,Cedar\n2,1,2,3\n1,3,1,2",
    "Name,Ash,Birch,Cedar,n\nAnn,1,2,3,1\nBob,1,2,3,1\nCy,3,1,2,1\nDi,3,2,1,0",
    "ballot,1,2,3\nv,Ash,Birch,Cedar\nw,Ash,Birch,Cedar\nx,Birch,Cedar,Ash",
    "judge,tree,rank,n\nv,Ash,1,2\nv,Birch,2,2\nv,Cedar,3,2\nw,Ash,3,1\nw,Birch,1,1\nw,Cedar,2,1",
    "id,Ash,Birch,Cedar,count\n7,1,2,3,2\n9,3,1,2,1",
    "voter,id,Age,year,Ash,Birch,Cedar,comment\nv,1,30,2020,1,2,3,\nw,2,41,2020,1,2,3,\n"
    "x,3,2,2021,3,1,2,",
    "voter,weight,Ash,Birch,Cedar\nv,1.5,1,2,3\nw,0.5,1,2,3\nx,1,3,1,2",
    "rank1,rank2,rank3\nAsh,Birch,Cedar\nAsh,Birch,Cedar\nBirch,Cedar,Ash",
    "First,Second,Third,Count\nAsh,Birch,Cedar,2\nBirch,Cedar,Ash,1",
    "Precinct,Mayor 1st Choice,Mayor 2nd Choice,Mayor 3rd Choice,Mayor 4th Choice\n"
    "7,Ash,undervote,Birch,Cedar\n7,Ash,Birch,Ash,Cedar\n8,overvote,Birch,Cedar,Ash\n8,skipped,-,,",
    "choice_2,choice_1,choice_3,votes\nBirch,Ash,Cedar,2\nCedar,Birch,Ash,1",
    "Timestamp,Pick [1st choice],Pick [2nd choice],Pick [3rd choice]\n"
    "2024-01-01,Ash,Birch,Cedar\n2024-01-01,Ash,Birch,Cedar\n2024-01-02,Birch,Cedar,Ash",
    "Timestamp,Email Address,Rank 3 trees [Ash],"
    "Rank 3 trees [Birch],Rank 3 trees [Cedar],Years here\n"
    "2024-01-01,a@example.org,1st,2nd,3rd,9\n2024-01-01,,First choice,2,3,1\n"
    "2024-01-02,,3rd choice,1 (best),2,4",
    "StartDate,Q1_1,Q1_2,Q1_3\nStart Date,Rank - Ash,Rank - Birch,Rank - Cedar\n"
    '"{""ImportId"":1}",x,x,x\n'
    "2024-01-01,1,2,3\n2024-01-01,1,2,3\n2024-01-01,3,1,2",
    "voter,ranking\nv,Ash > Birch > Cedar\nw,Ash>Birch>Cedar\nx,Birch > Cedar > Ash",
    "count,order\n2,Ash > Birch > Cedar\n1,Birch > Cedar > Ash",
    "ID,Put them in order\n1,Ash;Birch;Cedar;\n2,Ash;Birch;Cedar;\n3,Birch;Cedar;Ash;",
    "ballot_id,rank,choice\n1,1,Ash\n1,2,Birch\n1,3,Cedar\n2,1,Ash\n2,2,Birch\n2,3,$UNDERVOTE\n"
    "2,4,Cedar\n3,3,Ash\n3,1,Birch\n3,2,Cedar",
    "judge,item,score,weight\nv,Ash,5,2\nv,Birch,3.5,2\nv,Cedar,0,2\nw,Ash,1,1\nw,Birch,5,1\n"
    "w,Cedar,2,1",
    "Ash > Birch > Cedar\nBirch > Cedar > Ash\n\nAsh > Birch > Cedar\nAsh = Birch = Cedar",
    "Our vote\n# counted twice\n2: Ash>Birch>Cedar\n1: Birch>Cedar>Ash",
    "2 Ash>Birch>Cedar\n1 Birch>Cedar>Ash",
    "Ash>Birch>Cedar * 2\nBirch>Cedar>Ash",
    "Ann: Ash>Birch>Cedar\nBob: Ash>Birch>Cedar\nCy: Birch>Cedar>Ash",
    '{"voter": 1, "ranking": ["Ash", "Birch", "Cedar"], "n": 2}\n'
    '{"voter": 2, "ranking": ["Birch", "Cedar", "Ash"], "n": 1}',
]


@pytest.mark.parametrize("text", LAYOUTS, ids=lambda text: text[:30])
def test_layouts_give_the_same_majorities(read_text, text):
    expected = [[0, 2, 2], [1, 0, 3], [1, 0, 0]]
    assert majorities(read_text(text)) == expected
    if text[0] != "{" and ";" not in text:
        assert majorities(read_text("A title\n\n" + text.replace(",", "\t"))) == expected


def test_numbers_under_rank_titles_are_items(read_text):
    ballots = read_text("voter,rank1,rank2,rank3\nv,3,1,2\nw,3,0,0\n")
    assert ballots.items == ("3", "1", "2")
    assert sorted(ballots.places.tolist()) == [[1, 0, 0], [1, 2, 3]]
    assert read_text("name,rank1,rank2\na,1,2\nb,2,1\nc,3,3\n").kind == "features"


def test_an_item_may_be_called_weight(read_text):
    assert read_text("voter,price,weight\nv,1,2\nw,2,1\n").items == ("price", "weight")


@pytest.mark.parametrize(
    "text",
    [
        "voter,Ash,Birch,Cedar\nv,5,3,1\nw,4,4,2",
        "voters,Ash,Birch,Cedar\n2,3,2,0\n1,1,1,1",
        "judge,Ash,Birch,Cedar\nv,9.5,8,\nw,,7.5,7",
        "Timestamp,Rate them [Ash],Rate them [Birch],Rate them [Cedar]\n2024-01-01,3,2,1",
    ],
)
def test_scores_are_never_taken_for_places(answered, text):
    assert answered(text, "--cells scores").places[0, :2].tolist() == [1, 2]


def test_two_contests_are_a_question(answered):
    text = "Mayor 1st,Mayor 2nd,Clerk 1st,Clerk 2nd\nA,B,X,Y\nB,A,Y,X\n"
    assert answered(text, "--ignore 'Mayor 1st' --ignore 'Mayor 2nd'").items == ("X", "Y")


def test_written_orders_with_ties_and_faults(read_text, refusal):
    assert read_text("A > B = C\nC\n").places.tolist() == [[1, 2, 2], [0, 0, 1]]
    assert read_text("Lee, J > Fox, A\nFox, A > Lee, J\n").items == ("Lee, J", "Fox, A")
    assert "line 2: 'A' is on the ballot twice" in refusal("A>B\nA>B>A\n")
    assert "line 2: expected names" in refusal("A>B\nA<B\n")
