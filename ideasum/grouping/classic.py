"""The idea-summarization article's own grouping: TF-IDF against general English, then k-means."""

import math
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
    ungrouped = np.full(len(clauses), -1, np.intp)
    rows = term_vectors([clause.parse for clause in clauses])
    worded = np.flatnonzero(np.diff(rows.indptr))
    if not len(worded):
        return ungrouped
    sample = np.random.default_rng(0).permutation(worded)[:SAMPLE]
    fits = rows @ find_factions(rows[sample]).T
    return np.where(fits.max(axis=1) >= LEAST_FIT, fits.argmax(axis=1), ungrouped)


def term_vectors(parses: Sequence[str]) -> csr_array:
    """A row for each packed parse, and a column for each of the commonest terms that at least two of them use."""
    if not any(next(_terms(parse), None) for parse in parses):
        return csr_array((len(parses), 0))
    vectorizer = CountVectorizer(analyzer=_terms, binary=True, dtype=np.float32)
    counts = csr_array(vectorizer.fit_transform(parses))
    uses = counts.sum(axis=0)
    # A run of words is a term only if it recurs.
    weights = np.array(
        [
            _weight(term) if used > 1 or " " not in term else 0
            for term, used in zip(vectorizer.get_feature_names_out(), uses, strict=True)
        ],
        np.float32,
    )
    # Words that nearly every clause has, as answers have their question's, would make one faction of them all.
    weights *= 1 - uses / (len(parses) + 1)
    # Scaled before rare words go, so that a clause about something else is not judged by its one common word.
    rows = csr_array(normalize(counts * weights))
    return rows[:, np.argsort(-uses, kind="stable")[: min(MOST_TERMS, np.count_nonzero(uses > 1))]]


def _terms(parse: str) -> Iterator[str]:
    """Runs of lemmas that end in a content word, and start with one or with a negation."""
    words = unpack(parse)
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
