"""Group clauses by meaning: smooth each vector towards its neighbours, merge, and let strays go."""

from collections.abc import Sequence

import numpy as np

from ideasum.grouping.merging import merge
from ideasum.grouping.neighbours import Indices, nearest, sum_by_label
from ideasum.grouping.space import meanings, text_numbers
from ideasum.records import Clause, Vectors
from ideasum.vectors import unit

NEIGHBOURS = 10
FEWEST_NEIGHBOURS = 3
CLAUSES_PER_NEIGHBOUR = 30
LEAST_SIMILARITY = 0.35
SMOOTHING_ROUNDS = 6
LEAST_FIT = 0.4


def group_semantic(clauses: Sequence[Clause]) -> Indices:
    """A label for each clause, or -1 for one that is in no group."""
    vectors = meanings(clauses)
    count = int(np.clip(len(clauses) // CLAUSES_PER_NEIGHBOUR, FEWEST_NEIGHBOURS, NEIGHBOURS))
    neighbours = nearest(vectors, count, text_numbers(clauses))
    graph = neighbours.graph(neighbours.similarities**2 * (neighbours.similarities > LEAST_SIMILARITY))
    smoothed = vectors
    for _ in range(SMOOTHING_ROUNDS):
        smoothed = unit(smoothed + graph @ smoothed)
    return _without_strays(vectors, merge(smoothed, graph))


def _without_strays(vectors: Vectors, labels: Indices) -> Indices:
    """Smoothing draws in whatever has nowhere better to go, so each clause must also fit the rest of its group."""
    rest = sum_by_label(vectors, labels, labels.max() + 1)[labels] - vectors
    return np.where(np.einsum("ij,ij->i", vectors, unit(rest)) >= LEAST_FIT, labels, -1)
