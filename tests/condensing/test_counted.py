"""Groups whose point no one clause puts well."""

import re
from itertools import cycle

import pytest

from ideasum.records import Kind
from tests.condensing.groups import condensed

PLACES = ("at work", "on trains", "since Monday", "at home", "on my tablet", "abroad", "in Safari", "at night")


def varied(shapes, count=16):
    pairs = zip(cycle(shapes), cycle(PLACES), range(count), strict=False)
    return "|".join(f"{shape} {place}" for shape, place, _ in pairs)


def test_a_group_with_a_topic_and_no_one_claim_names_what_people_most_often_do():
    others = "sort rename merge export sign copy date stamp number file pay split"
    verbs = ["print"] * 4 + ["cancel"] * 3 + others.split()
    shapes = ("It is a pain to {} invoices", "I struggle to {} invoices", "Awkward to {} my invoices")
    texts = [shapes[at % 3].format(verb) + " here" * (at % 2) for at, verb in enumerate(verbs)]
    texts += ["Invoices look dated", "Invoices lose their logo", "My invoices vanish", "Invoices arrive blank"]
    assert re.fullmatch(
        "People have trouble with invoices, such as printing or cancell?ing them", condensed("|".join(texts)).text
    )


def test_one_action_that_goes_wrong_in_many_ways_is_the_trouble():
    shapes = (
        "It takes ages to archive receipts",
        "It hangs when I archive receipts",
        "Too fiddly to archive a receipt",
        "I get an error when I try to archive receipts",
        "Archiving receipts loses their dates",
    )
    assert condensed(varied(shapes)).text == "People have trouble archiving receipts"


def test_a_denial_that_most_share_is_kept():
    shapes = ("I can't archive receipts", "We cannot archive receipts", "I am unable to archive receipts")
    assert condensed(varied(shapes)).text == "People can't archive receipts"


def test_those_who_want_a_thing_changed_do_not_want_the_thing():
    changes = "Sortable,Wider,Nested,Striped,Printable,Resizable,Tidier,Searchable,Linked,Locked,Taller,Shaded,Pinned"
    texts = [f"{change} tables" for change in changes.split(",")] + ["Tables", "Borders for tables", "Totals in tables"]
    statement = condensed("|".join(texts), Kind.REQUEST, question="What would you change?")
    assert statement.text == "People want improvements to tables"


def test_those_who_only_name_a_thing_want_it():
    texts = ["Tables"] * 8 + ["Support for tables"] * 4 + ["Sortable tables", "Simple tables", "Tables in notes"]
    assert condensed("|".join(texts), Kind.REQUEST, question="What would you add?").text == "People want tables"


@pytest.mark.parametrize(
    ("against", "statement"),
    [(6, "People disagree on whether it is better than Trello"), (1, "It is better than Trello")],
)
def test_a_divided_comparison_takes_neither_side(against, statement):
    ahead = varied(("It is much better than Trello", "This is far better than Trello"), 8)
    behind = varied(("Honestly Trello is better", "I think Trello is better"), against)
    assert condensed(f"{ahead}|{behind}", Kind.PRAISE).text == statement


@pytest.mark.parametrize(("for_it", "against"), [(5, 4), (3, 4)])
def test_a_divided_opinion_takes_neither_side(for_it, against):
    texts = "|".join(["We should ban cars"] * for_it + ["We should not ban cars"] * against)
    assert condensed(texts, Kind.REQUEST).text == "People disagree on whether we should ban cars"


def test_opinions_on_different_things_are_no_dispute():
    texts = "|".join(["Staff should wear masks"] * 3 + ["Staff should not wear perfume"] * 3)
    assert "disagree" not in condensed(texts, Kind.REQUEST).text


def test_the_action_is_named_with_the_verb_that_people_wrote():
    shapes = ("It takes ages to remove stains", "It is a pain to remove stains", "Hard to remove a stain")
    assert re.search("remov(e|ing) stains", condensed(varied(shapes)).text)


def test_what_people_are_pushed_to_do_is_not_what_they_try():
    shapes = ("It pushes me to buy coins", "I refuse to buy coins", "Endless nagging to buy coins")
    assert "trouble buying" not in condensed(varied(shapes)).text


def test_a_group_that_shares_only_a_device_does_not_blame_the_device():
    faults = (
        "Clumsy,Cramped,Blurry,Confusing,Awkward,Unstable,Ugly,Flaky,Painful,Jumpy,Broken,Fiddly,Slow,Dated,Hopeless"
    )
    texts = [
        f"{fault} and annoying on Android" if at % 5 == 0 else f"{fault} on my Android"
        for at, fault in enumerate(faults.split(","))
    ]
    assert condensed("|".join(texts)).text == "People have trouble using it on Android"
