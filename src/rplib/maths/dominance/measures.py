"""Measures of a dominance matrix, in which `wins[i, j]` is how often i beat j.

i *dominates* j where `wins[i, j] > wins[j, i]`. A pair that never met is *unknown*. The diagonal
never counts, and no entry may be negative. The measures of a whole hierarchy need two animals.
"""

import numpy as np

RANDOMISATIONS = 10_000
FEWEST_RANDOMISATIONS = 200
MOST_COINS = 2 * 10**8  # Tossed for one test. Past 200 animals, there are fewer randomisations.


def dominance(wins: np.ndarray) -> np.ndarray:
    """1 where i dominates j, -1 where j dominates i, and 0 for a level or unknown pair."""
    return np.subtract(wins > wins.T, wins < wins.T, dtype=np.int64, order="C")


def inconsistencies(relation: np.ndarray, order: np.ndarray) -> tuple[int, int]:
    """I and SI of an order, given the `dominance` relation (de Vries, 1998).

    I counts the pairs in which the lower animal dominates, and SI sums their distances in rank.
    """
    low, high = np.nonzero(relation[order].take(order, 1) > 0)
    distances = (low - high)[low > high]
    return len(distances), int(distances.sum(dtype=np.int64))


def davids_score(wins: np.ndarray, corrected: bool = False) -> np.ndarray:
    """David's (1987) score: an animal's shares of wins, weighted by its opponents', less losses.

    `corrected` moves each share towards a half, the more so the fewer times the pair met
    (de Vries, Stevens and Vervaecke, 2006).
    """
    meetings = np.add(wins, wins.T, dtype=float)
    np.fill_diagonal(meetings, 0)
    met = meetings > 0
    shares = np.divide(wins, meetings, out=np.zeros(wins.shape), where=met)
    if corrected:
        shares -= met * (shares - 0.5) / (meetings + 1)
    won, lost = shares.sum(axis=1), shares.sum(axis=0)
    return won + shares @ won - lost - shares.T @ lost


def steepness(scores: np.ndarray) -> float:
    """The slope of normalised David's scores on rank (de Vries, Stevens and Vervaecke, 2006)."""
    n = len(scores)
    ranks = np.arange(n) - (n - 1) / 2
    return abs(float(ranks @ np.sort(scores) / n / (ranks @ ranks)))


def h_prime(wins: np.ndarray) -> float:
    """Landau's index of linearity, as de Vries (1995) corrects it for unknown pairs."""
    n = len(wins)
    leads = dominance(wins).sum(axis=1)  # Each is 2 * (V - (n - 1) / 2).
    return (3 * int(leads @ leads) + 6 * int(np.count_nonzero(_unknown(wins)))) / (n**3 - n)


def linearity_p_value(wins: np.ndarray, random: np.random.Generator) -> float:
    """The two-step randomisation test of de Vries (1995), against purely random dominance.

    Each round settles the unknown pairs by tossing coins, and then every pair. The p-value is the
    share of rounds in which the second hierarchy is at least as linear as the first. The data
    count as one such round, so that it is never 0.
    """
    n = len(wins)
    rounds = min(max(MOST_COINS // (n * n // 2), FEWEST_RANDOMISATIONS), RANDOMISATIONS)
    leads = dominance(wins).sum(axis=1)
    observed = leads + _random_leads(_unknown(wins), rounds, random)
    by_chance = _random_leads(np.triu(np.ones((n, n), bool), 1), rounds, random)
    as_linear = (by_chance**2).sum(axis=1) >= (observed**2).sum(axis=1)
    return (int(as_linear.sum()) + 1) / (rounds + 1)


def transitivity(wins: np.ndarray) -> float | None:
    """Triangle transitivity (Shizuka and McDonald, 2012): 1 without cycles, and 0 by chance.

    None where no three animals have all three of their pairs decided.
    """
    arcs = (wins > wins.T).astype(np.float32)  # Exact for these counts, and twice as quick.
    two_steps = (arcs @ arcs).astype(float)
    transitive, cyclic = (two_steps * arcs).sum(), (two_steps * arcs.T).sum() / 3
    return float(4 * transitive / (transitive + cyclic) - 3) if transitive + cyclic else None


def _unknown(wins: np.ndarray) -> np.ndarray:
    return np.triu((wins == 0) & (wins.T == 0), 1)


def _random_leads(pairs: np.ndarray, rounds: int, random: np.random.Generator) -> np.ndarray:
    """For each round, every animal's wins less losses when coins settle the marked pairs.

    `pairs` marks each above the diagonal.
    """
    leads = np.zeros((len(pairs), rounds), np.int16)  # Narrow sums are several times quicker.
    for animal, row in enumerate(pairs):
        others = np.flatnonzero(row)
        coins = np.frombuffer(random.bytes(len(others) * -(-rounds // 8)), np.uint8)
        heads = np.unpackbits(coins.reshape(len(others), -(-rounds // 8)), axis=1, count=rounds)
        leads[animal] += heads.sum(axis=0, dtype=np.int16)
        is_run = len(others) == len(pairs) - animal - 1  # A slice copies nothing.
        leads[slice(animal + 1, None) if is_run else others] -= heads
    # So far only heads have counted. Each tail counts the other way.
    return 2 * leads.T.astype(np.int64) + pairs.sum(axis=0) - pairs.sum(axis=1)
