"""Time to a proved optimum: RPLIB against the fastest peer on each instance."""

from collections import Counter
from collections.abc import Sequence
from contextlib import ExitStack
from importlib.metadata import version
from statistics import geometric_mean, median
from typing import Any, NamedTuple

import click

from .contestants import PEERS, peer_worker, rplib_card, rplib_worker
from .harness import (
    POSITIVE,
    benchmark,
    cap_option,
    half_option,
    progress,
    sample_option,
    seconds_text,
    table,
)
from .instances import CLASSES, load, matching, relabelled
from .timing import Timed, Worker

HEADER = (
    *("Class", "Instances", "Proved by RPLIB", "Proved by any peer", "Fastest peer"),
    *("RPLIB, median", "Fastest peer, median", "Speed-up"),
)
NOTE = (
    "The speed-up is the geometric mean of the fastest peer's time over RPLIB's. A stopped run "
    "counts as the time that it was given, so ≥ marks a lower bound, ≤ an upper bound, and ~ a "
    "mixture of both. Instances that nobody proved are left out of it."
)


class Rules(NamedTuple):
    cap: float
    race: bool
    enough: float | None


class Contest(NamedTuple):
    """One instance. A `value` is a proved optimum, or None for a run that was stopped."""

    ours: Timed
    theirs: Timed
    peer: str | None


@benchmark("proofs", tiny="--only schedules --sample 1 --enough 2")
@half_option
@sample_option
@cap_option
@click.option("--only", type=click.Choice(list(CLASSES)), multiple=True, help="These classes.")
@click.option("--race/--no-race", default=True, help="Stop a peer at the best peer's time so far.")
@click.option(
    "--enough",
    type=POSITIVE,
    help="Stop a peer at this multiple of RPLIB's time; the speed-up is then a lower bound.",
)
def report(half: str, sample: int | None, only: Sequence[str], **given: Any) -> str:
    """Time to a proved optimum, against CBC, HiGHS and igraph."""
    progress(", ".join(f"{name} {version(name)}" for name in ("highspy", "pulp", "igraph")))
    rows, rules = [], Rules(**given)
    with ExitStack() as stack:
        ours = stack.enter_context(rplib_worker())
        peers = {name: stack.enter_context(peer_worker(name)) for name in PEERS}
        for key in only or CLASSES:
            title, patterns = CLASSES[key]
            contests: list[Contest] = []
            for name in matching(patterns, half, sample):
                # The likely winner goes first, which caps the others soonest.
                wins = Counter(contest.peer for contest in contests)
                order = sorted(peers, key=lambda peer: -wins[peer])
                contests.append(_contest(name, ours, {p: peers[p] for p in order}, rules))
            rows.append(_row(title, contests, rules))
            progress(" | ".join(rows[-1]))
    return f"{table(HEADER, rows)}\n\n{NOTE} The cap is {seconds_text(rules.cap)}; half: {half}."


def _contest(name: str, worker: Worker, peers: dict[str, Worker], rules: Rules) -> Contest:
    matrix = relabelled(load(name))
    card, seconds = worker.time(rules.cap, rplib_card, matrix, rules.cap)
    ours = Timed(card.objective if card and card.status == "optimal" else None, seconds)
    cap = rules.cap
    if rules.enough and ours.value is not None:
        cap = min(cap, rules.enough * ours.seconds)
    runs = {}
    for peer, peer_process in peers.items():
        runs[peer] = peer_process.time(cap, PEERS[peer], matrix)
        if rules.race and runs[peer].value is not None:
            cap = min(cap, runs[peer].seconds)
    everyone = {"RPLIB": ours} | runs
    progress(f"{name}: " + ", ".join(f"{who} {_time(run)}" for who, run in everyone.items()))
    optima = {who: run.value for who, run in everyone.items() if run.value is not None}
    if len(set(optima.values())) > 1:
        raise SystemExit(f"{name}: the proved optima differ: {optima}")
    finished = [peer for peer in runs if peer in optima]
    if not finished:
        return Contest(ours, Timed(None, cap), None)
    fastest = min(finished, key=lambda peer: runs[peer].seconds)
    return Contest(ours, runs[fastest], fastest)


def _time(run: Timed) -> str:
    return ("stopped at " if run.value is None else "") + seconds_text(run.seconds)


def speed_up(contests: Sequence[Contest]) -> str:
    known = [c for c in contests if c.ours.value is not None or c.theirs.value is not None]
    if not known:
        return "unknown"
    too_low = any(contest.theirs.value is None for contest in known)
    too_high = any(contest.ours.value is None for contest in known)
    sign = "~ " if too_low and too_high else "≥ " if too_low else "≤ " if too_high else ""
    return f"{sign}{geometric_mean(c.theirs.seconds / c.ours.seconds for c in known):,.1f}×"


def _median(runs: Sequence[Timed]) -> str:
    middle = median(run.seconds for run in runs)
    if_never = median(float("inf") if run.value is None else run.seconds for run in runs)
    return ("" if middle == if_never else "≥ ") + seconds_text(middle)


def _row(title: str, contests: Sequence[Contest], rules: Rules) -> tuple[str, ...]:
    wins = Counter(contest.peer for contest in contests if contest.peer)
    cut_short = sum(c.peer is None and c.theirs.seconds < rules.cap for c in contests)
    return (
        title,
        str(len(contests)),
        str(sum(contest.ours.value is not None for contest in contests)),
        f"{wins.total()}" + (f" ({cut_short} more stopped before the cap)" if cut_short else ""),
        ", ".join(f"{peer} {count}" for peer, count in wins.most_common()) or "none",
        _median([contest.ours for contest in contests]),
        _median([contest.theirs for contest in contests]),
        speed_up(contests),
    )
