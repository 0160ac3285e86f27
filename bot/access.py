"""Who may see what. The bot's token reads every channel that the bot is in, whoever asks, so the check is ours.

Slack is asked each time, so lost access takes effect at once. Whatever Slack does not confirm is denied.
"""

import logging
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum, auto
from functools import partial
from typing import Any

from bot.context import Bot
from bot.failures import SLACK_FAILURES, slack_error
from ideasum.errors import InputError

logger = logging.getLogger(__name__)

# The same for a channel that is private and one that does not exist.
_REFUSAL = "I can’t show you that channel. You may need to join it first; if you are in it, please try again."

# For more than these, paging through a list takes less of Slack's rate limit than asking about each.
_FEW_PEOPLE = 25
_FEW_CHANNELS = 3


class Standing(Enum):
    MEMBER = auto()  # reads any public channel
    GUEST = auto()  # reads the channels that they were added to
    OUTSIDER = auto()  # of another organisation: gets nothing, as a summary holds imports, names and tickets too
    NO_READER = auto()  # an app, or an account that was deactivated


def may_read(bot: Bot, user: str, channel: str) -> bool:
    return bool(readable(bot, user, [channel]))


def require_read(bot: Bot, user: str, channel: str) -> None:
    if not may_read(bot, user, channel):
        raise InputError(_REFUSAL)


def may_change(bot: Bot, user: str) -> bool:
    return _confirmed(lambda: _standing_of(bot, user) is Standing.MEMBER)


def require_change(bot: Bot, user: str, channel: str) -> None:
    """Ideas, digests and alerts are changed by the full members who may read their channel."""
    require_read(bot, user, channel)
    if not may_change(bot, user):
        raise InputError("Guests can read summaries but not change anything. Please ask a member of this workspace.")


def readable(bot: Bot, user: str, channels: Sequence[str]) -> list[str]:
    """Those of the channels that this person may read."""
    try:
        standing = _standing_of(bot, user)
        is_member = standing is Standing.MEMBER
        public = _joined_public_channels(bot) if is_member and len(channels) > _FEW_CHANNELS else set()
    except SLACK_FAILURES as error:
        _log_denial(error)
        return []

    def reads(channel: str) -> bool:
        is_open = is_member and (channel in public or _is_public(_info(bot, channel)))
        return is_open or (standing in {Standing.MEMBER, Standing.GUEST} and user in _members(bot, channel))

    return [channel for channel in channels if _confirmed(partial(reads, channel))]


def may_post(bot: Bot, sources: Iterable[str], destination: str) -> bool:
    """Whether all who can read the destination, a channel or a person, may see what was said in the sources."""
    others = sorted(set(sources) - {destination})
    if is_person(destination):
        return readable(bot, destination, others) == others
    return not others or _confirmed(lambda: _audience_may_read(bot, others, destination))


def unasked_recipient(bot: Bot, sources: Sequence[str], channel: str | None, person: str | None) -> str | None:
    """Who gets a post that nobody asked for: the channel if it is ours alone and may see it, or else the person."""
    if channel and not is_external(bot, channel) and may_post(bot, sources, channel):
        return channel
    return person if person and may_post(bot, sources, person) else None


def is_external(bot: Bot, channel: str) -> bool:
    """Whether a channel is, or is about to be, shared with another organisation. In doubt it is."""
    return not _confirmed(lambda: not is_shared(_info(bot, channel)))


def is_shared(info: Mapping[str, Any]) -> bool:
    return bool(info.get("is_ext_shared") or info.get("is_pending_ext_shared"))


def is_person(destination: str) -> bool:
    return destination.startswith(("U", "W"))


def _confirmed(check: Callable[[], bool]) -> bool:
    try:
        return check()
    except SLACK_FAILURES as error:
        _log_denial(error)
        return False


def _log_denial(error: Exception) -> None:
    logger.info("Denied access, since Slack did not confirm it: %s", slack_error(error) or type(error).__name__)


def _audience_may_read(bot: Bot, sources: Iterable[str], destination: str) -> bool:
    place = _info(bot, destination)
    if is_shared(place):
        return False
    audience = set(_members(bot, destination))
    for source in sources:
        is_public = _is_public(_info(bot, source))
        if _is_public(place) and not is_public:
            return False  # anyone can look into a public channel without joining it
        admitted = {Standing.MEMBER, Standing.NO_READER} if is_public else {Standing.NO_READER}
        not_in_source = audience.difference(_members(bot, source))
        if not all(standing in admitted for standing in _standings(bot, not_in_source)):
            return False
    return True


def _standings(bot: Bot, users: set[str]) -> Iterator[Standing]:
    listed = {}
    if len(users) > _FEW_PEOPLE:
        listed = {user["id"]: user for page in bot.slack.users_list(limit=1000) for user in page["members"]}
    for user in users:
        yield _standing(bot, listed[user]) if user in listed else _standing_of(bot, user)


def _standing_of(bot: Bot, user: str) -> Standing:
    return _standing(bot, bot.slack.users_info(user=user)["user"])


def _standing(bot: Bot, user: Mapping[str, Any]) -> Standing:
    # On Enterprise Grid a colleague may have another home workspace, and lists the workspaces that they are in.
    workspaces = {user.get("team_id"), *user.get("enterprise_user", {}).get("teams", [])}
    organisation = user.get("enterprise_user", {}).get("enterprise_id")
    is_colleague = organisation is not None and organisation == bot.identity.enterprise_id
    if user.get("is_stranger") or not (bot.identity.team_id in workspaces or is_colleague):
        return Standing.OUTSIDER
    if user.get("is_bot") or user.get("deleted"):
        return Standing.NO_READER
    if user.get("is_restricted") or user.get("is_ultra_restricted") or bot.identity.team_id not in workspaces:
        return Standing.GUEST
    return Standing.MEMBER


def _info(bot: Bot, channel: str) -> Mapping[str, Any]:
    info: Mapping[str, Any] = bot.slack.conversations_info(channel=channel)["channel"]
    return info


def _joined_public_channels(bot: Bot) -> set[str]:
    pages = bot.slack.users_conversations(types="public_channel", limit=200)
    return {info["id"] for page in pages for info in page["channels"] if _is_public(info)}


def _members(bot: Bot, channel: str) -> Iterator[str]:
    for page in bot.slack.conversations_members(channel=channel, limit=1000):
        yield from page["members"]


def _is_public(info: Mapping[str, Any]) -> bool:
    return info.get("is_private") is False and not info.get("is_mpim") and not info.get("is_im")
