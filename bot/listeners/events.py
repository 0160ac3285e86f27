"""What happens in channels. Each event is committed here, and only then acknowledged."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from slack_bolt import App

from bot.collecting import membership
from bot.collecting.arrivals import Arrivals
from bot.collecting.catching_up import expect_gaps
from bot.context import Bot
from storage import erasure, rekeying

type Event = dict[str, Any]
type FollowUp = Callable[[], object] | None  # work that calls Slack, for after the acknowledgement


def register(app: App, bot: Bot) -> None:
    arrivals = Arrivals(bot)
    handlers = {"message": lambda _, event: arrivals.receive(event), **HANDLERS}

    def listen(body: dict[str, Any], event: Event) -> None:
        if follow_up := handlers[event["type"]](bot, event):
            bot.later(body, follow_up)

    def is_ours(event: Event) -> bool:
        return event["type"] in handlers and event.get("channel_type") not in ("im", "mpim")

    app.event(re.compile(""), matchers=[is_ours])(listen)


def _take_arrival(bot: Bot, event: Event) -> FollowUp:
    if event["user"] != bot.identity.user_id:
        return None
    with bot.database.write() as connection:
        membership.join(bot, connection, event["channel"], event.get("inviter") or None)
    return partial(membership.announce, bot)


def _take_removal(bot: Bot, event: Event) -> FollowUp:
    """A late copy of this event must not end a newer invitation, so Slack is asked. `discover` asks again."""
    return partial(membership.refresh, bot, event["channel"])


def _take_deleted_channel(bot: Bot, event: Event) -> None:
    with bot.database.write() as connection:
        membership.erase_deleted(connection, event["channel"], bot.now())


def _take_new_id(bot: Bot, event: Event) -> FollowUp:
    with bot.database.write() as connection:
        rekeying.rekey(connection, event["old_channel_id"], event["new_channel_id"])
        membership.plan_reading(connection, event["new_channel_id"], bot.now())
    return partial(membership.refresh, bot, event["new_channel_id"])


def _take_changed_history(bot: Bot, event: Event) -> FollowUp:
    """The event does not say which channel."""
    return partial(expect_gaps, bot)


def _take_deleted_file(bot: Bot, event: Event) -> None:
    with bot.database.write() as connection:
        erasure.erase_file(connection, event["file_id"], bot.now())


def _take_revocation(bot: Bot, event: Event) -> FollowUp:
    """It may be about another token, or from before a reinstall. If Slack refuses ours, the service stops."""
    return bot.slack.auth_test


HANDLERS: dict[str, Callable[[Bot, Event], FollowUp]] = {
    "member_joined_channel": _take_arrival,
    "channel_left": _take_removal,
    "group_left": _take_removal,
    "channel_deleted": _take_deleted_channel,
    "group_deleted": _take_deleted_channel,
    "channel_id_changed": _take_new_id,
    "channel_history_changed": _take_changed_history,
    "group_history_changed": _take_changed_history,
    "file_deleted": _take_deleted_file,
    "tokens_revoked": _take_revocation,
    "app_uninstalled": _take_revocation,
}
