"""Find the existing idea, if any, that a new clause belongs to."""

from collections.abc import Iterator, Sequence

import numpy as np

from ideasum.catalogue.records import OPPOSED, Idea, Placed, Placement, shelf
from ideasum.grouping.neighbours import BLOCK
from ideasum.grouping.pruning import fits_to_the_rest
from ideasum.grouping.space import CENTRING, in_context, raw_vectors
from ideasum.records import Clause, Vectors
from ideasum.vectors import unit

# Between two ideas that are about as near, grouping would have put a clause in the larger.
SIZE_PULL = 0.02
# By how much leftovers must fit each other better than any idea. What is no complaint can wait for a regrouping.
COMPLAINT_APARTNESS = 0.11
OTHER_APARTNESS = 0.2
COMPLAINING = -0.25
FRINGED_SIZE = 15  # a smaller idea leaves too few near misses to make a group
UNPLACED = Placement(None, 0.0)


def place(clauses: Sequence[Clause], ideas: Sequence[Idea]) -> list[Placed]:
    """`clauses` come text by text, in reading order."""
    if not clauses or not ideas:
        return [Placed(clause, UNPLACED) for clause in clauses]
    contextual = in_context(clauses)
    placed = []
    for clause, vector, idea in zip(clauses, contextual, _nearest_ideas(clauses, ideas, contextual), strict=True):
        close = idea and (clause.general or (clause.vector + vector) @ idea.centre / 2 >= idea.reach)
        placed.append(Placed(clause, fit_to(idea, clause) if idea and close else UNPLACED))
    return placed


def fair_reaches(clauses: Sequence[Clause], ideas: Sequence[Idea]) -> dict[str, float]:
    """By id, the reach at which an idea would take as many of the grouped `clauses` as grouping gave it.

    An idea that took more of the new clauses than it has of the old would seem to rise when nothing had changed.
    """
    fits: dict[Idea, list[float]] = {idea: [] for idea in ideas}
    for clause, idea in zip(clauses, _nearest_ideas(clauses, ideas), strict=True):
        if idea:
            fits[idea].append(float(clause.vector @ idea.centre))
    return {
        idea.id: max(idea.reach, sorted(own)[-idea.size - 1] if len(own) > idea.size else 0)
        for idea, own in fits.items()
    }


def stands_apart(group: Sequence[Clause], ideas: Sequence[Idea]) -> bool:
    """Whether leftovers make a point of their own, or are only the fringe of an idea that did not quite take them."""
    polarity = np.mean([clause.polarity for clause in group])
    rivals = [
        idea.centre
        for idea in ideas
        if idea.size >= FRINGED_SIZE and idea.question == group[0].question and idea.polarity * polarity > OPPOSED
    ]
    if not rivals or group[0].general:
        return True
    vectors = raw_vectors(group)
    together = fits_to_the_rest(vectors, np.zeros(len(group), int)).mean()
    lead = together - (np.array(rivals) @ vectors.mean(axis=0)).max()
    return bool(lead > (COMPLAINT_APARTNESS if polarity < COMPLAINING else OTHER_APARTNESS))


def fit_to(idea: Idea, clause: Clause) -> Placement:
    return Placement(idea.id, min(max(float(clause.vector @ idea.centre), 0), 1))


def _nearest_ideas(
    clauses: Sequence[Clause], ideas: Sequence[Idea], vectors: Vectors | None = None
) -> Iterator[Idea | None]:
    """For each clause, by its own vector unless others are given, the nearest idea that is open to it."""
    centres = np.array([idea.centre for idea in ideas], np.float32)
    weights = np.array([idea.size + 1 for idea in ideas], np.float32)
    background = CENTRING * np.average(centres, axis=0, weights=weights)
    distinctive = unit(centres - background).T
    polarities = np.array([idea.polarity for idea in ideas], np.float32)
    shelves = np.array([hash(shelf(idea)) for idea in ideas])
    questions = np.array([hash(idea.question) for idea in ideas])
    for start in range(0, len(clauses), BLOCK):
        block = clauses[start : start + BLOCK]
        own = raw_vectors(block) if vectors is None else vectors[start : start + BLOCK]
        scores = unit(own - background) @ distinctive + SIZE_PULL * np.log(weights)
        is_open = np.equal.outer([hash(shelf(clause)) for clause in block], shelves)
        # A group may turn out to share only a verdict, so more clauses like its own can join a general idea.
        is_open |= np.equal.outer([0 if clause.general else hash(clause.question) for clause in block], questions)
        is_open &= np.outer(np.array([clause.polarity for clause in block], np.float32), polarities) > OPPOSED
        for best, any_open in zip(np.where(is_open, scores, -np.inf).argmax(axis=1), is_open.any(axis=1), strict=True):
            yield ideas[best] if any_open else None
