"""Stopping and resuming collection, `/ideas team` and `/ideas forget`."""

import re

from slack_bolt import App

from bot import access
from bot.blocks import collecting as blocks
from bot.blocks.elements import Message, notice
from bot.collecting import membership
from bot.collecting.team import correct_team, review_team
from bot.context import Bot
from bot.listeners.channels import one_channel
from bot.listeners.requests import Request, on_action
from bot.slack import delivery
from ideasum.errors import InputError
from storage import channels, erasure, feedback, team, team_corrections
from storage.channels import JOINED, State

_PERSON = re.compile(r"<@(\w+)(?:\|[^>]*)?>|(?<!\S)me(?!\S)", re.IGNORECASE)


def register(app: App, bot: Bot) -> None:
    on_action(app, bot, blocks.STOP, stop_collecting)
    on_action(app, bot, blocks.RESUME, resume_collecting)
    on_action(app, bot, blocks.FORGET, forget)
    on_action(app, bot, blocks.KEEP, lambda request: request.replace(notice("I have erased nothing.")))


def stop_collecting(request: Request) -> None:
    _switch(request, State.STOPPED)
    _show_everyone(request, blocks.stopped_notice(request.text, request.user, request.bot.settings.command))


def resume_collecting(request: Request) -> None:
    settings = request.bot.settings
    _switch(request, State.COLLECTING)
    _show_everyone(request, blocks.invitation_notice(request.text, settings.command, settings.backfill_days))


def show_or_correct_team(request: Request) -> None:
    bot, command = request.bot, request.bot.settings.command
    channel, rest = one_channel(request, request.text)
    people, verb = _take_people(request, rest)
    if people and verb in ("add", "remove"):
        access.require_change(bot, request.user, channel.id)
        correct_team(bot, channel.id, people, in_team=verb == "add")
    elif people or verb not in ("", "list", "show"):
        raise InputError(
            f"Type “{command} team add @name” or “{command} team remove @name”, and pick from Slack’s list."
        )
    else:
        review_team(bot, channel.id)
    with bot.database.read() as connection:
        members, corrections = team.get(connection, channel.id), team_corrections.get(connection, channel.id)
    request.reply(blocks.team_message(channel.id, members, corrections, command))


def ask_to_forget(request: Request) -> None:
    channel, rest = one_channel(request, request.text)
    people, other_words = _take_people(request, rest)
    # What was not understood must not turn into erasing the whole channel.
    if other_words or len(people) > 1:
        raise InputError("Name a #channel, one @person from Slack’s list, or both. “me” is you.")
    author = next(iter(people), None)
    _require_may_forget(request, channel.id, author)
    with request.bot.database.read() as connection:
        count = feedback.count(connection, channel.id)
    request.reply(blocks.forget_question(channel.id, author, count))


def forget(request: Request) -> None:
    bot = request.bot
    channel_id, _, author = request.text.partition(" ")
    _require_may_forget(request, channel_id, author)
    if author:
        erasure.erase_author(bot.database, author, bot.now(), channel_id)
    else:
        with bot.database.write() as connection:
            erasure.erase_channel(connection, channel_id, bot.now())
        erasure.finish(bot.database, bot.now())
    bot.database.scrub()
    with bot.database.read() as connection:
        channel = channels.get(connection, channel_id)
    is_collecting = channel is not None and channel.state is State.COLLECTING
    request.replace(blocks.forgotten_notice(channel_id, author, is_collecting))


def _switch(request: Request, state: State) -> None:
    bot, channel_id = request.bot, request.text
    access.require_change(bot, request.user, channel_id)
    with bot.database.write() as connection:
        channels.advance(connection, channel_id)
        channel = channels.get(connection, channel_id)
        if channel is None or channel.state not in JOINED:
            raise InputError("I am no longer in that channel, so I collect nothing there. Invite me to start again.")
        channels.change(connection, channel_id, state=state)
        membership.plan_reading(connection, channel_id, bot.now())


def _show_everyone(request: Request, message: Message) -> None:
    """The notice that was clicked must not go on saying what is no longer true."""
    if request.channel and (clicked := request.body.get("message")):
        delivery.update(request.bot, delivery.Posted(request.channel, clicked["ts"]), message)
    else:
        request.replace(message)


def _require_may_forget(request: Request, channel_id: str, author: str | None) -> None:
    """A guest too may have their own words erased."""
    require = access.require_read if author == request.user else access.require_change
    require(request.bot, request.user, channel_id)


def _take_people(request: Request, text: str) -> tuple[set[str], str]:
    people = {user or request.user for user in _PERSON.findall(text)}
    words = re.findall(r"[^\s,]+", _PERSON.sub(" ", text).lower())
    return people, " ".join(word for word in words if word not in ("and", "in", "to", "from"))
