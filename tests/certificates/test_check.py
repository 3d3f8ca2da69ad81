"""The checker, on proofs that are damaged, forged or random."""

import io
import itertools
import random
import re
import subprocess
import sys

import numpy as np
import pytest

from rplib.certificates import replay, tokens
from rplib.certificates.check import check
from rplib.certificates.replay import Refuted
from rplib.errors import InputError
from tests.certificates.samples import sample

# 1 beats 2, 2 beats 3 and 3 beats 1, so the best ranking agrees with two of the three.
CYCLE = [[0, 1, 0], [0, 0, 1], [1, 0, 0]]
PROOF = """% A comment
VER 1.0
VAR 3 x_1_2 x_1_3 x_2_3
INT 3 0 1 2
OBJ max 3 0 1 1 -1 2 1
CON 3 2
low G 0 1 0 1
high L 1 1 0 1
cycle L 1 3 0 1 1 -1 2 1
RTP range 1 1
SOL 1 best 3 0 1 1 1 2 1
DER 6
zero L 0 1 0 1 { asm } -1
one G 1 1 0 1 { asm } -1
left L 1 OBJ { lin 3 2 1 3 1 0 -1 } -1
right L 3/2 OBJ { lin 3 2 1 1 1/2 4 -0.5 } -1
both L 3/2 OBJ { uns 5 3 6 4 } -1
end L 1 OBJ { rnd 1 7 1 } -1
"""


def checked(text, matrix=CYCLE, **options):
    return check(io.BytesIO(text.encode() if isinstance(text, str) else text), matrix, **options)


def test_a_proof_from_elsewhere_is_accepted():
    assert checked(PROOF) == (2, 2, 6)
    assert checked(PROOF.replace("\n", "\r\n").rstrip()) == (2, 2, 6)
    assert checked(PROOF, np.transpose(np.subtract(1, CYCLE)).tolist()) == (2, 2, 6)
    assert checked(PROOF, np.transpose(CYCLE).tolist(), maximise=False) == (1, 1, 6)
    bound_only = PROOF.replace("range 1 1", "range -inf 2").replace("1 best 3 0 1 1 1 2 1", "0")
    assert checked(bound_only) == (None, 3, 6)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("x_1_3", "x_3_1", "no pair"),
        ("x_1_3", "x_1_4", "no pair"),
        ("x_1_3", "x_1_2", "twice"),
        ("VAR 3", "VAR 2000000000", "too many"),
        ("INT 3 0 1 2", "INT 2 0 1", "not all are integer"),
        ("INT 3 0 1 2", "INT 3 0 1 1", "not all are integer"),
        ("OBJ max", "OBJ min", "another coefficient"),
        ("max 3 0 1 1 -1 2 1", "max 2 0 1 2 1", "x_1_3 has another"),
        ("max 3 0 1 1 -1 2 1", "max 3 0 2 1 -2 2 2", "another coefficient"),
        ("low G 0", "low G 1", "neither a bound"),
        ("low G 0", "low E 0", "neither a bound"),
        ("high L 1 1 0 1", "high L 1 1 0 2", "neither a bound"),
        ("high L 1 1 0 1", "high L -1 0", "neither a bound"),
        ("high L 1 1 0 1", "high L 1 2 0 1 2 1", "neither a bound"),
        ("high L 1 1 0 1", "high L 1 1 3 1", "unknown variable"),
        ("cycle L 1", "cycle L 0", "neither a bound"),
        ("cycle L 1", "cycle G 1", "neither a bound"),
        ("cycle L 1 3 0 1 1 -1", "cycle L 2 3 0 1 1 1", "neither a bound"),
        ("range 1 1", "infeas", "no ranking exists"),
        ("range 1 1", "range 1 inf", "no bound"),
        ("range 1 1", "range 0 0", "not the bound claimed"),
        ("range 1 1", "range 2 2", "no solution is that good"),
        ("best 3 0 1 1 1 2 1", "best 2 0 1 2 1", "has a cycle"),
        ("best 3 0 1 1 1 2 1", "best 3 0 2 1 1 2 1", "not all 0 and 1"),
        ("SOL 1 best 3 0 1 1 1 2 1", "SOL 0", "no solution is that good"),
        ("left L 1", "left L 0", r"line 15, row 5 \(left\): it does not follow"),
        ("left L 1", "left G 1", "does not follow"),
        ("left L 1", "left E 1", "does not follow"),
        ("3 2 1 3 1 0 -1", "3 2 2 3 1 0 -1", "does not follow"),
        ("3 2 1 3 1 0 -1", "3 2 1 3 -1 1 1", "opposite senses"),
        ("3 2 1 3 1 0 -1", "1 5 1", "not before it"),
        ("one G 1", "one G 2", "do not cover"),
        ("uns 5 3 6 4", "uns 5 3 5 3", "do not cover"),
        ("uns 5 3 6 4", "uns 5 4 6 3", "left open"),
        ("uns 5 3 6 4", "uns 5 3 1 4", "both cases"),
        ("uns 5 3 6 4", "lin 1 5 1", "left open"),
        ("both L 3/2", "both L 1", "both cases"),
        ("rnd 1 7 1", "lin 1 7 1", "does not follow"),
        ("rnd 1 7 1", "rnd 1 7 1/2", "cannot be rounded"),
        ("rnd 1 7 1", "asm", "left open"),
    ],
)
def test_a_flaw_is_named(old, new, reason):
    assert old in PROOF
    with pytest.raises(Refuted, match=reason):
        checked(PROOF.replace(old, new))


