"""Lists of games and of votes: two sides a row, and something that says who won."""

from dataclasses import replace

import numpy as np

from rplib.data import Games
from rplib.errors import InputError
from rplib.readers.options import NothingLeftError, Options
from rplib.readers.parsers.amounts import ask_about_others, is_whole, read_amounts
from rplib.readers.parsers.results import read_results
from rplib.readers.parsers.timing import Timing, read_timing, undated, within
from rplib.readers.parsers.venue import read_seasons, read_venue
from rplib.readers.tables.header import Header
from rplib.readers.tables.layout import ROLES, Layout, headerless, layout_of
from rplib.readers.tables.pairs import drop_stray_rows, parse_pairs
from rplib.readers.tables.table import Table, fold
from rplib.wording import listed, plural

_HEADERLESS = {
    2: ("winner", ("winner", "loser")),
    4: ("even", ("team1", "score1", "team2", "score2")),
}


def parse_games(table: Table, header: Header | None, options: Options) -> Games:
    layout = layout_of(table, header, options) or _without_header(table, options)
    drop_stray_rows(layout)
    timing = read_timing(layout)
    if timing.moments is not None and (options.since or options.until):
        inside = within(timing.moments, options)
        layout.rows, timing = layout.rows.rows(inside), timing.take(inside)
    items, sides = parse_pairs(layout)
    results = read_results(layout, items, sides)
    if options.outcomes and not {"outcome", "won1"} & set(layout.claimed.values()):
        options.refuse("outcomes", "games whose results are read from other columns")
    is_played, is_pair = ~np.isnan(results.scores[:, 0]), sides[:, 0] != sides[:, 1]
    has_scores = results.has_points or results.has_sets
    counts, weights = read_amounts(layout, is_played & is_pair, has_scores)
    games = Games(
        items,
        sides,
        results.scores,
        counts=counts,
        weights=weights,
        venue=read_venue(layout, items, sides),
        seasons=read_seasons(layout),
        has_points=results.has_points,
    )
    ask_about_others(layout, has_scores)
    games, timing = _timed(games, timing, layout, is_played & is_pair)
    rows = np.arange(len(sides)) if timing.order is None else timing.order.argsort(kind="stable")
    is_void = is_pair & results.void
    is_fixture = is_pair & ~is_played & ~results.void
    fixtures = games.take(rows[is_fixture[rows]]) if is_fixture.any() else None
    rows = rows[(is_played & is_pair)[rows]]
    if len(rows) < len(sides) or timing.order is not None:
        games = games.take(rows)
    if results.tallies is not None:
        games = _one_row_a_result(games, results.tallies[rows])
    skipped = {
        plural(int(is_fixture.sum()), "unplayed game"): is_fixture,
        plural(int(is_void.sum()), "void game") + ", such as a walkover": is_void,
        plural(int((~is_pair).sum()), "row") + " with one item on both sides": ~is_pair,
    }
    notes = [*layout.rows.notes, *layout.notes(), *filter(None, [timing.note])]
    notes += [f"Skipped {what}." for what, mask in skipped.items() if mask.any()]
    if not (worth := games.amounts > 0).all():
        notes.append(f"Skipped {plural(int((~worth).sum()), 'row')} with a count or weight of 0.")
        games = games.take(worth)
    if layout.sides.form == "log" and not (once := _once_each(games)).all():
        notes.append(f"Counted once: {plural(int((~once).sum()), 'game')} listed for both sides.")
        games = games.take(once)
    if not len(games.sides):
        raise NothingLeftError("no game between two sides has a score or a winner")
    return replace(games, fixtures=fixtures, notes=tuple(notes))


def _without_header(table: Table, options: Options) -> Layout:
    is_titled = any(fold(title) in ROLES for title in table.header)
    if table.width not in _HEADERLESS or is_titled or options.columns:
        raise InputError(
            "games need the columns team1, score1, team2, score2, or winner and loser, "
            f"but the header has {listed(table.header)}; --columns can name them",
            line=table.line(),
        )
    return headerless(table, *_HEADERLESS[table.width], options)


def _timed(games: Games, timing: Timing, layout: Layout, used: np.ndarray) -> tuple[Games, Timing]:
    options = layout.options
    if timing.moments is not None and (missing := np.isnat(timing.moments) & used).any():
        if options.since or options.until:
            raise undated(layout, missing)
        timing = Timing(question=undated(layout, missing))
    if timing.question is not None:
        note = f"The games stay in file order: {timing.question.problem}."
        question = timing.question if options.asks else None
        return replace(games, time_question=question), Timing(note=note)
    return (games if timing.moments is None else with_moments(games, timing.moments)), timing


def with_moments(games: Games, moments: np.ndarray) -> Games:
    days = moments.astype("datetime64[D]")
    times = np.where(np.isnat(days), np.timedelta64(0, "s"), moments - days)
    return replace(games, dates=days, times=times if times.any() else None)


def _one_row_a_result(games: Games, tallies: np.ndarray) -> Games:
    """A pair's wins, losses and draws become up to three rows, each with its count."""
    rows, results = np.nonzero(tallies)
    amounts, games = tallies[rows, results], games.take(rows)
    games = replace(games, scores=np.array([[1, 0], [0, 1], [0.5, 0.5]])[results])
    if (amounts == 1).all():
        return games
    if not is_whole(amounts):
        return replace(games, weights=amounts if games.weights is None else amounts * games.weights)
    return replace(
        games, counts=amounts.astype(np.int64) * (1 if games.counts is None else games.counts)
    )


def _once_each(games: Games) -> np.ndarray:
    """The rows to keep of a list in which each team has a row for each of its games."""
    turned = games.sides[:, 0] > games.sides[:, 1]
    keys = [np.where(turned[:, None], a[:, ::-1], a) for a in (games.sides, games.scores)]
    keys += [] if games.dates is None else [games.dates.astype(float)]
    group = np.unique(np.column_stack(keys), axis=0, return_inverse=True)[1].ravel()
    lead = np.bincount(group, np.where(turned, -1, 1))
    if games.dates is None and lead.any():
        return np.ones(len(group), dtype=bool)  # Mirrored rows may then be different games.
    return turned == (lead < 0)[group]
