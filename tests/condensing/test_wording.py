"""The grammar, spelling and capitals of statements."""

import re

import pytest

from ideasum.condensing import condense
from ideasum.condensing.background import Background
from ideasum.condensing.group import Group
from ideasum.condensing.tree import Node
from ideasum.records import Kind
from tests.condensing.groups import clauses_of, condensed


def test_noun_fragments_become_a_sentence_that_agrees_and_has_the_plainest_verdict():
    texts = "Lovely pillows | Fantastic pillows! | wonderful pillows | I think the pillows are superb"
    assert condensed(texts, Kind.PRAISE).text == "The pillows are great"


def test_names_keep_their_capitals_and_shouting_does_not():
    assert condensed("THE APP CRASHES ON MY IPAD | The App Crashes On My iPad | the app crashes on my iPad").text == (
        "The app crashes on the iPad"
    )


def test_a_name_is_written_as_the_rest_of_the_feedback_writes_it():
    clauses = clauses_of(["can't export to pdf", "I can't export to pdf", "We cannot export to pdf"])
    assert condense(clauses, Kind.PROBLEM, Background(capitals={"pdf": "PDF"})).text == "People can't export to PDF"


@pytest.mark.parametrize(
    ("answer", "statement"),
    [("Quieter motor", "People want a quieter motor"), ("Cheaper storage", "People want cheaper storage")],
)
def test_only_a_countable_noun_is_given_an_article(answer, statement):
    assert condensed("|".join([answer] * 3), Kind.REQUEST, question="What would you change?").text == statement


def test_a_real_clause_that_is_no_sentence_is_reported():
    assert condensed("Ugh, again with this | ugh again with this").text.startswith("People say “")


def test_a_typo_gives_way_to_the_word_that_others_write():
    texts = "The thermostatt is too loud | Noisy thermostat | loud thermostat | thermostat noise | Such a thermostat"
    assert "thermostatt" not in condensed(texts).text


def test_a_word_that_only_adds_to_a_commoner_one_is_no_typo():
    texts = "I can't unarchive chats | Can't unarchive a chat | We cannot unarchive chats" + " | chat archive" * 7
    usage = Group(clauses_of(texts.split(" | ")), Kind.PROBLEM, Background()).usage
    assert usage.usual(Node("unarchive", "unarchive", "VERB", key="unarchiv")).form == "unarchive"


@pytest.mark.parametrize(
    ("texts", "kind", "statement"),
    [
        ("It logs you out at night | It logs you out at night | It logs you out", Kind.PROBLEM, "It logs people out"),
        ("Less pop-ups | less emails | Less emails | less emails", Kind.REQUEST, "People want fewer emails"),
        ("Glitches | glitches | Glitches!", Kind.PROBLEM, "People complain about glitches"),
        ("Stabilize CI jobs | stabilize CI jobs | Stabilize CI jobs", Kind.REQUEST, "People want to stabilize"),
    ],
)
def test_hurried_wording_is_put_right(texts, kind, statement):
    assert condensed(texts, kind, question="Anything else?").text.startswith(statement)


@pytest.mark.parametrize(
    ("texts", "statement"),
    [
        ("Amazon is cheaper than you | Amazon is much cheaper than you | Amazon is cheaper than you", "than you"),
        ("It costs less thanks to coupons | It costs less thanks to coupons | it costs less", "costs less"),
        ("The news is outdated | The news is stale | The new news is outdated", "news is outdated"),
        ("Windows crashes | Windows crashes when I open a window | Windows crashes a lot", "Windows crashes"),
    ],
)
def test_what_was_right_is_not_put_right(texts, statement):
    assert statement in condensed(texts).text


@pytest.mark.parametrize(
    ("texts", "kind", "statement"),
    [
        (
            "Share recipes | Share recipes | Share recipes | Sharing recipes with mum | Sharing recipes by post",
            Kind.PRAISE,
            "People like sharing recipes",
        ),
        (
            "Issues with invoices | Issue with invoices | Problems with invoices",
            Kind.PROBLEM,
            "People have trouble with invoices",
        ),
        ("Label generation | label generation | Label generation", Kind.REQUEST, "People want label generation"),
    ],
)
def test_a_fragment_is_reported_in_words_that_fit_their_opener(texts, kind, statement):
    assert condensed(texts, kind, question="Anything else?").text == statement


def test_you_as_an_object_is_never_reported_as_they():
    statement = condensed("|".join(["I want to tell you about a leak"] * 3), Kind.REQUEST)
    assert " they " not in statement.text


def test_a_plain_word_that_one_answer_capitalises_is_no_name():
    texts = "Collaboration | Collaboration | Collaboration | collaboration | I do like the Collaboration in it"
    assert condensed(texts, Kind.PRAISE, question="What do you like?").text == "People like collaboration"


@pytest.mark.parametrize(
    ("texts", "nonsense"),
    [
        ("The zip is disappointed | The zip is so disappointed | I am disappointed with the zip", "is disappointed"),
        ("The noise is more than I like | The noise is more than we expected | Noise is more than ok", "is more$"),
        ("Shirts are fairly priced | Shirts are reasonably priced | Shirts are sensibly priced", "are priced"),
    ],
)
def test_a_statement_is_not_cut_or_copied_into_nonsense(texts, nonsense):
    assert not re.search(nonsense, condensed(texts).text)
