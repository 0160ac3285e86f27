"""Group clauses by meaning: link each to its neighbours, merge along the links, and prune what does not belong."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ideasum.grouping.merging import merge
from ideasum.grouping.neighbours import Indices, nearest
from ideasum.grouping.pruning import prune
from ideasum.grouping.space import meanings, text_numbers, without_phrasing
from ideasum.records import Clause, Vectors

NEIGHBOURS = 8
FEWEST_NEIGHBOURS = 2  # what each clause of the smallest idea has
CLAUSES_PER_NEIGHBOUR = 45
LEAST_SIMILARITY = 0.3
# The encoder hardly tells "search is fast" from "search is not fast", so opposite polarities cost this much similarity.
OPPOSITION_COST = 0.2


def group_semantic(clauses: Sequence[Clause]) -> Indices:
    """A label for each clause, or -1 for one that is in no group. Clauses come text by text, in reading order."""
    vectors = meanings(clauses)
    polarities = np.array([clause.polarity for clause in clauses], np.float32)
    texts = text_numbers(clauses)
    graph = _neighbour_graph(without_phrasing(vectors, texts), polarities, texts)
    return prune(merge(vectors, polarities, graph, texts), clauses, vectors)


def _neighbour_graph(vectors: Vectors, polarities: Vectors, texts: Indices) -> sparse.csr_array:
    def handicap(rows: Indices, columns: Indices) -> Vectors:
        costs: Vectors = np.outer(-OPPOSITION_COST * polarities[rows], polarities[columns]).clip(0)
        costs[texts[rows, None] == texts[columns]] = 1  # a text cannot back itself up
        return costs

    count = min(FEWEST_NEIGHBOURS + len(vectors) // CLAUSES_PER_NEIGHBOUR, NEIGHBOURS)
    neighbours = nearest(vectors, count, handicap)
    return neighbours.graph(neighbours.similarities**2 * (neighbours.similarities > LEAST_SIMILARITY))
