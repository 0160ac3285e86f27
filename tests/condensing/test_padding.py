"""What people write around their point. None of these sentences is among the model's examples."""

import pytest

from ideasum import summarize
from ideasum.condensing import MIN_CLARITY, condense
from ideasum.records import Kind
from tests.condensing.groups import clauses_of, condensed


@pytest.mark.parametrize(
    ("texts", "kind"),
    [
        ("I'd give it no stars if I could | It gets one star from me | Two stars is all it deserves", Kind.PROBLEM),
        ("The developers need to be fired | Your whole team should be fired | Fire whoever built this", Kind.PROBLEM),
        ("Thanks to the people who made this | Thank you for building it | Big thanks to the makers", Kind.PRAISE),
    ],
)
def test_ratings_venting_and_thanks_are_general(texts, kind):
    assert condensed(texts, kind).general


@pytest.mark.parametrize(
    "texts",
    [
        "I had to delete it and reinstall it | I've had to reinstall it twice | Had to uninstall and reinstall",
        "This has been happening for weeks | It's been going on for a month | It has been this way for days",
        "I don't have a laptop | I don't own a computer | I have no computer at home",
    ],
)
def test_remedies_pleas_and_circumstances_that_follow_a_point_are_no_ideas(texts):
    clauses = clauses_of([f"The map is blank. {text.strip()}." for text in texts.split("|")])
    statement = condense([clause for clause in clauses if clause.start], Kind.PROBLEM)
    assert statement.clarity < MIN_CLARITY
    assert not statement.general


@pytest.mark.parametrize(
    "texts",
    [
        "It nags me for a rating every day | The rating pop-up nags me | It nags for a rating after each order",
        "The kettle switches itself off | My kettle switches off by itself | This kettle keeps switching off",
        "The installer hangs | The installer hangs halfway | Your installer hangs for me",
        "It doesn't run on my Kobo | It does not run on a Kobo | The reader doesn't run on Kobo",
    ],
)
def test_a_point_about_ratings_restarts_or_devices_is_still_a_point(texts):
    statement = condensed(texts)
    assert statement.clarity >= MIN_CLARITY
    assert not statement.general


@pytest.mark.parametrize("before", ["", "We came on Friday. "])
@pytest.mark.parametrize(
    "report",
    ["I got food poisoning", "I ended up in hospital", "I had an allergic reaction", "You need to fix the login"],
)
def test_a_serious_report_is_never_taken_for_padding(before, report):
    summary = summarize([before + report] * 12)
    assert any(report.split()[-1] in idea.statement and not idea.general for idea in summary.ideas)


def test_a_remedy_that_people_write_alone_is_their_point():
    assert [idea.general for idea in summarize(["I have to reinstall it every day"] * 12).ideas] == [False]


def test_circumstances_are_the_point_when_a_survey_asks_for_them():
    texts = "I am a retired teacher | I'm a retired teacher | Retired teacher"
    assert condensed(texts, Kind.NEUTRAL, question="What is your job?").clarity >= MIN_CLARITY


def test_the_list_has_the_fault_and_not_what_everyone_tried():
    faults = ("The scanner shows a black screen", "My scanner shows a black screen", "Scanner screen is black")
    tried = ("I reinstalled the app twice", "I have reinstalled the app", "I had to reinstall the app")
    summary = summarize([f"{fault}. {remedy}." for fault in faults for remedy in tried])
    assert [idea.statement for idea in summary.ideas if not idea.general] == ["The scanner shows a black screen"]


def test_padding_is_less_fit_to_quote_than_a_point():
    padding, point = clauses_of(["I will change my review to five stars later", "The export drops the header row"])
    assert padding.quotability < point.quotability / 2
