"""Taking feedback in, so that retries, repeats and edits that arrive out of order all count once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, insert, literal, select, update

from ideasum.errors import InputError
from ideasum.printable import printable
from ideasum.records import Feedback, Progress, no_progress
from storage import analyses, channels, erasure, feedback, forgotten, imports, team
from storage.database import Database, upsert
from storage.feedback import Entry, State

_COUNTED = ("state", "text", "time", "author", "rating", "thread", "question", "reply")  # a change needs a new analysis


@dataclass(frozen=True, slots=True)
class Receipt:
    import_id: str
    added: int
    repeated: int  # already in the channel
    refused: int  # erased before


def put(connection: Connection, channel_id: str, entries: Sequence[Entry], now: datetime) -> None:
    """Store a page of messages at most. An entry with no text says that its version is not feedback.

    What is older than the stored version, was erased, or belongs to an unknown channel is dropped.
    """
    locked = channels.lock(connection, channel_id)
    if locked is None:
        return
    revision, channel = locked
    if channel.state == channels.State.DELETED:
        return
    if horizon := channel.forgotten_before:
        entries = [entry for entry in entries if entry.feedback.time and entry.feedback.time >= horizon]
    arrived = _rows(connection, channel_id, entries)
    for stored in feedback.rows(connection, channel_id, arrived):
        _replace(connection, stored, arrived.pop(stored.key), revision)
    if arrived:
        connection.execute(insert(feedback.table), [row | {"stored_at": now} for row in arrived.values()])


def import_entries(
    database: Database,
    channel_id: str,
    entries: Sequence[Entry],
    now: datetime,
    file_id: str | None = None,
    progress: Progress = no_progress,
) -> Receipt:
    """Write a file's feedback in pieces and then publish it, so that a broken import adds nothing."""
    erasure.finish(database, now)  # or rows that are about to go would be taken for repeats
    with database.write() as connection:
        import_id = imports.start(connection, channel_id, file_id, now)
    added = repeated = done = 0
    try:
        for piece in database.paced(entries):
            with database.write() as connection:
                new, known = _stage(connection, channel_id, import_id, piece, now)
            added, repeated, done = added + new, repeated + known, done + len(piece)
            progress("Importing", done, len(entries))
    except BaseException:
        with database.write() as connection:
            imports.undo(connection, import_id)
        raise
    with database.write() as connection:
        if file_id and forgotten.has(connection, forgotten.file_mark(file_id)):
            imports.undo(connection, import_id)
        imports.publish(connection, import_id)
    return Receipt(import_id, added, repeated, len(entries) - added - repeated)


def _stage(
    connection: Connection, channel_id: str, import_id: str, entries: Sequence[Entry], now: datetime
) -> tuple[int, int]:
    """Write one piece of an import. Return how many of its rows are new, and how many were there already."""
    channels.advance(connection, channel_id)
    started = imports.get(connection, import_id)
    if started is None or started.state != imports.State.WRITING or started.channel_id != channel_id:
        raise InputError("The channel or the file was erased or moved during the import. Nothing was added.")
    arrived = _rows(connection, channel_id, entries)
    column = feedback.table.c
    offered = feedback.with_keys(channel_id, list(arrived))
    stored = connection.execute(
        select(column.key, column.state, analyses.VISIBLE.label("visible")).where(offered)
    ).all()
    held = [row for row in stored if row.state != State.ERASED]
    for row in stored:
        del arrived[row.key]
    if arrived:
        connection.execute(
            insert(feedback.table), [row | {"stored_at": now, "imported": True} for row in arrived.values()]
        )
    links = select(literal(import_id), column.number).where(offered, column.state != State.ERASED)
    connection.execute(
        upsert(connection, imports.rows).from_select(list(imports.rows.c), links).on_conflict_do_nothing()
    )
    known = sum(row.visible for row in held)  # the others were left by an import that never finished
    return len(held) + len(arrived) - known, known


def _replace(connection: Connection, stored: Row[Any], arrived: dict[str, Any], revision: int) -> None:
    if stored.state == State.ERASED or arrived["version"] < stored.version:
        return
    before = stored._asdict()
    if stored.state == State.ANALYSED:
        # A link preview also counts as an edit, and is no reason to lose the analysis.
        if all((before | {"state": State.PENDING})[name] == arrived[name] for name in _COUNTED):
            arrived = arrived | {"state": State.ANALYSED}
        else:
            analyses.withdraw(connection, [stored.number], revision)
    if changes := {name: value for name, value in (arrived | {"imported": False}).items() if before[name] != value}:
        connection.execute(update(feedback.table).where(feedback.table.c.number == stored.number).values(changes))


def _rows(connection: Connection, channel_id: str, entries: Sequence[Entry]) -> dict[str, dict[str, Any]]:
    """The newest version of each entry that may be stored, by key."""
    answering = team.get(connection, channel_id) if any(entry.reply for entry in entries) else frozenset()
    allowed = sorted(forgotten.without(connection, channel_id, entries), key=lambda entry: entry.version)
    rows = (_row(channel_id, entry, answering) for entry in allowed)
    return {row["key"]: row for row in rows}


def _row(channel_id: str, entry: Entry, answering: frozenset[str]) -> dict[str, Any]:
    record = _storable(entry.feedback)
    row = {
        "channel_id": channel_id,
        "key": feedback.key_of(record.id),
        "version": entry.version,
        "time": record.time,
        "reply": entry.reply,
    }
    if not record.text.strip():
        return row | erasure.BLANK | {"state": State.EMPTY}
    keys = record.mention_keys
    return row | {
        "state": State.LEFT_OUT if entry.reply and entry.poster in answering else State.PENDING,
        "text": record.text,
        "author": record.author,
        "link": record.link,
        "rating": record.rating,
        "attributes": record.attributes or None,
        "thread": record.thread,
        "question": record.question,
        "thread_key": keys.thread,
        "repeat_key": keys.repeat,
        "poster": entry.poster,
        "file_id": entry.file_id,
    }


def _storable(record: Feedback) -> Feedback:
    """PostgreSQL refuses NUL, and neither database takes a lone surrogate."""
    return replace(
        record,
        text=printable(record.text),
        author=record.author and printable(record.author),
        link=record.link and printable(record.link),
        thread=record.thread and printable(record.thread)[:200],  # it must fit an index
        question=record.question and printable(record.question),
        attributes={printable(name): printable(value) for name, value in record.attributes.items()},
    )
