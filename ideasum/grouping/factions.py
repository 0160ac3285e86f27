"""Sparse k-means that finds its own K, at the peak of a curve fitted to a factionalization score.

The score is our own: the article that names it gives no formula. See docs/classic.md.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.interpolate import make_smoothing_spline
from scipy.sparse import csr_array
from sklearn.cluster import kmeans_plusplus

from ideasum.records import Vectors
from ideasum.vectors import unit

MOST_FACTIONS = 150
ROWS_PER_FACTION = 3
EVERY_K_UP_TO = 40  # above it, K moves in steps of a tenth
ROUNDS = 8  # each K starts from the last one's centres, so it settles quickly
SMOOTHING = 0.3
FEWEST_POINTS_FOR_A_CURVE = 5


def find_factions(rows: csr_array) -> Vectors:
    """The unit centres of the factions among rows of at most unit length."""
    scores, centres = [], []
    for labels, sums in _partitions(rows):
        scores.append(factionalization(rows, labels, sums))
        centres.append(csr_array(unit(sums)))
    chosen: Vectors = centres[_peak(scores)].toarray()
    return chosen


def factionalization(rows: csr_array, labels: NDArray[np.intp], sums: Vectors) -> float:
    """How much closer the average row is to the rest of its own faction than to the nearest rival.

    Too few factions blur their centres; too many give a row a rival as near as its own side. A row is left out of
    its own centre, or tiny factions would score well by resembling themselves. Rows count by their loyalty, so
    noise has little say.
    """
    everyone = np.arange(len(labels))
    products = rows @ sums.T
    lengths = np.linalg.norm(sums, axis=1)
    own = products[everyone, labels]
    itself = rows.power(2).sum(axis=1)
    loyalty = (own - itself) / np.sqrt(np.maximum(lengths[labels] ** 2 - 2 * own + itself, 1e-3))
    rivalry = products / np.maximum(lengths, 1e-9)
    rivalry[everyone, labels] = 0
    return float(np.mean(loyalty * (loyalty - rivalry.max(axis=1))))


def _partitions(rows: csr_array) -> Iterator[tuple[NDArray[np.intp], Vectors]]:
    """K-means for each K from the largest down. Merging the last result avoids the luck of a fresh start."""
    most = int(np.clip(rows.shape[0] // ROWS_PER_FACTION, 1, MOST_FACTIONS))
    sums, _ = kmeans_plusplus(rows, most, random_state=0)
    while True:
        labels, sums = _kmeans(rows, sums)
        yield labels, sums
        if len(sums) == 1:
            return
        sums = _merge_closest(sums, merges=len(sums) // 10 if len(sums) > EVERY_K_UP_TO else 1)


def _kmeans(rows: csr_array, sums: Vectors) -> tuple[NDArray[np.intp], Vectors]:
    """Lloyd's rounds by cosine. By distance, as in scikit-learn, short texts pile up around a centre near zero."""
    labels = np.full(rows.shape[0], -1)
    for _ in range(ROUNDS):
        nearest = np.unique((rows @ unit(sums).T).argmax(axis=1), return_inverse=True)[1]
        if np.array_equal(nearest, labels):
            break
        labels = nearest
        membership = csr_array((np.ones(len(labels), rows.dtype), (labels, np.arange(len(labels)))))
        sums = (membership @ rows).toarray()
    return labels, sums


def _merge_closest(sums: Vectors, merges: int) -> Vectors:
    """Join the pairs whose union loses least: a faction's summed cosine is the length of its sum."""
    for _ in range(merges):
        products = sums @ sums.T
        squares = products.diagonal()
        loss = np.add.outer(np.sqrt(squares), np.sqrt(squares)) - np.sqrt(np.add.outer(squares, squares) + 2 * products)
        np.fill_diagonal(loss, np.inf)
        pair = list(np.unravel_index(loss.argmin(), loss.shape))
        sums = np.vstack([np.delete(sums, pair, axis=0), sums[pair].sum(axis=0)])
    return sums


def _peak(scores: list[float]) -> int:
    if len(scores) < FEWEST_POINTS_FOR_A_CURVE:
        return int(np.argmax(scores))
    steps = np.arange(len(scores))
    return int(make_smoothing_spline(steps, scores, lam=SMOOTHING)(steps).argmax())
