"""Carry ids and statements through a regrouping, from each old idea to the new one with most of its members."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from ideasum.catalogue.forming import Formed
from ideasum.catalogue.records import Idea
from ideasum.records import ClauseId
from ideasum.vectors import encode

# An old idea lives on in a new one that it shares this much of the smaller one's members with.
LEAST_OVERLAP = 0.2
# A statement is replaced only by one that is this much closer to the idea's centre.
BETTER_STATEMENT = 0.05


def succeed(formed: Sequence[Formed], dissolved: Mapping[ClauseId, Idea]) -> list[Formed]:
    """`dissolved` gives the idea that each clause was in before."""
    shared = Counter(
        (position, dissolved[clause.id])
        for position, new in enumerate(formed)
        for clause in new.members
        if clause.id in dissolved
    )
    successors, succeeded = list(formed), set()
    for (position, old), count in shared.most_common():
        new = formed[position]
        if (
            successors[position] is new
            and old not in succeeded
            and count >= LEAST_OVERLAP * min(old.size, new.idea.size)
        ):
            successors[position] = carry_over(old, new)
            succeeded.add(old)
    return successors


def carry_over(old: Idea, new: Formed) -> Formed:
    idea = replace(new.idea, id=old.id, edits=old.edits, theme=old.theme)
    if _still_holds(old, new):
        idea = replace(idea, statement=old.statement, sources=old.sources, clarity=max(old.clarity, idea.clarity))
    return new._replace(idea=idea)


def _still_holds(old: Idea, new: Formed) -> bool:
    # An erasure looks for statements among the ideas that lose clauses, so every source must still be a member.
    if not old.statement or old.kind != new.idea.kind or not old.sources <= {c.feedback_id for c in new.members}:
        return False
    if old.statement == new.idea.statement:
        return True
    old_fit, new_fit = encode([old.statement, new.idea.statement]) @ new.idea.centre
    return bool(new_fit < old_fit + BETTER_STATEMENT)
