"""Posting digests. Each covers the time since the one before, so nothing is told twice or missed through downtime."""

import logging
from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from bot.answering.answers import answer, place_name, progress_notes
from bot.asking.arguments import Query
from bot.asking.schedules import Cadence, Schedule
from bot.blocks.digests import digest_message
from bot.blocks.elements import Message, channel_links
from bot.blocks.summary import TOP
from bot.collecting.progress import backfill_notes, caught_up_to
from bot.context import Bot
from bot.failures import describe
from bot.slack.unasked import Route, post_once
from bot.slack.zones import zone_of
from ideasum.summary import Period
from storage import channels, digests, leases
from storage.channels import Channel, State
from storage.digests import Digest

logger = logging.getLogger(__name__)

_RETRY_AFTER = timedelta(minutes=5)
_BETWEEN_CATCH_UPS = timedelta(minutes=15)
_PATIENCE = timedelta(minutes=30)  # for reading and analysis; after that, the digest says how far it has got


def post_digests(bot: Bot) -> None:
    start_weekly_digests(bot)
    if not _due(bot):
        return
    with leases.hold(bot.database, "digests", bot.now) as held:
        for digest in _due(bot) if held else []:
            if bot.stopping.is_set():
                return
            try:
                _post(bot, digest)
            except Exception as error:  # one digest's fault must not hold up the others
                logger.warning("Could not post digest %s, and will try again: %s", digest.id, describe(error))
                _postpone(bot, digest, bot.now() + _RETRY_AFTER)


def start_weekly_digests(bot: Bot) -> None:
    """Give each collected channel its digest. One that was stopped stays stopped."""
    with bot.database.read() as connection:
        started = {digest.channel_ids for digest in digests.every(connection)}
        missing = [channel for channel in channels.every(connection, State.COLLECTING) if (channel.id,) not in started]
    for channel in missing:
        if channel.inviter or not backfill_notes(bot, [channel.id]):  # the inviter may yet turn up in the history
            start_digest(bot, [channel.id], zone_of(bot, channel.inviter), destination=channel.id)


def start_digest(bot: Bot, channel_ids: list[str], zone: str, **routing: str) -> Digest:
    schedule = Schedule(zone)
    with bot.database.write() as connection:
        return digests.add(connection, channel_ids, **asdict(schedule), due_at=schedule.next_due(bot.now()), **routing)


def schedule_of(digest: Digest) -> Schedule:
    return Schedule(digest.zone, Cadence(digest.cadence), digest.day, digest.at)


def collected_sources(bot: Bot, digest: Digest) -> list[Channel]:
    """What a digest covers now. It goes on without a channel that was stopped, left or deleted."""
    with bot.database.read() as connection:
        return [one for one in channels.every(connection, State.COLLECTING) if one.id in digest.channel_ids]


def _due(bot: Bot) -> list[Digest]:
    with bot.database.read() as connection:
        return [digest for digest in digests.every(connection) if digest.active and digest.due_at <= bot.now()]


def _post(bot: Bot, digest: Digest) -> None:
    schedule, now = schedule_of(digest), bot.now()
    one_before = schedule.last_due(schedule.last_due(digest.due_at) - timedelta.resolution)
    since = (digest.covered_until or schedule.cutoff(one_before)).astimezone(ZoneInfo(digest.zone))
    until = schedule.cutoff(schedule.last_due(now))
    sources = collected_sources(bot, digest)
    if sources and since < until:
        unread = [channel.id for channel in sources if not _is_read(bot, channel.id, until)]
        if unread or progress_notes(bot, [channel.id for channel in sources]):
            _change(bot, digest, waiting_since=digest.waiting_since or now)
            if now - (digest.waiting_since or now) < _PATIENCE:
                return
        _deliver(bot, digest, sources, _message(bot, sources, Period(since, until), unread), until)
    _change(bot, digest, covered_until=max(since, until), waiting_since=None, attempted_at=None)
    _postpone(bot, digest, schedule.next_due(now))


def _is_read(bot: Bot, channel_id: str, until: datetime) -> bool:
    """After downtime, a digest must not call a period quiet that has only not been read yet."""
    read_to = caught_up_to(bot, channel_id)
    return read_to is not None and read_to >= until - _BETWEEN_CATCH_UPS


def _message(bot: Bot, sources: Sequence[Channel], period: Period, unread: Sequence[str]) -> Message:
    found = answer(bot, Query(tuple(channel.id for channel in sources), period), bot.now(), TOP)
    gaps = [f"I could not check the history of {channel_links(unread)}, so messages may be missing."] if unread else []
    return digest_message(found.summary, found.query, place_name(sources), [*gaps, *found.notes], bot.now())


def _deliver(bot: Bot, digest: Digest, sources: Sequence[Channel], message: Message, until: datetime) -> None:
    _change(bot, digest, attempted_at=digest.attempted_at or bot.now())
    route = Route([channel.id for channel in sources], digest.destination, digest.owner or sources[0].inviter)
    post_once(bot, route, message, f"digest {digest.id} {until:%Y-%m-%d}", digest.attempted_at)


def _change(bot: Bot, digest: Digest, **values: datetime | None) -> None:
    with bot.database.write() as connection:
        digests.change(connection, digest.id, **values)


def _postpone(bot: Bot, digest: Digest, until: datetime) -> None:
    with bot.database.write() as connection:
        digests.postpone(connection, digest, until)
