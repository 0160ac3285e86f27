import numpy as np

from ideasum.grouping import neighbours
from ideasum.vectors import unit


def clustered(count):
    random = np.random.default_rng(0)
    centres = random.normal(size=(count // 20, 48))
    return unit(centres[random.integers(len(centres), size=count)] + 0.6 * random.normal(size=(count, 48))).astype("f4")


def test_neighbours_are_the_most_similar_other_vectors():
    vectors = clustered(200)
    similarities = vectors @ vectors.T - 2 * np.eye(200)
    assert np.array_equal(neighbours.nearest(vectors, 5).indices, np.argsort(-similarities, axis=1)[:, :5])


def test_the_search_by_cells_finds_nearly_all_that_the_exact_search_does(monkeypatch):
    vectors = clustered(neighbours.EXACT_LIMIT)
    exact = neighbours.nearest(vectors, 5).indices
    monkeypatch.setattr(neighbours, "EXACT_LIMIT", 0)
    by_cells = neighbours.nearest(vectors, 5).indices
    assert (exact[:, :, None] == by_cells[:, None, :]).any(axis=2).mean() > 0.95
