"""Authors and files that were erased, as fingerprints, so that a late retry or a catch-up brings nothing back."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import BigInteger, Column, Connection, Table, bindparam, select

from ideasum.records import fingerprint
from storage.database import upsert
from storage.feedback import Entry
from storage.schema import Instant, metadata

table = Table(
    "forgotten",
    metadata,
    Column("fingerprint", BigInteger, primary_key=True, autoincrement=False),
    Column("time", Instant, nullable=False),
)

_AMONG = select(table).where(table.c.fingerprint.in_(bindparam("marks")))


def author_mark(author: str, channel_id: str | None) -> int:
    return fingerprint("author", author.lower(), channel_id or "")


def file_mark(file_id: str) -> int:
    return fingerprint("file", file_id)


def add(connection: Connection, mark: int, now: datetime) -> None:
    insert = upsert(connection, table).values(fingerprint=mark, time=now)
    connection.execute(insert.on_conflict_do_update(index_elements=["fingerprint"], set_={"time": now}))


def has(connection: Connection, mark: int) -> bool:
    return connection.scalar(select(table.c.time).where(table.c.fingerprint == mark)) is not None


def without(connection: Connection, channel_id: str, entries: Sequence[Entry]) -> list[Entry]:
    """The entries, less those from an erased file and those that an author wrote before being forgotten."""
    marks = [_marks(entry, channel_id) for entry in entries]
    wanted = sorted({mark for some in marks for mark in some})
    times = {row.fingerprint: row.time for row in connection.execute(_AMONG, {"marks": wanted})}
    return [
        entry
        for entry, some in zip(entries, marks, strict=True)
        if not (entry.file_id and file_mark(entry.file_id) in times)
        and all(entry.feedback.time and entry.feedback.time > times[mark] for mark in some if mark in times)
    ]


def _marks(entry: Entry, channel_id: str) -> list[int]:
    people = {person for person in (entry.feedback.author, entry.poster) if person}
    marks = [author_mark(person, where) for person in people for where in (channel_id, None)]
    return [*marks, file_mark(entry.file_id)] if entry.file_id else marks
