"""The idea-summarization article's own grouping: TF-IDF against general English, then k-means."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.preprocessing import normalize
from wordfreq import word_frequency

from ideasum.grouping.factions import find_factions
from ideasum.records import Clause
from ideasum.words import unpack

LONGEST_TERM = 3
MOST_TERMS = 5000
SAMPLE = 5000  # clauses that K and the centres are found from, which bounds the time
DOCUMENT_WORDS = 100  # the length of the general English documents that inverse document frequency imagines
RAREST = 1e-5  # a typo or a brand name is no more telling than any other rare word
LEAST_FIT = 0.2  # cosine to the centre
CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV"})


def group_classic(clauses: Sequence[Clause]) -> NDArray[np.intp]:
    """A group number for each clause, or -1 for a clause that is near no centre."""
    labels = np.full(len(clauses), -1, np.intp)
    sample = np.random.default_rng(0).permutation(len(clauses))[:SAMPLE]
    vocabulary = _vocabulary([clauses[row] for row in sample])
    if not vocabulary:
        return labels
    counts = CountVectorizer(analyzer=_terms, vocabulary=vocabulary, binary=True).transform(clauses)
    weights = np.array([_weight(term) for term in vocabulary])
    rows = csr_array(normalize(counts.multiply(weights)), dtype=np.float32)
    worded = sample[np.diff(rows.indptr)[sample] > 0]
    fits = rows @ find_factions(rows[worded]).T
    return np.where(fits.max(axis=1) >= LEAST_FIT, fits.argmax(axis=1), labels)


def _vocabulary(clauses: Sequence[Clause]) -> list[str]:
    """The commonest terms. One that a single clause uses cannot join two."""
    counts = Counter(term for clause in clauses for term in set(_terms(clause)))
    shared = (term for term, count in counts.items() if count > 1)
    return sorted(shared, key=lambda term: (-counts[term], term))[:MOST_TERMS]


def _terms(clause: Clause) -> Iterator[str]:
    """Runs of lemmas that end in a content word, and start with one or with a negation."""
    words = unpack(clause.parse)
    for start, first in enumerate(words):
        if first.pos in CONTENT or first.dep == "neg":
            for end in range(start, min(start + LONGEST_TERM, len(words))):
                if words[end].pos == "PUNCT":
                    break
                if words[end].pos in CONTENT:
                    yield " ".join(word.lemma for word in words[start : end + 1])


def _weight(term: str) -> float:
    """Inverse document frequency in general English. A longer term repeats its words, so it weighs less."""
    words = term.split()
    frequency = min(word_frequency(word, "en", minimum=RAREST) for word in words)
    return -math.log(-math.expm1(-frequency * DOCUMENT_WORDS)) / len(words)
