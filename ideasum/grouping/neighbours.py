"""Each vector's nearest neighbours, in time and memory that grow about as the number of vectors does."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

from ideasum.records import Vectors
from ideasum.vectors import lengths, unit

type Indices = NDArray[np.intp]

# Up to here every pair is compared. Above, vectors are sorted into cells and compared within nearby ones.
EXACT_LIMIT = 6000
CELL_SIZE = 400
CELLS_PER_VECTOR = 5
BLOCK = 512
PAIRS_IN_CACHE = 256
COLUMNS_AT_ONCE = 64


class Neighbours(NamedTuple):
    """A row for each vector, nearest first. A place that no neighbour fills has similarity 0."""

    indices: Indices
    similarities: Vectors

    def graph(self, weights: Vectors) -> sparse.csr_array:
        count, width = self.indices.shape
        graph = sparse.csr_array(
            (weights.flatten(), self.indices.flatten(), np.arange(count + 1) * width), shape=(count, count)
        )
        graph.eliminate_zeros()
        return graph


def nearest(vectors: Vectors, count: int, handicap: Callable[[Indices, Indices], Vectors] | None = None) -> Neighbours:
    """The `count` nearest of the other unit vectors. `handicap(rows, columns)` is taken off those similarities."""
    rows = np.arange(len(vectors))
    found = Neighbours(np.repeat(rows[:, None], count, axis=1), np.zeros((len(rows), count), np.float32))
    for askers, candidates in [(rows, rows)] if len(rows) <= EXACT_LIMIT else _cells(vectors):
        width = min(count, len(candidates))
        others = vectors[candidates].T
        for start in range(0, len(askers), BLOCK):
            block = askers[start : start + BLOCK]
            similarities = vectors[block] @ others
            if handicap:
                similarities -= handicap(block, candidates)
            similarities[np.arange(len(block)), np.searchsorted(candidates, block)] = 0
            best, values = largest(similarities, width)
            found.indices[block, :width], found.similarities[block, :width] = candidates[best], values.clip(0)
    return found


def largest(scores: Vectors, count: int) -> tuple[Indices, Vectors]:
    """The columns and values of each row's highest scores, highest first."""
    columns = np.argpartition(scores, -count, axis=1)[:, -count:]
    values = np.take_along_axis(scores, columns, axis=1)
    order = np.argsort(-values, axis=1, kind="stable")
    return np.take_along_axis(columns, order, axis=1), np.take_along_axis(values, order, axis=1)


def closest(vectors: Vectors, centres: Vectors, count: int = 1) -> tuple[Indices, Vectors]:
    """For each vector, its `count` most similar centres and their similarities."""
    blocks = [largest(vectors[start : start + BLOCK] @ centres.T, count) for start in range(0, len(vectors), BLOCK)]
    return np.concatenate([block[0] for block in blocks]), np.concatenate([block[1] for block in blocks])


def paired_products(vectors: Vectors, left: Indices, others: Vectors, right: Indices) -> Vectors:
    """The dot product of each `left` row of `vectors` with its `right` row of `others`."""
    products = np.empty(len(left), np.float32)
    for start in range(0, len(left), PAIRS_IN_CACHE):
        pairs = slice(start, start + PAIRS_IN_CACHE)
        products[pairs] = np.vecdot(vectors[left[pairs]], others[right[pairs]])
    return products


def blend_in_place(vectors: Vectors, weights: sparse.csr_array) -> None:
    """Replace the vectors by `unit(weights @ vectors)`, without the memory for a second copy."""
    for start in range(0, vectors.shape[1], COLUMNS_AT_ONCE):
        columns = vectors[:, start : start + COLUMNS_AT_ONCE]
        columns[:] = weights @ columns
    vectors /= lengths(vectors)[:, None]


def sum_by_label(vectors: Vectors, labels: Indices, count: int) -> Vectors:
    ones = np.ones(len(labels), np.float32)
    sums: Vectors = sparse.csr_array((ones, (labels, np.arange(len(labels)))), shape=(count, len(labels))) @ vectors
    return sums


def _cells(vectors: Vectors) -> list[tuple[Indices, Indices]]:
    """For each k-means cell: the vectors nearest to it, and all vectors that have it among their nearest few."""
    random = np.random.default_rng(0)
    cell_count = max(len(vectors) // CELL_SIZE, CELLS_PER_VECTOR)
    sample = vectors[random.permutation(len(vectors))[: cell_count * 50]]
    centres = sample[:cell_count]
    for _ in range(5):
        centres = unit(sum_by_label(sample, closest(sample, centres)[0][:, 0], cell_count))
    cells, _ = closest(vectors, centres, CELLS_PER_VECTOR)
    return [
        (np.flatnonzero(cells[:, 0] == cell), np.flatnonzero((cells == cell).any(axis=1)))
        for cell in np.unique(cells[:, 0])
    ]
