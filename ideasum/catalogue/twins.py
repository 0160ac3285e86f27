"""Find ideas that say the same thing, so that no list shows both."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ideasum.catalogue.records import OPPOSED, Idea, shelf
from ideasum.condensing.lexicon import VERDICTS
from ideasum.condensing.rereading import gist, named_in, names_topic
from ideasum.opposites import are_opposed
from ideasum.records import Kind, Vectors
from ideasum.vectors import encode

# Ideas are twins when the cosine of their centres and that of their statements average this much.
TWIN_LIKENESS = 0.82
# Less will do for a little praise. Wording alone splits a small idea, and a wrong fold hides little.
PRAISE_LIKENESS = 0.72
MINOR_SIZE = 100
NEAR_CENTRE = 0.52
# It is also enough that their centres are this much of the way from the usual cosine to 1, by the number of reasons to
# think that one adds little to the other. Where all the feedback has one topic, any two centres are close.
CLOSE_CENTRES = (1.0, 0.74, 0.45)
LEAST_NEARNESS = 0.55
FEW_PAIRS = 1  # the cosine of two or three ideas says little about what is usual
RESTATING = 0.6  # the least cosine of two statements, one of which only adds words to the other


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

    def alike(idea: Idea, other: Idea, closeness: float) -> bool:
        if other.id in twins or shelf(other) != shelf(idea) or idea.polarity * other.polarity < OPPOSED:
            return False
        if (idea.kind is Kind.PRAISE) == (other.kind is Kind.PRAISE) and gist(idea.statement) == gist(other.statement):
            return True
        nearness = (closeness - usual) / (1 - usual)
        if nearness < min(CLOSE_CENTRES) or _contrast(idea.statement, other.statement):
            return False
        wording = float((vector(idea.statement) * vector(other.statement)).sum())
        if nearness > CLOSE_CENTRES[_reasons(idea, other, wording)]:
            return True
        minor = idea.kind is other.kind is Kind.PRAISE and idea.size < MINOR_SIZE
        likeness = PRAISE_LIKENESS if minor else TWIN_LIKENESS
        return bool(nearness > LEAST_NEARNESS and closeness + wording >= 2 * likeness)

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
    only_judges = idea.kind is Kind.PROBLEM and not VERDICTS.isdisjoint(idea.statement.split())
    return idea.size * idea.clarity / (1 + (only_judges or _only_names(idea)))


def _only_names(idea: Idea) -> bool:
    return names_topic(idea.statement) and ", such as " not in idea.statement


def _reasons(idea: Idea, survivor: Idea, wording: float) -> int:
    """One statement only adds words to the other; and both are praise, which nobody needs broken down as finely."""
    fewer, more = sorted((named_in(idea.statement), named_in(survivor.statement)), key=len)
    # A real claim must not vanish into a statement that only names its topic.
    alike = wording >= RESTATING or _only_names(idea)
    restates = bool(fewer) and fewer <= more and alike and not names_topic(survivor.statement)
    return restates + (idea.kind is survivor.kind is Kind.PRAISE)


def _contrast(statement: str, other: str) -> bool:
    """Those who can't send and those who can't receive write alike, and have different faults."""
    words, others = named_in(statement), named_in(other)
    return any(are_opposed(one, another) for one in words - others for another in others - words)


def _wording(idea: Idea) -> object:
    return shelf(idea), "" if idea.general else idea.statement.casefold()
