import math
from itertools import product

import numpy as np
import pytest
from scipy.sparse import csr_array

from ideasum.tldr import GlobalWeight, LocalWeight, TldrMethod, Weights, frequency, lsa, tldr
from ideasum.tldr.document import Document
from ideasum.tldr.graph import pagerank
from ideasum.tldr.weighting import weigh
from tests.tldr.texts import ARTICLE, said


def document_of(sentences):
    return Document(sentences, [0] * len(sentences))


@pytest.mark.parametrize("method", [method for method in TldrMethod if method is not TldrMethod.CENTROIDS])
def test_every_ranking_keeps_the_topic_and_leaves_the_asides(method):
    chosen = said(tldr(ARTICLE, method=method, sentences=3))
    assert len(chosen) == 3
    assert sum("bridge" in sentence for sentence in chosen) >= 2
    assert not any("parrot" in sentence or "weather" in sentence for sentence in chosen)


def test_frequency_divides_by_length_and_counts_forms_of_a_word_together():
    document = document_of(["Bridges rust", "The old bridge is painted"])
    assert frequency.score(document, 1) == pytest.approx([(2 + 1) / 2, (1 + 2 + 1) / 5])


def test_frequency_keeps_the_sentences_above_average_when_no_length_is_given():
    scores = frequency.score(document_of(ARTICLE.splitlines()), 1)
    chosen = {sentence.index for sentence in tldr(ARTICLE, method="frequency").sentences}
    assert chosen == set(np.flatnonzero(scores > scores.mean()))


def test_centroids_takes_one_sentence_from_each_topic():
    text = """The battery drains quickly. My battery is flat by noon. The battery barely lasts a morning.
    Delivery took three weeks. The delivery arrived very late. I waited ages for the delivery.
    The coffee tastes bitter. This coffee is far too sour. The coffee has a burnt taste."""
    chosen = " ".join(said(tldr(text, method="centroids", sentences=3))).lower()
    assert [chosen.count(topic) for topic in ("battery", "delivery", "coffee")] == [1, 1, 1]


def test_pagerank_finds_the_stationary_distribution_even_with_an_isolated_sentence():
    similarities = np.array([[0, 2, 1, 0], [2, 0, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0.0]])
    steps = np.array([[0, 2 / 3, 1 / 3, 0], [1, 0, 0, 0], [1, 0, 0, 0], [0.25] * 4])
    expected = np.linalg.matrix_power(0.85 * steps + 0.15 / 4, 200)[0]
    assert pagerank(similarities.dot, np.ones(4)) == pytest.approx(expected, abs=1e-3)


ENTROPY = 1 + (0.75 * math.log(0.75) + 0.25 * math.log(0.25)) / math.log(4)


@pytest.mark.parametrize(
    ("local", "overall", "expected"),
    [
        ("tf", "none", 3),
        ("binary", "none", 1),
        ("log", "none", 2),
        ("augmented", "none", (1 + 3 / 6) / 2),
        ("binary", "normal", 1 / math.sqrt(10)),
        ("binary", "idf", 1 + math.log(3 / 2)),
        ("binary", "entropy", ENTROPY),
        ("tf", "gf-idf", 3 * 4 / 2),
    ],
)
def test_weights_follow_their_formulas(local, overall, expected):
    counts = csr_array([[3.0, 6], [1, 0], [0, 1]])
    assert weigh(counts, Weights(LocalWeight(local), GlobalWeight(overall)))[0, 0] == pytest.approx(expected)


@pytest.mark.parametrize("weights", [Weights(*pair) for pair in product(LocalWeight, GlobalWeight)])
def test_lsa_works_with_any_pair_of_weights(weights):
    assert len(tldr(ARTICLE + "So it is.", method="lsa", sentences=2, weights=weights).sentences) == 2
    assert said(tldr("So it is.", method="lsa", weights=weights)) == ["So it is."]


def test_the_weights_reach_lsa():
    def scores(overall):
        return [each.score for each in tldr(ARTICLE, method="lsa", weights=Weights(LocalWeight.TF, overall)).sentences]

    assert scores(GlobalWeight.NONE) != scores(GlobalWeight.NORMAL)


def test_the_iterative_decomposition_agrees_with_the_full_one(monkeypatch):
    document = document_of(ARTICLE.splitlines())
    full = lsa.score(document, 2)
    monkeypatch.setattr(lsa, "DENSE_LIMIT", 3)
    assert lsa.score(document, 2) == pytest.approx(full, abs=1e-6)


def test_several_documents_lose_the_sentences_that_another_subsumes():
    fuller = "The storm closed the harbour bridge on Monday and flooded the market."
    documents = [
        "The storm closed the harbour bridge. Schools will stay shut this week.",
        f"{fuller} Repairs will take a month.",
        "On Monday the harbour bridge was closed by the storm. Ferries are running as usual.",
    ]
    chosen = said(tldr(documents, sentences=3))
    assert len(chosen) == 3
    assert [sentence for sentence in chosen if "storm" in sentence] == [fuller]


def test_a_sentence_does_not_subsume_its_denial():
    assert len(tldr(["The old bridge is safe.", "The old bridge is not safe."], sentences=2).sentences) == 2
