"""How often do the 95% intervals hold an item's true rank? Leagues with known strengths tell.

Each side scores Poisson goals at a rate that grows with its lead in strength. Beside each method's
intervals stand those of a plain resampling, written here from the definition: draw the rows of
games again, solve them as a new file, and break ties at random.

A cell gives the share held and the mean width, then the ratio of widths in parentheses. Where the
share is too low, brackets give that of the method's own long-run ranks on the same schedule.
"""

import argparse
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy.stats import skellam

from rplib import methods
from rplib.cards.rank_table import rank_rows
from rplib.data import Games
from rplib.data.names import numbered
from rplib.methods import Settings

Random = np.random.Generator
WANTED = 0.9
SPREAD = 0.25  # Of the strengths, in log goals: about that of a top football league.


def round_robin(teams: int, rounds: int) -> Callable[[Random], np.ndarray]:
    return lambda random: np.tile(list(combinations(range(teams), 2)), (rounds, 1))


def random_pairs(teams: int, games: int, skew: float = 0) -> Callable[[Random], np.ndarray]:
    """With a skew of 1, the kth team plays about 1/k as often as the first."""
    chances = np.arange(1.0, teams + 1) ** -skew
    chances /= chances.sum()
    return lambda random: np.array(
        [random.choice(teams, 2, replace=False, p=chances) for _ in range(games)]
    )


SCHEDULES = {
    "small": round_robin(8, 1),
    "league": round_robin(20, 2),
    "sparse": random_pairs(24, 72),
    "unbalanced": random_pairs(16, 400, skew=1),
    "large": round_robin(10, 200),
}


class Coverage(NamedTuple):
    """The share of intervals that held the true rank, and their mean width in ranks."""

    held: float
    width: float


def season(schedule: str, random: Random) -> tuple[Games, np.ndarray]:
    """Games in a random order, and the teams' strengths."""
    played, sides = np.unique(random.permutation(SCHEDULES[schedule](random)), return_inverse=True)
    sides, names = sides.reshape(-1, 2), numbered(len(played))
    strength = random.normal(0, SPREAD, len(names))
    return Games(names, sides, random.poisson(rates(strength, sides)).astype(float)), strength


def rates(strength: np.ndarray, sides: np.ndarray) -> np.ndarray:
    return 1.4 * np.exp(strength[sides] - strength[sides[:, ::-1]])


def by_strength(method: str, games: Games, strength: np.ndarray) -> dict[str, int]:
    return dict(zip(games.items, (-strength).argsort().argsort() + 1, strict=True))


def by_expected_results(method: str, games: Games, strength: np.ndarray) -> dict[str, int]:
    """The method's own ranks if each game of this schedule were won, drawn and lost by its odds."""
    first, second = rates(strength, games.sides).T
    odds = [skellam.sf(0, first, second), skellam.pmf(0, first, second)]
    expected = Games(
        games.items,
        np.tile(games.sides, (3, 1)),
        np.repeat([[1.0, 0], [0, 0], [0, 1]], len(first), axis=0),
        weights=np.concatenate([*odds, skellam.cdf(-1, first, second)]).round(6),
    )
    return methods.run(method, expected, Settings(resamples=0, margins=False)).card.places()


def tie_ranges(method: str, games: Games, resamples: int) -> dict[str, list[int]]:
    """Not intervals at all, but each item's range over the optimal set, for comparison."""
    card = methods.run(method, games, Settings(resamples=0, margins=False)).card
    return {row.item: [row.tie_best, row.tie_worst] for row in rank_rows(card)}


def own_intervals(method: str, games: Games, resamples: int) -> dict[str, list[int]]:
    card = methods.run(method, games, Settings(resamples=resamples, margins=False)).card
    assert card.uncertainty is not None
    return card.uncertainty.ranks if len(card.ranked_groups()) == 1 else {}


def plain_intervals(method: str, games: Games, resamples: int) -> dict[str, list[int]]:
    random, ranks = np.random.default_rng(1), []
    for _ in range(resamples):
        rows = np.sort(random.integers(len(games.sides), size=len(games.sides)))
        result = methods.run(method, games.take(rows), Settings(resamples=0, margins=False))
        places = result.card.places()
        if result.rankings:
            order = result.rankings.sample(1, int(random.integers(2**31)))[0]
        else:
            order = sorted(places, key=lambda name: (places[name], random.random()))
        for name in result.card.unranked:
            order.insert(random.integers(len(order) + 1), name)
        ranks.append([order.index(name) + 1 for name in games.items])
    ends = np.quantile(ranks, [0.025, 0.975], axis=0, method="inverted_cdf").T
    return dict(zip(games.items, ends.tolist(), strict=True))


def simulate(
    method: str,
    schedule: str,
    seasons: int,
    resamples: int,
    intervals: Callable = own_intervals,
    true_ranks: Callable = by_strength,
) -> Coverage:
    held, widths = [], []
    for number in range(seasons):
        games, strength = season(schedule, np.random.default_rng([number, *schedule.encode()]))
        truth = true_ranks(method, games, strength)
        for name, (low, high) in intervals(method, games, resamples).items():
            held.append(low <= truth[name] <= high)
            widths.append(high - low + 1)
    return Coverage(float(np.mean(held)), float(np.mean(widths)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("methods", nargs="*")
    parser.add_argument("--seasons", type=int, default=40)
    parser.add_argument("--resamples", type=int, default=1000)
    parser.add_argument("--plain-seasons", type=int, default=4, help="for the slow comparison")
    given = parser.parse_args()
    print("| Method | " + " | ".join(SCHEDULES) + " |\n|---" + "|---" * len(SCHEDULES) + "|")
    suiting = [name for name, method in methods.available().items() if method.suits("games")]
    for method in given.methods or suiting:
        cells = []
        for schedule in SCHEDULES:
            held, width = simulate(method, schedule, given.seasons, given.resamples)
            cells.append(f"{held:.0%}, {width:.1f}")
            if held < WANTED:
                many = method, schedule, given.seasons, given.resamples
                cells[-1] += f" [{simulate(*many, true_ranks=by_expected_results).held:.0%}]"
            if given.plain_seasons:
                few = method, schedule, given.plain_seasons, given.resamples
                cells[-1] += (
                    f" ({simulate(*few).width / simulate(*few, plain_intervals).width:.2f})"
                )
        print(f"| {method} | {' | '.join(cells)} |", flush=True)
    ties = (simulate("lop", schedule, given.seasons, 0, tie_ranges) for schedule in SCHEDULES)
    print(f"| lop, ties for best | {' | '.join(f'{t.held:.0%}, {t.width:.1f}' for t in ties)} |")


if __name__ == "__main__":
    main()
