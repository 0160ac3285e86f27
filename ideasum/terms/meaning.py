"""Two vectors for each term: what it means in English, and how this feedback uses it."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from ideasum.records import Vectors
from ideasum.terms.extraction import Usage
from ideasum.vectors import DIMENSIONS, encode, unit

_NEIGHBOURS = 1500
_LEARNT_DIMENSIONS = 60
_SMOOTHING = 0.75  # keeps rare neighbours from looking the most telling, as word2vec's sampling does
_MOST_REMEMBERED = 5000

_remembered: dict[str, Vectors] = {}  # a channel's terms hardly change between one update and the next


def pretrained_vectors(terms: Sequence[str]) -> Vectors:
    vectors = dict(_remembered)
    new = [term for term in terms if term not in vectors]
    vectors.update(zip(new, encode(new), strict=True))
    if len(vectors) > _MOST_REMEMBERED:
        _remembered.clear()
    _remembered.update((term, vectors[term]) for term in terms)
    return np.array([vectors[term] for term in terms], np.float32).reshape(-1, DIMENSIONS)


def learnt_vectors(usages: Sequence[Usage]) -> Vectors:
    """The positive mutual information of terms and their neighbours, reduced by SVD."""
    totals = Counter(word for usage in usages for word in usage.neighbours)
    common = sorted(totals, key=lambda word: (-totals[word], word))[:_NEIGHBOURS]
    columns = {word: column for column, word in enumerate(common)}
    counts = np.zeros((len(usages), len(columns)))
    for row, usage in enumerate(usages):
        for word in usage.neighbours.keys() & columns.keys():
            counts[row, columns[word]] = usage.neighbours[word]
    if not counts.any():
        return np.zeros((len(usages), 1))
    shares = counts.sum(axis=0) ** _SMOOTHING
    expected = np.maximum(counts.sum(axis=1, keepdims=True), 1) * shares / shares.sum()
    information = unit(np.log(np.maximum(counts / expected, 1)))
    information -= information.mean(axis=0)
    strengths, directions = np.linalg.eigh(information @ information.T)
    return unit((directions * np.maximum(strengths, 0) ** 0.25)[:, -_LEARNT_DIMENSIONS:])
