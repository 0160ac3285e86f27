import re
from datetime import timedelta

import pytest

from bot.collecting.catching_up import catch_up
from bot.collecting.progress import backfill_notes, caught_up_to
from storage import leases
from tests.collecting.held import everything, held, in_slack, texts
from tests.slack import web_api
from tests.slack.workspace import BOB, CAROL


def days(count):
    return timedelta(days=count)


@pytest.fixture
def old_channel(slack):
    """Forty days of history, and one long thread."""
    channel = slack.add_channel("feedback")
    stamps = [slack.post(channel, f"Report {day}", ago=days(day)) for day in range(1, 41)]
    for number in range(20):
        slack.post(channel, f"Same here, {number}", BOB, thread=stamps[-1], ago=days(39))
    return channel


def after_slack_answers(monkeypatch, method, action):
    """Do something once, between Slack's reading of a page and the bot's storing of it."""
    function, scope = web_api.METHODS[method]

    def answer(slack, **arguments):
        monkeypatch.setitem(web_api.METHODS, method, (function, scope))
        page = function(slack, **arguments)
        page["messages"] = [dict(message) for message in page["messages"]]
        action()
        return page

    monkeypatch.setitem(web_api.METHODS, method, (answer, scope))


class TestOnBothDatabases:
    @pytest.fixture
    def bot_database_url(self, database_url):
        return database_url

    @pytest.mark.parametrize("sizes", [(15,), (7, 0, 2)], ids=["15 to a page", "short and empty pages"])
    def test_backfill_reads_all_history_and_replies(self, slack, bot, old_channel, collect, sizes):
        slack.limit_pages(*sizes)
        slack.invite(old_channel)
        collect()

        assert len(texts(bot, old_channel)) == 60
        assert held(bot.database, old_channel) == in_slack(slack, old_channel)

    def test_a_restart_finds_messages_edits_deletions_and_replies_to_old_threads(
        self, slack, bot, old_channel, collect, restart
    ):
        slack.invite(old_channel)
        collect()
        stamps = {text: ts for ts, text in in_slack(slack, old_channel).items()}
        with slack.app_down():
            slack.post(old_channel, "Brand new")
            slack.post(old_channel, "Me too, a month on", CAROL, thread=stamps["Report 30"])
            slack.edit(old_channel, stamps["Report 20"], "Reworded")
            slack.edit(old_channel, stamps["Same here, 3"], "Same, reworded")
            for text in ("Report 10", "Report 39", "Report 40", "Same here, 7"):
                slack.delete(old_channel, stamps[text])
        restart()

        assert held(bot.database, old_channel) == in_slack(slack, old_channel)
        assert not re.search("Report (10|20|39|40)|Same here, [37]", everything(bot))

    def test_a_whole_thread_that_was_deleted_meanwhile_is_erased(self, slack, bot, channel, restart):
        parent = slack.post(channel, "Exports hang")
        reply = slack.post(channel, "Ours hang too", BOB, thread=parent)
        with slack.app_down():
            slack.delete(channel, parent)
            slack.delete(channel, reply)
        restart()

        assert texts(bot, channel) == []

    def test_a_replica_leaves_alone_the_history_that_another_is_reading(self, slack, bot, old_channel, clock):
        slack.invite(old_channel)
        with leases.hold(bot.database, f"history {old_channel}", clock):
            catch_up(bot)
        assert not slack.calls_to("conversations.history")

        catch_up(bot)
        calls = len(slack.calls)
        catch_up(bot)
        assert len(texts(bot, old_channel)) == 60
        assert len(slack.calls) == calls


@pytest.mark.parametrize(
    ("environment", "expected"),
    [({}, [179, 9]), ({"IDEASUM_BACKFILL_DAYS": 0}, []), ({"IDEASUM_RETENTION_DAYS": 30}, [9])],
)
def test_backfill_goes_back_as_far_as_the_settings_say(slack, bot, collect, expected):
    channel = slack.add_channel("feedback")
    for age in (181, 179, 9):
        slack.post(channel, f"Aged {age}", ago=days(age))
    slack.invite(channel)
    collect()

    assert texts(bot, channel) == [f"Aged {age}" for age in expected]


def test_backfill_waits_out_rate_limits(slack, bot, old_channel, collect):
    slack.limit_pages(15)
    slack.fail("conversations.history", "ratelimited", times=3, after=2)
    slack.fail("conversations.replies", "ratelimited", times=2, after=1)
    slack.invite(old_channel)
    collect()

    assert len(texts(bot, old_channel)) == 60


