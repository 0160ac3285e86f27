"""What lies behind a summary: every quote and piece of feedback, or one idea's history."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache

import numpy as np

from ideasum.masking import mask
from ideasum.summary.building import add_evidence, rank_ideas
from ideasum.summary.ledger import Source
from ideasum.summary.quotes import clauses_by_idea, to_quote
from ideasum.summary.records import Details, Entry, IdeaDetail, Scope, Summary
from ideasum.summary.selection import STATUSES, select, statuses
from ideasum.summary.tally import take_tally
from ideasum.summary.timeline import calendar_weeks

_ROLE_NAME = re.compile(r"\b(?:contact|client|member|display|agent|owner|employee) ?name$|^assignee(?: name)?$")


def list_details(sources: Sequence[Source], summary: Summary) -> Details:
    """Fetch and mask all that a summary of these sources read. It should be one built without `top`."""
    tally = take_tally(sources)
    selection = select(tally, summary.scope)
    feedback = tally.fetch_feedback(np.flatnonzero(selection.read))
    numbers = [tally.position[idea.id] for idea in summary.ideas]
    pools = []
    for rows in clauses_by_idea(tally, numbers, selection.read):
        pools.append(rows[np.sort(np.unique(tally.ledger.clauses.feedback[rows], return_index=True)[1])])
    clauses = tally.fetch_clauses(np.concatenate([np.zeros(0, int), *pools]))

    quotes, idea_ids = {}, defaultdict(list)
    for idea, rows in zip(summary.ideas, pools, strict=True):
        owners = tally.ledger.clauses.feedback[rows].tolist()
        pairs = zip(rows.tolist(), owners, strict=True)
        kept = [(row, owner) for row, owner in pairs if row in clauses and owner in feedback]
        quotes[idea.id] = tuple(to_quote(clauses[row], feedback[owner]) for row, owner in kept)
        for owner in owners:
            idea_ids[owner].append(idea.id)

    status = statuses(tally, selection, (*summary.serious, *summary.one_offs)).tolist()
    masked = cache(mask)
    people = _naming_people({name for one in feedback.values() for name in one.attributes}, summary.scope.by)
    entries = tuple(
        Entry(
            id=one.id,
            text=mask(one.text),
            time=one.time,
            link=one.link,
            rating=one.rating,
            question=one.question,
            attributes={name: "[name]" if name in people else masked(value) for name, value in one.attributes.items()},
            idea_ids=tuple(idea_ids.get(row, ())),
            status=STATUSES[status[row]].value,
        )
        for row, one in feedback.items()
    )
    return Details(quotes, entries)


def _naming_people(columns: set[str], by: str | None) -> set[str]:
    """Not ids, on which other tables are joined, nor the column that the user has asked to compare by."""
    from ideasum.readers import names  # only a full export should wait for the readers

    unasked = (name for name in columns if names.words_of(name) != names.words_of(by or ""))
    return {name for name in unasked if names.fits(name, names.AUTHOR[1:], (_ROLE_NAME,))}


def describe_idea(
    sources: Sequence[Source], idea_id: str, now: datetime, weeks: int = 12, quotes: int = 8
) -> IdeaDetail | None:
    """An idea over all time, even a muted one, or the idea that it was merged into. None if it has gone."""
    tally = take_tally(sources)
    if idea_id not in tally.position:
        return None
    selection = replace(select(tally, Scope()), listed=np.arange(len(tally.ideas)) == tally.position[idea_id])
    timeline = calendar_weeks(now, weeks)
    (idea,) = add_evidence(tally, rank_ideas(tally, selection, timeline), selection.read, quotes)
    return IdeaDetail(idea, timeline, idea.trend.history if idea.trend else ())
