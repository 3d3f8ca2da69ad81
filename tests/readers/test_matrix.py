import pytest

ENTRIES = [[0, 1, 2], [3, 0, 4], [5, 6, 0]]


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,c\na,0,1,2\nb,3,0,4\nc,5,6,0\n",
        "team,c,a,b\na,2,0,1\nb,4,3,0\nc,0,5,6\n",
        ",A,B,C\na,,1,2\nb,3,-,4\nc,5,6,x\n",
        '"a" "b" "c"\n"a" 0 1 2\n"b" 3 0 4\n"c" 5 6 0\n',
        "a,b,c\n0,1,2\n3,0,4\n5,6,0\n",
        "a,0,1,2\nb,3,0,4\nc,5,6,0\n",
        "a,b,c,\n0,1,2,a\n3,0,4,b\n5,6,0,c\n",
        "Results\nExported,today\n\n;a;b;c\na;0;1,0;2\nb;3;0;4\nc;5;6;0\n;;;\n",
        "sep=;\n;a;b;c\na;0;1;2\nb;3;0;4\nc;5;6;0",
        ",a,b,c,Total\na,0,1,2,3\nb,3,0,4,7\nc,5,6,0,11\nTotal,8,7,6,21\n",
        ",a,b,c,Remarks\na,0,1,2,checked\nb,3,0,4,\nc,5,6,0,\n",
        "| | a | b | c |\n|---|---|---|---|\n| a | 0 | 1 | 2 |\n|b|3|0|4|\n|c|5|6|0|\n",
        "```csv\n, a, b, c\na, 0, 1, 2\nb, 3, 0, 4\nc, 5, 6, 0\n```\n",
    ],
)
def test_layouts_give_the_same_matrix(read_text, text):
    matrix = read_text(text)
    assert matrix.items == ("a", "b", "c")
    assert matrix.values.tolist() == ENTRIES


@pytest.mark.parametrize(
    "text",
    [
        "0,1,2\n3,0,4\n5,6,0\n",
        ",1,2\n3,,4\n5,6,\n",
        "-\t1\t2\r3\t-\t4\r5\t6\t-\r",
        "# saved by NumPy in May\n 0.0e+00  1 2\n 3 0 4 \n 5 6 0\n",
        "3\n0 1 2\n3 0 4\n5 6 0\n",
        "A title\n3\n0 1 2 3\n0 4 5 6\n0\n",
        "3 0 1 2 3 0 4 5 6 0",
        '{"Ds": {"0": {"1": {"1": 0, "3": 2, "2": 1}, "2": {"1": 3, "2": 0, "3": 4},'
        ' "3": {"1": 5, "2": 6, "3": 0}}}}',
    ],
)
def test_rows_stay_rows_and_items_are_numbered(read_text, text):
    matrix = read_text(text)
    assert matrix.items == ("1", "2", "3")
    assert matrix.values.tolist() == ENTRIES


@pytest.mark.parametrize("corner", ["", "item", "-"])
@pytest.mark.parametrize(
    "names", [("NA", "None", "007"), ("1", "007", "7"), ("NA", "1", "007"), ("from", "to", "x")]
)
def test_names_that_look_like_something_else_are_kept(read_text, corner, names):
    rows = [f"{name},{a},{b},{c}" for name, (a, b, c) in zip(names, ENTRIES, strict=True)]
    matrix = read_text("\n".join([",".join([corner, *names]), *rows]))
    assert matrix.items == names
    assert matrix.values.tolist() == ENTRIES


@pytest.mark.parametrize("text", ["0\n", "5\n", "1\n7\n", ",a\na,0\n"])
def test_one_item(read_text, text):
    assert read_text(text).values.shape == (1, 1)


