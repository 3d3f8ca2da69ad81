from collections import Counter

import numpy as np
import pytest

from rplib.files import csv_text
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
    assert "line 2: '-1' in column 'a'" in refusal("voters,a,b\n2,-1,-2\n", cells="places")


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


def orders(ballots):
    """Each distinct ballot as its names, best first, with its voters."""
    found = Counter()
    for places, voters in zip(ballots.places.tolist(), ballots.voters.tolist(), strict=True):
        named = list(zip(ballots.items, places, strict=True))
        ties = (
            "=".join(sorted(n for n, p in named if p == at)) for at in sorted(set(places) - {0})
        )
        found[">".join(ties)] += voters
    return dict(found)


def survey(questions, *answers, ids=True):
    """An export with three rows of titles, and ten columns that say nothing of the ranking."""
    titles = ["Beginn", "Ende", "Fortschritt", "Dauer", "Fertig", "Kennung", *questions]
    rows = [[f"Q{k}" for k in range(len(titles))], titles]
    rows += [['{"ImportId":"Q"}'] * len(titles)] * ids
    for k, answer in enumerate(answers):
        rows.append([f"3/14/2024 10:0{k}", f"3/14/2024 10:1{k}", 100, 60 + k, 1, f"R_{k}", *answer])
    return csv_text(rows)


TREES = {"Oak>Elm>Ash": 2, "Oak>Ash>Elm": 1, "Elm>Oak>Ash": 1}
ANSWERS = [1, 2, 3], [1, 3, 2], [2, 1, 3], [1, 2, 3]


@pytest.mark.parametrize("ids", [True, False])
@pytest.mark.parametrize("stem", ["Rank trees - ", "Bäume: ", "Árboles\n\nOrdénalos. - ", ""])
def test_a_survey_is_told_by_its_cells(read_text, stem, ids):
    text = survey([stem + tree for tree in ("Oak", "Elm", "Ash")], *ANSWERS, ids=ids)
    assert orders(read_text(text)) == TREES


@pytest.mark.parametrize("stem", ["Rank the trees - ", ""])
def test_two_questions_of_a_survey_are_a_question(answered, stem):
    drinks = [1, 2], [1, 2], [2, 1], [1, 2]
    titles = ["Tea", "Milk", *(stem + tree for tree in ("Oak", "Elm", "Ash"))]
    text = survey(titles, *map(list.__add__, drinks, ANSWERS))
    assert orders(answered(text, "--ignore Tea --ignore Milk")) == TREES


def test_a_zero_may_be_no_place_the_best_place_or_the_lowest_score(answered):
    text = "oak,elm,ash,yew\n1,2,3,0\n1,2,0,3\n1,0,2,3\n1,2,3,0\n2,1,3,0\n"
    assert orders(answered(text, "--cells places"))["oak>elm>ash"] == 2
    assert orders(answered(text, "--cells places-from-0"))["yew>oak>elm>ash"] == 2
    assert orders(answered(text, "--cells scores"))["ash>elm>oak>yew"] == 2


def test_ballots_without_a_header(read_text, answered):
    text = "Park,Pool\nPark\nPark\nPark\nPool,Park,Library\nPool,Park\nLibrary,Pool\nTheatre\n"
    found = orders(answered(text, "--format ballots"))
    assert (found["Park"], found["Park>Pool"], sum(found.values())) == (3, 1, 8)
    assert orders(read_text("Oak;Elm;Ash\nOak;Ash;Elm\nElm;Oak;Ash\nOak;Elm;Ash\n")) == TREES


def test_ranks_under_titles_in_any_language(read_text, answered):
    rows = "\nOak,Elm,Ash\nOak,Ash,Elm\nElm,Oak,Ash\nOak,Elm,Ash\n"
    assert orders(read_text("1. Wahl,2. Wahl,3. Wahl" + rows)) == TREES
    assert orders(answered("Eka,Toka,Kolmas" + rows, "--format ballots")) == TREES


@pytest.mark.parametrize("mark", ["\n", "\r\n", "|", " / ", "; "])
def test_several_names_in_one_rank_are_an_overvote(read_text, mark):
    text = f'Rank 1,Rank 2,Rank 3\nPark,Pool,Hall\n"Pool{mark}Hall",Park,undervote\n'
    assert orders(read_text(text)) == {"Park>Pool>Hall": 1, "Hall=Pool>Park": 1}


