"""Which feedback and ideas a scope takes in, and what became of each piece of feedback."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ideasum.summary.ledger import NONE, SKIPS, Flags, Ints
from ideasum.summary.records import Coverage, Quote, Scope, Status
from ideasum.summary.tally import Tally
from ideasum.summary.topics import Topic, find_topic

STATUSES = (*SKIPS, *Status)
_FEWEST = 2  # mentions in the period; a single one is better read in the person's own words


@dataclass(frozen=True, slots=True, eq=False)
class Selection:
    scope: Scope
    topic: Topic | None
    read: Flags  # by feedback
    # By idea:
    mentions: Ints
    muted: Flags
    on_topic: Flags
    recurring: Flags
    listed: Flags


def select(tally: Tally, scope: Scope) -> Selection:
    ideas = tally.ideas
    read = tally.ledger.within(scope.period)
    mentions = tally.mentions(read)
    muted = np.array([idea.edits.muted for idea in ideas], bool)
    topic = find_topic(tally, scope.about) if scope.about else None
    on_topic = np.ones(len(ideas), bool)
    if topic:
        on_topic = topic.matches(
            [f"{idea.statement} {idea.theme or ''}" for idea in ideas], [idea.centre for idea in ideas]
        )
        on_topic &= np.array([not idea.general for idea in ideas], bool)
    recurring = mentions >= _FEWEST
    listed = recurring & on_topic & ~muted & np.array([idea.kind in scope.kinds for idea in ideas], bool)
    return Selection(scope, topic, read, mentions, muted, on_topic, recurring, listed)


def statuses(tally: Tally, selection: Selection, quoted: Sequence[Quote]) -> Ints:
    """For each piece of feedback, its position in STATUSES. Of one-offs, only the `quoted` are known to be on topic."""
    feedback = tally.ledger.feedback
    status = np.where(feedback.skipped == NONE, STATUSES.index(Status.UNGROUPED), feedback.skipped)
    if selection.topic:
        known = tally.ledger.with_ids({quote.feedback_id for quote in quoted})
        status[(feedback.skipped == NONE) & ~known] = STATUSES.index(Status.OTHER_TOPICS)
    for outcome, ideas in (  # later ones prevail
        (Status.MUTED, selection.on_topic & selection.muted),
        (Status.OTHER_KINDS, selection.on_topic & selection.recurring & ~selection.muted),
        (Status.GROUPED, selection.listed),
    ):
        status[tally.feedback_in(ideas)] = STATUSES.index(outcome)
    return status


def measure_coverage(tally: Tally, selection: Selection, quoted: Sequence[Quote]) -> Coverage:
    read = selection.read
    totals = np.bincount(statuses(tally, selection, quoted)[read], minlength=len(STATUSES)).tolist()
    counts = {status.value: total for status, total in zip(STATUSES, totals, strict=True)}
    grouped, ungrouped = counts.pop(Status.GROUPED), counts.pop(Status.UNGROUPED)
    specific = selection.listed & np.array([not idea.general for idea in tally.ideas], bool)
    return Coverage(
        read=int(read.sum()),
        grouped=grouped,
        ungrouped=ungrouped,
        skipped={reason: count for reason, count in sorted(counts.items(), key=lambda item: -item[1]) if count},
        verdicts=grouped - int((tally.feedback_in(specific) & read).sum()),
        undated=int((np.isnan(tally.ledger.feedback.time) & ~read).sum()),
    )
