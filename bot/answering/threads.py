"""Reading a whole thread from Slack, with who said what. Nothing of it is stored."""

import re
from typing import NamedTuple

from slack_sdk.errors import SlackApiError

from bot.collecting.history import PAGE_SIZE
from bot.context import Bot
from bot.failures import slack_error
from ideasum.errors import InputError
from ideasum.masking import mask
from ideasum.readers.slack.layouts import Json
from ideasum.readers.slack.messages import permalink, read_post

_PING = re.compile(r"<@(\w+)[^<>]*>")
_HANDLE = re.compile(r"@([UW][A-Z0-9]{2,})\b")
_NOT_INVITED = "I can read threads only in channels that I am in. Please invite me to that channel first."
_REFUSALS = {
    "thread_not_found": "I can’t find that message. It may have been deleted.",
    "not_in_channel": _NOT_INVITED,
    "channel_not_found": _NOT_INVITED,
}


class Remark(NamedTuple):
    text: str  # people in it are written as "@" and their id, until `Names` is asked
    link: str
    user: str | None
    app: str | None
    forwarded: bool


class Names:
    """People's names, asked of Slack only for the lines that are shown."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._known: dict[str, str] = {}

    def speaker(self, remark: Remark) -> str:
        name = remark.app or self._of(remark.user or "")
        return f"Forwarded by {name}" if remark.forwarded and not remark.app else name

    def filled_in(self, text: str) -> str:
        return _HANDLE.sub(lambda handle: f"@{self._of(handle[1])}", text)

    def _of(self, user: str) -> str:
        if user not in self._known:
            try:
                person = self._bot.slack.users_info(user=user)["user"]
            except SlackApiError:
                person = {}
            name = person.get("profile", {}).get("display_name") or person.get("real_name") or person.get("name")
            self._known[user] = mask(name or "someone")
        return self._known[user]


def read_remarks(bot: Bot, channel: str, ts: str) -> list[Remark]:
    """What was said in the thread that a message starts or belongs to, less what was said by or to the bot."""
    messages = _fetch(bot, channel, ts)
    # Asked for a reply, Slack gives that reply alone.
    if messages and (first := messages[0].get("thread_ts") or ts) != ts:
        messages = _fetch(bot, channel, first)
    return [remark for message in messages for remark in _remarks(bot, channel, message)]


def _fetch(bot: Bot, channel: str, ts: str) -> list[Json]:
    try:
        pages = bot.slack.conversations_replies(channel=channel, ts=ts, limit=PAGE_SIZE)
        # The first message leads every page.
        return list({message["ts"]: message for page in pages for message in page["messages"]}.values())
    except SlackApiError as error:
        if refusal := _REFUSALS.get(slack_error(error) or ""):
            raise InputError(refusal) from None
        raise


def _remarks(bot: Bot, channel: str, message: Json) -> list[Remark]:
    text = message.get("text") or ""
    if bot.identity.user_id in (message.get("user"), *_PING.findall(text)):
        return []
    # Feedback does without whom it addresses, but an action item does not.
    if not (post := read_post({**message, "text": _PING.sub(r"@\1", text)})):
        return []
    link = permalink(bot.identity.url, channel, post.ts, post.thread)
    app = message.get("bot_id") and mask(message.get("username") or message.get("bot_profile", {}).get("name") or "App")
    return [Remark(voice.text, link, message.get("user"), app, voice.author != post.poster) for voice in post.voices]
