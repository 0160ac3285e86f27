"""`/ideas digest`, and the buttons in its list."""

from dataclasses import asdict
from datetime import datetime
from zoneinfo import ZoneInfo

from slack_bolt import App

from bot import access
from bot.asking.arguments import take_channels
from bot.asking.schedules import Schedule, change_schedule
from bot.blocks.digests import SWITCH_DIGEST, DigestLine, describe_digest, digest_list
from bot.blocks.elements import Message
from bot.context import Bot
from bot.jobs.digesting import schedule_of, start_digest, start_weekly_digests
from bot.listeners.channels import known_channels, one_channel, readable_channels
from bot.listeners.destinations import Routing, describe_destination, take_routing, typed_channels
from bot.listeners.requests import Request, on_action
from ideasum.errors import InputError
from storage import digests
from storage.channels import Channel, State
from storage.digests import Digest


def register(app: App, bot: Bot) -> None:
    on_action(app, bot, SWITCH_DIGEST, switch_digest)


def list_or_change_digests(request: Request) -> None:
    start_weekly_digests(request.bot)
    routing, text = take_routing(request.text)
    marked, timing = take_channels(text)
    _, rest = change_schedule(Schedule(request.zone), timing, request.zone)
    named = typed_channels(request, marked, rest, "digest #feedback weekly friday 4pm to #product")
    if any(part is not None for part in routing) or rest != timing.lower():
        request.reply(_change(request, named or [one_channel(request, "")[0]], routing, timing))
    else:
        request.reply(_list(request, named))


def switch_digest(request: Request) -> None:
    with request.bot.database.read() as connection:
        digest = digests.get(connection, request.text)
    if digest is None:
        raise InputError("That digest no longer exists.")
    sources = [channel for channel in known_channels(request) if channel.id in digest.channel_ids]
    request.replace(_change(request, sources, Routing(None, request.choice == "on"), ""))


def _list(request: Request, named: list[Channel]) -> Message:
    known = known_channels(request)
    visible = {channel.id for channel in readable_channels(request, known)}
    wanted = {channel.id for channel in named or known if channel.state is State.COLLECTING}
    with request.bot.database.read() as connection:
        every = digests.every(connection)
    listed = [digest for digest in every if visible >= set(digest.channel_ids) and wanted & set(digest.channel_ids)]
    if not listed:
        raise InputError("There is no digest that you may see. Each channel that I collect gets a weekly one.")
    names = {channel.id: channel.name for channel in known}
    listed.sort(key=lambda digest: sorted(names[channel_id] for channel_id in digest.channel_ids))
    return digest_list([_line(request, digest) for digest in listed], request.bot.settings.command)


def _change(request: Request, sources: list[Channel], routing: Routing, timing: str) -> Message:
    bot, ids = request.bot, [channel.id for channel in sources]
    for channel in sources:
        access.require_change(bot, request.user, channel.id)
        if channel.state is not State.COLLECTING and routing.active is not False:
            raise InputError(f"I am not collecting #{channel.name}, so its digest would be empty. Invite me to it.")
    values = routing.changes(request, ids)
    with bot.database.read() as connection:
        before = digests.of(connection, ids)
    if before is None and routing.active is False:
        raise InputError(f"No digest covers just those channels. “{bot.settings.command} digest” lists them all.")

    digest = before or start_digest(bot, ids, request.zone, owner=request.user)
    schedule, _ = change_schedule(schedule_of(digest), timing, request.zone)
    covered_until = digest.covered_until if digest.active else None  # a stopped digest owes no report of its pause
    is_unchanged = digest.active and schedule == schedule_of(digest)
    due_at = digest.due_at if is_unchanged else _next_with_news(schedule, bot.now(), covered_until)
    with bot.database.write() as connection:
        digests.change(connection, digest.id, **asdict(schedule), **values, due_at=due_at, covered_until=covered_until)
        changed = digests.get(connection, digest.id)
    assert changed is not None
    line = _line(request, changed)
    earlier = describe_digest(_line(request, digest))
    news = f"Done. Before, it was {earlier}." if before and earlier != describe_digest(line) else "Done."
    return digest_list([line], bot.settings.command, news)


def _next_with_news(schedule: Schedule, now: datetime, covered_until: datetime | None) -> datetime:
    """Moving a digest an hour later does not post this morning's again."""
    due = schedule.next_due(now)
    return schedule.next_due(due) if covered_until and schedule.cutoff(due) <= covered_until else due


def _line(request: Request, digest: Digest) -> DigestLine:
    first = next(channel for channel in known_channels(request) if channel.id in digest.channel_ids)
    destination = describe_destination(request, first, digest.destination, digest.owner)
    next_due = digest.due_at.astimezone(ZoneInfo(digest.zone)) if digest.active else None
    return DigestLine(digest.id, digest.channel_ids, schedule_of(digest), destination, next_due)
