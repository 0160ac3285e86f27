"""A person's request, however it came, and the private way back to them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any
from zoneinfo import ZoneInfo

from slack_bolt import Ack, App
from slack_sdk.errors import SlackApiError

from bot.blocks.elements import Block, Message
from bot.context import Bot
from bot.failures import slack_error
from bot.slack import delivery
from bot.slack.zones import zone_of


@dataclass(frozen=True)
class Request:
    bot: Bot
    body: Mapping[str, Any]
    user: str
    channel: str | None  # None in App Home and in a modal
    thread: str | None
    text: str  # what they typed, or the value of what they clicked

    @classmethod
    def of(cls, bot: Bot, body: Mapping[str, Any]) -> Request:
        if event := body.get("event"):
            return cls(bot, body, event["user"], event["channel"], event.get("thread_ts"), event.get("text", ""))
        if "command" in body:
            return cls(bot, body, body["user_id"], body["channel_id"], None, body.get("text", ""))
        action = body.get("actions", [{}])[0]
        value = (action.get("selected_option") or action).get("value", "")
        thread = body.get("container", {}).get("thread_ts")
        return cls(bot, body, body["user"]["id"], (body.get("channel") or {}).get("id"), thread, value)

    @cached_property
    def zone(self) -> str:
        return zone_of(self.bot, self.user)

    @cached_property
    def now(self) -> datetime:
        return self.bot.now().astimezone(ZoneInfo(self.zone))

    @property
    def is_direct(self) -> bool:
        """Whether it was made outside any channel."""
        return self.channel is None or self.channel.startswith("D")

    @property
    def choice(self) -> str:
        """Which of the buttons that share a handler was clicked."""
        return str(self.body["actions"][0]["action_id"].partition(":")[2])

    def reply(self, message: Message) -> None:
        """Answer so that only the requester sees it, in a direct message if no other way is open."""
        if self._add(message, "ephemeral"):
            return
        if self.channel and self.body.get("event", {}).get("channel_type") == "im":
            delivery.post(self.bot, self.channel, message, self.thread)
        elif not (self.channel and self._whisper(self.channel, message)):
            delivery.post(self.bot, self.user, message)

    def replace(self, message: Message) -> None:
        """Put this in place of the message that was clicked, unless others see that one too."""
        is_private = self.is_direct or self.body.get("container", {}).get("is_ephemeral")
        if not (is_private and self._respond(message, replace_original=True)):
            self.reply(message)

    def publish(self, message: Message) -> None:
        """Show everyone here a message in place of the private one that was clicked. The caller checks the audience."""
        assert self.channel is not None
        try:
            delivery.post(self.bot, self.channel, message, self.thread)
        except SlackApiError as error:
            is_absent = slack_error(error) == "not_in_channel"
            if not (is_absent and self._add(message, "in_channel")):
                raise
        self._respond(None, delete_original=True)

    def open_view(self, view: Block) -> str:
        """Show a modal, in place of the one that the request came from if there is one. Returns its id."""
        current = self.body.get("view", {})
        if current.get("type") == "modal":
            shown = self.bot.slack.views_update(view_id=current["id"], view=view)
        else:
            shown = self.bot.slack.views_open(trigger_id=self.body["trigger_id"], view=view)
        return str(shown["view"]["id"])

    def _add(self, message: Message, visibility: str) -> bool:
        thread = {"thread_ts": self.thread} if self.thread else {}
        return self._respond(message, response_type=visibility, replace_original=False, **thread)

    def _respond(self, message: Message | None, **options: object) -> bool:
        url = self.body.get("response_url")
        return url is not None and delivery.respond(url, message, **options)

    def _whisper(self, channel: str, message: Message) -> bool:
        try:
            delivery.whisper(self.bot, channel, self.user, message, self.thread)
        except SlackApiError:  # commands also come from conversations that the bot is not in
            return False
        return True


type Handler = Callable[[Request], None]


def in_background(bot: Bot, handler: Handler) -> Callable[[Ack, dict[str, Any]], None]:
    """A Bolt listener that acknowledges at once and leaves the request to the handler."""

    def listen(ack: Ack, body: dict[str, Any]) -> None:
        ack()
        bot.later(body, handler, Request.of(bot, body))

    return listen


def on_action(app: App, bot: Bot, action_id: str, handler: Handler) -> None:
    """Handle the buttons and menus with this id, and with any suffix after a colon."""
    app.action(re.compile(rf"^{re.escape(action_id)}(:|$)"))(in_background(bot, handler))
