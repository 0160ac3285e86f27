"""A file posted in a collected channel: import it, and once it is analysed, answer in its thread."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import timedelta
from pathlib import PurePath

from slack_sdk.errors import SlackApiError

from bot import access
from bot.blocks import uploads as blocks
from bot.blocks.elements import Message
from bot.blocks.summary import TOP
from bot.context import Bot
from bot.failures import describe, slack_error
from bot.importing import rows
from bot.importing.downloads import download
from bot.importing.noticing import TABLES, is_importable
from bot.slack import delivery
from ideasum.errors import InputError
from ideasum.printable import printable
from ideasum.readers import AmbiguousDatesError, NoFeedbackError, Reading, ReadOptions, limits, naming, read_feedback
from ideasum.readers.slack.messages import permalink
from ideasum.summary import build_summary
from storage import catalogues, channels, erasure, imports, intake, leases, uploads
from storage.uploads import State, Upload

logger = logging.getLogger(__name__)

MOST_FAILURES = 8  # with a pause that doubles from a minute, about two hours of trying
SLOW_ROWS = 1000  # the analysis of more takes long enough for people to wonder


def import_uploads(bot: Bot) -> None:
    _each_due(bot, State.WAITING, _import_or_explain)


def answer_uploads(bot: Bot) -> None:
    _each_due(bot, State.IMPORTED, _answer)


def import_again(bot: Bot, wanted: Upload) -> None:
    """Replace the import with one under other options. If the file cannot be read that way, nothing changes."""
    with _exclusively(bot, wanted):
        name, data = _fetch(bot, wanted)
        if reading := _read(bot, wanted, name, data):
            _change(bot, wanted, state=State.WAITING, text_column=wanted.text_column, day_first=wanted.day_first)
            _store(bot, wanted, name, reading)


def undo(bot: Bot, upload: Upload, user: str) -> None:
    with _exclusively(bot, upload):
        with bot.database.write() as connection:
            uploads.change(connection, upload.id, state=State.SETTLED)
            imports.undo_file(connection, upload.channel_id, upload.file_id)
        erasure.finish(bot.database, bot.now())
        _show(bot, upload, blocks.undone(upload, user))


@contextmanager
def _exclusively(bot: Bot, upload: Upload) -> Iterator[None]:
    with leases.hold(bot.database, f"upload {upload.id}", bot.now) as held:
        if not held:
            raise InputError("I am working on that file right now. Please try again in a moment.")
        yield


def _each_due(bot: Bot, state: State, step: Callable[[Bot, Upload], None]) -> None:
    with bot.database.read() as connection:
        collected = {channel.id for channel in channels.every(connection, channels.State.COLLECTING)}
        due = [upload for upload in uploads.due(connection, state, bot.now()) if upload.channel_id in collected]
    for upload in due:
        with leases.hold(bot.database, f"upload {upload.id}", bot.now) as held:
            with bot.database.read() as connection:
                untouched = uploads.get(connection, upload.id) == upload  # else another replica got there first
            if held and untouched and not bot.stopping.is_set():
                try:
                    step(bot, upload)
                except Exception as error:  # one file must not hold up the others
                    _put_off(bot, upload, error)


def _put_off(bot: Bot, upload: Upload, error: Exception) -> None:
    logger.warning("Could not deal with the file %s: %s", upload.file_id, describe(error))
    if upload.failures + 1 < MOST_FAILURES:
        _change(bot, upload, failures=upload.failures + 1, due_at=bot.now() + timedelta(minutes=2**upload.failures))
        return
    _change(bot, upload, state=State.SETTLED, failures=0)
    if upload.state is State.WAITING:
        _show(bot, upload, blocks.refused(upload, "I could not import this file, though I tried several times."))


def _import_or_explain(bot: Bot, upload: Upload) -> None:
    name, data = upload.name, None
    try:
        name, data = _fetch(bot, upload)
        if reading := _read(bot, upload, name, data):
            _store(bot, upload, name, reading)
        return
    except NoFeedbackError:
        pass
    except AmbiguousDatesError:
        _show(bot, upload, blocks.date_question(replace(upload, name=name)))
    except InputError as error:
        # Text or JSON that cannot be read was hardly meant as feedback.
        if data is None or PurePath(name).suffix.lower().lstrip(".") in TABLES:
            _show(bot, upload, blocks.refused(upload, str(error)))
    _change(bot, upload, state=State.SETTLED)


def _fetch(bot: Bot, upload: Upload) -> tuple[str, bytes]:
    """Slack is asked about the file, because an event may hold only a stub, and the file may have gone since."""
    try:
        file = bot.slack.files_info(file=upload.file_id)["file"]
    except SlackApiError as error:
        if slack_error(error) == "missing_scope":
            raise InputError("I may not read files. Whoever runs me can mend that with `ideasum doctor`.") from None
        if slack_error(error) not in ("file_not_found", "file_deleted", "not_visible"):
            raise
        file = {}
    url = file.get("url_private_download") or file.get("url_private")
    if not url or not is_importable(file, bot.identity.user_id):
        raise NoFeedbackError("That file is no longer there. Upload it again.")
    name = printable(file.get("name") or upload.name)
    with naming(name):
        limits.FILE_SIZE.check(file.get("size") or 0)
        return name, download(url, bot.slack.token or "", bot.slack.base_url)


def _read(bot: Bot, upload: Upload, name: str, data: bytes) -> Reading | None:
    """Nothing if the service stopped first."""
    options = ReadOptions((upload.text_column,) if upload.text_column else (), upload.day_first)
    return bot.analyst.in_worker(read_feedback, data, name, options)


def _store(bot: Bot, upload: Upload, name: str, reading: Reading) -> None:
    link = permalink(bot.identity.url, upload.channel_id, upload.ts, upload.thread)
    offered = rows.entries_of(reading, upload.channel_id, link)
    with bot.database.write() as connection:
        imports.undo_file(connection, upload.channel_id, upload.file_id)
    entries = rows.unexpired(offered, bot.settings.retention_horizon(bot.now()))
    receipt = intake.import_entries(bot.database, upload.channel_id, entries, bot.now(), upload.file_id)
    found = {"notes": [rows.outcome(receipt, offered), *reading.notes], "other_columns": reading.other_text_columns}
    with bot.database.write() as connection:
        if not uploads.change(connection, upload.id, state=State.IMPORTED, failures=0, name=name, **found):
            imports.undo(connection, receipt.import_id)  # its message was deleted meanwhile
            return
    if receipt.added > SLOW_ROWS or upload.reply_ts:
        _show(bot, upload, blocks.analysing(replace(upload, name=name), len(entries)))


def _answer(bot: Bot, upload: Upload) -> None:
    """The summary counts this file's rows alone, in the channel's ideas."""
    with bot.database.read() as connection:
        placed = catalogues.get(connection, upload.channel_id).placed
        if imports.is_behind(connection, upload.channel_id, upload.file_id, placed):
            return
        own = set(imports.feedback_ids(connection, upload.channel_id, upload.file_id))
    sources = [
        source._replace(ledger=source.ledger.without(set(source.ledger.feedback.id) - own))
        for source in bot.summaries.sources([upload.channel_id])
    ]
    _show(bot, upload, blocks.imported(upload, build_summary(sources, top=TOP)))
    _change(bot, upload, state=State.SETTLED)


def _show(bot: Bot, upload: Upload, message: Message) -> None:
    """Each file has one reply, which always tells how things stand."""
    if upload.reply_channel and upload.reply_ts and _may_still_show(bot, upload.channel_id, upload.reply_channel):
        try:
            delivery.update(bot, delivery.Posted(upload.reply_channel, upload.reply_ts), message)
            return
        except SlackApiError as error:
            if slack_error(error) not in ("message_not_found", "channel_not_found"):
                raise
    with bot.database.read() as connection:
        channel = channels.get(connection, upload.channel_id)
    if channel and (posted := delivery.post_unasked(bot, channel.id, channel.inviter, message, upload.thread)):
        _change(bot, upload, reply_channel=posted.channel, reply_ts=posted.ts)


def _may_still_show(bot: Bot, channel_id: str, place: str) -> bool:
    """Since the reply was posted, the channel may have been shared, or the inviter who got it may have left."""
    if place == channel_id:
        return not access.is_external(bot, channel_id)
    with bot.database.read() as connection:
        channel = channels.get(connection, channel_id)
    return bool(channel and channel.inviter and access.may_read(bot, channel.inviter, channel_id))


def _change(bot: Bot, upload: Upload, **values: object) -> None:
    with bot.database.write() as connection:
        uploads.change(connection, upload.id, **values)
