"""K-means over sentence vectors: the sentence nearest each centre stands for its cluster."""

import numpy as np
from sklearn.cluster import KMeans

from ideasum.tldr.document import Document, Scores


def score(document: Document, count: int) -> Scores:
    """Each cluster's nearest sentence scores the cluster's size. The others score under 1, by nearness."""
    vectors = document.vectors
    clusters = min(count, len(np.unique(vectors, axis=0)))
    kmeans = KMeans(clusters, n_init=max(1, 12 // clusters), random_state=0).fit(vectors)
    distances = np.linalg.norm(vectors - kmeans.cluster_centers_[kmeans.labels_], axis=1)
    by_nearness = np.lexsort((distances, ~document.whole))
    _, firsts, sizes = np.unique(kmeans.labels_[by_nearness], return_index=True, return_counts=True)
    scores: Scores = 1 / (2 + distances)
    scores[by_nearness[firsts]] = sizes
    return scores
