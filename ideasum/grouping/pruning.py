"""Smoothing draws in whatever has nowhere better to go. This takes out again what does not belong."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ideasum.grouping.neighbours import Indices, paired_products, sum_by_label
from ideasum.grouping.space import raw_vectors, text_numbers
from ideasum.records import Clause, Kind, Vectors
from ideasum.vectors import lengths

type Flags = NDArray[np.bool_]

SURE_POLARITY = 0.7
LEAST_DISSENT = 0.4  # in a group whose members are evenly divided, this much polarity takes a side
CONTEXT_WEIGHT = 0.8  # a clause with no polarity of its own, such as "so much space", takes that of its text
# How well a clause must fit the rest of its group: in its context, and in its own words.
LEAST_FIT = 0.4
LEAST_OWN_FIT = 0.35
# The least mean similarity in a group. A small group could be chance, so it needs more.
LEAST_COHESION = 0.2
SMALL_GROUP_COHESION = 1.0
MOST_SCENERY = 0.4
FAINTEST_PRAISE = 0.15


def prune(labels: Indices, clauses: Sequence[Clause], meanings: Vectors) -> Indices:
    """The labels, with -1 for each clause that is in no group."""
    polarities, texts = np.array([clause.polarity for clause in clauses], np.float32), text_numbers(clauses)
    labels = _part_dissenters(labels, polarities, texts)
    fitting = (fits_to_the_rest(meanings, labels) >= LEAST_FIT) & (
        fits_to_the_rest(raw_vectors(clauses), labels) >= LEAST_OWN_FIT
    )
    kept = fitting & ~_sets_the_scene(labels, clauses, texts) & ~_is_misread_praise(labels, polarities, texts)
    labels = np.where(kept, labels, labels.max() + 1)
    return np.where(kept & _cohesive(labels, meanings), labels, -1)


def fits_to_the_rest(vectors: Vectors, labels: Indices) -> Vectors:
    """Each unit vector's cosine with the centre of the others that have its label."""
    sums = sum_by_label(vectors, labels, int(labels.max()) + 1)
    with_all = paired_products(vectors, np.arange(len(labels)), sums, labels)
    # For a unit vector v and a sum s: v·(s - v) / |s - v|.
    fits: Vectors = (with_all - 1) / np.sqrt((lengths(sums)[labels] ** 2 - 2 * with_all + 1).clip(0.01))
    return fits


def _part_dissenters(labels: Indices, polarities: Vectors, texts: Indices) -> Indices:
    """Clauses that say the opposite of their group become a group of their own."""
    leanings = _group_mean(polarities, labels)
    in_context = polarities + CONTEXT_WEIGHT * (1 - abs(polarities)) * _rest_of_text(polarities, texts)
    dissenting = in_context * np.sign(leanings) < -np.minimum(SURE_POLARITY, LEAST_DISSENT + abs(leanings))
    return np.where(dissenting, labels + labels.max() + 1, labels)


def _sets_the_scene(labels: Indices, clauses: Sequence[Clause], texts: Indices) -> Flags:
    """Groups such as "I made a transfer": neutral clauses, in texts that make their point elsewhere."""
    neutral = np.array([clause.kind is Kind.NEUTRAL for clause in clauses])
    scenery = neutral & (np.bincount(texts, ~neutral)[texts] > 0)
    return _group_mean(scenery.astype(np.float32), labels) >= MOST_SCENERY


def _is_misread_praise(labels: Indices, polarities: Vectors, texts: Indices) -> Flags:
    """The few complaints about a thing that were taken for praise find each other, and would pass for an idea.

    Such a group is lukewarm, and the rest of its texts complain.
    """
    own, rest = _group_mean(polarities, labels), _group_mean(_rest_of_text(polarities, texts), labels)
    return (own > FAINTEST_PRAISE) & (own < SURE_POLARITY) & (own + 2 * rest < FAINTEST_PRAISE)


def _cohesive(labels: Indices, vectors: Vectors) -> Flags:
    sizes = np.bincount(labels).clip(2)
    similarities = (lengths(sum_by_label(vectors, labels, len(sizes))) ** 2 - sizes) / (sizes * (sizes - 1))
    cohesive: Flags = (similarities > LEAST_COHESION + SMALL_GROUP_COHESION / sizes)[labels]
    return cohesive


def _rest_of_text(values: Vectors, texts: Indices) -> Vectors:
    """For each clause, the mean over the other clauses of its text."""
    means: Vectors = (np.bincount(texts, values)[texts] - values) / (np.bincount(texts)[texts] - 1).clip(1)
    return means


def _group_mean(values: Vectors, labels: Indices) -> Vectors:
    means: Vectors = np.bincount(labels, values)[labels] / np.bincount(labels)[labels]
    return means
