"""The channels that a request is about. Each that is returned here is one that the requester may read."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches

from bot import access
from bot.asking.arguments import CHANNEL
from bot.listeners.requests import Request
from ideasum.errors import InputError
from storage import channels
from storage.channels import Channel, State

MOST_CHANNELS = 30  # every button under a summary carries their ids
# A channel in which collection was stopped may be one that the bot is in only to post digests.
USUAL_STATES = {State.COLLECTING, State.IMPORTED}

_HOW_TO_START = "Invite me to a channel where feedback arrives, and I will read it."


class UnknownChannelError(InputError):
    def __init__(self, typed: str, hint: str) -> None:
        super().__init__(f"I don’t collect a channel “{typed}” that you may see.{hint or f' {_HOW_TO_START}'}")
        self.typed, self.hint = typed, hint


def chosen_channels(request: Request, typed: Sequence[str]) -> list[Channel]:
    """The channels that were named. If none was: the current one if it is collected, else all that may be read."""
    known = known_channels(request)
    usual = [channel for channel in known if channel.state in USUAL_STATES]
    here = [f"<#{channel.id}>" for channel in usual if channel.id == request.channel]
    chosen = list(dict.fromkeys(_find(request, name, known) for name in dict.fromkeys(typed or here)))
    if not (chosen := chosen or readable_channels(request, usual) or readable_channels(request, known)):
        raise InputError(f"I have no feedback that you may see yet. {_HOW_TO_START}")
    if len(chosen) > MOST_CHANNELS:
        raise InputError(f"I can take up to {MOST_CHANNELS} channels at once. Please name the ones that you want.")
    return chosen


def one_channel(request: Request, text: str) -> tuple[Channel, str]:
    """The channel that the text marks, or else the current or only one, and the rest of the text."""
    here = [f"<#{channel.id}>" for channel in known_channels(request) if channel.id == request.channel]
    first, *others = chosen_channels(request, CHANNEL.findall(text) or here)
    if others:
        raise InputError(f"Please name one channel, such as #{first.name}.")
    return first, " ".join(CHANNEL.sub(" ", text).split())


def known_channels(request: Request) -> list[Channel]:
    """Unchecked, so not to be shown."""
    with request.bot.database.read() as connection:
        return channels.every(connection)


def readable_channels(request: Request, candidates: Sequence[Channel]) -> list[Channel]:
    allowed = set(access.readable(request.bot, request.user, [channel.id for channel in candidates]))
    return [channel for channel in candidates if channel.id in allowed]


def marked_id(typed: str) -> str | None:
    """The id in a channel that Slack has marked up."""
    match = re.match(r"<#(\w+)", typed)
    return match and match[1]


def suggestion(typed: str, options: Iterable[str]) -> str:
    """A sentence, after a space, that offers the nearest option, if one is near."""
    return "".join(f" Did you mean “{near}”?" for near in get_close_matches(typed.lower(), list(options), 1, 0.7))


def _find(request: Request, typed: str, known: Sequence[Channel]) -> Channel:
    if channel_id := marked_id(typed):
        access.require_read(request.bot, request.user, channel_id)
        for channel in known:
            if channel.id == channel_id:
                return channel
        raise InputError("I don’t collect that channel yet. Invite me to it, and I will read its history.")

    name = typed.removeprefix("#").lower()
    with request.bot.database.read() as connection:
        named = channels.named(connection, name)
    if named and access.may_read(request.bot, request.user, named.id):
        return named
    # The same words whether or not it exists, and no suggestion that gives away a private channel's name.
    near = get_close_matches(name, [channel.name for channel in known], cutoff=0.6)
    visible = readable_channels(request, [channel for channel in known if channel.name in near])
    hint = suggestion(f"#{name}", [f"#{channel.name}" for channel in visible])
    raise UnknownChannelError(typed, hint)
