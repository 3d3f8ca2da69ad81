"""Lists of votes and results, in the layouts that their sources have."""

import numpy as np
import pytest

from rplib.recipes import to_matrix
from tests.readers.comparing import tally

# Ash beats Birch twice, Birch beats Cedar, and Cedar draws with Ash.
LEAGUE = {("Ash", "Birch"): 2, ("Birch", "Cedar"): 1, ("Ash", "=", "Cedar"): 1}
PAIRS = ("Ash,Birch", "Birch,Ash", "Birch,Cedar", "Cedar,Ash")


def votes(header, *cells):
    return "\n".join([header, *(f"{pair},{cell}" for pair, cell in zip(PAIRS, cells, strict=True))])


LAYOUTS = [
    votes("model_a,model_b,winner", "model_a", "model_b", "model_a", "tie (bothbad)"),
    votes("Model A,Model B,Outcome", "A", "B", "a", "Draw"),
    votes("left,right,winner", "left", "right", "left", "tie"),
    votes("left,right,label", "Ash", "Ash", "Birch", "both_bad"),
    votes("a,b,result", "A>B", "B>A", "A>>B", "A=B"),
    votes("player1,player2,winner", "ash", "Ash", "Birch", "draw"),
    votes("player1,player2,winner", "1", "2", "1", "0"),
    votes("player_1,player_2,result", "player_1", "Player 2", "Player 1 wins", "tied"),
    votes("player1,player2,score", "1", "0", "1", "0.5"),
    votes("journal1,journal2,preferred", "first", "second", "first", "equal"),
    votes("p1,p2,Who won?", "p1", "p2", "Birch", "tie") + "\nAsh,Cedar,NA",
    "winner,loser,outcome,n\nAsh,Birch,1,2\nBirch,Cedar,1,1\nCedar,Ash,0.5,1",
    votes("home,away,result", "H", "A", "H", "D"),
    votes("home,away,result", "1", "2", "1", "X"),
    votes("R_fighter,B_fighter,Winner", "Red", "Blue", "Red", "Draw"),
    votes("team1,team2,result1", "1", "0", "1", "0.5"),
    votes("team,opponent,result", "W", "L", "W 3-1", "T").replace("Birch,Ash,L", "Ash,Birch,W"),
    votes("White,Black,Result", "1-0", "0–1", "1 - 0", "½-½") + "\nAsh,Cedar,*",
    votes("white_id,black_id,winner", "white", "black", "white", "draw"),
    votes(
        "model_a,model_b,winner_model_a,winner_model_b,winner_tie",
        "1,0,0",
        "0,1,0",
        "1,0,0",
        "0,0,1",
    ),
    votes(
        "team1,team2,toss_winner,winner,result",
        "Birch,Ash,runs",
        "Ash,Ash,runs",
        "Cedar,Birch,wickets",
        "Ash,,tie",
    ),
    votes(
        "model_a,model_b,winner,turn,token_count,language",
        *(f"{w},2,{n},English" for w, n in zip(["a", "b", "a", "tie"], [9, 70, 3, 5], strict=True)),
    ),
    "winner,b,a\nb,Ash,Birch\na,Birch,Ash\na,Cedar,Birch\ntie,Ash,Cedar",
    "player1,player2,win1,win2,draws\nAsh,Birch,2,0,0\nCedar,Birch,0,1,0\nAsh,Cedar,0,0,1",
    "home.team,away.team,home.wins,away.wins,ties,games\nAsh,Birch,2,0,0,2\n"
    "Cedar,Birch,0,1,0,1\nAsh,Cedar,0,0,1,1",
    "a,b,wins,losses,draws\nAsh,Birch,2,0,0\nCedar,Birch,0,1,0\nAsh,Cedar,0,0,1",
    "team1,team2,wins,draws,games\nAsh,Birch,2,0,2\nCedar,Birch,0,0,1\nAsh,Cedar,0,1,1",
    "winner,loser,games,tie\nAsh,Birch,2,no\nBirch,Cedar,1,\nCedar,Ash,1,yes",
    "winner,loser,wins,draws\nAsh,Birch,2,0\nBirch,Cedar,1,0\nCedar,Ash,0,1",
    "winner,loser,result,weight\nAsh,Birch,win,2\nBirch,Cedar,win,1\nCedar,Ash,draw,1",
    "source,target,count,is_draw\nAsh,Birch,2,0\nBirch,Cedar,1,0\nCedar,Ash,1,1",
    "team1,score1,team2,score2,n\nAsh,1,Birch,0,2\nBirch,3,Cedar,2,1\nCedar,1,Ash,1,1",
    votes("Team,Team,Score,Score", "2,1", "0,1", "3,0", "1,1"),
    votes("Visitor,Home,G,G.1", "2,1", "0,1", "3,0", "1,1") + "\nAsh,Birch,P-P,P-P",
    votes("Home,Away,Score", "2–1", "0-1 aet", "3:0", "(4) 1–1 (3)") + "\nAsh,Cedar,postponed",
    "Week,Winner/tie,,Loser/tie,PtsW,PtsL\n1,Ash,,Birch,7,3\n2,Ash,@,Birch,9,0\nPlayoffs,,,,,\n"
    "Week,Winner/tie,,Loser/tie,PtsW,PtsL\n3,Birch,N,Cedar,7,3\n4,Ash,,Cedar,3,3\nTotal,,,,26,9",
    "team,opponent,gf,ga\nAsh,Birch,1,0\nAsh,Birch,2,0\nAsh,Cedar,1,1\nBirch,Ash,0,1\n"
    "Birch,Ash,0,2\nBirch,Cedar,1,0\nCedar,Ash,1,1\nCedar,Birch,0,1",
    '{"battles": [{"model_a": "Ash", "model_b": "Birch", "winner": "model_a", "n": 2, '
    '"chat": [{}]},'
    '{"model_a": "Cedar", "model_b": "Birch", "winner": "model_b", "n": 1},'
    '{"model_a": "Cedar", "model_b": "Ash", "winner": "tie", "n": 1, "judge": {"id": 7}}]}',
    '{"a": ["Ash", "Ash", "Cedar", "Ash"], "b": ["Birch", "Birch", "Birch", "Cedar"],'
    ' "winner": ["a", "a", "b", "tie"]}',
    "\n\n".join(
        f'[Event "x"]\n[White "{white}"]\n[Black "{black}"]\n[Result "{result}"]\n\n'
        f"1. e4 {{[%clk 0:01]}} {result}"
        for white, black, result in [
            *[("Ash", "Birch", "1-0")] * 2,
            *[("Cedar", "Birch", "0-1"), ("Cedar", "Ash", "1/2-1/2"), ("Cedar", "Ash", "*")],
        ]
    ),
]


