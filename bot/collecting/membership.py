"""Which channels are collected: those that the bot is in, unless someone has stopped it."""

import logging
from datetime import datetime, timedelta

from slack_sdk.errors import SlackApiError
from sqlalchemy import Connection

from bot import access
from bot.blocks.collecting import invitation_notice
from bot.context import Bot
from bot.failures import SLACK_FAILURES, describe, slack_error
from bot.slack import delivery
from bot.slack.client import joined_channels
from ideasum.readers.slack.layouts import Json
from storage import channels, collecting, erasure, sweeps, threads
from storage.channels import JOINED, Channel, State

logger = logging.getLogger(__name__)

OUT_OF_CHANNEL = {"channel_not_found", "not_in_channel"}


def join(bot: Bot, connection: Connection, channel_id: str, inviter: str | None = None) -> None:
    """Start collecting. Where the bot was present already, as when Slack repeats the event, nothing restarts."""
    # Until Slack describes it, the channel counts as private and goes by its id.
    channels.add(connection, Channel(channel_id, channel_id, state=State.LEFT))
    channels.advance(connection, channel_id)
    channel = channels.get(connection, channel_id)
    assert channel is not None
    if channel.state not in JOINED or collecting.get(connection, channel_id) is None:
        oldest = bot.now() - timedelta(days=bot.settings.backfill_days)
        channels.change(connection, channel_id, state=State.COLLECTING, inviter=inviter or channel.inviter)
        collecting.begin(connection, collecting.Collection(channel_id, bot.identity.team_id, bot.now(), oldest))
        plan_reading(connection, channel_id, bot.now())
    elif inviter and not channel.inviter:
        channels.change(connection, channel_id, inviter=inviter)


def leave(connection: Connection, channel_id: str) -> None:
    """What was collected stays, and is still shown to the people who may read the channel."""
    channels.advance(connection, channel_id)
    if (channel := channels.get(connection, channel_id)) and channel.state in JOINED:
        channels.change(connection, channel_id, state=State.LEFT)


def erase_deleted(connection: Connection, channel_id: str, now: datetime) -> None:
    """Slack reports every public channel that is deleted, collected or not."""
    if channels.get(connection, channel_id):
        erasure.erase_channel(connection, channel_id, now)
        channels.change(connection, channel_id, state=State.DELETED, name=channel_id)


def plan_reading(connection: Connection, channel_id: str, now: datetime) -> None:
    channels.advance(connection, channel_id)
    if collecting.get(connection, channel_id):
        sweeps.plan(connection, channel_id, now)
        threads.make_due(connection, channel_id, now)


def refresh(bot: Bot, channel_id: str) -> None:
    """Ask Slack about a channel, and believe that over any event, which may have come late."""
    try:
        info = bot.slack.conversations_info(channel=channel_id)["channel"]
    except SlackApiError as error:
        if slack_error(error) not in OUT_OF_CHANNEL:
            raise
        _take_disappearance(bot, channel_id)
    else:
        _take_description(bot, info, is_member=info.get("is_member", True))


def discover(bot: Bot) -> None:
    """Find the invitations, removals and renamings that no event told of."""
    joined = joined_channels(bot.slack)
    for info in joined.values():
        _take_description(bot, info, is_member=True)
    with bot.database.read() as connection:
        present = [channel.id for channel in channels.every(connection) if channel.state in JOINED]
    for channel_id in present:
        if channel_id not in joined:
            refresh(bot, channel_id)
    announce(bot)


def announce(bot: Bot) -> None:
    """Say, once for each invitation, that the channel is now collected."""
    with bot.database.read() as connection:
        collected = {channel.id for channel in channels.every(connection, State.COLLECTING)}
        waiting = [one for one in collecting.every(connection) if not one.announced and one.channel_id in collected]
    for collection in waiting:
        try:
            _announce(bot, collection)
        except SLACK_FAILURES as error:
            logger.warning("Could not announce myself in %s: %s", collection.channel_id, describe(error))


def _announce(bot: Bot, collection: collecting.Collection) -> None:
    channel_id = collection.channel_id
    refresh(bot, channel_id)
    with bot.database.write() as connection:
        channel = channels.get(connection, channel_id)
        if channel is None or channel.state is not State.COLLECTING:
            return
        # In a shared channel the notice goes to the inviter, who may yet turn up in its history.
        if (channel.shared and not channel.inviter) or not collecting.switch(connection, channel_id, "announced", True):
            return
    notice = invitation_notice(channel_id, bot.settings.command, bot.settings.backfill_days)
    try:
        delivery.post_unasked(bot, channel_id, channel.inviter, notice)
    except SlackApiError as error:
        if slack_error(error) != "restricted_action":
            with bot.database.write() as connection:
                collecting.switch(connection, channel_id, "announced", False)
            raise
        if channel.inviter:  # only some may post in this channel
            delivery.post(bot, channel.inviter, notice)


def _take_description(bot: Bot, info: Json, is_member: bool) -> None:
    with bot.database.write() as connection:
        if is_member and not info.get("is_archived"):
            join(bot, connection, info["id"])
        else:
            leave(connection, info["id"])
        shared = access.is_shared(info)
        channels.change(connection, info["id"], name=info["name"], private=info.get("is_private", True), shared=shared)


def _take_disappearance(bot: Bot, channel_id: str) -> None:
    """Only a public channel of this very workspace is surely deleted. Any other may just be out of sight."""
    with bot.database.write() as connection:
        channel, collection = channels.get(connection, channel_id), collecting.get(connection, channel_id)
        is_ours = collection is not None and collection.workspace == bot.identity.team_id
        if channel and is_ours and not channel.private and not channel.shared:
            erase_deleted(connection, channel_id, bot.now())
        else:
            leave(connection, channel_id)
