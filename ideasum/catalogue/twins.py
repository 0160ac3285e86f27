"""Find ideas that say the same thing, so that no list shows both."""

import math
from collections.abc import Sequence
from functools import cache

import numpy as np

from ideasum.catalogue.records import OPPOSED, Idea, shelf
from ideasum.condensing.lexicon import VERDICTS
from ideasum.condensing.rereading import Stance, gist, named_in, names_topic, particles, words_beyond
from ideasum.opposites import are_opposed
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode

# Ideas are twins when the cosine of their centres and that of their statements average this much.
TWIN_LIKENESS = 0.82
# Less will do for a little praise. Wording alone splits a small idea, and a wrong fold hides little.
PRAISE_LIKENESS = 0.72
MINOR_SIZE = 100
NEAR_CENTRE = 0.52
# Where all the feedback has one topic, any two centres are close. Nearness is how much of the way they are from the
# usual cosine to 1.
FAIRLY_NEAR, NEAR, VERY_NEAR = 0.42, 0.55, 0.74
UNRELATED = 0.35  # a cosine of single words
FEW_PAIRS = 1  # the cosine of two or three ideas says little about what is usual
# Cosines of two statements, one of which only adds words to the other.
RESTATING, REPEATING = 0.6, 0.67


def find_twins(standing: Sequence[Idea], new: Sequence[Idea]) -> dict[str, Idea]:
    """By id, for each new idea that has one, its twin among the standing ideas and the better backed new ones."""
    new = sorted(new, key=_weight, reverse=True)
    ideas = [*standing, *new]
    centres = np.array([idea.centre for idea in ideas], np.float32)
    usual = float(np.square(centres.sum(axis=0)).sum() - len(ideas)) / (len(ideas) * (len(ideas) - 1) + FEW_PAIRS)
    by_wording = {_wording(idea): idea for idea in standing}
    twins: dict[str, Idea] = {}

    @cache
    def vector(statement: str) -> Vectors:
        return encode([statement])

    def differ(idea: Idea, other: Idea) -> bool:
        """A shared noun makes "can't print labels" and "labels peel" close, so the rest is compared alone."""
        own, others = words_beyond(idea.statement, other.statement), words_beyond(other.statement, idea.statement)
        shared = named_in(idea.statement) & named_in(other.statement)
        comparable = idea.kind is not Kind.PRAISE and shared and own and others
        return bool(comparable) and float((vector(own) * vector(others)).sum()) < UNRELATED

    def alike(idea: Idea, other: Idea, closeness: float) -> bool:
        if other.id in twins or shelf(other) != shelf(idea) or _take_sides(idea, other):
            return False
        if _contrast(idea.statement, other.statement):
            return False
        if (idea.kind is Kind.PRAISE) == (other.kind is Kind.PRAISE) and gist(idea.statement) == gist(other.statement):
            return True
        nearness = (closeness - usual) / (1 - usual)
        if nearness < FAIRLY_NEAR:
            return False
        wording = float((vector(idea.statement) * vector(other.statement)).sum())
        if nearness > _enough_nearness(idea, other, wording):
            return True
        minor = idea.kind is other.kind is Kind.PRAISE and idea.size < MINOR_SIZE
        likeness = PRAISE_LIKENESS if minor else TWIN_LIKENESS
        return bool(nearness > NEAR and closeness + wording >= 2 * likeness) and not differ(idea, other)

    for position, idea in enumerate(new, len(standing)):
        closeness = centres[:position] @ idea.centre
        near = np.argsort(-closeness, kind="stable")[: np.count_nonzero(closeness >= NEAR_CENTRE)]
        twin = by_wording.get(_wording(idea)) or next(
            (ideas[p] for p in near if alike(idea, ideas[p], closeness[p])), None
        )
        if twin:
            twins[idea.id] = twin
        else:
            by_wording[_wording(idea)] = idea
    return twins


def _weight(idea: Idea) -> float:
    """How many it speaks for. "The export is bad" should give way to a twin that says what is wrong with it."""
    bare = idea.kind is Kind.PROBLEM or len(named_in(idea.statement)) == 1
    only_judges = bare and not VERDICTS.isdisjoint(idea.statement.split())
    return idea.size * idea.clarity / (1 + (only_judges or _only_names(idea)))


def _only_names(idea: Idea) -> bool:
    return names_topic(idea.statement) and ", such as " not in idea.statement


def _enough_nearness(idea: Idea, survivor: Idea, wording: float) -> float:
    """Less will do if one statement only adds words to the other, and for praise, which nobody needs as finely cut."""
    praise = idea.kind is survivor.kind is Kind.PRAISE
    fewer, more = sorted((named_in(idea.statement), named_in(survivor.statement)), key=len)
    # A real claim must not vanish into a statement that only names its topic.
    hides_claim = names_topic(survivor.statement) and not _only_names(idea)
    # What is bad is not also missing.
    stances = {gist(idea.statement)[0], gist(survivor.statement)[0]}
    if not fewer or not fewer <= more or hides_claim or (not praise and stances == {Stance.LACKS, Stance.HAPPENS}):
        return VERY_NEAR if praise else math.inf
    if wording >= (RESTATING if praise else REPEATING):
        return FAIRLY_NEAR
    if praise:
        return NEAR
    return VERY_NEAR if wording >= RESTATING or _only_names(idea) else math.inf


def _take_sides(idea: Idea, other: Idea) -> bool:
    kinds = {idea.kind, other.kind}
    return idea.polarity * other.polarity < OPPOSED or kinds in (
        {Kind.PRAISE, Kind.PROBLEM},
        {Kind.PRAISE, Kind.REQUEST},
    )


def _contrast(statement: str, other: str) -> bool:
    """Those who can't send and those who can't receive write alike, and have different faults."""
    words, others = (named_in(text) | particles(text) for text in (statement, other))
    return any(are_opposed(one, another) for one in words - others for another in others - words)


def _wording(idea: Idea) -> object:
    return shelf(idea), "" if idea.general else idea.statement.casefold()
