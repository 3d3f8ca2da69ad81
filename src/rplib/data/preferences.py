"""How many voters prefer each item to each other one."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from rplib.data.kinds import Ballots
from rplib.limits import check_matrix_size
from rplib.questions import Answer, Question

_CELLS_AT_ONCE = 2**17  # Blocks that stay in the processor's cache.
_BYTE = 255


def preferences(votes: Ballots) -> np.ndarray:
    """The voters who put the row item strictly above the column item, times their weights.

    Raises:
        Question: Nobody has said what leaving an item out means, and a majority depends on it.
    """
    amounts = votes.amounts
    counts = count_preferences(votes.places, amounts)
    if votes.unlisted == "unknown" or votes.places.all():
        return counts
    if votes.unlisted is None:
        _refuse_open_majority(votes, counts)
        return counts
    if _are_short(votes):
        for ballot, amount in zip(votes.places, amounts.tolist(), strict=True):
            counts[ballot.nonzero()] += amount * (ballot == 0)
        return counts
    step = max(1, 16 * _CELLS_AT_ONCE // len(counts))
    for start in range(0, len(amounts), step):
        listed = (votes.places[start : start + step] > 0).astype(float)
        counts += (listed.T * amounts[start : start + step]) @ (1 - listed)
    return counts


def with_unlisted_settled(votes: Ballots) -> Ballots:
    """Ballots that say what leaving an item out means: "unknown", where no majority depends on it.

    Raises:
        Question: Nobody has said, and a majority does depend on it.
    """
    if votes.unlisted is not None:
        return votes
    if not votes.places.all():
        check_matrix_size(len(votes.items))
        preferences(votes)
    return replace(votes, unlisted="unknown")


def count_preferences(places: np.ndarray, amounts: np.ndarray) -> np.ndarray:
    """Sums the amounts of the rows in which i has a smaller place than j. A 0 is no place."""
    return _cheapest(places, amounts)[1](places, amounts)


def seconds_to_count(votes: Ballots) -> float:
    """Roughly how long `preferences` takes on one core. Its memory is a few matrices."""
    nanoseconds = _cheapest(votes.places, votes.amounts)[0]
    if votes.unlisted == "last" and not votes.places.all():
        cells = 2 * np.count_nonzero(votes.places) if _are_short(votes) else votes.places.size / 20
        nanoseconds += cells * len(votes.items)
    return nanoseconds / 1e9


def _are_short(votes: Ballots) -> bool:
    return len(votes.items) > 500 and int(np.count_nonzero(votes.places)) < votes.places.size / 40


def _cheapest(places: np.ndarray, amounts: np.ndarray) -> tuple[float, Callable]:
    """The way of counting that should be quickest, with its nanoseconds."""
    rows, size = places.shape
    ways: list[tuple[float, Callable]] = [(1.2 * rows * size * size, _by_item)]
    if size > 50:
        lengths = np.count_nonzero(places, axis=1).astype(float)
        blocks = len(np.unique(amounts)) + rows / _BYTE
        ways.append((15e3 * rows + 12 * lengths @ lengths, _by_ballot))
        ways.append((0.12 * rows * size * size + blocks * size * (6e3 + 3 * size), _in_bytes))
    return min(ways, key=lambda way: way[0])


def _narrow(places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The places in a small type, twice: no place is never ahead, and never behind."""
    kind: type[np.signedinteger] = np.int16 if places.max(initial=0) < 2**15 - 1 else np.int64
    behind = places.astype(kind, order="C")
    return np.where(behind > 0, behind, kind(np.iinfo(kind).max)), behind


def _by_item(places: np.ndarray, amounts: np.ndarray) -> np.ndarray:
    size = places.shape[1]
    counts = np.zeros((size, size))
    step = max(1, _CELLS_AT_ONCE // size)
    for start in range(0, len(places), step):
        ahead, behind = _narrow(places[start : start + step].T)
        for item in range(size):
            counts[item] += (ahead[item] < behind).astype(float) @ amounts[start : start + step]
    return counts


def _by_ballot(places: np.ndarray, amounts: np.ndarray) -> np.ndarray:
    """For ballots that list few of many items."""
    counts = np.zeros((places.shape[1],) * 2)
    for ballot, amount in zip(places, amounts.tolist(), strict=True):
        listed = ballot.nonzero()[0]
        counts[listed[:, None], listed] += amount * (ballot[listed, None] < ballot[listed])
    return counts


def _in_bytes(places: np.ndarray, amounts: np.ndarray) -> np.ndarray:
    """For long ballots: those of equal amount are added up as bytes, many at a stroke."""
    size = places.shape[1]
    counts, part = np.zeros((size, size)), np.empty((size, size), dtype=np.uint8)
    for amount in np.unique(amounts[amounts != 0]):
        rows = np.flatnonzero(amounts == amount)
        for start in range(0, len(rows), _BYTE):
            ahead, behind = _narrow(places[rows[start : start + _BYTE]])
            for item in range(size):
                np.add.reduce(
                    (ahead[:, item, None] < behind).view(np.uint8), 0, np.uint8, part[item]
                )
            counts += amount * part
    return counts


def _refuse_open_majority(votes: Ballots, counts: np.ndarray) -> None:
    # Putting unlisted items last adds the difference of how often the two are listed.
    mentions = np.einsum("b,bi->i", votes.amounts, votes.places > 0)
    net = counts - counts.T
    differs = np.sign(net.round(9)) != np.sign((net + mentions[:, None] - mentions).round(9))
    if differs.any():
        first, second = (votes.items[item] for item in divmod(int(differs.argmax()), len(net)))
        raise Question(
            f"some ballots leave items out, and the majority between {first!r} and {second!r} "
            "depends on what that means",
            [
                Answer("they come below the listed ones, as in an election", {"unlisted": "last"}),
                Answer("they are compared with nothing, as in races", {"unlisted": "unknown"}),
            ],
        )
