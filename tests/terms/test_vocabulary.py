import random

import pytest

from ideasum.analysis import analyse
from ideasum.records import Feedback
from ideasum.terms import Vocabulary, find_synonyms
from tests.terms.samples import TEXTS


def clauses_of(texts):
    analyses = analyse([Feedback(str(number), text) for number, text in enumerate(texts)])
    return [clause for analysis in analyses for clause in analysis.clauses]


@pytest.fixture(scope="module")
def clauses():
    return clauses_of(TEXTS)


@pytest.fixture(scope="module")
def vocabulary(clauses):
    return Vocabulary(clauses)


@pytest.mark.parametrize(
    ("term", "variant"),
    [
        ("notification", "notifications"),
        ("notification", "notifcations"),
        ("life insurance", "life insurance policy"),
        ("smell", "aroma"),
        ("login", "log in"),
    ],
)
def test_inflections_misspellings_inclusions_and_synonyms_join(vocabulary, term, variant):
    assert variant in vocabulary.variants_of(term)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("life", "life insurance"),
        ("insurance", "life insurance"),
        ("universe", "university"),
        ("upload", "download"),
        ("large", "small"),
        ("log in", "log out"),
    ],
)
def test_broader_terms_lookalikes_and_opposites_stay_apart(vocabulary, one, other):
    assert one in vocabulary.variants_of(one) and other in vocabulary.variants_of(other)
    assert other not in vocabulary.variants_of(one)


def test_a_term_counts_each_piece_of_feedback_once(vocabulary):
    [term] = [term for term in vocabulary.terms if term.name == "life insurance"]
    assert term.count == 4 and term.variants == {"life insurance": 4, "life insurance policy": 1}


def test_the_order_of_the_feedback_changes_nothing(clauses, vocabulary):
    assert Vocabulary(random.Random(0).sample(clauses, len(clauses))).terms == vocabulary.terms


def test_ids_are_distinct_and_last_as_feedback_grows(clauses, vocabulary):
    later = {term.id: term for term in vocabulary.terms}
    earlier = Vocabulary(clauses[:14]).terms
    assert len(later) == len(vocabulary.terms) and earlier
    assert all(term.name in later[term.id].variants for term in earlier)


def test_a_masked_detail_is_no_term(vocabulary):
    assert not [
        variant for term in vocabulary.terms for variant in term.variants if "email" in variant or "@" in variant
    ]


def test_counter_examples_steer_related_terms(vocabulary):
    both = {term.name for term in vocabulary.related(["price", "shipping"])}
    steered = {term.name for term in vocabulary.related(["price"], ["shipping"])}
    assert "delivery" in both and "fee" in steered and not steered & {"delivery", "shipping", "price"}


def test_synonyms_map_to_the_commoner_word(clauses):
    synonyms = find_synonyms(clauses)
    assert synonyms["aroma"] == "smell" and "smell" not in synonyms


def test_no_feedback_has_no_terms():
    assert Vocabulary([]).terms == Vocabulary([]).related(["price"]) == [] and find_synonyms([]) == {}


def test_a_word_that_is_only_used_in_one_phrase_is_not_listed_beside_it():
    texts = [f"The gift card {fault}" for fault in ("expired", "is blank", "was declined", "came late", "is bent")]
    names = {term.name for term in Vocabulary(clauses_of([*texts, *["My card is lost"] * 3])).terms}
    assert {"gift card", "card"} <= names
    assert "gift" not in names
