from datetime import timedelta

import pytest

from bot.collecting.catching_up import catch_up
from storage.channels import State
from tests.collecting.held import everything, stored_channel, texts
from tests.slack.workspace import ALICE, BOB, BOT_USER, GUEST, OUTSIDER


@pytest.fixture
def bot_database_url(database_url):
    return database_url


def test_an_invitation_is_announced_once(slack, bot, restart):
    channel = slack.add_channel("feedback")
    [notice] = slack.invite(channel, by=BOB)
    for envelope in list(slack.events):
        slack.deliver(envelope)
    restart()

    assert slack.sent == [notice]
    assert (notice.channel, notice.visible_to) == (channel, None)
    assert "180 days" in notice.words
    assert (stored_channel(bot, channel).name, stored_channel(bot, channel).inviter) == ("feedback", BOB)


def test_a_notice_that_slack_refused_is_posted_later(slack, restart):
    slack.fail("chat.postMessage", "internal_error", times=1)
    assert slack.invite(slack.add_channel("feedback")) == []
    assert len(restart()) == 1


def test_in_a_shared_channel_the_notice_goes_to_the_inviter(slack):
    [notice] = slack.invite(slack.add_channel("partner", (BOB, OUTSIDER), shared=True), by=BOB)
    assert notice.visible_to == BOB


@pytest.mark.parametrize("shared", [False, True])
def test_an_invitation_during_downtime_is_found_with_its_inviter(slack, bot, restart, shared):
    channel = slack.add_channel("feedback", shared=shared)
    slack.post(channel, "Search is slow", ago=timedelta(days=3))
    with slack.app_down():
        slack.invite(channel, by=BOB)
    [notice] = restart() + restart()

    assert notice.visible_to == (BOB if shared else None)
    assert texts(bot, channel) == ["Search is slow"]
    assert stored_channel(bot, channel).inviter == BOB


def test_stopping_holds_through_retries_and_restarts_until_someone_resumes(slack, bot, restart, collect):
    channel = slack.add_channel("feedback")
    [notice] = slack.invite(channel)
    invitation = slack.events[0]
    edited, deleted = slack.post(channel, "Before"), slack.post(channel, "Doomed")
    [stopped] = slack.click(notice, "Stop collecting", BOB)
    slack.deliver(invitation)
    slack.post(channel, "Said meanwhile")
    slack.edit(channel, edited, "After")
    slack.delete(channel, deleted)
    restart()
    assert (stopped.ts, texts(bot, channel)) == (notice.ts, ["After"])

    slack.click(stopped, "Resume collecting")
    collect()
    assert texts(bot, channel) == ["After", "Said meanwhile"]


def test_guests_and_outsiders_cannot_stop_collection(slack, bot):
    channel = slack.add_channel("feedback", (ALICE, GUEST, OUTSIDER))
    [notice] = slack.invite(channel)
    for user in (GUEST, OUTSIDER):
        [refusal] = slack.click(notice, "Stop collecting", user)
        assert refusal.visible_to == user

    assert stored_channel(bot, channel).state is State.COLLECTING


def test_removal_keeps_the_feedback_and_a_late_copy_does_not_end_a_new_invitation(slack, bot, channel, collect):
    slack.post(channel, "Before")
    slack.remove_bot(channel)
    removal = slack.events[-1]
    slack.post(channel, "Meanwhile")
    assert (stored_channel(bot, channel).state, texts(bot, channel)) == (State.LEFT, ["Before"])

    assert len(slack.invite(channel)) == 1
    slack.deliver(removal)
    collect()
    assert (stored_channel(bot, channel).state, texts(bot, channel)) == (State.COLLECTING, ["Before", "Meanwhile"])


def test_a_removal_that_no_event_told_of_is_noticed_when_history_is_refused(slack, bot, channel, clock):
    slack.channels[channel].members.remove(BOT_USER)
    clock.advance(minutes=10)
    catch_up(bot)

    assert stored_channel(bot, channel).state is State.LEFT


def test_a_deleted_channel_is_erased_for_good(slack, bot, channel, clock, run_jobs):
    slack.post(channel, "Search is slow")
    clock.advance(seconds=1)
    slack.delete_channel(channel)
    for envelope in list(slack.events):
        slack.deliver(envelope)
    run_jobs()

    assert stored_channel(bot, channel).state is State.DELETED
    assert "Search is slow" not in everything(bot)


@pytest.mark.parametrize(("private", "state"), [(False, State.DELETED), (True, State.LEFT)])
def test_a_channel_that_vanished_in_downtime_is_erased_only_if_surely_deleted(slack, bot, restart, private, state):
    channel = slack.add_channel("feedback", private=private)
    slack.invite(channel)
    with slack.app_down():
        slack.delete_channel(channel)
    restart()

    assert stored_channel(bot, channel).state is state


def test_renaming_and_archiving_are_followed(slack, bot, channel):
    slack.channels[channel].name = "voice"
    slack.post(channel, "renamed the channel", subtype="channel_name")
    assert stored_channel(bot, channel).name == "voice"

    slack.channels[channel].archived = True
    slack.post(channel, "archived the channel", subtype="channel_archive")
    assert (stored_channel(bot, channel).state, texts(bot, channel)) == (State.LEFT, [])


def test_feedback_follows_a_channel_to_its_new_id(slack, bot, collect):
    slack.invite(slack.add_channel("partner", private=True, id="G0OLD"))
    before = slack.post("G0OLD", "Before")
    slack.channels["C0NEW"] = slack.channels.pop("G0OLD")
    slack.channels["C0NEW"].id = "C0NEW"
    slack.post("C0NEW", "Overtook the change")
    slack.emit({"type": "channel_id_changed", "old_channel_id": "G0OLD", "new_channel_id": "C0NEW"})
    slack.edit("C0NEW", before, "Edited")
    collect()

    assert texts(bot, "C0NEW") == ["Edited", "Overtook the change"]
    assert stored_channel(bot, "G0OLD") is None


@pytest.mark.parametrize("event", ["tokens_revoked", "app_uninstalled", None])
def test_a_revoked_token_stops_the_work_and_destroys_nothing(slack, bot, channel, clock, event):
    slack.post(channel, "Search is slow")
    slack.revoked = True
    if event:
        slack.emit({"type": event, "tokens": {"bot": [BOT_USER]}})
    clock.advance(hours=2)
    catch_up(bot)

    assert bot.stopping.is_set()
    assert (stored_channel(bot, channel).state, texts(bot, channel)) == (State.COLLECTING, ["Search is slow"])


def test_the_revocation_of_some_other_token_stops_nothing(slack, bot):
    slack.emit({"type": "tokens_revoked", "tokens": {"oauth": [ALICE]}})
    assert not bot.stopping.is_set()
