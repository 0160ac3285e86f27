import pytest

from ideasum.analysis import analyse
from ideasum.catalogue.forming import form_idea
from ideasum.quoting import choose_quotes
from ideasum.records import Feedback
from ideasum.summary import build_summary
from ideasum.summary.memory import memory_source
from tests.condensing.groups import clauses_of

GOOD_QUOTE = "The lid leaks coffee into my bag"


@pytest.mark.parametrize(
    "worse",
    [
        "It leaks",
        "The fucking lid leaks coffee into my bag",
        "THE LID LEAKS COFFEE INTO MY BAG",
        "The lid leaks coffee into my bag " + "on the way to the office in the middle of the town " * 4,
    ],
)
def test_vague_profane_shouted_and_rambling_clauses_are_less_quotable(worse):
    good, bad = clauses_of([GOOD_QUOTE, worse])
    assert 0 <= bad.quotability < good.quotability - 0.2 <= 0.8


def test_innocent_words_are_not_taken_for_profanity():
    (clause,) = clauses_of(["The class assistant scraps my Scunthorpe assignments"])
    assert clause.quotability > 0.9


def test_quotes_differ_from_each_other_where_they_can():
    texts = [GOOD_QUOTE, "the lid leaks coffee into my bag!", "The lid leaks coffee in my bag", "The seal drips"]
    assert [quote.text for quote in choose_quotes(clauses_of(texts), 2)] == [GOOD_QUOTE, "The seal drips"]


def test_the_same_words_are_quoted_once():
    assert len(choose_quotes(clauses_of([GOOD_QUOTE] * 5), 3)) == 1


def test_one_message_gives_one_quote():
    assert len(choose_quotes(clauses_of(["The lid leaks coffee. The handle snapped off."]), 3)) == 1


def test_profanity_is_quoted_only_when_there_is_nothing_else():
    profane, civil = clauses_of(["The shitty lid leaks", "The seal drips"])
    assert choose_quotes([profane, civil], 2) == [civil]
    assert choose_quotes([profane], 2) == [profane]
    assert choose_quotes([], 2) == []


def test_the_first_quote_says_what_the_statement_says():
    denials = ["I can't print invoices", "Can't print invoices at all", "We cannot print our invoices"]
    asides = ["Printing invoices on the office printer is part of my weekly routine"]
    feedback = [Feedback(str(at), text) for at, text in enumerate(denials + asides)]
    analyses = analyse(feedback)
    formed = form_idea([clause for analysis in analyses for clause in analysis.clauses])
    [idea] = build_summary([memory_source(feedback, analyses, [formed.idea], formed.placements())]).ideas
    assert idea.statement == "People can't print invoices"
    assert idea.quotes[0].text in denials
