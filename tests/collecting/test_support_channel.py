"""A made-up support channel, in which staff write half of the messages."""

from datetime import timedelta

import pytest

from tests.collecting.held import texts
from tests.slack.workspace import GUEST

STAFF = {"sam", "tess", "uma"}
THREADS = [
    [
        ("ann", "The CSV export hangs at 90% and never finishes"),
        ("sam", "We will try to check and debug. Can you share the workspace id?"),
        ("ann", "It also hangs for the small workspace"),
        ("ben", "Same here, the export never finishes"),
        ("tess", "Reproduced, the worker runs out of memory"),
        ("sam", "We will try to check and debug this today"),
    ],
    [
        ("cy", "Export to CSV hangs forever since Monday"),
        ("tess", "Probably the same memory problem as above"),
        ("sam", "We will try to check and debug"),
    ],
    [
        ("dee", "Our CSV export just hangs"),
        ("sam", "Thanks for reporting, we will try to check and debug"),
        ("tess", "A patch is in review"),
        ("ben", "+1"),
    ],
    [
        ("ben", "Please add a dark theme"),
        ("uma", "Good idea, it is on our roadmap"),
        ("dee", "We would love a dark theme too"),
        ("ann", "Have you tried the browser extension for that?"),
    ],
    [
        ("ann", "The invoice shows the wrong address"),
        ("tess", "That comes from the billing page"),
        ("ann", "Still wrong"),
    ],
    [("sam", "A prospect on today’s call needs single sign-on"), ("sam", "Filed as SSO-12")],
]
FEEDBACK = [
    text
    for thread in THREADS
    for place, (name, text) in enumerate(thread)
    if place == 0 or (name not in STAFF and "Have you tried" not in text)
]


@pytest.fixture
def people(slack):
    # The flags mislead: customers are full members and one is an admin, while one of the staff is a guest.
    flags = {"ann": {"is_admin": True}, "tess": {"is_restricted": True}}
    return {name: slack.add_user(name, **flags.get(name, {})) for name in {name for t in THREADS for name, _ in t}}


@pytest.fixture(params=["live", "backfilled"])
def support(request, slack, people, collect):
    channel = slack.add_channel("support", [*people.values(), "U0ALICE", GUEST])
    if request.param == "live":
        slack.invite(channel)
    for thread in THREADS:
        first = None
        for name, text in thread:
            ts = slack.post(channel, text, people[name], thread=first, ago=timedelta(hours=1))
            first = first or ts
    if request.param == "backfilled":
        slack.invite(channel)
    collect()
    return channel


def test_only_customers_words_and_what_staff_relay_at_top_level_are_feedback(bot, support):
    assert texts(bot, support) == FEEDBACK


def test_the_team_is_listed_privately(slack, support, people):
    [answer] = slack.command("team", support)
    assert answer.visible_to == "U0ALICE"
    assert {name for name, user in people.items() if f"<@{user}>" in answer.words} == STAFF


def test_the_team_can_be_corrected_both_ways_and_corrections_last(slack, bot, support, people, restart):
    slack.command(f"team add <@{people['ben']}|ben>", support)
    slack.command(f"team <#{support}|support> remove <@{people['tess']}> and <@{people['uma']}>")
    restart()

    now = set(texts(bot, support))
    assert set(FEEDBACK) - now == {"Same here, the export never finishes", "+1"}
    assert now - set(FEEDBACK) == {text for t in THREADS for name, text in t if name in ("tess", "uma")}


def test_a_guest_cannot_correct_the_team_and_a_name_must_be_picked_from_slacks_list(slack, bot, support, people):
    [refusal] = slack.command(f"team add <@{people['ben']}>", support, GUEST)
    [hint] = slack.command("team add @ben", support)

    assert "Guests" in refusal.words
    assert "team add @name" in hint.words
    assert texts(bot, support) == FEEDBACK


@pytest.mark.parametrize("support", ["live"], indirect=True)
def test_the_summary_is_about_the_customers_problem_and_not_about_the_staffs_answers(slack, support, run_jobs):
    run_jobs()
    [summary] = slack.command("summarize", support)

    assert "(5 mentions)" in summary.words  # three threads, and Ben in two of them: once by a bare "+1"
    assert "export" in summary.words
    assert "debug" not in summary.words
