import logging
import random

import pytest
from sqlalchemy.exc import OperationalError

from bot.collecting.arrivals import empty_inbox
from storage import inbox, intake
from tests.collecting.held import everything, held, in_slack, stored_channel, texts
from tests.collecting.traffic import act_at_random
from tests.slack.workspace import ALICE, BOB, BOT_ID, BOT_USER


@pytest.fixture
def bot_database_url(database_url):
    return database_url


def test_a_message_is_stored_with_its_author_and_a_link_and_without_calling_slack(slack, bot, channel):
    calls = len(slack.calls)
    parent = slack.post(channel, "Search is *slow* &amp; wrong")
    reply = slack.post(channel, "Same here", BOB, thread=parent)

    assert held(bot.database, channel) == {parent: "Search is slow & wrong", reply: "Same here"}
    assert f"https://acme.example/archives/{channel}/p{reply.replace('.', '')}?thread_ts={parent}" in everything(bot)
    assert len(slack.calls) == calls


def test_an_event_that_cannot_be_stored_is_not_acknowledged_nor_logged(slack, bot, channel, monkeypatch, caplog):
    def fail(*_):
        text = slack.events[-1]["event"]["text"]
        raise OperationalError("INSERT", [text], Exception(f"Failing row: {text}"))

    with slack.app_down():
        slack.post(channel, "My order vanished")
    with monkeypatch.context() as patch, caplog.at_level(logging.INFO):
        patch.setattr(inbox, "add", fail)
        assert slack.transport(slack.events[-1]) is None

    assert "OperationalError" in caplog.text
    assert "My order vanished" not in caplog.text
    slack.deliver(slack.events[-1])
    assert texts(bot, channel) == ["My order vanished"]


def test_an_acknowledged_event_waits_out_a_failure_and_then_leaves_no_copy(slack, bot, channel, monkeypatch):
    def fail(*_):
        raise OperationalError("INSERT", [], Exception("The connection was lost"))

    with monkeypatch.context() as patch:
        patch.setattr(intake, "put", fail)
        slack.post(channel, "My order vanished")
        slack.delete(channel, slack.post(channel, "My code is 4711"))
    assert texts(bot, channel) == []

    empty_inbox(bot)
    assert texts(bot, channel) == ["My order vanished"]
    assert everything(bot).count("My order vanished") == 1 and "code is 4711" not in everything(bot)


def test_an_event_that_makes_no_sense_is_dropped_and_holds_up_no_others(slack, bot, channel, caplog):
    with bot.database.write() as connection:
        inbox.add(connection, [{"channel": channel, "subtype": "message_changed", "text": "hunter2"}])
    slack.post(channel, "Search is slow")

    assert texts(bot, channel) == ["Search is slow"]
    assert "Dropped event" in caplog.text and "hunter2" not in caplog.text + everything(bot)


def test_an_edit_replaces_the_text_and_a_late_retry_does_not_undo_it(slack, bot, channel):
    ts = slack.post(channel, "My code is 4711")
    original = slack.events[-1]
    slack.edit(channel, ts, "The code does not work")
    slack.deliver(original)

    assert texts(bot, channel) == ["The code does not work"]
    assert "My code" not in everything(bot)


def test_a_deletion_leaves_no_copy_and_a_late_retry_brings_none_back(slack, bot, channel):
    ts = slack.post(channel, "Please delete this")
    slack.edit(channel, ts, "Please delete this now")
    slack.delete(channel, ts)
    for envelope in slack.events[-3:]:
        slack.deliver(envelope)

    assert "delete this" not in everything(bot)


def test_deleting_a_threads_first_message_keeps_the_replies(slack, bot, channel):
    parent = slack.post(channel, "The VPN drops")
    slack.post(channel, "Mine drops too", BOB, thread=parent)
    slack.delete(channel, parent)

    assert slack.events[-1]["event"]["message"]["subtype"] == "tombstone"
    assert texts(bot, channel) == ["Mine drops too"]


def test_changes_are_understood_when_slack_leaves_parts_out(slack, bot, channel):
    edited, deleted = slack.post(channel, "one"), slack.post(channel, "two")
    change = {"type": "message", "subtype": "message_changed", "channel": channel, "channel_type": "channel"}
    without_ts = {"message": {"user": ALICE, "text": "three"}, "previous_message": {"ts": edited}}
    slack.emit(change | without_ts | {"ts": slack.new_ts()})
    tombstone = {"message": {"subtype": "tombstone", "user": "USLACKBOT", "ts": deleted}, "previous_message": []}
    slack.emit(change | tombstone | {"ts": slack.new_ts()})

    assert texts(bot, channel) == ["three"]


