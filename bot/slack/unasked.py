"""Delivering digests and alerts: once, and only to those who may see them at that moment."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import NamedTuple

from slack_sdk.errors import SlackApiError

from bot import access
from bot.blocks.elements import Message
from bot.context import Bot
from bot.failures import slack_error
from bot.slack import delivery
from bot.slack.delivery import Posted
from ideasum.errors import SetupError

_CLOCK_DIFFERENCE = timedelta(minutes=10)
CLOSED_TO_US = {"not_in_channel", "channel_not_found", "is_archived", "restricted_action"}


class Route(NamedTuple):
    sources: Sequence[str]  # the channels that the post is about
    channel: str | None
    person: str | None  # gets it if there is no channel, or if the channel will not do


def post_once(bot: Bot, route: Route, message: Message, mark: str, attempted_at: datetime | None) -> tuple[str, Posted]:
    """Return who got the post, and where it is. After an attempt whose outcome was lost, look for its mark first."""
    recipient = access.unasked_recipient(bot, *route)
    if recipient is None:
        raise SetupError(f"Nobody is set up who may get posts about {', '.join(route.sources)}. Choose a destination.")
    shown = delivery.redirected(message, route.channel) if route.channel and route.channel != recipient else message
    try:
        earlier = attempted_at and _find(bot, recipient, mark, attempted_at - _CLOCK_DIFFERENCE)
        return recipient, earlier or delivery.post(bot, recipient, _marked(shown, mark))
    except SlackApiError as error:
        if recipient != route.channel or slack_error(error) not in CLOSED_TO_US:
            raise
    return post_once(bot, route._replace(channel=None), delivery.redirected(message, recipient), mark, attempted_at)


def _marked(message: Message, mark: str) -> Message:
    first, *others = message.blocks
    return Message(message.text, [first | {"block_id": mark}, *others])


def _find(bot: Bot, recipient: str, mark: str, since: datetime) -> Posted | None:
    channel = delivery.direct_channel(bot, recipient) if access.is_person(recipient) else recipient
    for page in bot.slack.conversations_history(channel=channel, oldest=f"{since.timestamp():.6f}", limit=200):
        for message in page["messages"]:
            if any(block.get("block_id") == mark for block in message.get("blocks", [])):
                return Posted(channel, message["ts"])
    return None
