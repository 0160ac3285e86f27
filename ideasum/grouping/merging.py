"""Merge neighbouring groups for as long as they are alike, deciding merge by merge."""

from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from ideasum.grouping.neighbours import Indices, blend_in_place, paired_products, sum_by_label
from ideasum.records import Vectors
from ideasum.vectors import lengths

SMOOTHING_ROUNDS = 5
# A pair's score is the cosine of its smoothed centres, plus the evidence below. It merges from this score.
MERGE_SCORE = 1.0
# For: the share of their neighbour links that join the two, and the mean similarity of their clauses as written.
MOST_LINK_SHARE = 0.15
SIMILARITY_WEIGHT = 0.3
# For: that their clauses often stand side by side in a text, as people say a thing twice.
ADJACENCY_WEIGHT = 0.5
FEW_CLAUSES = 4
# For: that both are praise, which nobody needs broken down as finely as problems.
PRAISE_BONUS = 0.04
# Against: opposite polarities, and each doubling of a large group, which would grow from an idea into a topic.
OPPOSITION_WEIGHT = 0.3
LARGE_GROUP = 150
DOUBLING_COST = 0.05
# Centres this close merge whatever else is near, which saves many rounds.
SAME_CENTRE = 0.985


class Groups(NamedTuple):
    """Sums over the clauses of each group, a row for each."""

    smoothed: Vectors
    meanings: Vectors
    polarities: Vectors
    sizes: Vectors


def merge(meanings: Vectors, polarities: Vectors, graph: sparse.csr_array, texts: Indices) -> Indices:
    """A group number for each clause. Only groups that the graph links are compared, so memory stays linear."""
    labels = np.arange(len(meanings))
    groups = Groups(_smoothed(meanings, graph), meanings, polarities, np.ones(len(labels), np.float32))
    links = sparse.csr_array((graph + graph.T) / 2)
    adjacent = sparse.diags_array([texts[1:] == texts[:-1]] * 2, offsets=[-1, 1], dtype=np.float32).tocsr()
    while (joined := _next_merges(groups, links, adjacent)) is not None:
        count = int(joined.max()) + 1
        labels = joined[labels]
        for name in Groups._fields:  # one at a time, so that each old array is freed before the next is built
            groups = groups._replace(**{name: sum_by_label(getattr(groups, name), joined, count)})
        links, adjacent = _contracted(links, joined), _contracted(adjacent, joined)
    return labels


def _contracted(weights: sparse.csr_array, joined: Indices) -> sparse.csr_array:
    edges, count = weights.tocoo(), joined.max() + 1
    return sparse.csr_array((edges.data, (joined[edges.row], joined[edges.col])), shape=(count, count))


def _smoothed(meanings: Vectors, graph: sparse.csr_array) -> Vectors:
    """Each vector moves towards its neighbours, which draws paraphrases together."""
    smoothed, weights = meanings.copy(), graph + sparse.eye_array(len(meanings), dtype=np.float32)
    for _ in range(SMOOTHING_ROUNDS):
        blend_in_place(smoothed, weights)
    return smoothed


def _next_merges(groups: Groups, links: sparse.csr_array, adjacent: sparse.csr_array) -> Indices | None:
    """New numbers for the groups, once each pair that are each other's best match has merged."""
    edges = sparse.triu(links, 1).tocoo()
    if not edges.nnz:
        return None
    norms = lengths(groups.smoothed)
    cosines = paired_products(groups.smoothed, edges.row, groups.smoothed, edges.col) / (
        norms[edges.row] * norms[edges.col]
    )
    volumes = links.sum(axis=1)
    link_shares = np.minimum(edges.data / np.sqrt(volumes[edges.row] * volumes[edges.col]), MOST_LINK_SHARE)
    adjacency = ADJACENCY_WEIGHT * _adjacent_shares(adjacent, groups.sizes, edges.row, edges.col)
    scores = cosines + link_shares + adjacency + _evidence(groups, edges.row, edges.col)
    worthy = np.argsort(-scores, kind="stable")[: np.count_nonzero(scores > MERGE_SCORE)]
    if not len(worthy):
        return None
    left, right, rank = edges.row[worthy], edges.col[worthy], np.arange(len(worthy))
    best = np.full(len(volumes), len(worthy))
    np.minimum.at(best, left, rank)
    np.minimum.at(best, right, rank)
    best_of_left, best_of_right = best[left] == rank, best[right] == rank
    chosen = np.where(cosines[worthy] > SAME_CENTRE, best_of_left | best_of_right, best_of_left & best_of_right)
    pairs = sparse.csr_array((np.ones(chosen.sum()), (left[chosen], right[chosen])), shape=links.shape)
    joined: Indices = connected_components(pairs, directed=False)[1]
    return joined


def _adjacent_shares(adjacent: sparse.csr_array, sizes: Vectors, left: Indices, right: Indices) -> Vectors:
    """The share of the smaller group's clauses that stand next to one of the other's, beyond chance."""
    totals = adjacent.sum(axis=1)
    by_chance = totals[left] * totals[right] / max(totals.sum(), 1)
    shares: Vectors = (adjacent[left, right] - by_chance).clip(0) / (
        np.minimum(sizes[left], sizes[right]) + FEW_CLAUSES
    )
    return shares


def _evidence(groups: Groups, left: Indices, right: Indices) -> Vectors:
    sizes, polarities = groups.sizes, groups.polarities / groups.sizes
    similarities = paired_products(groups.meanings, left, groups.meanings, right) / (sizes[left] * sizes[right])
    opposition = (-polarities[left] * polarities[right]).clip(0)
    both_praise = np.minimum(polarities[left], polarities[right]) > 0.4
    doublings = np.log2((sizes[left] + sizes[right]) / LARGE_GROUP).clip(0)
    for_size = np.where(both_praise, PRAISE_BONUS, -DOUBLING_COST * doublings)
    evidence: Vectors = SIMILARITY_WEIGHT * similarities - OPPOSITION_WEIGHT * opposition + for_size
    return evidence
