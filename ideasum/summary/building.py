"""From catalogues to what a reader is told. This only counts: no text is parsed or grouped here."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

import numpy as np

from ideasum.summary.headline import write_headlines
from ideasum.summary.ledger import NONE, Flags, Source
from ideasum.summary.mentions import count_mentions, distinct_members
from ideasum.summary.new_words import find_new_words
from ideasum.summary.quotes import QUOTES, find_one_offs, find_serious, quote_ideas
from ideasum.summary.ranking import rank, section_of, shorten, shortlist
from ideasum.summary.records import Period, RankedIdea, Scope, Section, Summary, Theme
from ideasum.summary.segments import find_segments, rating_effects
from ideasum.summary.selection import Selection, measure_coverage, select
from ideasum.summary.tally import Tally, take_tally
from ideasum.summary.timeline import plan_timeline
from ideasum.summary.trends import RISK, find_trends, follow_fix

_DIGEST = 10  # ideas that everyone reads
_QUIET = 8  # lines that one-offs fill a short list up to
_EVERYTHING = Scope()


def build_summary(
    sources: Sequence[Source], scope: Scope = _EVERYTHING, now: datetime | None = None, top: int | None = None
) -> Summary:
    """Summarise the sources' feedback within a scope.

    `now` ends a period that has only a start; without it, the day of the latest feedback does. With `top`, the
    summary holds only a shortlist of ideas, and no text is fetched for the others.
    """
    tally = take_tally(sources)
    selection = select(tally, scope)
    timeline = plan_timeline(tally.ledger, scope.period, now)
    ranked = rank_ideas(tally, selection, timeline)

    prominent = np.zeros(len(tally.ideas), bool)
    prominent[[tally.position[idea.id] for idea in shortlist(ranked, min(top or _DIGEST, _DIGEST))]] = True
    serious = find_serious(tally, selection, prominent)
    one_offs = find_one_offs(tally, selection, serious, _room_for_one_offs(ranked))
    topic = tally.feedback_in(selection.on_topic & ~selection.muted) if selection.topic else None
    flagged = (idea.statement for idea in ranked if idea.section is Section.ATTENTION)
    new_words = find_new_words(tally, timeline, flagged) if timeline and not selection.topic else ()
    headline, latest = write_headlines(tally.ledger, scope.period, timeline, topic, new_words)
    summary = Summary(
        scope=scope,
        headline=headline,
        coverage=measure_coverage(tally, selection, (*serious, *one_offs)),
        ideas=tuple(ranked),
        themes=_count_themes(tally, ranked, selection.read),
        serious=serious,
        one_offs=one_offs,
        timeline=timeline,
        latest=latest,
    )
    summary = shorten(summary, top)
    return replace(summary, ideas=add_evidence(tally, summary.ideas, selection.read))


def rank_ideas(
    tally: Tally, selection: Selection, timeline: tuple[Period, ...], risk: float = RISK
) -> list[RankedIdea]:
    """The selected ideas with their figures, as yet without their feedback and quotes."""
    trends = find_trends(tally, timeline, risk) if timeline else None
    recent = tally.ledger.within(timeline[-1]) if timeline else selection.read
    ratings = rating_effects(tally, selection.read)
    segments = find_segments(tally, selection.read, selection.scope.by) if selection.scope.by else {}

    def describe(number: int) -> RankedIdea:
        idea = tally.ideas[number]
        trend = trends.of(number) if trends else None
        fix = follow_fix(tally, number, recent)
        return RankedIdea(
            id=idea.id,
            statement=idea.statement,
            kind=idea.kind,
            general=idea.general,
            section=section_of(idea, trend, fix),
            clarity=idea.clarity,
            mentions=int(selection.mentions[number]),
            feedback_ids=(),
            quotes=(),
            theme=idea.theme,
            question=idea.question,
            trend=trend,
            rating=ratings.get(number),
            segments=segments.get(number, ()),
            fix=fix,
        )

    return rank([describe(number) for number in np.flatnonzero(selection.listed).tolist()])


def add_evidence(tally: Tally, ideas: Sequence[RankedIdea], read: Flags, count: int = QUOTES) -> tuple[RankedIdea, ...]:
    """The ideas with the ids of their feedback and their quotes."""
    numbers = [tally.position[idea.id] for idea in ideas]
    ids = tally.ledger.feedback.id
    return tuple(
        # Shorter ids first puts row numbers in their order.
        replace(idea, feedback_ids=tuple(sorted(sorted(ids[tally.members(number, read)]), key=len)), quotes=quotes)
        for idea, number, quotes in zip(ideas, numbers, quote_ideas(tally, numbers, read, count), strict=True)
    )


def _room_for_one_offs(ranked: Sequence[RankedIdea]) -> int:
    """Two mentions of an old idea often say less than one specific remark, so they do not take its place."""
    mentions = [idea.mentions for idea in ranked if not idea.general]
    quiet = sum(count > 2 for count in mentions) <= _QUIET // 2
    return max(_QUIET - len(mentions), _QUIET // 2) if quiet else 0


def _count_themes(tally: Tally, ranked: Sequence[RankedIdea], read: Flags) -> tuple[Theme, ...]:
    """Themes of two or more listed ideas, largest first. Feedback that is in several of a theme's ideas counts once."""
    ideas = defaultdict(list)
    for idea in ranked:
        if idea.theme and not idea.general:
            ideas[idea.theme, idea.question].append(idea.id)
    themes = [(key, ids) for key, ids in ideas.items() if len(ids) > 1]
    theme_of = np.full(len(tally.ideas), NONE)
    for number, (_, ids) in enumerate(themes):
        theme_of[[tally.position[id_] for id_ in ids]] = number
    rows = tally.member_row
    theme, rows = distinct_members(np.where(read[rows], theme_of[tally.member_idea], NONE), rows, len(read))
    counts = count_mentions(tally.ledger, rows, theme, len(themes)).tolist()
    found = (
        Theme(term, count, tuple(ids), question) for ((term, question), ids), count in zip(themes, counts, strict=True)
    )
    return tuple(sorted(found, key=lambda theme: (-theme.mentions, theme.term, theme.question or "")))
