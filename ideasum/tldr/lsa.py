"""Latent semantic analysis: a sentence is as strong as its part in the text's main concept."""

from typing import NamedTuple

import numpy as np
from scipy.sparse.linalg import svds

from ideasum.records import Vectors
from ideasum.tldr.document import Document, Scores
from ideasum.tldr.records import DEFAULT_WEIGHTS, Weights
from ideasum.tldr.weighting import weigh

CONCEPTS = 1  # each further one ranked the ledes of news stories worse
DENSE_LIMIT = 200  # sentences or terms; below it a full decomposition is quicker than an iterative one


class Concepts(NamedTuple):
    """Coordinates along the strongest singular vectors, scaled by their singular values."""

    sentences: Vectors
    terms: Vectors


def score(document: Document, count: int, weights: Weights = DEFAULT_WEIGHTS) -> Scores:
    scores: Scores = np.linalg.norm(find_concepts(document, weights, CONCEPTS).sentences, axis=1)
    return scores


def find_concepts(document: Document, weights: Weights, count: int) -> Concepts:
    matrix = weigh(document.counts, weights)
    if min(matrix.shape) <= DENSE_LIMIT:
        left, values, right = np.linalg.svd(matrix.toarray(), full_matrices=False)
    else:
        left, values, right = svds(matrix, count, rng=0)
    return Concepts(left[:, :count] * values[:count], right[:count].T * values[:count])
