"""Backfill and catch-up: which page to read next. Each page is a checkpoint, so the work survives any restart."""

import logging
from collections.abc import Callable
from datetime import datetime, timedelta
from functools import partial

from sqlalchemy import Connection

from bot.collecting import history, membership
from bot.collecting.intake import kept_since
from bot.collecting.stamps import stamp
from bot.context import Bot
from bot.failures import describe, slack_error
from storage import channels, collecting, leases, messages, sweeps, threads
from storage.channels import State
from storage.sweeps import Reach, Sweep

logger = logging.getLogger(__name__)

# From the end of one run to the start of the next, so that under a tight rate limit neither starves the other.
INTERVALS = {Reach.RECENT: timedelta(minutes=10), Reach.FULL: timedelta(hours=1)}
RECENT_OVERLAP = timedelta(days=1)
# Slack's clock may be ahead of ours.
CLOCK_SLACK = timedelta(minutes=10)
# Slack allows about 50 thread reads a minute, and summaries of threads need some of them.
RECHECKS, RECHECK_SECONDS = 10, 20
PAGES_A_TURN = 20
REST_AFTER_FAILURE = timedelta(minutes=1)


def catch_up(bot: Bot) -> None:
    """Give each channel with work a turn, until none has any."""
    while [channel_id for channel_id in _channels_with_work(bot) if _take_turn(bot, channel_id)]:
        pass


def recheck_threads(bot: Bot) -> None:
    """Queue a few of the threads that show no change, to find edits to their replies."""
    with bot.database.write() as connection:
        for channel_id, ts in threads.due(connection, bot.now(), RECHECKS):
            threads.queue(connection, channel_id, [ts], bot.now())


def expect_gaps(bot: Bot) -> None:
    """Events may have been missed, as before any start or reconnection, so everything is due to be read again."""
    with bot.database.read() as connection:
        collected = channels.every(connection, State.COLLECTING)
    for channel in collected:
        with bot.database.write() as connection:
            membership.plan_reading(connection, channel.id, bot.now())


def _channels_with_work(bot: Bot) -> list[str]:
    now = bot.now()
    with bot.database.read() as connection:
        busy = sweeps.channels_with_work(connection, now) | threads.channels_with_work(connection)
        resting = {one.channel_id for one in collecting.every(connection) if (one.resting_until or now) > now}
        return [channel.id for channel in channels.every(connection, State.COLLECTING) if channel.id in busy - resting]


def _take_turn(bot: Bot, channel_id: str) -> bool:
    """Whether there may be more to do in this channel."""
    with leases.hold(bot.database, f"history {channel_id}", bot.now) as held:
        try:
            for _ in range(PAGES_A_TURN):
                if not held or bot.stopping.is_set() or not (step := _next_step(bot, channel_id)):
                    return False
                step()
                bot.database.give_way()
        except Exception as error:  # whatever is wrong with one channel must not hold up the others
            _rest(bot, channel_id, error)
            return False
    return True


def _next_step(bot: Bot, channel_id: str) -> Callable[[], None] | None:
    """The newest comes first. A page's threads are read before the page behind it, and before its sweep ends."""
    with bot.database.read() as connection:
        channel = channels.get(connection, channel_id)
        collection = collecting.get(connection, channel_id)
        planned = sweeps.get(connection, channel_id)
        thread = threads.next_queued(connection, channel_id)
    if channel is None or collection is None or channel.state is not State.COLLECTING:
        return None
    horizon = max(collection.oldest, kept_since(bot, channel))
    for sweep in (planned[Reach.RECENT], planned[Reach.FULL]):
        if sweep.started_at is None:
            if sweep.due_at and sweep.due_at <= bot.now():
                return partial(_start, bot, sweep)
            continue
        oldest = stamp(horizon)
        if sweep.reach is Reach.RECENT:
            oldest = max(oldest, stamp((sweep.complete_to or sweep.started_at) - RECENT_OVERLAP))
        if thread and (thread.ts > oldest or sweep.reach is Reach.FULL):
            break
        latest = sweep.position or stamp(sweep.started_at + CLOCK_SLACK)
        if latest > oldest:
            return partial(history.read_history, bot, sweep, oldest, latest)
        return partial(_finish, bot, sweep, kept_since(bot, channel))
    return partial(history.read_thread, bot, channel_id, thread) if thread else None


def _start(bot: Bot, sweep: Sweep) -> None:
    with bot.database.write() as connection:
        sweeps.start(connection, sweep, bot.now())


def _finish(bot: Bot, sweep: Sweep, kept_since: datetime) -> None:
    with bot.database.write() as connection:
        channels.advance(connection, sweep.channel_id)
        sweeps.finish(connection, sweep, bot.now() + INTERVALS[sweep.reach])
        if sweep.reach is Reach.FULL:
            _tidy(connection, sweep.channel_id, kept_since)


def _tidy(connection: Connection, channel_id: str, kept_since: datetime) -> None:
    messages.drop_before(connection, channel_id, stamp(kept_since))
    threads.drop_empty(connection, channel_id)
    collecting.switch(connection, channel_id, "team_is_stale", True)


def _rest(bot: Bot, channel_id: str, error: Exception) -> None:
    with bot.database.write() as connection:
        collecting.rest(connection, channel_id, bot.now() + REST_AFTER_FAILURE)
    # Slack does not always say that the bot was removed.
    if slack_error(error) in membership.OUT_OF_CHANNEL:
        membership.refresh(bot, channel_id)
    elif not bot.stopping.is_set():
        logger.warning("Could not read %s, and will try again in a minute: %s", channel_id, describe(error))
