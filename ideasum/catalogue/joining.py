"""Find the existing idea, if any, that a new clause belongs to."""

from collections.abc import Sequence

import numpy as np

from ideasum.catalogue.records import Idea, Placed, Placement
from ideasum.grouping.neighbours import BLOCK
from ideasum.grouping.space import CENTRING, in_context
from ideasum.records import Clause
from ideasum.vectors import unit

# Polarities whose product is below this are opposed.
OPPOSED = -0.1
UNPLACED = Placement(None, 0.0)


def place(clauses: Sequence[Clause], ideas: Sequence[Idea]) -> list[Placed]:
    """`clauses` come text by text, in reading order."""
    if not clauses or not ideas:
        return [Placed(clause, UNPLACED) for clause in clauses]
    centres = np.array([idea.centre for idea in ideas], np.float32)
    background = CENTRING * np.average(centres, axis=0, weights=[idea.size + 1 for idea in ideas]).astype(np.float32)
    distinctive = unit(centres - background).T
    polarities = np.array([idea.polarity for idea in ideas], np.float32)
    shelves = np.array([hash(shelf(idea)) for idea in ideas])
    contextual = in_context(clauses)
    placed = []
    for start in range(0, len(clauses), BLOCK):
        for row, scores in enumerate((contextual[start : start + BLOCK] - background) @ distinctive, start):
            clause = clauses[row]
            open_to_it = (shelves == hash(shelf(clause))) & (polarities * clause.polarity > OPPOSED)
            best = int(np.where(open_to_it, scores, -np.inf).argmax())
            placement = fit_to(ideas[best], clause)
            close = clause.general or (placement.fit + contextual[row] @ centres[best]) / 2 >= ideas[best].reach
            placed.append(Placed(clause, placement if open_to_it[best] and close else UNPLACED))
    return placed


def fit_to(idea: Idea, clause: Clause) -> Placement:
    return Placement(idea.id, float(np.clip(clause.vector @ idea.centre, 0, 1)))


def shelf(item: Clause | Idea) -> tuple[str | None, bool, bool]:
    """Only what has the same shelf can be in the same idea."""
    return item.question, item.general, item.general and item.polarity > 0