def test_a_reply_that_is_also_sent_to_the_channel_counts_once(slack, bot, channel, restart):
    parent = slack.post(channel, "Exports hang")
    slack.post(channel, "For us too", BOB, thread=parent, subtype="thread_broadcast", root={"text": "Exports hang"})
    restart()

    assert texts(bot, channel) == ["Exports hang", "For us too"]


def test_our_own_posts_questions_to_us_and_direct_messages_are_not_feedback(slack, bot, channel, restart):
    with slack.app_down():
        digest = slack.post(channel, "Search is slow: 12 mentions", BOT_USER, bot_id=BOT_ID)
        slack.post(channel, "We should fix that one", BOB, thread=digest)
        slack.post(channel, f"<@{BOT_USER}> what do people say?")
    slack.direct_message("help")
    restart()

    assert texts(bot, channel) == []
    assert stored_channel(bot, slack.direct_channel(ALICE)) is None


def test_a_message_that_is_edited_into_a_question_to_us_stops_being_feedback(slack, bot, channel):
    ts = slack.post(channel, "what do people say?")
    slack.edit(channel, ts, f"<@{BOT_USER}> what do people say?")

    assert texts(bot, channel) == []


def test_each_review_in_a_batch_comes_and_goes_with_its_message(slack, bot, channel):
    reviews = [{"author_name": name, "text": f"It crashes on my {name} phone"} for name in ("old", "new", "work")]
    ts = slack.post(channel, "", None, subtype="bot_message", bot_id="B0STORE", attachments=reviews)
    assert len(texts(bot, channel)) == 3

    slack.edit(channel, ts, attachments=reviews[:2])
    assert len(texts(bot, channel)) == 2

    slack.delete(channel, ts)
    assert "crashes" not in everything(bot)


@pytest.mark.parametrize("missed", [False, True])
def test_deleting_an_emails_file_erases_its_text(slack, bot, channel, restart, missed):
    fields = {"filetype": "email", "subject": "Invoices", "plain_text": "They never arrive."}
    _, file = slack.upload(channel, "mail.eml", b"", "USLACKBOT", **fields)
    assert texts(bot, channel) == ["Invoices\nThey never arrive."]

    if missed:
        with slack.app_down():
            slack.delete_file(file)
        restart()
    else:
        slack.delete_file(file)
    assert "never arrive" not in everything(bot)


def test_a_message_of_an_unknown_shape_is_acknowledged_and_skipped(slack, bot, channel):
    slack.post(channel, "", None, bot_id="B0ODD", blocks=[{"type": "context"}])
    slack.post(channel, "Search is slow")

    assert texts(bot, channel) == ["Search is slow"]


@pytest.mark.parametrize("seed", range(3))
def test_events_in_any_order_and_any_number_of_times_end_the_same(slack, bot, channel, seed):
    chance, start = random.Random(seed), len(slack.events)
    with slack.app_down():
        act_at_random(slack, channel, chance, 40)
    envelopes = slack.events[start:] * 2
    chance.shuffle(envelopes)
    for envelope in envelopes:
        slack.deliver(envelope)

    assert held(bot.database, channel) == in_slack(slack, channel)


@pytest.mark.parametrize("seed", range(3))
def test_events_that_are_taken_in_together_end_as_they_would_one_by_one(slack, bot, channel, seed):
    chance, start = random.Random(seed), len(slack.events)
    with slack.app_down():
        act_at_random(slack, channel, chance, 40)
    events = [envelope["event"] for envelope in slack.events[start:] * 3 if envelope["event"]["type"] == "message"]
    chance.shuffle(events)
    with bot.database.write() as connection:
        inbox.add(connection, events)
    empty_inbox(bot)

    assert held(bot.database, channel) == in_slack(slack, channel)


@pytest.mark.parametrize("seed", range(3))
def test_catch_up_makes_good_whichever_events_were_lost(slack, bot, channel, restart, seed):
    chance, start = random.Random(seed), len(slack.events)
    with slack.app_down():
        act_at_random(slack, channel, chance, 40)
    slack.limit_pages(3, 0, 1)
    delivered = chance.sample(slack.events[start:], 25)
    for envelope in delivered:
        slack.deliver(envelope)
    restart()
    for envelope in delivered:
        slack.deliver(envelope)

    assert held(bot.database, channel) == in_slack(slack, channel)
