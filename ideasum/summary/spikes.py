"""The problems that are worth interrupting someone for."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from ideasum.records import Kind
from ideasum.summary.building import add_evidence, rank_ideas
from ideasum.summary.ledger import Source
from ideasum.summary.records import Period, RankedIdea, Scope, Section
from ideasum.summary.selection import select
from ideasum.summary.tally import take_tally
from ideasum.summary.timeline import plan_timeline

_RISK = 0.005  # lower than a summary's, as this is asked again whenever feedback arrives


def find_spikes(
    sources: Sequence[Source], now: datetime, window: timedelta = timedelta(hours=24)
) -> tuple[RankedIdea, ...]:
    """Problems that are new, rising or back after a fix in the window up to now, with its mentions and quotes.

    Only the feedback's own dates count, so old feedback that has just been loaded raises nothing.
    """
    tally = take_tally(sources)
    scope = Scope(Period(now - window), kinds=frozenset({Kind.PROBLEM}))
    selection = select(tally, scope)
    ranked = rank_ideas(tally, selection, plan_timeline(tally.ledger, scope.period, now), _RISK)
    return add_evidence(tally, [idea for idea in ranked if idea.section is Section.ATTENTION], selection.read)
