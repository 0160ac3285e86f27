"""PageRank over vectors that join a sentence's meaning, its LSA concepts and its LDA topics (after PhrazIt)."""

import numpy as np
from sklearn.decomposition import LatentDirichletAllocation

from ideasum.records import Vectors
from ideasum.tldr.document import Document, Scores
from ideasum.tldr.graph import rank_vectors
from ideasum.tldr.lsa import find_concepts
from ideasum.tldr.records import GlobalWeight, LocalWeight, Weights
from ideasum.tldr.weighting import content_weights
from ideasum.vectors import unit

CONCEPTS = 10
TOPICS = 5
# Beside an embedding of length 1. One text is little to learn concepts from, and less to learn topics from.
CONCEPTS_LENGTH = 0.6
TOPICS_LENGTH = 0.3


def score(document: Document, count: int) -> Scores:
    """The walk restarts at sentences that are prominent, and dense in content terms."""
    concepts = find_concepts(document, Weights(LocalWeight.LOG, GlobalWeight.IDF), CONCEPTS).sentences
    views = [document.vectors, CONCEPTS_LENGTH * unit(concepts), TOPICS_LENGTH * unit(_topics(document))]
    density = (document.counts.sign() @ content_weights(document) + 0.1) / document.lengths
    return rank_vectors(unit(np.hstack(views, dtype=np.float32)), restart=document.prominence * density)


def _topics(document: Document) -> Vectors:
    if not document.terms:
        return np.zeros((len(document), TOPICS))
    model = LatentDirichletAllocation(TOPICS, max_iter=5, max_doc_update_iter=20, random_state=0)
    shares = model.fit_transform(document.counts)
    above_usual: Vectors = shares - shares.mean(axis=0)
    return above_usual
