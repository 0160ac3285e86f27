import pytest

from bot.jobs.erasing import finish_erasures
from tests.collecting.held import everything, texts
from tests.slack.workspace import ALICE, BOB, CAROL, GUEST


@pytest.fixture
def channel(channel, slack, clock):
    slack.channels[channel].members.add(GUEST)
    slack.post(channel, "Same for my invoices", BOB, thread=slack.post(channel, "Invoices are wrong"))
    slack.post(channel, "The guest room is cold", GUEST)
    clock.advance(seconds=1)
    return channel


def test_nothing_is_erased_until_it_is_confirmed(slack, bot, channel):
    [question] = slack.command("forget", channel)
    assert "3 messages" in question.words
    assert question.visible_to == ALICE

    slack.click(question, "Cancel")
    assert len(texts(bot, channel)) == 3


def test_a_forgotten_channel_stays_forgotten_and_new_messages_are_collected(slack, bot, channel, restart):
    [question] = slack.command(f"forget <#{channel}|feedback>")
    slack.click(question, "Erase")
    for envelope in list(slack.events):
        slack.deliver(envelope)
    restart()
    assert "nvoices" not in everything(bot)

    slack.post(channel, "Something new")
    assert texts(bot, channel) == ["Something new"]


def test_a_deleted_channel_leaves_no_record_of_who_wrote_in_it(slack, bot, channel):
    slack.delete_channel(channel)
    finish_erasures(bot)

    assert GUEST not in everything(bot)


def test_one_person_can_be_forgotten(slack, bot, channel, restart):
    [question] = slack.command(f"forget <@{BOB}|bob>", channel)
    slack.click(question, "Erase")
    restart()

    assert texts(bot, channel) == ["Invoices are wrong", "The guest room is cold"]


def test_a_guest_can_erase_their_own_words_and_nothing_else(slack, bot, channel):
    for text in ("forget", f"forget <@{BOB}>"):
        [refusal] = slack.command(text, channel, GUEST)
        assert "Guests" in refusal.words
    [question] = slack.command("forget me", channel, GUEST)
    slack.click(question, "Erase")

    assert texts(bot, channel) == ["Invoices are wrong", "Same for my invoices"]


def test_access_is_checked_again_at_the_click(slack, bot, channel):
    [question] = slack.command("forget", channel, CAROL)
    slack.channels[channel].private = True
    slack.channels[channel].members.remove(CAROL)
    slack.click(question, "Erase")

    assert len(texts(bot, channel)) == 3


@pytest.mark.parametrize("text", ["@bob", "bob", "last week", f"<@{BOB}> <@{CAROL}>"])
def test_words_that_are_not_understood_never_offer_to_erase_the_whole_channel(slack, channel, text):
    [refusal] = slack.command(f"forget {text}", channel)
    assert "Name a #channel" in refusal.words
