"""The work of `ideasum import`."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path
from threading import Event
from typing import NamedTuple

import typer

from bot.analysing.analyst import Analyst
from bot.cli.reading import name_of, read_bytes
from bot.cli.terminal import note, progress_bar
from bot.context import real_time
from bot.importing import exports, rows
from bot.settings import Settings, load_settings
from bot.slack.client import Identity, find_channel, identify, slack_client
from ideasum.errors import InputError, SetupError
from ideasum.printable import printable
from ideasum.readers import Reading, ReadOptions, naming, read_feedback
from ideasum.readers.slack_export import ExportChannel, is_slack_export, read_export
from ideasum.workers import Workers
from storage import channels, intake
from storage.channels import Channel, State
from storage.database import Database, open_database
from storage.feedback import Entry

_SLACK_ID = re.compile(r"[CG][A-Z0-9]{8,}")
_SLACK_NAME = re.compile(r"[\w.-]{1,80}")


class _Load(NamedTuple):
    channel: Channel
    entries: list[Entry]


def run_import(
    paths: Sequence[Path], channel: str | None, text_columns: list[str] | None, day_first: bool | None
) -> None:
    settings = load_settings()
    options = ReadOptions(tuple(text_columns or ()), day_first)
    wanted = None if channel is None else channel.strip().removeprefix("#")
    if wanted is not None and not _SLACK_NAME.fullmatch(wanted):
        raise InputError(f"“{channel}” cannot be a Slack channel’s name. Give one such as customer-feedback.")
    # Every file is read first, so that a bad one stops the import before it has changed anything.
    contents = [content for path in paths for content in _read(path, wanted, options)]
    with open_database(settings.database_url) as database:
        filled = {}
        for place, offered in _loads(database, settings, contents, wanted or ""):
            with progress_bar() as progress:
                entries = rows.unexpired(offered, settings.retention_horizon(real_time()))
                receipt = intake.import_entries(database, place.id, entries, real_time(), progress=progress)
            typer.echo(printable(f"#{place.name}: {rows.outcome(receipt, offered)}"))
            filled[place.id] = place
        with (
            closing(Analyst(database, Workers(yielding=True), real_time, Event())) as analyst,
            progress_bar() as progress,
        ):
            for channel_id in filled:
                analyst.finish(channel_id, progress)
    note(f"Stored in {database}.")
    if absent := [f"#{place.name}" for place in filled.values() if place.state is State.IMPORTED]:
        note(f"The bot is not yet in {', '.join(absent)}. Invite it there to ask about this feedback.")


def _read(path: Path, wanted: str | None, options: ReadOptions) -> Sequence[Reading | ExportChannel]:
    data, name = read_bytes(path), name_of(path)
    with naming(name):
        if is_slack_export(data):
            found = [
                one for one in read_export(data) if wanted is None or wanted == one.id or wanted.lower() == one.name
            ]
            if not found:
                raise InputError(f"it is a Slack export with no messages{f' in #{wanted}' if wanted else ''}.")
            return found
    if wanted is None:
        raise InputError(f"Say which channel {name} goes into, as in --channel feedback.")
    reading = read_feedback(data, name, options)
    note("\n  ".join([f"Read {name}.", *reading.notes]))
    return [reading]


def _loads(
    database: Database, settings: Settings, contents: Sequence[Reading | ExportChannel], wanted: str
) -> Iterator[_Load]:
    identity = _identity(settings) if any(isinstance(one, ExportChannel) for one in contents) else None
    for content in contents:
        if isinstance(content, Reading):
            place = _named_channel(database, settings, wanted)
            entries = rows.entries_of(content, place.id)
        else:
            entries, answering = exports.read_channel(content, identity)
            if not entries:
                continue
            with database.write() as connection:
                place = exports.prepare_channel(connection, content, answering)
        if place.state is State.DELETED:
            note(f"Left out {place.id}, which has been deleted in Slack.")
        else:
            yield _Load(place, entries)


def _named_channel(database: Database, settings: Settings, wanted: str) -> Channel:
    """A name is looked up now. Feedback that waited under one would go to whoever made a channel of that name."""
    with database.read() as connection:
        if known := channels.get(connection, wanted) or channels.named(connection, wanted):
            return known
        others = ", ".join(f"#{channel.name}" for channel in channels.every(connection)) or "none"
    if _SLACK_ID.fullmatch(wanted) and any(map(str.isdigit, wanted)):
        place = Channel(wanted, wanted, state=State.IMPORTED)
    elif settings.slack_bot_token and (info := find_channel(slack_client(settings, Event()), wanted)):
        place = Channel(info["id"], info["name"], info["is_private"], state=State.IMPORTED)
    else:
        raise InputError(
            f"I know of no channel #{wanted}. Invite the bot to it first, or give its id, which is at the foot of "
            f"its details in Slack. Channels in {database}: {others}."
        )
    with database.write() as connection:
        channels.add(connection, place)
        return channels.require(connection, place.id)


def _identity(settings: Settings) -> Identity | None:
    """An export does not say which workspace it is from, and links to its messages need that."""
    try:
        return identify(slack_client(settings, Event()))
    except SetupError:
        note("Without a working SLACK_BOT_TOKEN, quotes from the export will not link to their messages.")
        return None
