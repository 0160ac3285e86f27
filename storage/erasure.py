"""Erasing feedback with all that came from it, for good.

What may be large takes two steps. A function that takes a connection records the decision at once, and `finish`
removes the rows in short transactions. A job calls `finish` too, so a crash only delays it.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, or_, select, update

from storage import analyses, catalogues, channels, feedback, forgotten, imports, messages, uploads
from storage.database import PIECE, Database
from storage.feedback import State

# What a row loses when it no longer holds feedback.
BLANK = dict.fromkeys(
    (
        "text",
        "author",
        "link",
        "rating",
        "attributes",
        "thread",
        "question",
        "thread_key",
        "repeat_key",
        "poster",
        "file_id",
    )
)

_ABANDONED = timedelta(hours=6)  # an import that has not been published by then never will be
_feedback = feedback.table.c
_channel = channels.table.c
_import = imports.table.c


def erase_messages(connection: Connection, channel_id: str, keys: Sequence[str], now: datetime) -> None:
    """Erase deleted messages. Each leaves a marker, even if the message itself has yet to arrive."""
    revision = channels.advance(connection, channel_id)
    if revision is None:
        return
    query = select(_feedback.key, _feedback.number).where(feedback.with_keys(channel_id, keys))
    stored = {row.key: row.number for row in connection.execute(query)}
    if stored:
        _leave_markers(connection, list(stored.values()), revision)
    marker = {"channel_id": channel_id, "state": State.ERASED, "version": 0, "stored_at": now}
    if unseen := [marker | {"key": key} for key in set(keys) - stored.keys()]:
        connection.execute(insert(feedback.table), unseen)


def erase_file(connection: Connection, file_id: str, now: datetime) -> None:
    """Erase the messages whose text came from a deleted file, and undo its imports."""
    forgotten.add(connection, forgotten.file_mark(file_id), now)
    query = select(_feedback.channel_id, _feedback.key).where(_feedback.file_id == file_id)
    for channel_id, key in sorted(connection.execute(query)):
        erase_messages(connection, channel_id, [key], now)
    uploads.remove(connection, uploads.table.c.file_id == file_id)
    connection.execute(update(imports.table).where(_import.file_id == file_id).values(state=imports.State.UNDONE))


def erase_channel(connection: Connection, channel_id: str, now: datetime) -> None:
    """Erase all that a channel holds. Its ideas go at once, and messages from before `now` are refused."""
    channels.advance(connection, channel_id)
    last = connection.scalar(select(func.max(_feedback.number))) or 0
    connection.execute(update(channels.table).where(_channel.id == channel_id).values(erasing_through=last))
    connection.execute(update(imports.table).where(_import.channel_id == channel_id).values(state=imports.State.UNDONE))
    uploads.remove(connection, uploads.table.c.channel_id == channel_id)
    _refuse_before(connection, channel_id, now)
    catalogues.clear(connection, channel_id)


def erase_author(database: Database, author: str, now: datetime, channel_id: str | None = None) -> int:
    """Erase what one person wrote or posted until now, in one channel or in all. Return how many texts went."""
    with database.write() as connection:
        channel_ids = [channel_id] if channel_id else sorted(connection.scalars(select(_channel.id)))
        for one in channel_ids:  # a message that is being stored now would miss the mark, and the sweep would miss it
            channels.advance(connection, one)
        forgotten.add(connection, forgotten.author_mark(author, channel_id), now)
    return sum(_sweep(database, one, _by_author(author), markers=True) for one in channel_ids)


def count(connection: Connection, channel_id: str | None, author: str | None) -> int:
    """How many texts an erasure of a channel, of an author, or of an author in a channel would take."""
    query = select(func.count()).where(feedback.HELD)
    if channel_id:
        query = query.where(_feedback.channel_id == channel_id)
    return connection.scalar(query.where(_by_author(author)) if author else query) or 0


def _by_author(author: str) -> ColumnElement[bool]:
    return or_(*(func.lower(person) == func.lower(author) for person in (_feedback.author, _feedback.poster)))


def erase_before(database: Database, channel_id: str, horizon: datetime) -> int:
    """Erase feedback from before a time, and undated feedback that was stored before it. Return how many rows went."""
    with database.write() as connection:
        _refuse_before(connection, channel_id, horizon)
    # Markers go too: a message this old is now refused without one.
    return _sweep(database, channel_id, func.coalesce(_feedback.time, _feedback.stored_at) < horizon)


def finish(database: Database, now: datetime) -> None:
    """Remove the rows of erased channels, and of imports that were undone or broken off."""
    abandoned = (_import.state == imports.State.WRITING) & (_import.started_at < now - _ABANDONED)
    with database.read() as connection:
        erasing = select(*_channel["id", "erasing_through", "forgotten_before"])
        erased = connection.execute(erasing.where(_channel.erasing_through.is_not(None))).all()
        undoing = select(_import.id, _import.channel_id).where((_import.state == imports.State.UNDONE) | abandoned)
        undone = connection.execute(undoing).all()
    for channel_id, last, erased_at in erased:
        _sweep(database, channel_id, _feedback.number <= last)
        with database.write() as connection:
            finished = update(channels.table).where(_channel.id == channel_id, _channel.erasing_through == last)
            connection.execute(finished.values(erasing_through=None))
            messages.drop_heard_by(connection, channel_id, erased_at)
    for import_id, channel_id in undone:
        _remove_import(database, channel_id, import_id)


def _remove_import(database: Database, channel_id: str, import_id: str) -> None:
    link = imports.rows.c
    while True:
        with database.write() as connection:
            revision = channels.advance(connection, channel_id)
            if revision is None:  # it has a new id, under which the next call finds the import
                return
            imports.undo(connection, import_id)
            numbers = connection.scalars(select(link.feedback).where(link.import_id == import_id).limit(PIECE)).all()
            if not numbers:
                connection.execute(delete(imports.table).where(_import.id == import_id))
                return
            connection.execute(delete(imports.rows).where(link.import_id == import_id, link.feedback.in_(numbers)))
            # What another import holds, or was also collected from Slack, stays. So does an erasure's marker.
            alone = _feedback.imported & ~exists().where(link.feedback == _feedback.number)
            query = select(_feedback.number).where(
                _feedback.number.in_(numbers), alone, _feedback.state != State.ERASED
            )
            _remove(connection, channel_id, connection.scalars(query).all(), revision)
        database.give_way()


def _sweep(database: Database, channel_id: str, wanted: ColumnElement[bool], markers: bool = False) -> int:
    with database.read() as connection:
        numbers = connection.scalars(select(_feedback.number).where(_feedback.channel_id == channel_id, wanted)).all()
    for piece in database.paced(numbers):
        with database.write() as connection:
            revision = channels.advance(connection, channel_id) or 0
            if markers:
                _leave_markers(connection, piece, revision)
            else:
                _remove(connection, channel_id, piece, revision)
    return len(numbers)


def _leave_markers(connection: Connection, numbers: Sequence[int], revision: int) -> None:
    analyses.withdraw(connection, numbers, revision)
    connection.execute(update(feedback.table).where(_feedback.number.in_(numbers)).values(state=State.ERASED, **BLANK))


def _remove(connection: Connection, channel_id: str, numbers: Sequence[int], revision: int) -> None:
    if numbers:
        analyses.withdraw(connection, numbers, revision)
        connection.execute(delete(feedback.table).where(_feedback.number.in_(numbers)))
        channels.mark_pruned(connection, channel_id)


def _refuse_before(connection: Connection, channel_id: str, horizon: datetime) -> None:
    later = _channel.forgotten_before.is_(None) | (_channel.forgotten_before < horizon)
    connection.execute(update(channels.table).where(_channel.id == channel_id, later).values(forgotten_before=horizon))