def test_a_nonzero_diagonal_is_kept(read_text):
    assert read_text("2\n9 1\n2 8\n").values.tolist() == [[9, 1], [2, 8]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("0,1,2\n3,0,4\n", "line 2: the matrix is not square"),
        (",a,b,c\na,0,1,2\nb,3,0,4\n", "line 3: the matrix is not square"),
        (",a,b\na,0,1\nb,two,0\n", "line 3: 'two' in column 'a' is not a number"),
        ("0,1\nx,0\n", "line 2: 'x' in column 1 is not a number"),
        ("0,x\n1,0\n", "line 1: 'x' in column 2 is not a number"),
        (",a,b\na,0,\nb,1,0\n", "line 2: the blank cell in column 'b'"),
        ("0,inf,1\n1,0,1\n1,1,0\n", "line 1: 'inf'"),
        ("0,1_0,1\n1,0,1\n1,1,0\n", "line 1: '1_0'"),
        ("x,y\nb,c\nc,a\n", "seems to be a list of games or edges"),
        ("0,1e200\n1,0\n", "beyond the limit"),
        (",a,b\na,0,1\na,1,0\n", "line 3: duplicate item name 'a'"),
        (",Ann,Bob\nAnn,0,1\nBobb,1,0\n", "line 3: unknown item (no column has its name) 'Bobb'"),
        ("3\n0 1 2\n3 0 4\n", "line 3: a square LOLIB matrix of 3 items has 9 entries"),
        ("2\n0 1\n3 0\n4\n", "line 4: a square LOLIB matrix"),
        ("2\n0 1\n\nx 0\n", "line 4: 'x' is not a number"),
        (',a,b\n"a,0,1\nb,1,0\n', "line 2: a quotation mark"),
    ],
)
def test_faults_are_placed(refusal, text, message):
    assert message in refusal(text)


@pytest.mark.parametrize(
    ("text", "format", "items"),
    [
        ("10,20\n0,1\n2,0\n", "labelled-matrix", ("10", "20")),
        ("0,1,2,3\n1,0,5,5\n2,1,0,5\n3,1,1,0\n", "labelled-matrix", ("1", "2", "3")),
        ("0,1,2,3\n1,0,5,5\n2,1,0,5\n3,1,1,0\n", "bare-matrix", ("1", "2", "3", "4")),
        ("name,price,weight\na,1,2\nb,3,4\n", "matrix", ("a", "b")),
        ("price,weight\n1,2\n3,4\n", "matrix", ("price", "weight")),
    ],
)
def test_a_table_with_two_readings_needs_its_format(read_text, refusal, text, format, items):
    assert f"--format {format}" in refusal(text)
    assert read_text(text, format).items == items


def test_a_names_file_and_decimals(read_text, refusal, tmp_path):
    names = tmp_path / "names.csv"
    names.write_text('\ufeffCrops\n"Coal, oil"\n', encoding="utf-8")
    matrix = read_text("0,1\n2,0\n", names=names, decimals=8)
    assert (matrix.items, matrix.decimals) == (("Crops", "Coal, oil"), 8)
    assert "names.csv: 2 names for 1 item" in refusal("0\n", names=names)


def test_json_with_several_matrices_needs_a_choice(read_text, refusal):
    text = '{"Ds": {"0": [[0, 1], [0, 0]], "1": [[0, 0], [2, 0]]}}'
    assert "--matrix 1" in refusal(text)
    assert read_text(text, matrix=1).values.tolist() == [[0, 0], [2, 0]]


@pytest.mark.parametrize(
    ("text", "format"),
    [
        ("source,target,weight\na,b,1\nb,a,0.5\na,b,2\n", None),
        ("Votes,Loser,Winner\n3,b,a\n0.5,a,b\n", "edges"),
        ("a b 3\nb a 0.5\n", "edges"),
    ],
)
def test_edge_lists_add_up(read_text, text, format):
    matrix = read_text(text, format)
    assert (matrix.items, matrix.values.tolist()) == (("a", "b"), [[0, 3], [0.5, 0]])


def test_edge_weights_are_never_dropped_in_silence(read_text, refusal):
    text = "from,to,flow\na,b,7\n"
    assert "--columns weight=flow" in refusal(text)
    assert read_text(text, columns={"weight": "flow"}).values[0, 1] == 7


@pytest.mark.parametrize(
    "text",
    [
        ",a,b,c,Pts\na,*,1,1½,2½\nb,1,*,,1\nc,½,,*,½\n",
        "Rank,Player,a,b,c,Points\n1,a,-,1,1.5,2.5\n2,b,1,-,0,1\n3,c,1/2,0,-,0.5\n",
        "#,Player,Elo,1,2,3,Total\n1,a,2700,xx,1 0,1½,2½\n2,b,2600,01,xx,,1\n3,c,2500,0½,,xx,½\n",
    ],
)
def test_crosstables(read_text, text):
    matrix = read_text(text)
    assert matrix.items == ("a", "b", "c")
    assert matrix.values.tolist() == [[0, 1, 1.5], [1, 0, 0], [0.5, 0, 0]]
