"""TL;DRs of threads: the message shortcut, the subcommand, and "tldr" in a mention."""

import re
from dataclasses import replace

from slack_bolt import App

from bot import access
from bot.analysing.tasks import thread_tldr
from bot.answering.threads import Names, read_remarks
from bot.blocks.elements import Message
from bot.blocks.tldr import SHARE_TLDR, Line, tldr_message, with_share_button
from bot.context import Bot
from bot.listeners.requests import Request, in_background, on_action
from bot.slack import delivery
from bot.slack.manifest import THREAD_SHORTCUT
from ideasum.errors import InputError

_MESSAGE_LINK = re.compile(r"/archives/(?P<channel>[A-Z0-9]+)/p(?P<seconds>\d{10})(?P<fraction>\d{6})\b")
_CANNOT_READ = (
    "I can’t read that thread. We both need to be able to see its channel: invite me to it, or join it, and try again."
)


def register(app: App, bot: Bot) -> None:
    app.shortcut(THREAD_SHORTCUT)(in_background(bot, summarize_from_shortcut))
    on_action(app, bot, SHARE_TLDR, share)


def summarize_thread(request: Request) -> None:
    """The thread that a link points to, privately; or the one that the bot was mentioned in, for all who are there."""
    if link := _MESSAGE_LINK.search(request.text):
        _answer_privately(request, link["channel"], f"{link['seconds']}.{link['fraction']}")
    elif request.text or not (request.channel and request.thread):
        raise InputError(
            f"Which thread? Choose “Copy link” on one of its messages, and type {request.bot.settings.command} tldr "
            "with that link. Or mention me with “tldr” inside the thread."
        )
    elif access.is_external(request.bot, request.channel):
        _answer_privately(request, request.channel, request.thread)
    else:
        delivery.post(request.bot, request.channel, _tldr(request, request.channel, request.thread), request.thread)


def summarize_from_shortcut(request: Request) -> None:
    message = request.body["message"]
    first = message.get("thread_ts") or message["ts"]
    # A private answer inside a thread is seen only by someone who has the thread open.
    open_thread = None if first == message["ts"] else first
    _answer_privately(replace(request, thread=open_thread), request.body["channel"]["id"], first)


def share(request: Request) -> None:
    """The thread is read again, so that nothing deleted since it was shown gets out."""
    channel, ts = request.text.split()
    if not (request.channel and access.may_post(request.bot, [channel], request.channel)):
        raise InputError("Not everyone who can read this conversation may see that thread, so I can’t share it here.")
    request.publish(_tldr(request, channel, ts, f"Shared by <@{request.user}>."))


def _answer_privately(request: Request, channel: str, ts: str) -> None:
    message = _tldr(request, channel, ts)
    request.reply(message if request.is_direct else with_share_button(message, channel, ts))


def _tldr(request: Request, channel: str, ts: str, note: str = "") -> Message:
    if not access.may_read(request.bot, request.user, channel):
        raise InputError(_CANNOT_READ)
    remarks = read_remarks(request.bot, channel, ts)
    summary = request.bot.request_worker.run(thread_tldr, [remark.text for remark in remarks])
    if not summary.sentences:
        raise InputError("That thread has no sentences for me to pick from.")
    names = Names(request.bot)
    lines = [
        Line(names.speaker(remark), names.filled_in(sentence.text), remark.link, sentence.action)
        for sentence in summary.sentences
        for remark in [remarks[sentence.source]]
    ]
    return tldr_message(lines, remarks[0].link, len({remark.link for remark in remarks}), note)
