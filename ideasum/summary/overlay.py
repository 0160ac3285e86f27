"""Which idea a mention is shown under, once people's edits apply and several channels are read together."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import reduce
from operator import or_

import numpy as np

from ideasum.catalogue.records import OPPOSED, Idea, shelf

_SAME_IDEA = 0.85  # cosine between centres from which two sources' ideas make one point


def apply_edits(ideas: Sequence[Idea]) -> dict[str, tuple[Idea, frozenset[str]]]:
    """By idea id: the idea that it counts under, and the feedback that was taken out on the way there.

    An idea that waits for a new statement cannot be shown, and is left out.
    """
    by_id = {idea.id: idea for idea in ideas}
    shown = {}
    for idea in ideas:
        chain = _merge_chain(idea, by_id)
        head = chain[-1]
        if head.edits.name:
            head = replace(head, statement=head.edits.name, general=False)
        if head.statement:
            shown[idea.id] = head, reduce(or_, [link.edits.excluded for link in chain])
    return shown


def match_sources(sources: Sequence[Sequence[Idea]]) -> dict[str, Idea]:
    """By idea id: the larger idea of another source that makes the same point."""
    if len(sources) < 2:
        return {}
    kept: list[Idea] = []
    same: dict[str, Idea] = {}
    ordered = (sorted((idea for idea in ideas if not idea.edits.muted), key=_precedence) for ideas in sources)
    for ideas in sorted(filter(None, ordered), key=lambda ideas: _precedence(ideas[0])):
        pairs = _pair_up(ideas, kept)
        for row, idea in enumerate(ideas):
            if row not in pairs:
                kept.append(idea)
                continue
            loser, kept[pairs[row]] = sorted((idea, kept[pairs[row]]), key=_precedence, reverse=True)
            same[loser.id] = kept[pairs[row]]
    for idea_id, winner in same.items():
        while winner.id in same:
            winner = same[idea_id] = same[winner.id]
    return same


def _merge_chain(idea: Idea, by_id: Mapping[str, Idea]) -> list[Idea]:
    chain = [idea]
    while target := by_id.get(chain[-1].edits.merged_into or ""):
        if target in chain:  # ideas merged into each other all end at the same one
            return [*chain, min(chain[chain.index(target) :], key=_precedence)]
        chain.append(target)
    return chain


def _pair_up(ideas: Sequence[Idea], others: Sequence[Idea]) -> dict[int, int]:
    """Pair ideas with others one to one, closest first, so that no source's own ideas are merged."""
    if not others:
        return {}
    ours, theirs = (np.array([idea.centre for idea in side], np.float32) for side in (ideas, others))
    likeness = ours @ theirs.T
    worded = {(other.statement, other.question): column for column, other in enumerate(others)}
    for row, idea in enumerate(ideas):
        if (idea.statement, idea.question) in worded:
            likeness[row, worded[idea.statement, idea.question]] = np.inf
    rows, columns = np.nonzero(likeness >= _SAME_IDEA)
    pairs: dict[int, int] = {}
    taken = set()
    for at in np.argsort(-likeness[rows, columns], kind="stable"):
        row, column = int(rows[at]), int(columns[at])
        idea, other = ideas[row], others[column]
        agree = shelf(idea) == shelf(other) and idea.polarity * other.polarity >= OPPOSED
        if agree and row not in pairs and column not in taken:
            pairs[row] = column
            taken.add(column)
    return pairs


def _precedence(idea: Idea) -> tuple[bool, bool, int, str, str]:
    return idea.edits.name is None, idea.edits.fixed_at is None, -idea.size, idea.statement, idea.id
