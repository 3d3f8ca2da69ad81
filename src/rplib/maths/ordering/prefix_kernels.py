"""Kernels of the dynamic programme over prefixes. A set of items is a row of 64-bit words."""

import numpy as np

from rplib.maths.compiled import helper, kernel, lowest_bit

ONE = np.uint64(1)


@helper
def _slot(sets: np.ndarray, state: int, table: np.ndarray) -> int:
    """Where the set in row `state` is in the hash table, or the empty slot where it belongs."""
    mixed = np.uint64(0)
    for word in range(sets.shape[1]):
        mixed = (mixed ^ sets[state, word]) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(32)
    slot = np.int64((mixed * np.uint64(0xD6E8FEB86659FD93)) >> np.uint64(32)) & (len(table) - 1)
    while table[slot] >= 0:
        different = np.uint64(0)
        for word in range(sets.shape[1]):
            different |= sets[table[slot], word] ^ sets[state, word]
        if different == 0:
            break
        slot = (slot + 1) & (len(table) - 1)
    return slot  # type: ignore[return-value]


@kernel("void(u8[,], i4[])")
def index_sets(sets: np.ndarray, table: np.ndarray) -> None:
    for state in range(len(sets)):
        table[_slot(sets, state, table)] = state


@kernel(
    "UniTuple(i8, 3)(u8[,], i8[], i8, i8, i8, i8, i8, i8,"
    " Tuple((i8[,], i8[], u8[,], u8[,], i8[], u4[,], i8[])), Tuple((u8[], i8[], i8[], i8[,])),"
    " u8[,], i8[], i4[], i4[], i2[], i4[], i8[])"
)
def expand(
    sets: np.ndarray,
    slack: np.ndarray,
    start: int,
    stop: int,
    states: int,
    edges: int,
    allowance: int,
    tolerance: int,
    rules: tuple[np.ndarray, ...],
    view: tuple[np.ndarray, ...],
    next_sets: np.ndarray,
    next_slack: np.ndarray,
    table: np.ndarray,
    edge_parent: np.ndarray,
    edge_item: np.ndarray,
    edge_child: np.ndarray,
    edge_slack: np.ndarray,
) -> tuple[int, int, int]:
    """Place one more item from each of the sets `start` to `stop`, while the outputs have room.

    Returns where it stopped and the numbers of states and edges so far. `view` describes the
    unplaced set last visited; neighbouring sets differ little, so it is updated, not rebuilt.
    Its `unplaced` is a mask (all bits or none), and `lead` is an item's net over those items.
    """
    net, least_lead, must_wait_for, linked, first_term, term_pair, term_y = rules
    held, unplaced, lead, penalty = view
    n, words = len(net), sets.shape[1]
    members = np.empty(n, np.uint32)
    for state in range(start, stop):
        if states + n >= len(next_slack) or edges + n > len(edge_item):
            return state, states, edges
        size = 0
        for word in range(words):
            changed = held[word] ^ sets[state, word]
            held[word] = sets[state, word]
            while changed:
                item = word * 64 + lowest_bit(changed)
                changed &= changed - ONE
                sign = 1 if unplaced[item] else -1
                unplaced[item] = ~unplaced[item]
                for other in range(n):
                    lead[other] += sign * net[item, other]
                for term in range(first_term[item], first_term[item + 1]):
                    penalty[term_pair[term, 0], term_pair[term, 1]] += sign * term_y[term]
                    penalty[term_pair[term, 1], term_pair[term, 0]] -= sign * term_y[term]
            bits = held[word]
            while bits:
                members[size] = word * 64 + lowest_bit(bits)
                bits &= bits - ONE
                size += 1
        first, last, loose = 0, size, False
        for member in range(size):
            links = np.uint64(0)
            for word in range(words):
                links |= linked[members[member], word] & held[word]
            if links == 0:
                first, last, loose = member, member + 1, True
                break
        for member in range(first, last):
            item = np.int64(members[member])
            waiting = np.uint64(0)
            for word in range(words):
                waiting |= must_wait_for[item, word] & held[word]
            if waiting or lead[item] < least_lead[item]:
                continue
            total = slack[state]
            for other in range(n):
                total += max(0, penalty[item, other]) & unplaced[other]
            if total > allowance:
                continue
            for term in range(first_term[item], first_term[item + 1]):
                high, low = term_pair[term, 0], term_pair[term, 1]
                rise = min(term_y[term], max(0, -penalty[high, low]))
                total += rise & unplaced[high] & unplaced[low]
            if total > allowance:
                continue
            for word in range(words):
                next_sets[states, word] = held[word]
            next_sets[states, item >> 6] ^= ONE << np.uint64(item & 63)
            slot = _slot(next_sets, states, table)
            if table[slot] < 0:
                table[slot], next_slack[states] = states, total
                states += 1
            child = table[slot]
            if total <= next_slack[child] + tolerance:
                next_slack[child], edge_slack[edges] = min(next_slack[child], total), total
                edge_parent[edges], edge_child[edges] = state, child
                edge_item[edges] = ~item if loose else item
                edges += 1
    return stop, states, edges
