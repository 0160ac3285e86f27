"""The order of ideas, which follows from what each line shows, and which of them a short list keeps."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from ideasum.catalogue.records import Idea
from ideasum.records import Kind
from ideasum.summary.records import Fix, Movement, RankedIdea, Section, Summary, Trend

_SECTIONS = tuple(Section)
_SECTION_OF_KIND = {
    Kind.PROBLEM: Section.PROBLEMS,
    Kind.REQUEST: Section.PROBLEMS,
    Kind.QUESTION: Section.OTHER,
    Kind.NEUTRAL: Section.OTHER,
    Kind.PRAISE: Section.PRAISE,
}


def section_of(idea: Idea, trend: Trend | None, fix: Fix | None) -> Section:
    if idea.general:
        return Section.GENERAL
    growing = trend is not None and trend.movement in (Movement.NEW, Movement.RISING)
    if fix.came_back if fix else growing and idea.kind is Kind.PROBLEM:
        return Section.ATTENTION
    return _SECTION_OF_KIND[idea.kind]


def rank(ideas: Sequence[RankedIdea]) -> list[RankedIdea]:
    """Question by question, the most answered first; then by section; then by mentions."""
    answers = Counter[str | None]()
    for idea in ideas:
        answers[idea.question] += idea.mentions
    return sorted(
        ideas,
        key=lambda idea: (
            -answers[idea.question],
            idea.question or "",
            _SECTIONS.index(idea.section),
            -idea.mentions,
            -idea.clarity,
            idea.statement,
            idea.id,
        ),
    )


def shortlist(ranked: Sequence[RankedIdea], top: int | None) -> list[RankedIdea]:
    """At most `top` ideas for each question, and no bare verdicts. None or zero keeps everything."""
    if not top:
        return list(ranked)
    specific = (idea for idea in ranked if not idea.general)
    return [idea for _, ideas in groupby(specific, lambda idea: idea.question) for idea in _keep(list(ideas), top)]


def shorten(summary: Summary, top: int | None) -> Summary:
    """The summary with only its shortlist of ideas."""
    kept = shortlist(summary.ideas, top)
    dropped = sum(not idea.general for idea in summary.ideas) - sum(not idea.general for idea in kept)
    return replace(summary, ideas=tuple(kept), unlisted=summary.unlisted + dropped)


def _keep(ideas: list[RankedIdea], top: int) -> list[RankedIdea]:
    """What needs attention, then the most mentioned.

    Cutting the ranked list would never reach praise, and going by mentions alone could leave nothing else. So
    problems and requests get at least half of the places, and praise one in five.
    """
    places = {Section.ATTENTION: top, Section.PROBLEMS: (top + 1) // 2, Section.PRAISE: top // 5}
    claims = []
    for section, members in groupby(ideas, lambda idea: idea.section):
        for place, idea in enumerate(members):
            reserved = place < places.get(section, 0)
            claims.append((not reserved, _SECTIONS.index(section) if reserved else -idea.mentions))
    return [ideas[at] for at in sorted(sorted(range(len(ideas)), key=claims.__getitem__)[:top])]
