"""`/ideas summarize`, its buttons, and `/ideas export`."""

import re
from collections.abc import Sequence
from dataclasses import replace

from slack_bolt import App

from bot import access
from bot.answering.answers import Answer, answer, place_name
from bot.asking.arguments import CHANNEL, KIND_WORDS, Query, parse_arguments
from bot.asking.periods import take_period
from bot.blocks.controls import SHARE, SWITCH_PERIOD, period_buttons, share_button, unpack
from bot.blocks.elements import Message, escape, notice
from bot.blocks.summary import TOP, summary_message
from bot.context import Bot
from bot.listeners.channels import UnknownChannelError, chosen_channels, suggestion
from bot.listeners.requests import Request, on_action
from bot.slack.delivery import direct_channel
from ideasum.errors import InputError
from ideasum.reports import Format, render
from ideasum.summary import list_details, phrases
from storage.channels import Channel

# By the word that asks for it: the format and the file's extension.
EXPORTS = {
    "csv": (Format.CSV, "csv"),
    "messages": (Format.FEEDBACK_CSV, "csv"),
    "markdown": (Format.MARKDOWN, "md"),
    "md": (Format.MARKDOWN, "md"),
    "html": (Format.HTML, "html"),
    "report": (Format.HTML, "html"),
}
_MARKDOWN_TOP = 20
_USUAL_WORDS = (*KIND_WORDS, "about", "today", "yesterday", "since", "last week", "last month", "this week")


def register(app: App, bot: Bot) -> None:
    on_action(app, bot, SWITCH_PERIOD, switch_period)
    on_action(app, bot, SHARE, share)


def summarize(request: Request) -> None:
    request.reply(private_summary(request, *_read_arguments(request, request.text)))


def switch_period(request: Request) -> None:
    query, channels = _clicked_query(request)
    period, _ = take_period(request.choice, request.now)
    request.replace(private_summary(request, replace(query, period=period), channels))


def share(request: Request) -> None:
    """The summary is made again, so that nothing erased since it was shown gets out."""
    query, channels = _clicked_query(request)
    if not (request.channel and access.may_post(request.bot, query.channels, request.channel)):
        raise InputError(
            "Not everyone who can read this conversation may see those channels, so I can’t share it here."
        )
    request.publish(open_summary(request, query, channels, f"Shared by <@{request.user}>."))


def export(request: Request) -> None:
    head, about, topic = request.text.partition("about ")
    asked = re.search(rf"(?i)(?<!\S)({'|'.join(EXPORTS)})(?!\S)", head)
    format, extension = EXPORTS[asked[1].lower() if asked else "csv"]
    query, channels = _read_arguments(request, (head.replace(asked[0], " ", 1) if asked else head) + about + topic)

    found = _answer(request, query, channels, top=None)
    details = list_details(found.sources, found.summary) if format.needs_details else None
    top = _MARKDOWN_TOP if format is Format.MARKDOWN else 0
    content = render(found.summary, format, top, place=place_name(channels), details=details)
    conversation = direct_channel(request.bot, request.user)
    request.bot.slack.files_upload_v2(
        channel=conversation,
        filename=f"ideas-{request.now:%Y-%m-%d}.{extension}",
        content=content.encode(format.encoding, errors="replace"),
        initial_comment="\n".join([escape(phrases.title(found.summary, place_name(channels))), *found.notes]),
    )
    if request.channel != conversation:
        request.reply(notice(f"The file is in your direct messages with <@{request.bot.identity.user_id}>."))


def private_summary(request: Request, query: Query, channels: Sequence[Channel]) -> Message:
    found = _answer(request, query, channels, TOP)
    buttons = period_buttons(found.query, request.now) + ([] if request.is_direct else [share_button(found.query)])
    return summary_message(found.summary, place_name(channels), found.notes, buttons)


def open_summary(request: Request, query: Query, channels: Sequence[Channel], *notes: str) -> Message:
    """One for all in a channel to see."""
    found = _answer(request, query, channels, TOP)
    buttons = period_buttons(found.query, request.now)
    return summary_message(found.summary, place_name(channels), [*notes, *found.notes], buttons)


def _answer(request: Request, query: Query, channels: Sequence[Channel], top: int | None) -> Answer:
    return answer(request.bot, replace(query, channels=tuple(channel.id for channel in channels)), request.now, top)


def _clicked_query(request: Request) -> tuple[Query, list[Channel]]:
    """Whoever clicks is checked afresh: they may not be who asked, or may have left a channel since."""
    query = unpack(request.text, request.now.tzinfo)
    return query, chosen_channels(request, [f"<#{channel}>" for channel in query.channels])


def _read_arguments(request: Request, text: str) -> tuple[Query, list[Channel]]:
    query = parse_arguments(text, request.now)
    try:
        return query, chosen_channels(request, query.channels)
    except UnknownChannelError as error:
        if error.hint or CHANNEL.fullmatch(error.typed):
            raise
    # A bare word that is near no channel's name may have been meant as something else.
    words = " ".join(word for word in query.channels if not CHANNEL.fullmatch(word))
    hint = suggestion(words, _USUAL_WORDS) or f" For a topic, type “about {words}”; for a period, “last week” or “30d”."
    raise InputError(f"“{words}” is not a period, nor a channel that I collect and you may see.{hint}")