@pytest.mark.parametrize(("low", "high"), [("1/2 1 0 1", "3/2 1 0 1"), ("0 1 0 1/2", "1 1 0 1/2")])
def test_cases_must_leave_no_integer_point_between_them(low, high):
    steps = f"DER 3 a L {low} {{ asm }} -1 b G {high} {{ asm }} -1 c L 1 OBJ {{ uns 2 3 2 4 }} -1"
    with pytest.raises(Refuted, match="do not cover"):
        checked(PROOF[: PROOF.index("DER")] + steps)


def test_two_cycles_in_one_row_are_no_cycle():
    head = "VER 1.0 VAR 6 x_1_2 x_2_3 x_1_3 x_4_5 x_5_6 x_4_6 INT 6 0 1 2 3 4 5 OBJ max 0 CON 1 0"
    with pytest.raises(Refuted, match="neither a bound"):
        checked(f"{head} two L 3 6 0 1 1 1 2 -1 3 1 4 1 5 -1", [[0] * 6] * 6)


@pytest.mark.parametrize(
    "text",
    [
        b"",
        b"team1,score1,team2,score2\n",
        bytes(range(256)),
        PROOF[:-20],
        PROOF + "more",
        PROOF.replace("VER 1.0", "VER 2.0"),
        PROOF.replace("3/2", "3/0"),
        PROOF.replace("3/2", "1e999999999"),
        PROOF.replace("3/2", "9" * 5_000),
        PROOF.replace("3 2 1 3 1 0 -1", "3 2 1 3 1 -1 -1"),
        PROOF.replace("3 2 1 3 1 0 -1", "3 2 1 2 1 0 -1"),
        PROOF.replace("{ asm }", "{ sol }"),
        PROOF.replace("1/2 4 -0.5", f"1/{3**1500} 4 -1/{7**900}"),
    ],
)
def test_what_is_no_certificate_is_bad_input(text):
    with pytest.raises(InputError, match="not a certificate"):
        checked(text)


@pytest.mark.parametrize(
    ("module", "limit", "value"),
    [(tokens, "MOST_BYTES", 200), (replay, "MOST_HELD", 30), (replay, "MOST_EFFORT", 0.01)],
)
def test_limits_on_size(module, limit, value, monkeypatch):
    monkeypatch.setattr(module, limit, value)
    with pytest.raises(InputError, match=r"limit|too long"):
        checked(PROOF)


def test_a_word_may_straddle_two_reads():
    for spaces in range(2**20 - 16, 2**20):
        assert checked(PROOF.replace("VAR 3", "VAR 3" + " " * spaces)).bound == 2


@pytest.mark.parametrize("kind", ["branches", "cuts", "components"])
def test_damage_to_the_solvers_proofs_is_found(kind):
    problem, _, text = sample(kind)
    matrix, lines, rng = problem.gain.tolist(), text.split(b"\n"), random.Random(0)
    sums = [at for at, line in enumerate(lines) if re.search(rb"{ (lin|rnd)", line)]
    for at in rng.sample(sums, min(len(sums), 5)):
        changed = re.sub(rb" (\S+) }", rb" 77777 }", lines[at])
        with pytest.raises(Refuted):
            checked(b"\n".join([*lines[:at], changed, *lines[at + 1 :]]), matrix)
    splits = list(re.finditer(rb"uns (\d+) \d+ \d+ \d+", text))
    for split in rng.sample(splits, min(len(splits), 3)):
        dropped = text[: split.start()] + b"lin 1 %b 1" % split[1] + text[split.end() :]
        with pytest.raises(Refuted):
            checked(dropped, matrix)
    matrix[0][1] += 1
    with pytest.raises(Refuted, match="x_1_2 has another coefficient"):
        checked(text, matrix)


def test_no_mutation_crashes_the_checker_or_proves_a_falsehood():
    problem, _, small = sample("root")
    rng, outcomes = random.Random(0), set()
    junk = (
        b"0 1 -1 2 1/2 -0.5 99999999999 L G E OBJ { } asm lin rnd uns inf -inf % / - . \xff".split()
    )
    for text, matrix in ((PROOF.encode(), CYCLE), (small, problem.gain.tolist())):
        orders = itertools.permutations(range(len(matrix)))
        best = max(sum(matrix[i][j] for i, j in itertools.combinations(o, 2)) for o in orders)
        for _ in range(2_000):
            words = re.findall(rb"\S+\n?", text)
            for _ in range(rng.choice([1, 1, 2, 5])):
                at, new = rng.randrange(len(words)), rng.choice([*junk, rng.randbytes(2)])
                words[at : at + rng.choice([0, 1, 1, 1])] = rng.choice(
                    [[], [new], [new], [rng.choice(words)]]
                )
            try:
                claim = checked(b" ".join(words).replace(b"\n ", b"\n"), matrix)
            except (Refuted, InputError) as refusal:
                outcomes.add(type(refusal))
            else:
                outcomes.add(None)
                assert claim.objective <= best <= claim.bound
    assert outcomes == {None, Refuted, InputError}


def test_the_checker_loads_neither_the_solver_nor_numpy():
    code = "import sys, rplib.certificates.check; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "rplib.certificates.replay" in loaded
    assert "numpy" not in loaded and "rplib.maths" not in loaded
