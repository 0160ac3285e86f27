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
from bot.jobs.digesting import collected_sources, schedule_of, start_digest, start_weekly_digests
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
        sources = named or [one_channel(request, "")[0]]
        with request.bot.database.read() as connection:
            digest = digests.of(connection, [channel.id for channel in sources])
        request.reply(_change(request, digest, sources, routing, timing))
    else:
        request.reply(_list(request, named))


def switch_digest(request: Request) -> None:
    with request.bot.database.read() as connection:
        digest = digests.get(connection, request.text)
    if digest is None or not (sources := collected_sources(request.bot, digest)):
        raise InputError("I no longer collect any channel of that digest, so it is not posted.")
    request.replace(_change(request, digest, sources, Routing(None, request.choice == "on"), ""))


def _list(request: Request, named: list[Channel]) -> Message:
    visible = set(readable_channels(request, known_channels(request)))
    with request.bot.database.read() as connection:
        every = digests.every(connection)
    covering = ((digest, collected_sources(request.bot, digest)) for digest in every)
    wanted = set(named or visible)
    listed = [(digest, sources) for digest, sources in covering if visible >= set(sources) and wanted & set(sources)]
    if not listed:
        raise InputError("There is no digest that you may see. Each channel that I collect gets a weekly one.")
    listed.sort(key=lambda entry: [channel.name for channel in entry[1]])
    return digest_list([_line(request, *entry) for entry in listed], request.bot.settings.command)


def _change(request: Request, before: Digest | None, sources: list[Channel], routing: Routing, timing: str) -> Message:
    bot, ids = request.bot, [channel.id for channel in sources]
    for channel in sources:
        access.require_change(bot, request.user, channel.id)
        if channel.state is not State.COLLECTING and routing.active is not False:
            raise InputError(f"I am not collecting #{channel.name}, so its digest would be empty. Invite me to it.")
    values = routing.changes(request, ids)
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
    line = _line(request, changed, sources)
    earlier = describe_digest(_line(request, digest, sources))
    news = f"Done. Before, it was {earlier}." if before and earlier != describe_digest(line) else "Done."
    return digest_list([line], bot.settings.command, news)


def _next_with_news(schedule: Schedule, now: datetime, covered_until: datetime | None) -> datetime:
    """Moving a digest an hour later does not post this morning's again."""
    due = schedule.next_due(now)
    return schedule.next_due(due) if covered_until and schedule.cutoff(due) <= covered_until else due


def _line(request: Request, digest: Digest, sources: list[Channel]) -> DigestLine:
    destination = describe_destination(request, sources[0], digest.destination, digest.owner)
    next_due = digest.due_at.astimezone(ZoneInfo(digest.zone)) if digest.active else None
    return DigestLine(digest.id, [channel.id for channel in sources], schedule_of(digest), destination, next_due)
