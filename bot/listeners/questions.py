"""Mentions and direct messages."""

from dataclasses import replace
from typing import Any

from slack_bolt import App

from bot import access
from bot.asking.arguments import Query
from bot.asking.questions import Intent, parse_question
from bot.context import Bot
from bot.listeners.channels import chosen_channels
from bot.listeners.commands import run_command
from bot.listeners.requests import Request
from bot.listeners.summaries import open_summary, private_summary
from bot.slack import delivery
from storage import questions

_WRITTEN_BY_A_PERSON = {None, "file_share", "thread_broadcast"}


def register(app: App, bot: Bot) -> None:
    def take_question(body: dict[str, Any], event: dict[str, Any]) -> None:
        # Answering another app could start a conversation that never ends.
        if "user" not in event or event.get("bot_id") or event.get("subtype") not in _WRITTEN_BY_A_PERSON:
            return
        with bot.database.write() as connection:
            is_first = questions.claim(connection, event["channel"], event["ts"], bot.now())
        if is_first:
            bot.later(body, answer_question, Request.of(bot, body), event.get("thread_ts", event["ts"]))

    app.event("app_mention")(take_question)
    app.event("message", matchers=[lambda event: event.get("channel_type") == "im"])(take_question)


def answer_question(request: Request, thread: str) -> None:
    match parse_question(request.text, request.now):
        case Intent.HELP:
            run_command(replace(request, text="help"))
        case Intent.TLDR:
            links = [word for word in request.text.split() if word.startswith("<http")]
            run_command(replace(request, text=" ".join(["tldr", *links])))
        case Query() as query:
            _answer_in_thread(request, query, thread)


def _answer_in_thread(request: Request, query: Query, thread: str) -> None:
    """For all to see if they all may, and otherwise for the requester alone."""
    bot, here = request.bot, request.channel
    assert here is not None
    channels = chosen_channels(request, query.channels)
    sources = [channel.id for channel in channels]
    if request.is_direct or (not access.is_external(bot, here) and access.may_post(bot, sources, here)):
        delivery.post(bot, here, open_summary(request, query, channels), thread)
    else:
        request.reply(private_summary(request, query, channels))