def test_the_ballots_tell_an_item_from_a_mark(read_text):
    head = "1st Choice,2nd Choice,3rd Choice\n"
    assert read_text(head + "NA,EU,ASIA\nNA,ASIA,EU\nEU,NA,ASIA\n").items == ("NA", "EU", "ASIA")
    for mark in ("NA", "leer"):
        text = head + "A,B,x\nB,x,x\nA,x,x\nB,A,C\n".replace("x", mark)
        assert read_text(text).items == ("A", "B", "C")
    assert read_text(head + "A,XXX,XXX\n" * 20 + "A,XXX,B\n").items == ("A", "B")
    assert read_text(head + "C,C,C\n" * 3 + "A,B,\n").items == ("C", "A", "B")


@pytest.mark.parametrize(
    "title", ["2001: A Space Odyssey", "3:10 to Yuma", "10,000 BC", "Rocky x 2"]
)
def test_a_number_that_is_part_of_a_name_counts_no_voters(read_text, title):
    ballots = read_text(f"{title} > Alien > Dune\nAlien > Dune > {title}\nDune > {title} > Alien\n")
    assert (ballots.items, ballots.voters.tolist()) == ((title, "Alien", "Dune"), [1, 1, 1])


def test_a_year_that_always_leads_is_a_question(answered):
    text = "2001: Odyssey > Alien > Dune\n2001: Odyssey > Dune > Alien\n"
    assert answered(text, "--no-counts").items[0] == "2001: Odyssey"
    assert answered(text, "--counts").voters.tolist() == [2001, 2001]


@pytest.mark.parametrize(
    "text",
    [
        "task,A,B\nt1,0.30000000000000004,0.3\nt2,0.5,0.5\nt3,0.6,0.7\nt4,1.00000000001,1",
        "judge,item,score\n1,A,0.30000000000000004\n1,B,0.3\n2,A,0\n2,B,0\n3,A,1e-20\n3,B,2e-20\n"
        "4,A,-1\n4,B,-1.00000000001",
    ],
)
def test_float_noise_is_no_win(read_text, text):
    assert orders(read_text(text, "ballots", cells="scores")) == {"A=B": 2, "B>A": 1, "A>B": 1}


def test_aliases_apply_to_the_items(read_text):
    for text in (
        "voter,A,B\nv,1,2",
        "Rank 1,Rank 2\nA,B",
        "A > B",
        "voter,item,rank\nv,A,1\nv,B,2",
    ):
        assert read_text(text, aliases={"A": "P1"}).items == ("P1", "B")


def test_one_negative_number_codes_no_answer(answered):
    text = "voter,oak,elm,ash\n1,1,-99,-99\n2,2,1,-99\n"
    assert orders(answered(text, "--cells places")) == {"oak": 1, "elm>oak": 1}


def test_numbers_in_front_of_bare_ballots_are_a_question(answered):
    text = "3,Park,Pool,Hall\n2,Pool,Park\n1,Hall\n"
    assert answered(text, "--format ballots --columns count=1").voters.tolist() == [3, 2, 1]
    assert answered(text, "--format ballots --ignore 1").voters.tolist() == [1, 1, 1]


def test_a_short_first_ballot_is_no_header(answered):
    for text in ("Park,Zoo\nPark,Pool,Hall\nPool\n", "Our vote\nPark,Pool\nHall\nPool,Hall\n"):
        assert answered(text + "Park\n", "--format ballots").voters.sum() == 4


def test_contests_of_two_layouts_or_in_rows_are_a_question(answered):
    text = "Tea,Milk,1st tree,2nd tree\n1,2,Oak,Elm\n2,1,Elm,Oak\n1,2,Elm,Oak\n"
    assert answered(text, "--ignore '1st tree' --ignore '2nd tree'").items == ("Tea", "Milk")
    text = "contest,voter,item,rank\nMayor,1,A,1\nMayor,1,B,2\nClerk,1,X,1\nClerk,1,Y,2\n"
    assert orders(answered(text, "--where contest=Clerk")) == {"X>Y": 1}


@pytest.mark.parametrize("words", [("1st", "2nd", "3rd"), ("1. Wahl", "2. Wahl", "3. Wahl")])
def test_places_in_words_are_no_items(read_text, words):
    rows = [["2024-03-14 10:00", *(words[place - 1] for place in answer)] for answer in ANSWERS]
    assert orders(read_text(csv_text([["Zeit", "B [Oak]", "B [Elm]", "B [Ash]"], *rows]))) == TREES


@pytest.mark.parametrize(("voters", "items"), [(300, 3), (300, 5), (300, 12), (21_000, 4)])
def test_a_long_table_of_places_with_named_voters_is_no_list_of_races(read_text, voters, items):
    places = np.random.default_rng(items).random((voters, items)).argsort(axis=1) + 1
    rows = ([f"v{k}", *row] for k, row in enumerate(places.tolist()))
    ballots = read_text(
        csv_text([["voter", *(f"Cand {c}" for c in "ABCDEFGHIJKL"[:items])], *rows])
    )
    assert np.array_equal(ballots.places, places)
