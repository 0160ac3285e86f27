"""Raising one alert for each new or spiking problem, and keeping it up to date."""

import json
import logging
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from slack_sdk.errors import SlackApiError

from bot import access
from bot.blocks.alerts import alert_label, alert_message, blank_alert
from bot.blocks.elements import Message
from bot.collecting.progress import backfill_notes
from bot.context import Bot
from bot.failures import describe, slack_error
from bot.slack import delivery
from bot.slack.unasked import CLOSED_TO_US, Route, post_once
from ideasum.records import Kind, fingerprint
from ideasum.summary import Ledger, Period, Scope, Source, build_summary, find_spikes
from ideasum.summary.records import RankedIdea
from storage import alert_posts, alerts, analyses, catalogues, channels, collecting, leases
from storage.alerts import Alert, Watch
from storage.channels import Channel, State

logger = logging.getLogger(__name__)

WINDOWS = (timedelta(days=1), timedelta(days=7))  # an outage shows in the first, a slower problem in the second
QUIET_SPELL = timedelta(days=7)  # after which the same problem raises a new alert
_AHEAD = timedelta(minutes=1)  # Slack's clock may be ahead of ours, and the newest reports matter most
_GIVE_UP_AFTER = timedelta(hours=1)  # on an alert that cannot be delivered; the digest will still have it
_BEYOND_REACH = {"message_not_found", "cant_update_message", "edit_window_closed", *CLOSED_TO_US}
_FEWEST_LIVE = 3
_BULK = 200  # with more texts than this waiting, the past is too incomplete to call anything new


def raise_alerts(bot: Bot) -> None:
    if not (_changed_channels(bot) or _outdated_posts(bot)):
        return
    with leases.hold(bot.database, "alerts", bot.now) as held:
        if not held:
            return
        for channel, watch, placed in _changed_channels(bot):
            with _apart(channel.id):
                _check(bot, channel, watch)
                with bot.database.write() as connection:
                    alerts.change_watch(connection, channel.id, checked=placed)
        # What the checks could not redraw: the alert has closed, its idea has gone, or it is not to be updated.
        for conversation, ts, channel_id in _outdated_posts(bot):
            with _apart(channel_id):
                _update(bot, delivery.Posted(conversation, ts), blank_alert(channel_id))
                with bot.database.write() as connection:
                    alert_posts.mark_blank(connection, conversation, ts)


@contextmanager
def _apart(channel_id: str) -> Iterator[None]:
    """One channel's fault must not hold up the others."""
    try:
        yield
    except Exception as error:
        logger.warning("Could not alert about %s, and will try again: %s", channel_id, describe(error))


def _outdated_posts(bot: Bot) -> list[tuple[str, str, str]]:
    with bot.database.read() as connection:
        return alert_posts.outdated(connection)


def _changed_channels(bot: Bot) -> list[tuple[Channel, Watch, int]]:
    changed = []
    with bot.database.read() as connection:
        for channel in channels.every(connection, State.COLLECTING):
            watch, placed = alerts.watch(connection, channel.id), catalogues.get(connection, channel.id).placed
            if watch.active and placed != watch.checked and analyses.backlog(connection, channel.id) <= _BULK:
                changed.append((channel, watch, placed))
    return [(channel, watch, placed) for channel, watch, placed in changed if not backfill_notes(bot, [channel.id])]


def _check(bot: Bot, channel: Channel, watch: Watch) -> None:
    now, sources = bot.now() + _AHEAD, bot.summaries.sources([channel.id])
    with bot.database.write() as connection:
        alerts.close(connection, now - QUIET_SPELL)
        open_alerts = {alert.idea_id: alert for alert in alerts.every(connection, channel.id)}
    for idea, window in _live_spikes(bot, channel, sources, now):
        alert = open_alerts.get(idea.id) or Alert(idea.id, now - window, alert_label(idea), now)
        open_alerts[idea.id] = _save(bot, replace(alert, spiked_at=now))

    person = watch.owner or channel.inviter
    route = Route([channel.id], watch.destination or (None if person else channel.id), person)
    stated_from = {idea.id: idea.sources for source in sources for idea in source.ideas}
    for alert in open_alerts.values():
        summary = build_summary(sources, Scope(Period(alert.since), kinds=frozenset({Kind.PROBLEM})), now)
        for idea in summary.ideas:
            if idea.id == alert.idea_id:
                began = _first_mention(sources[0].ledger, idea)
                message = alert_message(idea, alert.label, channel.id, began, bot.settings.command)
                drawn_from = stated_from[idea.id] | {quote.feedback_id for quote in idea.quotes}
                _show(bot, alert, route, message, drawn_from)


def _first_mention(ledger: Ledger, idea: RankedIdea) -> datetime:
    return datetime.fromtimestamp(ledger.feedback.time[ledger.with_ids(idea.feedback_ids)].min(), UTC)


def _live_spikes(
    bot: Bot, channel: Channel, sources: Sequence[Source], now: datetime
) -> Iterator[tuple[RankedIdea, timedelta]]:
    """The spikes that are mostly of feedback which came while the bot was listening."""
    with bot.database.read() as connection:
        collection = collecting.get(connection, channel.id)
    if collection is None:
        return
    for window in WINDOWS:
        for idea in find_spikes(sources, now, window):
            with bot.database.read() as connection:
                live = alerts.count_live(connection, channel.id, idea.feedback_ids, collection.invited_at)
            if live >= max(_FEWEST_LIVE, len(idea.feedback_ids) / 2):
                yield idea, window


def _show(bot: Bot, alert: Alert, route: Route, message: Message, drawn_from: Collection[str]) -> None:
    shown = fingerprint(json.dumps(message))
    if alert.recipient and alert.conversation and alert.ts:
        recipient, posted = alert.recipient, delivery.Posted(alert.conversation, alert.ts)
        if shown != alert.shown:
            if not _may_still_see(bot, route, recipient):
                return
            _update(bot, posted, message)
    else:
        if alert.attempted_at and bot.now() - alert.attempted_at > _GIVE_UP_AFTER:
            return
        _save(bot, replace(alert, attempted_at=alert.attempted_at or bot.now()))
        mark = f"alert {alert.idea_id} {alert.since.timestamp():.0f}"
        recipient, posted = post_once(bot, route, message, mark, alert.attempted_at)
    with bot.database.write() as connection:
        alerts.save(
            connection, replace(alert, recipient=recipient, conversation=posted.channel, ts=posted.ts, shown=shown)
        )
        alert_posts.put(connection, *posted, route.sources[0], drawn_from)


def _update(bot: Bot, posted: delivery.Posted, message: Message) -> None:
    try:
        delivery.update(bot, posted, message)
    except SlackApiError as error:
        if slack_error(error) not in _BEYOND_REACH:
            raise


def _may_still_see(bot: Bot, route: Route, recipient: str) -> bool:
    channel, person = (None, recipient) if access.is_person(recipient) else (recipient, None)
    return access.unasked_recipient(bot, route.sources, channel, person) is not None


def _save(bot: Bot, alert: Alert) -> Alert:
    with bot.database.write() as connection:
        alerts.save(connection, alert)
    return alert
