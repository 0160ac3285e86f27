"""Whether one idea only repeats another, going by their centres and their statements."""

import math

import numpy as np

from ideasum.catalogue.records import OPPOSED, Idea, shelf
from ideasum.condensing.lexicon import VERDICTS
from ideasum.condensing.rereading import Stance, gist, named_in, names_topic, particles, says_only_topic, words_beyond
from ideasum.opposites import are_opposed
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode

# Ideas are twins when the cosine of their centres and that of their statements average this much.
TWIN_LIKENESS = 0.82
# Less will do for a little praise. Wording alone splits a small idea, and a wrong fold hides little.
PRAISE_LIKENESS = 0.72
MINOR_SIZE = 100
# Where all the feedback has one topic, any two centres are close. Nearness is how much of the way they are from the
# usual cosine to 1.
FAIRLY_NEAR, NEAR, VERY_NEAR = 0.42, 0.55, 0.74
FEW_PAIRS = 1  # the cosine of two or three ideas says little about what is usual
# Cosines of two statements, one of which only adds words to the other.
RESTATING, REPEATING = 0.6, 0.67
UNRELATED = 0.35  # a cosine of single words


class Likeness:
    def __init__(self, centres: Vectors) -> None:
        """`centres` are those of all the ideas that will be compared."""
        pairs = len(centres) * (len(centres) - 1)
        self._usual = float(np.square(centres.sum(axis=0)).sum() - len(centres)) / (pairs + FEW_PAIRS)
        self._vectors: dict[str, Vectors] = {}

    def repeats(self, idea: Idea, survivor: Idea, closeness: float) -> bool:
        """`closeness` is the cosine of their centres."""
        if shelf(survivor) != shelf(idea) or _take_sides(idea, survivor) or _contrast(idea, survivor):
            return False
        praises = {idea.kind is Kind.PRAISE, survivor.kind is Kind.PRAISE}
        if len(praises) == 1 and gist(idea.statement) == gist(survivor.statement):
            return True
        nearness = (closeness - self._usual) / (1 - self._usual)
        if nearness < FAIRLY_NEAR:
            return False
        wording = self._cosine(idea.statement, survivor.statement)
        if nearness > _enough_nearness(idea, survivor, wording):
            return True
        least = PRAISE_LIKENESS if all(praises) and idea.size < MINOR_SIZE else TWIN_LIKENESS
        return bool(nearness > NEAR and closeness + wording >= 2 * least) and not self._differ(idea, survivor)

    def _differ(self, idea: Idea, other: Idea) -> bool:
        """A shared noun makes "can't print labels" and "labels peel" close, so the rest is compared alone."""
        if idea.kind is Kind.PRAISE or named_in(idea.statement).isdisjoint(named_in(other.statement)):
            return False
        own, others = words_beyond(idea.statement, other.statement), words_beyond(other.statement, idea.statement)
        return bool(own and others) and self._cosine(own, others) < UNRELATED

    def _cosine(self, text: str, other: str) -> float:
        for new in {text, other} - self._vectors.keys():
            self._vectors[new] = encode([new])[0]
        return float(self._vectors[text] @ self._vectors[other])


def is_vague(idea: Idea) -> bool:
    """Whether it only names a thing or passes a verdict on it: "the export is bad"."""
    bare = idea.kind is Kind.PROBLEM or len(named_in(idea.statement)) == 1
    return says_only_topic(idea.statement) or (bare and not VERDICTS.isdisjoint(idea.statement.split()))


def _enough_nearness(idea: Idea, survivor: Idea, wording: float) -> float:
    """Less will do if one statement only adds words to the other, and for praise, which nobody needs as finely cut."""
    praise = idea.kind is survivor.kind is Kind.PRAISE
    if not _only_adds_words(idea, survivor):
        return VERY_NEAR if praise else math.inf
    if praise:
        return FAIRLY_NEAR if wording >= RESTATING else NEAR
    if wording >= REPEATING and gist(idea.statement)[0] is gist(survivor.statement)[0]:
        return FAIRLY_NEAR
    return VERY_NEAR if wording >= RESTATING or says_only_topic(idea.statement) else math.inf


def _only_adds_words(idea: Idea, survivor: Idea) -> bool:
    """A real claim must not vanish into a statement that only names its topic, and what is bad is not missing."""
    fewer, more = sorted((named_in(idea.statement), named_in(survivor.statement)), key=len)
    hides_claim = names_topic(survivor.statement) and not says_only_topic(idea.statement)
    stances = {gist(idea.statement)[0], gist(survivor.statement)[0]}
    there_and_not = idea.kind is not Kind.PRAISE and stances == {Stance.LACKS, Stance.HAPPENS}
    # The same words in another order or stance make another claim, unless one of the two makes none.
    adds = fewer < more or (fewer == more and (is_vague(idea) or is_vague(survivor) or idea.kind is Kind.PRAISE))
    return bool(fewer) and adds and not hides_claim and not there_and_not


def _take_sides(idea: Idea, other: Idea) -> bool:
    kinds = {idea.kind, other.kind}
    for_and_against = Kind.PRAISE in kinds and not kinds.isdisjoint((Kind.PROBLEM, Kind.REQUEST))
    return for_and_against or idea.polarity * other.polarity < OPPOSED


def _contrast(idea: Idea, other: Idea) -> bool:
    """Those who can't send and those who can't receive write alike, and have different faults."""
    words, others = (named_in(text) | particles(text) for text in (idea.statement, other.statement))
    return any(are_opposed(one, another) for one in words - others for another in others - words)
