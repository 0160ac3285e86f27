import numpy as np
import pytest

from benchmarks.classic_k import noisy_clusters
from ideasum.analysis import analyse
from ideasum.grouping import classic
from ideasum.grouping.classic import group_classic, term_vectors
from ideasum.grouping.factions import find_factions
from ideasum.records import Feedback

CRASHES = ["The app crashes", "The app keeps crashing", "This app crashed twice", "My app crashes on launch"]
SHEETS = ["The sheets are soft", "These sheets feel soft", "Very soft sheets", "The sheet is really soft"]
DELIVERY = ["Delivery was late", "The delivery came late", "Another late delivery", "My deliveries are always late"]


def clauses_of(texts):
    return [analysis.clauses[0] for analysis in analyse([Feedback(str(n), text) for n, text in enumerate(texts)])]


@pytest.mark.parametrize("count", [2, 5, 12, 30])
def test_the_number_of_noisy_clusters_is_found_to_within_one(count):
    assert len(find_factions(noisy_clusters(count, seed=1))) == pytest.approx(count, abs=1)


def test_forms_of_a_word_group_together_and_a_stray_stays_out():
    labels = group_classic(clauses_of([*CRASHES, *SHEETS, *DELIVERY, "The parrot escaped through the window"]))
    assert [len(set(group)) for group in labels[:12].reshape(3, 4)] == [1, 1, 1]
    assert len(set(labels)) == 4
    assert labels[-1] == -1


def test_clauses_outside_the_sample_join_its_centres(monkeypatch):
    monkeypatch.setattr(classic, "SAMPLE", 12)
    labels = group_classic(clauses_of([*CRASHES, *SHEETS]) * 5).reshape(5, 2, 4)
    assert {*labels[:, 0].flat}.isdisjoint(labels[:, 1].flat)
    assert labels.min() >= 0


def test_a_word_that_is_rare_in_english_outweighs_a_common_one():
    rows = term_vectors([clause.parse for clause in clauses_of(["new invoice", "new colours", "wrong invoice"])])
    similarities = (rows @ rows.T).toarray()
    assert similarities[0, 2] > 3 * similarities[0, 1] > 0


@pytest.mark.parametrize(
    ("texts", "expected"),
    [([], []), (CRASHES[:1], [-1]), ([CRASHES[0], SHEETS[0]], [-1, -1]), (CRASHES[:1] * 51, [0] * 51)],
)
def test_tiny_unrelated_and_identical_inputs_work(texts, expected):
    assert np.array_equal(group_classic(clauses_of(texts)), expected)
