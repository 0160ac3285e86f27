"""On the real parser and encoder. None of these sentences is among the training examples."""

from pathlib import Path

import pytest

from ideasum.analysis import analyse
from ideasum.kinds import judge
from ideasum.kinds.surveys import expected_kind
from ideasum.records import Feedback, Harm, Kind, Skip
from ideasum.vectors import encode
from ideasum.words import unpack

KINDS = {
    "The calendar won't sync with my phone": Kind.PROBLEM,
    "The pillows smell of petrol": Kind.PROBLEM,
    "Why was I billed for two seats?": Kind.PROBLEM,
    "Please fix the freezing on startup": Kind.PROBLEM,
    "I wish I could give this zero stars": Kind.PROBLEM,
    "It would be wonderful to have a weekly report": Kind.REQUEST,
    "Could you kindly add a print button?": Kind.REQUEST,
    "I'd love a bigger mug": Kind.REQUEST,
    "There is no option to export a chart": Kind.REQUEST,
    "I would give it five stars if it had a tablet layout": Kind.REQUEST,
    "The invoices should be available as spreadsheets": Kind.REQUEST,
    "I wish I hadn't renewed": Kind.PROBLEM,
    "A neat way to split a bill": Kind.PRAISE,
    "How do I invite a colleague?": Kind.QUESTION,
    "do you deliver to Norway": Kind.QUESTION,
    "The porter was so kind": Kind.PRAISE,
    "I have never had a problem with uploads": Kind.PRAISE,
    "I ordered a kettle on Tuesday": Kind.NEUTRAL,
}


def clauses_of(text, question=None):
    return analyse([Feedback("1", text, question=question)])[0].clauses


def clause_of(text, question=None):
    [clause] = clauses_of(text, question)
    return clause


@pytest.mark.parametrize(("text", "kind"), KINDS.items())
def test_a_clause_has_the_kind_that_a_reader_would_give_it(text, kind):
    assert clause_of(text).kind is kind


def test_a_judgement_does_not_depend_on_the_clauses_that_are_judged_with_it():
    texts = list(KINDS)
    parses, vectors = [unpack(clause_of(text).parse) for text in texts], encode(texts)
    alone = [judge([parses[at]], vectors[at : at + 1], None)[0] for at in range(len(texts))]
    assert judge(parses, vectors, None) == alone


def test_the_sentences_here_were_not_trained_on():
    examples = Path(__file__).parents[2] / "training" / "examples"
    trained = {line for file in examples.iterdir() for line in file.read_text(encoding="utf-8").splitlines()}
    assert trained and not trained & KINDS.keys()


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("The export is fast", "The export is not fast"),
        ("The guide was helpful", "The guide wasn’t helpful"),
        ("The player never freezes", "The player always freezes"),
        ("The street is not noisy", "The street is noisy"),
        ("The commute isn't so bad", "The commute is so bad"),
        ("The checkout is nothing but smooth", "The checkout is anything but smooth"),
    ],
)
def test_negation_turns_polarity_around(good, bad):
    assert clause_of(good).polarity > 0.3 and clause_of(bad).polarity < -0.3


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("The tent is hard to beat", "The tent is hard to pitch"),
        ("The mower has never let me down", "The mower let me down"),
        ("The heater warms the shed in no time", "The heater takes forever to warm the shed"),
        ("The sandals have held up for years", "The sandals fell apart in a week"),
    ],
)
def test_set_phrases_and_implied_opinions_have_their_polarity(good, bad):
    assert clause_of(good).polarity > 0.3 and clause_of(bad).polarity < -0.3


@pytest.mark.parametrize("text", ["We booked a table for Friday", "How do I change my delivery day?"])
def test_a_plain_statement_or_question_leans_neither_way(text):
    assert abs(clause_of(text).polarity) < 0.25