@pytest.mark.parametrize("text", LAYOUTS, ids=lambda text: text[:40])
def test_layouts_give_the_same_results(read_text, text):
    assert tally(read_text(text)) == LEAGUE


@pytest.mark.parametrize("text", [t for t in LAYOUTS if t[0] not in "[{"], ids=lambda t: t[:40])
def test_they_survive_a_spreadsheet(read_text, text):
    header, rows = text.replace(",", ";").split("\n", 1)
    saved = f"Our results\n\n{header.upper()}\n;;\n{rows.replace('WINNER/TIE', 'Winner/tie')}\n"
    assert tally(read_text(saved.replace("\n", "\r\n").encode("utf-16"))) == LEAGUE


@pytest.mark.parametrize(
    "text",
    [
        "winner_id,winner_seed,winner_name,loser_id,loser_seed,loser_name,score,best_of,minutes\n"
        "7,1,Ash,8,,Birch,6-3 7-6(2),3,95\n8,,Birch,9,2,Cedar,0-1 RET,3,8\n"
        "9,2,Cedar,7,1,Ash,W/O,3,",
        "Winner,Loser,WRank,LRank,WPts,LPts,Wsets,Lsets,Comment\n"
        "Ash,Birch,9,1,10,900,2,1,Completed\n"
        "Birch,Cedar,1,2,900,800,0,1,Retired\nCedar,Ash,2,9,800,10,,,Walkover",
        "player1,player2,winner,score\nBirch,Ash,Ash,6-3 6-2\nBirch,Cedar,Birch,6-1 6-1\n"
        "Cedar,Ash,Cedar,walkover",
        "player1,player2,score\nBirch,Ash,6-3 2-6 6-7(5)\nBirch,Cedar,6-1 6-1\nCedar,Ash,w.o.",
    ],
)
def test_tennis_has_no_points_and_a_walkover_is_no_game(read_text, text):
    games = read_text(text)
    assert tally(games) == {("Ash", "Birch"): 1, ("Birch", "Cedar"): 1}
    assert not games.has_points and games.fixtures is None
    assert "Skipped 1 void game, such as a walkover." in games.notes


