"""What holds for every request, whichever listener takes it."""

import re
import threading

import pytest

from bot.listeners import commands
from ideasum.errors import InputError
from tests.slack.workspace import ALICE, BOT_USER, Sent


@pytest.fixture
def channel(slack):
    channel = slack.add_channel("feedback")
    slack.invite(channel)
    return channel


@pytest.fixture
def subcommand(monkeypatch):
    return lambda handler: monkeypatch.setattr(commands, "SUBCOMMANDS", [commands.Subcommand("try", "", "", handler)])


def raising(error):
    def handler(request):
        raise error

    return handler


def test_a_known_error_is_told_privately_and_as_text(slack, channel, subcommand):
    subcommand(raising(InputError("No <!channel> or @here like that.")))
    [answer] = slack.command("try", channel)

    assert answer.visible_to == ALICE
    assert answer.blocks[0]["text"]["type"] == "plain_text"
    assert not re.search("<!|@here", answer.payload["text"])


def test_an_unknown_error_gets_a_reference_and_its_message_stays_out_of_slack_and_the_log(
    slack, channel, subcommand, caplog
):
    subcommand(raising(KeyError("a customer's words")))
    [answer] = slack.command("try", channel)

    assert re.search(r"under (\w+)", answer.words)[1] in caplog.text
    assert "KeyError" in caplog.text
    assert "customer" not in caplog.text + answer.words


def test_an_error_comes_as_a_direct_message_when_the_response_url_fails(slack, channel, subcommand):
    subcommand(raising(InputError("No.")))
    slack.fail("response_url", "expired_url")
    [answer] = slack.command("try", channel)

    assert answer.channel == slack.direct_channel(ALICE)


def test_work_runs_off_the_thread_that_acknowledges(slack, subcommand):
    threads = []
    subcommand(lambda request: threads.append(threading.current_thread()))
    slack.command("try")

    assert threads
    assert threading.current_thread() not in threads


def test_a_link_button_is_acknowledged(slack, channel):
    button = {"type": "button", "text": {"type": "plain_text", "text": "Open"}, "action_id": "x", "url": slack.url}
    message = Sent("response_url", {"blocks": [{"type": "actions", "elements": [button]}]}, channel, ALICE)

    assert slack.click(message, "Open") == []
    assert slack.last_ack == {}


def test_a_mention_that_slack_sends_twice_is_answered_once(slack, channel):
    assert len(slack.mention("help", channel)) == 1
    assert slack.deliver(slack.events[-1]) == []


def test_a_link_preview_on_a_question_or_its_answer_starts_no_new_answer(slack):
    [answer] = slack.direct_message("help")
    preview = [{"from_url": "https://example.com", "text": f"<@{BOT_USER}> help"}]

    assert slack.edit(answer.channel, slack.events[-1]["event"]["ts"], attachments=preview) == []
    assert slack.edit(answer.channel, answer.ts, attachments=preview) == []
