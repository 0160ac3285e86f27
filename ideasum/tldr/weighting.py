"""What each term is worth."""

import math

import numpy as np
from scipy.sparse import csr_array
from wordfreq import word_frequency

from ideasum.tldr.document import Document, Scores
from ideasum.tldr.records import GlobalWeight, LocalWeight, Weights

RAREST = 1e-6  # in general English; a typo is no more telling than any other rare word


def content_weights(document: Document) -> Scores:
    """High for a content term, which this text repeats far more than English does. Near 0 for a background term."""
    uses = document.counts.sum(axis=0)
    usual = np.array([word_frequency(word, "en", minimum=RAREST) for word in document.spellings] or [1])
    weights: Scores = np.log1p(uses / document.lengths.sum() / usual) * (1 - 0.9 / np.maximum(uses, 1))
    return weights


def weigh(counts: csr_array, weights: Weights) -> csr_array:
    """A local weight for each count, times a global weight for its term."""
    values = _local(counts, weights.local) * _global(counts, weights.overall)[counts.indices]
    return csr_array((values, counts.indices, counts.indptr), shape=counts.shape)


def _local(counts: csr_array, weight: LocalWeight) -> Scores:
    values: Scores = counts.data
    match weight:
        case LocalWeight.TF:
            return values
        case LocalWeight.BINARY:
            return np.ones_like(values)
        case LocalWeight.LOG:
            return np.log2(1 + values)
        case LocalWeight.AUGMENTED:
            largest: Scores = np.repeat(counts.max(axis=1).toarray(), np.diff(counts.indptr))
            return (1 + values / largest) / 2


def _global(counts: csr_array, weight: GlobalWeight) -> Scores:
    def by_term(values: Scores) -> Scores:
        return np.bincount(counts.indices, values).astype(float)

    sentences = counts.shape[0]
    spread, total = by_term(np.ones(counts.nnz)), by_term(counts.data)
    match weight:
        case GlobalWeight.NONE:
            return np.ones_like(total)
        case GlobalWeight.NORMAL:
            return 1 / np.sqrt(by_term(counts.data**2))
        case GlobalWeight.IDF:
            return 1 + math.log(sentences) - np.log(spread)
        case GlobalWeight.ENTROPY:
            shares = counts.data / total[counts.indices]
            return 1 + by_term(shares * np.log(shares)) / math.log(sentences + 1)
        case GlobalWeight.GF_IDF:
            return total / spread
