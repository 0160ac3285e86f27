"""Counting separate reports: one person counts once for a thread, and once for a text that they repeat."""

import numpy as np

from ideasum.summary.ledger import NONE, Ints, Ledger


def distinct_members(groups: Ints, rows: Ints, size: int) -> tuple[Ints, Ints]:
    """The distinct pairs of a group and one of `size` feedback rows, ordered by group. NONE is no group."""
    pairs = np.sort((groups * size + rows)[groups != NONE])
    return np.divmod(pairs[np.diff(pairs, prepend=NONE) > 0], size)


def count_mentions(ledger: Ledger, rows: Ints, groups: Ints, size: int) -> Ints:
    """The mentions in each of `size` groups, given the feedback row and the group of each distinct membership."""
    feedback = ledger.feedback
    linked = feedback.linked[rows]
    counts = np.bincount(groups[~linked], minlength=size)
    rows, groups = rows[linked], groups[linked]
    threads, repeats = (_number(keys[rows], groups, size) for keys in (feedback.thread_key, feedback.repeat_key))
    return counts + np.bincount(groups[_leaders(threads, repeats)], minlength=size)


def _number(keys: Ints, groups: Ints, size: int) -> Ints:
    """Number the keys from zero, apart in each group: feedback outside a group links nothing inside it."""
    # An odd factor keeps keys distinct when the product wraps around.
    return np.unique(keys * (2 * size + 1) + groups, return_inverse=True)[1]


def _leaders(threads: Ints, repeats: Ints) -> Ints:
    """The first position of each set that shared keys connect."""
    positions = np.arange(len(threads))
    leader = positions
    while True:
        before = leader
        for keys in (threads, repeats):
            least = np.full(len(keys), len(keys))
            np.minimum.at(least, keys, leader)
            leader = least[keys]
        leader = leader[leader]
        if np.array_equal(leader, before):
            return np.flatnonzero(leader == positions)