@pytest.mark.parametrize(
    ("text", "typed", "expected"),
    [
        (
            "winner,loser,stake\nA,B,5\nB,A,1",
            "--columns weight=stake",
            {("A", "B"): 5, ("B", "A"): 1},
        ),
        ("winner,loser,stake\nA,B,5\nA,B,1", "--ignore stake", {("A", "B"): 2}),
        ("winner,loser,n\nA,B,1\nA,B,2\nA,B,3", "--columns count=n", {("A", "B"): 6}),
        ("winner,loser,votes,games\nA,B,3,4", "--columns count=votes", {("A", "B"): 3}),
        (
            "team1,score1,team2,score2,importance\nA,1,B,0,4",
            "--columns weight=importance",
            {("A", "B"): 4},
        ),
        (
            "winner,loser,remark\nA,B,\nA,B,draw",
            "--columns draw=remark",
            {("A", "B"): 1, ("A", "=", "B"): 1},
        ),
        (
            "winner,loser,ended_in_draw\nA,B,0\nA,B,1",
            "--columns draw=ended_in_draw",
            {("A", "B"): 1, ("A", "=", "B"): 1},
        ),
        (
            "model_a,model_b,label\nX,Y,0\nY,X,1",
            "--outcomes 0=first --outcomes 1=second",
            {("X", "Y"): 2},
        ),
        (
            "winner,loser,type\nA,B,W\nA,B,D",
            "--columns draw=type",
            {("A", "B"): 1, ("A", "=", "B"): 1},
        ),
        ("left,right,winner\nX,Y,left\nX,Y,meh", "--outcomes meh=skip", {("X", "Y"): 1}),
        ("model_a,model_b,winner\nB,A,A\nA,B,A", "--columns winner=winner", {("A", "B"): 2}),
        ("player1,player2,winner\n2,1,1\n2,1,1", "--outcomes 1=first", {("2", "1"): 2}),
        (
            "team1,team2,score1,score2,winner\nA,B,68,72,A",
            "--columns outcome=winner",
            {("A", "B"): 1},
        ),
        (
            "away,score1,home,score2\nA,1,B,0",
            "--columns score1=score2 --columns score2=score1",
            {("A", "B"): 1},
        ),
        ("away,home,score\nA,B,1-0", "--columns team1=away --columns team2=home", {("A", "B"): 1}),
        (
            "Sieger,Verlierer\nA,B\nB,C",
            "--columns winner=Sieger --columns loser=Verlierer",
            {("A", "B"): 1, ("B", "C"): 1},
        ),
    ],
)
def test_a_question_is_settled_by_its_answer(answered, text, typed, expected):
    assert tally(answered(text, typed)) == expected


def test_labels_are_no_question_and_are_named_as_unused(read_text):
    games = read_text("match_id,round,winner,loser,winner_elo,loser_elo\n90,3,A,B,1500,1400\n")
    assert games.notes[-1] == "Not used: 'match_id', 'round', 'winner_elo', 'loser_elo'."


def test_a_given_weight_is_used_and_counts_multiply_it(read_text):
    games = read_text("Round,winner,loser,n\n2.5,A,B,2\n0,B,A,1\n", columns={"weight": "Round"})
    assert (games.counts.tolist(), games.weights.tolist()) == ([2], [2.5])
    assert to_matrix(games).values.tolist() == [[0, 5], [0, 0]]


def test_the_scores_follow_their_sides(read_text):
    text = "home_team,away_team,home_score,away_score\nA,B,3,0\n"
    games = read_text(text, columns={"team1": "away_team", "team2": "home_team"})
    assert (tally(games), games.venue.tolist()) == ({("A", "B"): 1}, [-1])


