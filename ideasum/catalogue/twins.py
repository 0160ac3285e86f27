"""Find ideas that say the same thing, so that no list shows both."""

from collections.abc import Sequence

import numpy as np

from ideasum.catalogue.likeness import Likeness, is_vague
from ideasum.catalogue.records import Idea, shelf

NEAR_CENTRE = 0.52  # the least cosine of the centres of twins


def find_twins(standing: Sequence[Idea], new: Sequence[Idea]) -> dict[str, Idea]:
    """By id, for each new idea that has one, its twin among the standing ideas and the better backed new ones."""
    new = sorted(new, key=_weight, reverse=True)
    ideas = [*standing, *new]
    centres = np.array([idea.centre for idea in ideas], np.float32)
    likeness = Likeness(centres)
    by_wording = {_wording(idea): idea for idea in standing}
    twins: dict[str, Idea] = {}
    for position, idea in enumerate(new, len(standing)):
        closeness = centres[:position] @ idea.centre
        near = np.argsort(-closeness, kind="stable")[: np.count_nonzero(closeness >= NEAR_CENTRE)]
        alike = (ideas[p] for p in near if ideas[p].id not in twins and likeness.repeats(idea, ideas[p], closeness[p]))
        if twin := by_wording.get(_wording(idea)) or next(alike, None):
            twins[idea.id] = twin
        else:
            by_wording[_wording(idea)] = idea
    return twins


def _weight(idea: Idea) -> float:
    """How many it surely speaks for. A vague statement should give way to a clear twin that says what is wrong."""
    return idea.size * idea.clarity**2 / (1 + is_vague(idea))


def _wording(idea: Idea) -> object:
    return shelf(idea), "" if idea.general else idea.statement.casefold()
