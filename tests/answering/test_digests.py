from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest

from bot.collecting.catching_up import catch_up
from bot.context import open_bot
from bot.jobs.analysing import analyse_new_feedback
from bot.jobs.digesting import post_digests
from bot.slack import delivery
from storage import rekeying
from storage.database import Database
from tests.answering.shop import DARK_MODE, SEARCH, listed, say
from tests.slack.workspace import ALICE, BOB
from tests.storage.workers import InlineWorkers

MONDAY = datetime(2026, 7, 6, 9, tzinfo=UTC)


@pytest.fixture
def bot_database_url(database_url):
    return database_url


@pytest.fixture
def channel(collect_channel):
    return collect_channel("feedback", SEARCH, ago=timedelta(days=1))


@pytest.fixture
def at(clock, run_jobs):
    def run(time, **later):
        clock.time = time + timedelta(**later)
        return run_jobs(catch_up, analyse_new_feedback, post_digests)

    return run


def test_a_weekly_digest_starts_by_itself_in_the_inviters_zone_and_posts_once(slack, collect_channel, at):
    slack.users[ALICE]["tz"] = "America/New_York"
    channel = collect_channel("feedback", SEARCH, ago=timedelta(days=1))
    assert at(MONDAY, hours=4, minutes=-1) == []
    [digest] = at(MONDAY, hours=4)
    assert (digest.channel, digest.visible_to) == (channel, None)
    assert "29 June – 5 July" in digest.words and "4 mentions" in digest.words
    assert at(MONDAY, hours=4, minutes=1) == at(MONDAY, days=6) == []

    [quiet] = at(MONDAY, days=7, hours=4)
    assert len(quiet.blocks) == 1 and "No feedback" in quiet.words and "6–12 July" in quiet.words


def test_after_downtime_one_digest_covers_what_was_missed_once_it_has_been_read(slack, channel, at, clock, run_jobs):
    at(MONDAY)
    clock.time = MONDAY + timedelta(days=15)
    with slack.app_down():
        say(slack, channel, DARK_MODE, timedelta(days=12))
    assert run_jobs(post_digests) == []
    [digest] = at(clock.time, minutes=1)
    assert "6–19 July" in digest.words and "dark mode" in digest.words
    assert at(clock.time, minutes=1) == []


def test_a_digest_that_cannot_wait_any_longer_says_what_may_be_missing(channel, clock, run_jobs):
    clock.time = MONDAY
    assert run_jobs(post_digests) == []
    clock.advance(minutes=30)
    assert "messages may be missing" in run_jobs(post_digests)[0].words


def test_two_replicas_post_a_digest_once(slack, channel, bot, settings, bot_database_url, clock, run_jobs):
    clock.time = MONDAY
    run_jobs(catch_up)
    before = len(slack.sent)
    with (
        Database(bot_database_url) as database,
        open_bot(settings, database, clock, InlineWorkers()) as replica,
        ThreadPoolExecutor(4) as pool,
    ):
        list(pool.map(post_digests, [bot, replica] * 4))
    assert len(slack.sent) == before + 1


@pytest.mark.parametrize("destination", ["here", "me"])
def test_a_crash_just_after_posting_does_not_repeat_the_digest(slack, channel, at, monkeypatch, destination):
    slack.command(f"digest to {destination}", channel)
    before, post = len(slack.sent), delivery.post

    def post_and_die(*arguments):
        post(*arguments)
        raise SystemExit

    with monkeypatch.context() as patch, pytest.raises(SystemExit):
        patch.setattr(delivery, "post", post_and_die)
        at(MONDAY)
    at(MONDAY, minutes=10)
    assert len(slack.sent) == before + 1
    assert "6–12 July" in at(MONDAY, days=7)[0].words


def test_a_digest_that_slack_refused_is_tried_again(slack, channel, at):
    slack.fail("chat.postMessage", "internal_error", times=1)
    assert at(MONDAY) == []
    assert "29 June – 5 July" in at(MONDAY, minutes=5)[0].words


def test_a_digest_goes_to_its_owner_where_the_bot_may_not_post(slack, channel, at):
    slack.fail("chat.postMessage", "restricted_action", times=1)
    [digest] = at(MONDAY)
    assert digest.visible_to == ALICE and listed(digest)


def test_a_daily_digest_posts_once_on_the_night_when_its_hour_repeats(slack, channel, at, clock):
    slack.users[ALICE]["tz"] = "America/New_York"
    clock.time = start = datetime(2026, 10, 31, 12, tzinfo=UTC)
    slack.command("digest daily 1:30am", channel)
    posted = [hours for hours in (17, 17.5, 18.5, 19, 41.5, 42.5) if at(start, hours=hours)]
    assert posted == [17.5, 42.5]


def test_a_digest_is_listed_changed_stopped_and_started(slack, channel, at):
    assert f"every Monday at 09:00 (UTC), to <#{channel}>" in slack.command("digest")[0].words
    [changed] = slack.command("digest feedback on friday at 4pm to me", user=BOB)
    assert "every Friday at 16:00 (UTC), to you" in changed.words and "Friday, 3 July" in changed.words
    assert [digest.visible_to for digest in at(MONDAY, days=-3, hours=7)] == [BOB]

    [stopped] = slack.click(changed, "Stop")
    assert "Stopped" in stopped.words and at(MONDAY, days=15) == []
    slack.command("digest on", channel)
    [resumed] = at(MONDAY, days=18, hours=7)
    assert resumed.visible_to == BOB and "17–24 July" in resumed.words


def test_moving_a_digest_later_in_the_day_does_not_repeat_it(slack, channel, at):
    at(MONDAY)
    assert "Monday, 13 July" in slack.command("digest 10am", channel)[0].words
    assert at(MONDAY, hours=1) == []


def test_a_digest_can_cover_several_channels(slack, channel, collect_channel, at):
    collect_channel("support", SEARCH, ago=timedelta(days=1))
    slack.command("digest #feedback #support monthly 2nd", user=BOB)
    [digest] = at(MONDAY, days=-4)
    assert digest.visible_to == BOB and "2 June – 1 July" in digest.words and "8 mentions" in digest.words


@pytest.mark.parametrize("lose", ["delete_channel", "remove_bot"])
def test_a_digest_that_has_lost_one_of_its_channels_can_still_be_stopped(slack, channel, collect_channel, at, lose):
    support = collect_channel("support", SEARCH, ago=timedelta(days=1), private=True)
    [started] = slack.command("digest #feedback #support daily", user=BOB)
    getattr(slack, lose)(support)
    assert "every day" in slack.command("digest", user=BOB)[0].words.lower()

    slack.click(started, "Stop")
    assert [digest.channel for digest in at(MONDAY)] == [channel]


def test_a_channel_that_the_bot_has_left_gets_no_digest(slack, channel, at):
    slack.remove_bot(channel)
    assert at(MONDAY) == []


def test_a_digest_follows_its_channel_to_a_new_id(slack, channel, bot, at):
    slack.channels["C0NEW"] = slack.channels.pop(channel)
    slack.channels["C0NEW"].id = "C0NEW"
    with bot.database.write() as connection:
        rekeying.rekey(connection, channel, "C0NEW")
    assert [digest.channel for digest in at(MONDAY)] == ["C0NEW"]
