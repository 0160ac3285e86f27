"""Find ideas that say the same thing, so that no list shows both."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ideasum.catalogue.joining import OPPOSED, shelf
from ideasum.catalogue.records import Idea
from ideasum.records import Vectors
from ideasum.vectors import encode

# Ideas are twins when the cosine of their centres and that of their statements average this much.
TWIN_LIKENESS = 0.82
NEAR_CENTRE = 0.7


def find_twins(standing: Sequence[Idea], new: Sequence[Idea]) -> dict[str, Idea]:
    """By id, for each new idea that has one, its twin among the standing ideas and the earlier new ones."""
    ideas = [*standing, *new]
    centres = np.array([idea.centre for idea in ideas], np.float32)
    by_wording = {_wording(idea): idea for idea in standing}
    twins: dict[str, Idea] = {}

    @cache
    def vector(statement: str) -> Vectors:
        return encode([statement])

    def alike(idea: Idea, other: Idea, closeness: float) -> bool:
        if other.id in twins or shelf(other) != shelf(idea) or idea.polarity * other.polarity < OPPOSED:
            return False
        return bool(closeness + (vector(idea.statement) * vector(other.statement)).sum() >= 2 * TWIN_LIKENESS)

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


def _wording(idea: Idea) -> object:
    return shelf(idea), "" if idea.general else idea.statement.casefold()
