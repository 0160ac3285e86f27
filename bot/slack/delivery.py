"""Getting a message to Slack. Nothing unfurls, and a message that Slack refuses arrives in parts or as plain text."""

import logging
from collections.abc import Callable
from typing import Any, NamedTuple

from slack_sdk import WebhookClient
from slack_sdk.errors import SlackApiError

from bot.access import unasked_recipient
from bot.blocks.elements import Message, clip, context
from bot.context import Bot
from bot.failures import SLACK_FAILURES, slack_error

logger = logging.getLogger(__name__)

_TEXT_LENGTH = 3900
_INERT: dict[str, Any] = {"unfurl_links": False, "unfurl_media": False, "mrkdwn": False}


class Posted(NamedTuple):
    channel: str
    ts: str


def post(bot: Bot, destination: str, message: Message, thread: str | None = None) -> Posted:
    """Post to a channel or a person. The caller has checked the audience. Any further parts go in the thread."""
    parts: list[Posted] = []

    def send(part: Message) -> None:
        channel, parent = (parts[0].channel, thread or parts[0].ts) if parts else (destination, thread)
        sent = bot.slack.chat_postMessage(channel=channel, thread_ts=parent, **_content(part), **_INERT)
        parts.append(Posted(sent["channel"], sent["ts"]))

    _in_a_form_that_slack_takes(send, message)
    return parts[0]


def post_unasked(
    bot: Bot, channel: str, inviter: str | None, message: Message, thread: str | None = None
) -> Posted | None:
    """Post about a channel in that channel, or to the inviter if another organisation would read it there."""
    recipient = unasked_recipient(bot, [channel], channel, inviter)
    if recipient == channel:
        return post(bot, channel, message, thread)
    return post(bot, recipient, redirected(message, channel)) if recipient else None


def redirected(message: Message, channel: str) -> Message:
    reason = context(f"This comes to you instead of <#{channel}>, where I can’t post or not everyone may see it.")
    return message._replace(blocks=[*message.blocks, reason])


def update(bot: Bot, posted: Posted, message: Message) -> None:
    # Unlike posting, updating looks for names and links in the text unless told not to.
    bot.slack.chat_update(channel=posted.channel, ts=posted.ts, parse="none", **_content(message))


def direct_channel(bot: Bot, user: str) -> str:
    return str(bot.slack.conversations_open(users=user)["channel"]["id"])


def whisper(bot: Bot, channel: str, user: str, message: Message, thread: str | None = None) -> None:
    """Show a message to one person in a channel."""

    def send(part: Message) -> None:
        bot.slack.chat_postEphemeral(channel=channel, user=user, thread_ts=thread, **_content(part), **_INERT)

    _in_a_form_that_slack_takes(send, message)


def respond(url: str, message: Message | None, **options: object) -> bool:
    """Answer through a `response_url`, and say whether that worked: one lasts for five uses and thirty minutes."""
    try:
        response = WebhookClient(url).send_dict((_content(message) | _INERT if message else {}) | options)
    except SLACK_FAILURES:
        return False
    return response.status_code == 200


def _content(message: Message) -> dict[str, Any]:
    return {"text": clip(message.text, _TEXT_LENGTH), "blocks": list(message.blocks)}


def _in_a_form_that_slack_takes(send: Callable[[Message], None], message: Message) -> None:
    try:
        send(message)
    except SlackApiError as error:
        refusal, half = slack_error(error), len(message.blocks) // 2
        if refusal == "msg_blocks_too_long" and half:
            _in_a_form_that_slack_takes(send, Message(message.text, message.blocks[:half]))
            _in_a_form_that_slack_takes(send, Message("Continued", message.blocks[half:]))
        elif refusal in {"msg_blocks_too_long", "invalid_blocks"} and message.blocks:
            logger.warning("Slack refused a message's blocks (%s), so it goes as plain text.", refusal)
            send(Message(message.text, []))
        else:
            raise
