"""PageRank over sentences."""

from collections.abc import Callable

import numpy as np

from ideasum.grouping.neighbours import nearest
from ideasum.records import Vectors
from ideasum.tldr.document import Scores

DAMPING = 0.85
MOST_STEPS = 100
NEIGHBOURS = 100  # all the sentences of an article, and linear memory for a book


def pagerank(spread: Callable[[Scores], Scores], restart: Scores) -> Scores:
    """`spread` multiplies by a symmetric matrix of similarities. A reader who stops following it goes to `restart`."""
    restart = restart / restart.sum()
    degrees = spread(np.ones(len(restart)))
    shares = np.divide(DAMPING, degrees, out=np.zeros(len(restart)), where=degrees > 1e-6)
    ranks: Scores = restart
    for _ in range(MOST_STEPS):
        followed = spread(ranks * shares)
        previous, ranks = ranks, followed + (1 - followed.sum()) * restart
        if np.abs(ranks - previous).sum() < 1e-4:
            break
    return ranks


def rank_vectors(vectors: Vectors, restart: Scores) -> Scores:
    """PageRank where edges are the cosines between unit vectors."""
    neighbours = nearest(vectors, NEIGHBOURS)
    graph = neighbours.graph(neighbours.similarities)
    return pagerank(graph.maximum(graph.T).dot, restart)