@pytest.mark.parametrize(
    ("text", "options", "hosts"),
    [
        (votes("team1,team2,score", *["1-0"] * 4), {}, None),
        (votes("team1,team2,score,neutral", *["1-0,0"] * 4), {}, None),
        (
            votes("team1,team2,score,neutral", *["1-0,0", "1-0,1"] * 2),
            {"columns": {"home": "team2"}},
            "B-C-",
        ),
        (votes("away,home,winner,neutral", *["away,FALSE"] * 3, "home,TRUE"), {}, "BAC-"),
        (votes("home,away,score,location", *["1-0,Home", "1-0,Neutral"] * 2), {}, "A-B-"),
        (votes("home,away,score,venue", *["1-0,The Park"] * 4), {}, "ABBC"),
        (votes("WTeam,LTeam,WLoc", "H", "A", "N", "H"), {}, "AA-C"),
        (votes("winner,loser,home", "Ash", "Ash", "", "Cedar"), {}, "AA-C"),
        ("731162,20011108,1,-1,71,2,1,67\n731163,20011109,1,0,60,2,0,61\n", {}, "2-"),
    ],
)
def test_venue(read_text, text, options, hosts):
    games = read_text(text, **options)
    found = games.venue is not None and "".join(
        games.items[sides[int(venue < 0)]][0] if venue else "-"
        for sides, venue in zip(games.sides, games.venue, strict=True)
    )
    assert (found or None) == hosts


def test_a_fixture_may_have_a_team_that_never_played(read_text):
    games = read_text("date,home,away,score\n2024-05-01,New,A,\n2024-01-01,A,B,1-0\nTBD,B,A,\n")
    assert (games.items, games.fixtures.items) == (("A", "B"), ("A", "B", "New"))
    assert games.fixtures.sides.tolist() == [[2, 0], [1, 0]]
    assert np.isnan(games.fixtures.scores).all() and games.time_question is None


def test_a_row_with_one_item_on_both_sides_is_skipped_and_counted(read_text):
    games = read_text("winner,loser\nA,B\nC,C\n")
    assert games.items == ("A", "B")
    assert "Skipped 1 row with one item on both sides." in games.notes


@pytest.mark.parametrize(
    ("text", "options", "message"),
    [
        ("winner,loser,weight\nA,B,-1\nA,B,2", {"format": "games"}, "line 2: '-1' in column"),
        ("winner,loser,count\nA,B,\nA,B,2", {}, "line 2: the blank cell in column 'count'"),
        ("winner,loser\nA,B", {"date_format": "%Y"}, "need a column of dates"),
        ("winner,loser\nA,B", {"outcomes": {"x": "draw"}}, "outcomes does not apply"),
        ("winner,loser,x\nA,B,1", {"columns": {"neutral": "x"}}, "neutral=… has no use"),
        ("winner,loser\nA,B", {"sheet": "one"}, "sheet does not apply"),
        ("year,winner,loser\n1,A,B", {"where": {"year": [1, 2]}}, "no row has '2'"),
        ('{"winner": "A", "loser": "B"}\n\n{"winner": "A", "loser": B}', {}, "line 3"),
        ('Votes\n{"winner": "A", "loser": "B"}\n{"winner": "A", "loser": ""}', {}, "line 3"),
        ('[{"winner": "A", "loser": "B"}, {"winner": "A"}]', {}, "csv: record 2: one of"),
        ("a,b,win1,win2\nX,Y,,3\nX,Y,1,1", {}, "write 0 for no wins"),
        ('[White "A"]\n[Black "B"]\n\n1. e4', {}, "line 1: the game has no tag Result"),
    ],
)
def test_nothing_is_ignored_in_silence(refusal, text, options, message):
    assert message in refusal(text, **options)


def test_a_last_row_that_counts_the_games_is_no_game(read_text):
    assert read_text("winner,loser\nA,B\nB,C\nTotal,2\n").items == ("A", "B", "C")
    assert read_text("winner,loser\nA,B\nB,C\nTotal,C\n").items == ("A", "B", "C", "Total")


def test_a_column_of_repetitions_is_a_question(answered):
    text = "team1,score1,team2,score2,repeat\nA,1,B,0,1\nB,1,A,0,7\n"
    assert answered(text, "--columns count=repeat").counts.tolist() == [1, 7]
