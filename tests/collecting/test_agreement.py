import pytest

from ideasum import summarize
from ideasum.agreement import only_agrees
from ideasum.records import Feedback
from tests.slack.workspace import ALICE, BOB, CAROL

REPORTS = ["The CSV export hangs", "Our CSV export hangs", "The export to CSV hangs", "CSV export just hangs"]


@pytest.mark.parametrize(
    "text", ["+1", "Same here!", "Hi, same issue for us, thanks", "me too", "We’re also seeing this"]
)
def test_a_bare_agreement_is_known_in_a_thread_and_nowhere_else(text):
    assert only_agrees(Feedback("2", text, thread="1"))
    assert not only_agrees(Feedback("2", text))
    assert not only_agrees(Feedback("2", text, thread="Why?", question="Why?"))


@pytest.mark.parametrize("text", ["Same here, and login is slow", "Thanks", ":+1:", "Not the same", "Any update?"])
def test_a_reply_that_says_more_or_less_is_no_bare_agreement(text):
    assert not only_agrees(Feedback("2", text, thread="1"))


def test_each_person_who_agrees_is_one_more_mention_and_is_not_quoted():
    reports = [Feedback(f"r{n}", text, author=f"a{n}", thread=f"r{n}") for n, text in enumerate(REPORTS)]
    replies = [("+1", "jo", "r0"), ("same here", "jo", "r0"), ("me too", "kim", "r1"), ("same", "a0", "r0")]
    replies += [("+1", "lee", "gone")]
    agreeing = [Feedback(f"e{n}", text, author=who, thread=to) for n, (text, who, to) in enumerate(replies)]
    summary = summarize(reports + agreeing)
    [idea] = summary.ideas

    assert idea.mentions == len(REPORTS) + 2
    assert {quote.text for quote in idea.quotes} <= set(REPORTS)
    assert dict(summary.coverage.skipped) == {"agreement": 1}


def test_an_agreement_stops_counting_when_what_it_agreed_with_is_deleted(slack, channel, run_jobs):
    stamps = [slack.post(channel, text, user) for text, user in zip(REPORTS, (ALICE, BOB) * 2, strict=True)]
    slack.post(channel, "Same here", CAROL, thread=stamps[0])
    run_jobs()
    assert "(5 mentions)" in slack.command("summarize", channel)[0].words

    slack.delete(channel, stamps[0])
    run_jobs()
    assert "(3 mentions)" in slack.command("summarize", channel)[0].words
