"""PageRank over sentence vectors (after Mihalcea and Tarau, 2004)."""

from ideasum.tldr.document import Document, Scores
from ideasum.tldr.graph import rank_vectors


def score(document: Document, count: int) -> Scores:
    return rank_vectors(document.vectors, restart=document.prominence)
