"""Where digests and alerts go, as people type it: `to #product`, `to me`, `off`."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from bot import access
from bot.asking.arguments import CHANNEL
from bot.asking.dates import WEEKDAYS
from bot.asking.schedules import Cadence
from bot.listeners.channels import UnknownChannelError, chosen_channels, known_channels, marked_id, suggestion
from bot.listeners.requests import Request
from ideasum.errors import InputError
from storage.channels import JOINED, Channel

_DESTINATION = re.compile(rf"(?i:\bto (me|dm|here)\b)|(?i:\bto )({CHANNEL.pattern}|<@\w+(?:\|[^>]*)?>)")
_SWITCH = re.compile(r"(?i)(?<!\S)(?:(off|stop|pause|cancel)|on|start|resume)(?!\S)")
_USUAL_WORDS = (*Cadence, *(day.lower() for day in WEEKDAYS), "off", "stop", "start")
_JOINING_WORDS = {"and", "at", "day", "every", "for", "list", "of", "the"}


class Routing(NamedTuple):
    """What someone asked to change. What they left alone is None."""

    destination: str | None
    active: bool | None

    def changes(self, request: Request, sources: Sequence[str]) -> dict[str, str | bool | None]:
        """The values to store. Whoever changes anything else wants it on."""
        values: dict[str, str | bool | None] = {"active": self.active is not False}
        if self.destination:
            values |= {"destination": _checked_channel(request, self.destination, sources), "owner": request.user}
        return values


def take_routing(text: str) -> tuple[Routing, str]:
    text = " ".join(text.split())
    destination = _DESTINATION.search(text)
    text = " ".join(_DESTINATION.sub(" ", text, count=1).split())
    switches = _SWITCH.findall(text)
    routing = Routing(destination and (destination[1] or destination[2]), not any(switches) if switches else None)
    return routing, _SWITCH.sub(" ", text)


def typed_channels(request: Request, marked: Sequence[str], other_words: str, example: str) -> list[Channel]:
    """The channels that were named, if any. A word that is nothing else must be a channel's bare name."""
    bare = [word for word in re.findall(r"[^\s,]+", other_words) if word not in _JOINING_WORDS]
    try:
        return chosen_channels(request, [*marked, *bare]) if marked or bare else []
    except UnknownChannelError as error:
        if error.hint or error.typed in marked:
            raise
        hint = suggestion(error.typed, _USUAL_WORDS)
        raise InputError(
            f"I don’t understand “{error.typed}”.{hint} Try “{request.bot.settings.command} {example}”."
        ) from None


def describe_destination(request: Request, source: Channel, channel: str | None, owner: str | None) -> str:
    """In mrkdwn. Nothing is posted unasked in a channel that is shared with another organisation."""
    if channel and not (channel == source.id and source.shared):
        return f"<#{channel}>"
    person = owner or source.inviter
    return "you" if person == request.user else f"<@{person}>" if person else f"<#{source.id}>"


def _checked_channel(request: Request, typed: str, sources: Sequence[str]) -> str | None:
    """The channel's id, or None for the requester's direct messages."""
    word = typed.lower()
    if word in {"me", "dm"} or typed.startswith(f"<@{request.user}") or (word == "here" and request.is_direct):
        return None
    if typed.startswith("<@"):
        raise InputError("I can send it to a channel or to you. Anyone else can ask for it with “to me”.")
    wanted = request.channel if word == "here" else marked_id(typed)
    joined = (channel for channel in known_channels(request) if channel.state in JOINED)
    found = next((channel.id for channel in joined if channel.id == wanted or f"#{channel.name}" == word), None)
    if found is None or not access.may_read(request.bot, request.user, found):
        raise InputError("I can only post in a channel that you may see and I am in. Invite me to it, and try again.")
    if access.unasked_recipient(request.bot, sources, found, None) is None:
        raise InputError(
            "That channel is shared with another organisation, or some who can read it may not see this feedback. "
            "Choose another, or “to me”."
        )
    return found
