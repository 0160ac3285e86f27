"""Merge neighbouring groups for as long as they are alike, deciding merge by merge."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ideasum.grouping.neighbours import BLOCK, Indices, sum_by_label
from ideasum.records import Vectors
from ideasum.vectors import unit

# Two groups merge when the cosine of their centres, plus the share of their links that join them, reaches this.
MERGE_SCORE = 0.92
MOST_LINK_SHARE = 0.15
# Centres this close merge whatever else is near, which saves many rounds.
SAME_CENTRE = 0.97


def merge(vectors: Vectors, graph: sparse.csr_array) -> Indices:
    """A group number for each vector. Only groups that the graph links are compared, so memory stays linear."""
    labels, sums, links = np.arange(len(vectors)), vectors, sparse.csr_array((graph + graph.T) / 2)
    while (joined := _next_merges(unit(sums), links)) is not None:
        count = joined.max() + 1
        labels, sums = joined[labels], sum_by_label(sums, joined, count)
        edges = links.tocoo()
        links = sparse.csr_array((edges.data, (joined[edges.row], joined[edges.col])), shape=(count, count))
    return labels


def _next_merges(centres: Vectors, links: sparse.csr_array) -> Indices | None:
    """New numbers for the groups, once each pair that are each other's best match has merged."""
    edges = sparse.triu(links, 1).tocoo()
    cosines = _cosines(centres, edges.row, edges.col)
    volumes = links.sum(axis=1)
    scores = cosines + np.minimum(edges.data / np.sqrt(volumes[edges.row] * volumes[edges.col]), MOST_LINK_SHARE)
    worthy = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > MERGE_SCORE)]
    if not len(worthy):
        return None
    left, right, rank = edges.row[worthy], edges.col[worthy], np.arange(len(worthy))
    best = np.full(len(centres), len(worthy))
    np.minimum.at(best, left, rank)
    np.minimum.at(best, right, rank)
    best_of_left, best_of_right = best[left] == rank, best[right] == rank
    chosen = np.where(cosines[worthy] > SAME_CENTRE, best_of_left | best_of_right, best_of_left & best_of_right)
    pairs = sparse.csr_array((np.ones(chosen.sum()), (left[chosen], right[chosen])), shape=links.shape)
    joined: Indices = connected_components(pairs, directed=False)[1]
    return joined


def _cosines(centres: Vectors, left: Indices, right: Indices) -> Vectors:
    cosines = np.empty(len(left), np.float32)
    for start in range(0, len(left), BLOCK):
        block = slice(start, start + BLOCK)
        cosines[block] = np.einsum("ij,ij->i", centres[left[block]], centres[right[block]])
    return cosines