@pytest.mark.parametrize(
    ("question", "kind"),
    [
        ("What would you change?", Kind.REQUEST),
        ("What would you like to see next?", Kind.REQUEST),
        ("How could we do better?", Kind.REQUEST),
        ("feature_requests", Kind.REQUEST),
        ("needs_not_addressed", Kind.REQUEST),
        ("What did you not like?", Kind.PROBLEM),
        ("What do you like least?", Kind.PROBLEM),
        ("hindrances", Kind.PROBLEM),
        ("What do you like most?", Kind.PRAISE),
        ("whatWentWell", Kind.PRAISE),
    ],
)
def test_a_survey_question_sets_the_kind_of_a_bare_answer(question, kind):
    assert clause_of("speed", question).kind is kind


@pytest.mark.parametrize(
    "question", ["What do you like or dislike?", "Any other comments or suggestions?", "Why that score?", "Q7"]
)
def test_an_open_question_expects_nothing(question):
    assert expected_kind(question) is None


def test_a_whole_sentence_can_overrule_the_question():
    assert clause_of("The support team is wonderful", "What would you change?").kind is Kind.PRAISE


@pytest.mark.parametrize(
    "text",
    ["great app", "Terrible!!", "highly recommend", "worst hotel ever", "Sooooo good", "5 stars", "waste of money"],
)
def test_a_bare_verdict_is_general(text):
    assert clause_of(text).general


@pytest.mark.parametrize("text", ["awful airline", "best bank ever", "a lovely novel", "I love this car though"])
def test_a_verdict_on_the_whole_is_general_whatever_is_sold(text):
    assert clause_of(text).general


@pytest.mark.parametrize(
    "text",
    [
        *("great for school", "It is awful on my phone", "great camera"),
        *("the coffee smells great", "great location", "Great Location", "terrible battery life", "easy to use"),
        *("The app doesn't work", "The new update is awful", "best breakfast ever", "The fan does not work"),
    ],
)
def test_a_verdict_on_something_in_particular_is_not_general(text):
    assert not clause_of(text).general


def test_greetings_and_pleas_around_a_point_are_dropped():
    text = "Hi team! The invoice page is blank. Please fix this. Can you help? Thanks, Maria"
    assert [clause.text.rstrip(".") for clause in clauses_of(text)] == ["The invoice page is blank"]
    assert analyse([Feedback("1", "Please help me")])[0].skipped is Skip.CHATTER


@pytest.mark.parametrize(
    ("text", "harm"),
    [
        ("The update deleted all my notes", Harm.LOST_DATA),
        ("Three years of photos are gone", Harm.LOST_DATA),
        ("your confirmation email showed another customer's address", Harm.EXPOSED_DATA),
        ("I can see someone else's invoices", Harm.EXPOSED_DATA),
        ("The pillowcase gave my son a rash", Harm.HEALTH),
        ("The hearing aids gave me a rash", Harm.HEALTH),
        ("The charger caught fire", Harm.HEALTH),
        ("I found a piece of glass in the jar", Harm.HEALTH),
        ("Why was my card charged twice?", Harm.WRONG_CHARGE),
        ("You billed me after I had cancelled", Harm.WRONG_CHARGE),
    ],
)
def test_a_serious_report_is_marked_and_is_a_problem(text, harm):
    assert (harm, Kind.PROBLEM) in [(clause.harm, clause.kind) for clause in clauses_of(text)]


@pytest.mark.parametrize(
    "text",
    [
        *("We got a rash of complaints", "The inability to see another person's address is annoying"),
        *("this app gives me cancer", "I'm sick of the ads", "I have never lost my files", "I lost my password"),
        *("I accidentally deleted my photos", "What if I am charged twice?", "I deleted all my emails to make room"),
        *("I charged the battery twice today", "I want to see other people's photos", "My notes button is gone"),
    ],
)
def test_hyperbole_fears_and_lookalikes_are_not_serious(text):
    assert not any(clause.harm for clause in clauses_of(text))


def test_a_calmly_worded_report_of_harm_is_a_problem():
    clause = clause_of("The receipt showed me another customer's name and home address")
    assert (clause.kind, clause.harm, clause.polarity < 0) == (Kind.PROBLEM, Harm.EXPOSED_DATA, True)
