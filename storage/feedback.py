"""What people wrote, and how to read it. `intake` adds it and `erasure` removes it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Any

from sqlalchemy import (
    JSON,
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    Row,
    String,
    Table,
    Text,
    UniqueConstraint,
    bindparam,
    func,
    select,
)

from ideasum.records import Feedback, Skip
from storage.database import pieces
from storage.schema import Instant, channel_column, choice, metadata


class State(StrEnum):
    PENDING = "pending"
    ANALYSED = "analysed"
    LEFT_OUT = "left_out"  # a reply by the team
    EMPTY = "empty"  # this version holds no feedback, though a later one may
    ERASED = "erased"  # a marker that refuses every version


table = Table(
    "feedback",
    metadata,
    Column("number", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    channel_column(),
    Column("key", String, nullable=False),  # its id without the channel's, which can change
    Column("state", choice(State), nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("revision", BigInteger),  # of the channel, when its analysis was last saved or withdrawn
    Column("imported", Boolean, nullable=False, default=False),
    Column("stored_at", Instant, nullable=False),
    Column("time", Instant),
    Column("rating", Double),
    Column("thread_key", BigInteger),
    Column("repeat_key", BigInteger),
    Column("skipped", choice(Skip)),
    Column("facts", LargeBinary),  # of its clauses; see `facts`
    Column("reply", Boolean, nullable=False, default=False),
    Column("poster", String),
    Column("file_id", String),
    Column("author", String),
    Column("thread", String),
    Column("link", Text),
    Column("question", Text),
    Column("attributes", JSON(none_as_null=True)),
    Column("text", Text),
    UniqueConstraint("channel_id", "key"),
    Index(None, "channel_id", "state", "number"),
    Index(None, "channel_id", "revision"),
    Index(None, "channel_id", "time"),
    Index(None, "channel_id", "thread"),
    Index(None, "file_id"),
    sqlite_autoincrement=True,  # a number is never used twice
)

HELD = table.c.state.in_([State.PENDING, State.ANALYSED, State.LEFT_OUT])
_WITH_KEYS = select(table).where(table.c.channel_id == bindparam("channel"), table.c.key.in_(bindparam("keys")))


@dataclass(frozen=True, slots=True)
class Entry:
    """One version of a piece of feedback, with what is known of how it was posted."""

    feedback: Feedback  # its id comes from `feedback_id`
    version: int = 0  # the highest wins, in whatever order they arrive
    poster: str | None = None  # who posted it, which for forwarded feedback is not its author
    reply: bool = False
    file_id: str | None = None  # the file that its text came from, such as an email


def feedback_id(channel_id: str, key: str) -> str:
    """An id that is unique across channels. A message's key is its `ts`."""
    return f"{channel_id}/{key}"


def key_of(feedback_id: str) -> str:
    return feedback_id.partition("/")[2]


def channel_of(feedback_id: str) -> str:
    return feedback_id.partition("/")[0]


def feedback_column() -> Column[int]:
    """A reference to a piece of feedback, for rows that go when it goes."""
    return Column("feedback", BigInteger, ForeignKey(table.c.number, ondelete="CASCADE"), primary_key=True)


def with_keys(channel_id: str, keys: Iterable[str]) -> ColumnElement[bool]:
    return (table.c.channel_id == channel_id) & table.c.key.in_(keys)


def rows(connection: Connection, channel_id: str, keys: Iterable[str]) -> Sequence[Row[Any]]:
    return connection.execute(_WITH_KEYS, {"channel": channel_id, "keys": list(keys)}).all()


def record(row: Row[Any]) -> Feedback:
    """The feedback in a whole row of the table."""
    return Feedback(
        id=feedback_id(row.channel_id, row.key),
        text=row.text,
        time=row.time,
        author=row.author,
        link=row.link,
        rating=row.rating,
        attributes=row.attributes or {},
        thread=row.thread,
        question=row.question,
    )


def get(connection: Connection, channel_id: str, ids: Sequence[str]) -> dict[str, Feedback]:
    """Those of the ids that the channel holds."""
    found = (
        record(row)
        for piece in pieces(ids)
        for row in rows(connection, channel_id, map(key_of, piece))
        if row.text is not None
    )
    return {feedback.id: feedback for feedback in found}


def keys_of_message(connection: Connection, channel_id: str, ts: str, time: datetime) -> set[str]:
    """A message that forwards several people's words is stored under one key for each."""
    query = select(table.c.key).where(table.c.channel_id == channel_id, table.c.time == time)
    return {ts, *(key for key in connection.scalars(query) if key.startswith(ts))}


def entries(connection: Connection, channel_id: str) -> list[Entry]:
    """All that the channel holds, the team's replies included."""
    query = select(table).where(table.c.channel_id == channel_id, table.c.text.is_not(None))
    found = connection.execute(query.order_by(table.c.time, table.c.key))
    return [Entry(record(row), row.version, row.poster, row.reply, row.file_id) for row in found]


def count(connection: Connection, channel_id: str) -> int:
    """How many texts the channel holds."""
    return connection.scalar(select(func.count()).where(table.c.channel_id == channel_id, HELD)) or 0
