"""Group clauses by meaning."""

from collections.abc import Sequence

import numpy as np
from scipy import sparse

from ideasum.grouping.neighbours import Indices, nearest, sum_by_label
from ideasum.records import Clause, Vectors
from ideasum.vectors import unit


def meanings(clauses: Sequence[Clause]) -> Vectors:
    """Each clause's vector, with some of what the rest of its text says."""
    vectors = np.array([clause.vector for clause in clauses], np.float32)
    owners = _owners(clauses)
    return unit(vectors + 0.7 * unit(sum_by_label(vectors, owners, owners.max() + 1))[owners])


def group_semantic(clauses: Sequence[Clause]) -> Indices:
    vectors = meanings(clauses)
    polarities = np.array([clause.polarity for clause in clauses], np.float32)
    vectors = unit(np.column_stack([unit(vectors - 0.5 * vectors.mean(axis=0)), 0.4 * polarities]))
    neighbours = nearest(vectors, int(np.clip(len(clauses) // 30, 2, 10)), _owners(clauses))
    graph = neighbours.graph(neighbours.similarities**2 * (neighbours.similarities > 0.35))
    for _ in range(4):
        vectors = unit(vectors + graph @ vectors)
    return _merge(vectors, graph)


def _owners(clauses: Sequence[Clause]) -> Indices:
    rows: dict[str, int] = {}
    return np.array([rows.setdefault(clause.feedback_id, len(rows)) for clause in clauses])


def _merge(vectors: Vectors, graph: sparse.csr_array) -> Indices:
    labels = np.arange(len(vectors))
    left, right = graph.nonzero()
    while True:
        count = labels.max() + 1
        means = sum_by_label(vectors, labels, count) / np.bincount(labels)[:, None].astype(np.float32)
        pairs = np.unique(np.minimum(labels[left], labels[right]) * count + np.maximum(labels[left], labels[right]))
        a, b = np.divmod(pairs[pairs // count != pairs % count], count)
        blocks = [
            np.einsum("ij,ij->i", means[a[s : s + 4096]], means[b[s : s + 4096]]) for s in range(0, len(a) + 1, 4096)
        ]
        similarity = np.concatenate(blocks)
        target, taken = np.arange(count), set()
        for edge in np.argsort(-similarity, kind="stable")[: np.sum(similarity > 0.85)].tolist():
            if a[edge] not in taken and b[edge] not in taken:
                target[b[edge]] = a[edge]
                taken.update((a[edge], b[edge]))
        if not taken:
            return labels
        labels = np.unique(target[labels], return_inverse=True)[1]
