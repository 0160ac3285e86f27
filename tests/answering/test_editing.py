import re
from datetime import timedelta

import pytest

from tests.answering.shop import SEARCH, listed, open_idea, say


@pytest.fixture
def bot_database_url(database_url):
    return database_url


@pytest.fixture
def ideas(slack, channel):
    """Returns each listed statement with its mentions."""
    return lambda: re.findall(r"(.+) \((\d+) mentions", slack.command("summarize all", channel)[0].payload["text"])


@pytest.fixture
def edit(slack, channel):
    """Opens the idea with this word, presses a button and fills in any form. Returns what the modal shows then."""

    def run(word, button, *answers):
        view = slack.click(open_idea(slack, *slack.command("summarize all", channel), word), button)[-1]
        return slack.submit(view, *answers)[-1] if answers else view

    return run


def test_each_edit_shows_in_summaries_and_can_be_undone(slack, edit, ideas):
    search, dark_mode, editor = original = ideas()
    for word, button, answers, expected in [
        ("slow", "Rename", ["Ask jo@example.com why"], [("Ask [email] why", "4"), dark_mode, editor]),
        ("slow", "Mute", [], [dark_mode, editor]),
        ("dark", "Merge", [search[0]], [(search[0], "7"), editor]),
        ("slow", "Take a message out", [SEARCH[3]], [(search[0], "3"), dark_mode, editor]),
    ]:
        view = edit(word, button, *answers)
        assert sorted(ideas()) == sorted(expected)
        slack.click(view, "Undo")
        assert ideas() == original


def test_a_split_makes_two_ideas_and_its_undo_one(slack, edit, ideas, channel, run_jobs):
    say(slack, channel, SEARCH[:1] * 2 + SEARCH[3:] * 2)
    run_jobs()
    original = ideas()
    view = edit("slow", "Split")
    halves = [int(count) for statement, count in ideas() if "slow" in statement]
    assert len(halves) == 2 and sum(halves) == 8
    assert "Split from" not in slack.click(view, "Undo")[-1].words
    assert [count for _, count in ideas()] == [count for _, count in original]


def test_a_fixed_idea_shows_before_and_after_and_is_flagged_when_it_comes_back(slack, edit, channel, clock, run_jobs):
    view = edit("slow", "Mark as fixed", "https://tracker.example/7")
    assert "4 mentions in the 4 weeks before, 0 since" in view.words and "tracker.example/7" in str(view.blocks)
    clock.advance(days=4)
    say(slack, channel, SEARCH)
    run_jobs()
    assert "back after its fix" in slack.command("summarize 7d", channel)[0].words
    slack.click(view, "Undo")
    assert "fix" not in slack.command("summarize 7d", channel)[0].words


class TestOnSqlite:
    @pytest.fixture
    def bot_database_url(self, sqlite_url):
        return sqlite_url

    def test_an_idea_opens_to_its_weeks_and_more_quotes(self, slack, channel, run_jobs):
        say(slack, channel, SEARCH[:2], timedelta(days=20))
        run_jobs()
        view = open_idea(slack, *slack.command("summarize", channel), "slow")
        assert [int(count) for count in re.findall(r"(?m) (\d+) ▇", view.words)] == [2, 4]
        assert "6 mentions in all" in view.words and str(view.blocks).count("/archives/") >= 3

    def test_a_ticket_must_be_a_web_address(self, slack, edit):
        assert slack.submit(edit("slow", "Mark as fixed"), "javascript:alert(1)") == []
        assert slack.last_ack["response_action"] == "errors"

    def test_a_muted_idea_can_be_found_again(self, slack, channel, edit, ideas):
        edit("slow", "Mute")
        slack.click(slack.click(*slack.command("muted", channel), "Open")[-1], "Undo")
        assert len(ideas()) == 3

    def test_an_idea_too_small_to_split_says_so(self, edit):
        assert "mentions or more to be split" in edit("dark", "Split").words

    def test_an_idea_whose_messages_were_erased_says_so(self, slack, channel):
        [summary] = slack.command("summarize", channel)
        slack.click(*slack.command("forget", channel), "Erase")
        view = slack.click(summary, listed(summary)[0])[-1]
        assert "no longer exists" in view.words and "slow" not in view.words
