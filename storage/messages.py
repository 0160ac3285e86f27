"""An index of the Slack messages that were seen, feedback or not. It holds none of their words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from datetime import datetime

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Connection,
    Index,
    Integer,
    String,
    Table,
    bindparam,
    delete,
    func,
    select,
)

from ideasum.readers.slack.team import Reply, Tone
from storage import feedback
from storage.database import replacing
from storage.schema import Instant, channel_column, choice, metadata

table = Table(
    "messages",
    metadata,
    channel_column(primary_key=True),
    Column("ts", String, primary_key=True),  # of fixed width, so it sorts as time does
    Column("thread", String, nullable=False),
    Column("version", BigInteger, nullable=False),
    Column("heard_at", Instant, nullable=False),
    Column("gone", Boolean, nullable=False),
    Column("voices", Integer, nullable=False),
    Column("poster", String),
    Column("starter", String),
    Column("tone", choice(Tone)),
    Index(None, "channel_id", "thread"),
)


@dataclass(frozen=True, slots=True)
class Seen:
    ts: str
    thread: str  # its own ts, unless it is a reply
    version: int
    heard_at: datetime  # by our clock
    gone: bool = False
    voices: int = 0  # how many pieces of feedback it gave
    poster: str | None = None
    starter: str | None = None
    tone: Tone | None = None


_FIELDS = [field.name for field in fields(Seen)]
_SEEN = select(*(table.c[name] for name in _FIELDS))
_IS_REPLY = table.c.thread != table.c.ts
# Every event runs this, and building a statement costs more than running it.
_GET = _SEEN.where(table.c.channel_id == bindparam("channel"), table.c.ts.in_(bindparam("stamps", expanding=True)))


def put(connection: Connection, channel_id: str, seen: Sequence[Seen]) -> None:
    """The caller has locked the channel."""
    if rows := [{name: getattr(one, name) for name in _FIELDS} | {"channel_id": channel_id} for one in seen]:
        connection.execute(replacing(connection, table), rows)


def get(connection: Connection, channel_id: str, stamps: Iterable[str]) -> dict[str, Seen]:
    rows = connection.execute(_GET, {"channel": channel_id, "stamps": list(stamps)})
    return {row.ts: Seen(*row) for row in rows}


def between(connection: Connection, channel_id: str, after: str, before: str, thread: str | None) -> list[Seen]:
    """A thread's replies in a range, or with no thread the top-level messages, less those that are gone."""
    place = (table.c.thread == thread) & _IS_REPLY if thread else ~_IS_REPLY
    query = _SEEN.where(table.c.channel_id == channel_id, table.c.ts > after, table.c.ts < before, place, ~table.c.gone)
    return [Seen(*row) for row in connection.execute(query)]


def reply_counts(connection: Connection, channel_id: str, threads: Iterable[str]) -> dict[str, tuple[int, str]]:
    """The number of replies in each thread that has any, and the ts of its last."""
    query = select(table.c.thread, func.count(), func.max(table.c.ts)).group_by(table.c.thread)
    query = query.where(table.c.channel_id == channel_id, table.c.thread.in_(threads), _IS_REPLY, ~table.c.gone)
    return {thread: (count, last) for thread, count, last in connection.execute(query)}


def replies(connection: Connection, channel_id: str) -> list[Reply]:
    """The replies in people's own words."""
    first = table.alias()
    joined = table.outerjoin(first, (first.c.channel_id == table.c.channel_id) & (first.c.ts == table.c.thread))
    query = select(table.c.poster, table.c.thread, func.coalesce(first.c.poster, table.c.starter), table.c.tone)
    query = query.select_from(joined).where(table.c.channel_id == channel_id, table.c.tone.is_not(None))
    return [Reply(*row) for row in connection.execute(query)]


def threads_started(connection: Connection, channel_id: str) -> dict[str, int]:
    query = select(table.c.poster, func.count()).where(table.c.channel_id == channel_id, ~_IS_REPLY)
    return {poster: count for poster, count in connection.execute(query.group_by(table.c.poster)) if poster}


def drop_before(connection: Connection, channel_id: str, ts: str) -> None:
    connection.execute(delete(table).where(table.c.channel_id == channel_id, table.c.ts < ts))


def drop_heard_by(connection: Connection, channel_id: str, time: datetime) -> None:
    connection.execute(delete(table).where(table.c.channel_id == channel_id, table.c.heard_at <= time))


def answerers_in_exports(connection: Connection, channel_id: str) -> set[str]:
    """Those whom an import found to be on the team. Its messages are not in this index."""
    row = feedback.table.c
    left_out = (row.channel_id == channel_id) & (row.state == feedback.State.LEFT_OUT) & row.imported
    return set(connection.scalars(select(row.poster).where(left_out).distinct()))
