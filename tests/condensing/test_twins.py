from dataclasses import replace

import numpy as np
import pytest

from ideasum.catalogue.forming import form_idea
from ideasum.catalogue.twins import find_twins
from ideasum.records import Kind
from ideasum.vectors import DIMENSIONS, unit
from tests.condensing.groups import clauses_of


def ideas_stating(statements, closeness, shared=0.0):
    """The first two centres have the cosine `closeness`, and all others that of a `shared` topic."""
    template = form_idea(clauses_of(["The lid leaks"])).idea
    axes = np.eye(DIMENSIONS, dtype=np.float32)
    fillers = [letter * 3 for letter in "abcdefghijklmnopqrst"]
    ideas = []
    for at, statement in enumerate([*statements, *fillers]):
        paired = closeness - shared if at < 2 else 0
        centre = unit(shared**0.5 * axes[0] + paired**0.5 * axes[1] + (1 - shared - paired) ** 0.5 * axes[at + 2])
        ideas.append(replace(template, id=str(at), statement=statement, centre=centre, kind=Kind.PROBLEM))
    return ideas


def twins_of(ideas):
    return {id_: twin.id for id_, twin in find_twins([], ideas).items()}


REMINDERS = ("Reminders don't work", "Birthday reminders never reach the watch")


def test_an_idea_that_only_adds_words_to_a_close_one_is_its_twin():
    assert twins_of(ideas_stating(REMINDERS, 0.8)) == {"1": "0"}


def test_close_ideas_that_make_different_claims_stay_apart():
    assert twins_of(ideas_stating(("Reminders are too loud", "The watch strap snaps"), 0.8)) == {}


def test_naming_the_same_thing_is_not_restating():
    assert twins_of(ideas_stating(("The card doesn't seem to work", "People received their card"), 0.8)) == {}


def test_a_shared_topic_does_not_make_twins_of_two_sides():
    sides = ("Compulsory overtime should be introduced", "Compulsory overtime is unfair")
    assert twins_of(ideas_stating(sides, 0.88, shared=0.82)) == {}


def test_closeness_counts_for_less_where_all_ideas_share_a_topic():
    assert twins_of(ideas_stating(REMINDERS, 0.8, shared=0.6)) == {}


def test_the_twin_whose_statement_speaks_for_more_people_survives():
    vague, clear, *others = ideas_stating(REMINDERS, 0.8)
    pair = [replace(vague, size=11, clarity=0.4), replace(clear, size=10, clarity=0.8)]
    assert twins_of([*pair, *others]) == {"0": "1"}


def test_a_statement_that_only_names_a_topic_gives_way_to_a_claim():
    assert twins_of(ideas_stating(("People have trouble with reminders", REMINDERS[1]), 0.8)) == {"0": "1"}


@pytest.mark.parametrize(
    "statements",
    [
        ("People can't print labels", "People have trouble printing labels"),
        ("The app is slow", "People complain about lag"),
    ],
)
def test_the_same_point_in_another_frame_is_a_twin(statements):
    assert twins_of(ideas_stating(statements, 0.55)) == {"1": "0"}


@pytest.mark.parametrize(
    "statements",
    [
        ("People don't get reminders", "People get reminders"),
        ("People want reminders", "People don't want reminders"),
        ("People want reminders", "Reminders don't work"),
        ("People have trouble with ads", "There are no ads"),
        ("It is better than Trello", "Trello is better"),
        ("People can't convert PDF to Word", "People can't convert Word to PDF"),
        ("People can't move money to PayPal", "People can't move money from PayPal"),
    ],
)
def test_the_same_words_in_another_stance_or_order_are_no_twin(statements):
    assert twins_of(ideas_stating(statements, 0.55)) == {}


@pytest.mark.parametrize(
    "statements",
    [
        ("People can't sign in", "People can't sign out"),
        ("The desks are small", "The desks are spacious"),
        ("People can't print labels", "People can't forget labels"),
        ("There are no exports", "The export is bad"),
    ],
)
def test_different_claims_about_one_thing_stay_apart_however_close_their_clauses(statements):
    assert twins_of(ideas_stating(statements, 0.88)) == {}


def test_a_statement_that_all_but_repeats_another_needs_less_closeness():
    assert twins_of(ideas_stating(("People want label printing", "People want bulk label printing"), 0.55)) == {
        "1": "0"
    }


@pytest.mark.parametrize("kind", [Kind.PROBLEM, Kind.REQUEST])
def test_praise_is_no_twin_of_a_complaint(kind):
    praise, complaint, *others = ideas_stating(("Reminders are great", "Reminders could be earlier"), 0.95)
    pair = [replace(praise, kind=Kind.PRAISE, polarity=0.2), replace(complaint, kind=kind, polarity=0.0)]
    assert twins_of([*pair, *others]) == {}


@pytest.mark.parametrize(("one", "other"), [("send", "receive"), ("import", "export")])
def test_opposite_actions_stay_apart_however_alike_they_read(one, other):
    assert twins_of(ideas_stating((f"People can't {one} invoices", f"People can't {other} invoices"), 0.9)) == {}


def test_a_bare_judgement_gives_way_to_the_twin_that_says_what_is_wrong():
    assert twins_of(ideas_stating(("The export is bad", "The export is slow"), 0.95)) == {"0": "1"}