def test_an_interrupted_backfill_says_how_far_it_got_and_resumes_there(slack, bot, old_channel, collect, clock):
    slack.limit_pages(15)
    slack.fail("conversations.history", "ratelimited", after=2)
    slack.invite(old_channel)
    collect()
    [note] = backfill_notes(bot, [old_channel])
    assert "12 of 180 days" in note  # 15 messages: two notices of the invitation, and one a day

    slack.fail("conversations.history", None)
    slack.calls.clear()
    clock.advance(minutes=2)
    collect()
    assert len(texts(bot, old_channel)) == 60
    assert len(slack.calls_to("conversations.history")) == 2
    assert backfill_notes(bot, [old_channel]) == []


def test_backfill_is_not_called_complete_while_part_of_a_thread_is_unread(slack, bot, old_channel, collect, clock):
    slack.limit_pages(15)
    slack.fail("conversations.replies", "fatal_error", times=1, after=1)
    slack.invite(old_channel)
    collect()
    assert len(texts(bot, old_channel)) == 55
    assert backfill_notes(bot, [old_channel])

    clock.advance(minutes=2)
    collect()
    assert len(texts(bot, old_channel)) == 60
    assert len(slack.calls_to("conversations.replies")) == 3


def test_history_is_asked_for_with_both_bounds_and_six_decimals(slack, old_channel, collect, clock):
    clock.advance(microseconds=123457)
    slack.invite(old_channel)
    collect()

    calls = slack.calls_to("conversations.history") + slack.calls_to("conversations.replies")
    assert calls
    assert all(re.fullmatch(r"\d+\.\d{6}", call[bound]) for call in calls for bound in ("oldest", "latest"))


def test_the_timer_finds_what_a_silent_connection_lost(slack, bot, old_channel, collect, clock):
    slack.invite(old_channel)
    collect()
    stamps = {text: ts for ts, text in in_slack(slack, old_channel).items()}
    with slack.app_down():
        slack.post(old_channel, "Brand new")
        slack.post(old_channel, "Same, on an old thread", BOB, thread=stamps["Report 30"])
        slack.edit(old_channel, stamps["Same here, 3"], "Same, reworded")

    for wait, text in ((10, "Brand new"), (50, "Same, on an old thread"), (23 * 60, "Same, reworded")):
        assert text not in texts(bot, old_channel)
        clock.advance(minutes=wait)
        collect()
        assert text in texts(bot, old_channel)
        assert caught_up_to(bot, old_channel) == clock()


def test_unchanged_threads_are_read_again_slowly_enough_to_leave_room_for_answers(slack, channel, restart, collect):
    for _ in range(15):
        slack.post(channel, "Same here", BOB, thread=slack.post(channel, "Search is slow"))
    restart()
    assert len(slack.calls_to("conversations.replies")) == 10

    collect()
    assert len(slack.calls_to("conversations.replies")) == 15


def test_a_page_that_events_overtook_undoes_none_of_them(slack, bot, channel, restart, clock, monkeypatch):
    edited, deleted = slack.post(channel, "Before"), slack.post(channel, "Doomed")

    def meanwhile():
        clock.advance(seconds=1)
        slack.edit(channel, edited, "After")
        slack.delete(channel, deleted)
        slack.post(channel, "Not on the page")
        slack.fail("conversations.history", "fatal_error")  # so that no later page can mend anything

    after_slack_answers(monkeypatch, "conversations.history", meanwhile)
    restart()

    assert texts(bot, channel) == ["After", "Not on the page"]


def test_a_message_that_history_briefly_omitted_comes_back(slack, bot, channel, restart):
    ts = slack.post(channel, "Search is slow")
    message = slack.channels[channel].messages.pop(ts)
    restart()
    slack.channels[channel].messages[ts] = message
    restart()

    assert texts(bot, channel) == ["Search is slow"]


def test_what_a_free_plan_hides_is_not_taken_for_deleted(slack, bot, old_channel, collect, restart):
    slack.invite(old_channel)
    collect()
    slack.hide_history(old_channel, older_than=days(20))
    restart()

    assert len(texts(bot, old_channel)) == 60


def test_a_failing_channel_holds_up_no_other(slack, bot, collect):
    first, second = slack.add_channel("a"), slack.add_channel("b")
    slack.post(second, "Search is slow", ago=days(3))
    slack.invite(first)
    slack.invite(second)
    slack.fail("conversations.history", "internal_error", times=1)
    collect()

    assert texts(bot, second) == ["Search is slow"]
