"""Slack's requests. A listener acknowledges, stores what must not be lost, and leaves the rest to `Bot.later`."""

from collections.abc import Callable

from slack_bolt import App

from bot.context import Bot
from bot.listeners import (
    alerts,
    collecting,
    commands,
    digests,
    events,
    home,
    ideas,
    questions,
    summaries,
    tldr,
    uploads,
)

# Only the first listener that matches a request runs.
LISTENERS: list[Callable[[App, Bot], None]] = [
    events.register,
    commands.register,
    questions.register,
    summaries.register,
    tldr.register,
    ideas.register,
    digests.register,
    alerts.register,
    home.register,
    collecting.register,
    uploads.register,
]
