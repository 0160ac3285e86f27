"""The threads of collected channels, and the queue of those to be read from Slack."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Column, Connection, Index, String, Table, delete, exists, func, select, update

from storage import channels, messages, sweeps
from storage.database import pieces, upsert
from storage.schema import Instant, channel_column, metadata

table = Table(
    "threads",
    metadata,
    channel_column(primary_key=True),
    Column("ts", String, primary_key=True),
    Column("due_at", Instant, nullable=False),  # to be read again, though nothing shows that it changed
    Column("position", String),  # set while it is queued: the ts up to which it has been read
    Index(None, "position"),
)

# A range, unlike IS NOT NULL, makes both databases use the index.
_QUEUED = table.c.position > ""
_COLLECTED = table.c.channel_id.in_(
    select(channels.table.c.id).where(channels.table.c.state == channels.State.COLLECTING)
)


class Queued(NamedTuple):
    ts: str
    position: str


def add(connection: Connection, channel_id: str, threads: Collection[str], due_at: datetime) -> None:
    if threads:
        rows = [{"channel_id": channel_id, "ts": ts, "due_at": due_at} for ts in sorted(threads)]
        connection.execute(upsert(connection, table).on_conflict_do_nothing(), rows)


def queue(connection: Connection, channel_id: str, threads: Collection[str], now: datetime) -> None:
    add(connection, channel_id, threads, now)
    for piece in pieces(sorted(threads)):
        wanted = (table.c.channel_id == channel_id) & table.c.ts.in_(piece) & table.c.position.is_(None)
        connection.execute(update(table).where(wanted).values(position=table.c.ts))


def next_queued(connection: Connection, channel_id: str) -> Queued | None:
    query = select(table.c.ts, table.c.position).where(table.c.channel_id == channel_id, _QUEUED)
    return max((Queued(*row) for row in connection.execute(query)), default=None)


def advance(connection: Connection, channel_id: str, ts: str, position: str | None, due_at: datetime) -> None:
    """With no position, the thread leaves the queue."""
    wanted = (table.c.channel_id == channel_id) & (table.c.ts == ts)
    connection.execute(update(table).where(wanted).values(position=position, due_at=due_at))


def make_due(connection: Connection, channel_id: str, now: datetime) -> None:
    connection.execute(update(table).where(table.c.channel_id == channel_id, table.c.due_at > now).values(due_at=now))


def due(connection: Connection, now: datetime, queue_length: int) -> list[tuple[str, str]]:
    """The channel and ts of as many due threads as would fill the queue, where they would hold up no sweep."""
    room = queue_length - (connection.scalar(select(func.count()).where(_QUEUED, _COLLECTED)) or 0)
    sweeping = select(sweeps.table.c.channel_id).where(sweeps.table.c.started_at.is_not(None))
    query = select(table.c.channel_id, table.c.ts).where(table.c.position.is_(None), table.c.due_at <= now)
    query = query.where(_COLLECTED, table.c.channel_id.not_in(sweeping))
    rows = connection.execute(query.order_by(table.c.due_at, table.c.ts.desc()).limit(max(room, 0)))
    return [(channel_id, ts) for channel_id, ts in rows]


def channels_with_work(connection: Connection) -> set[str]:
    return set(connection.scalars(select(table.c.channel_id).where(_QUEUED).distinct()))


def drop(connection: Connection, channel_id: str, ts: str) -> None:
    connection.execute(delete(table).where(table.c.channel_id == channel_id, table.c.ts == ts))


def drop_empty(connection: Connection, channel_id: str) -> None:
    """Drop the threads of which no message is left in the index."""
    is_held = exists().where(messages.table.c.channel_id == channel_id, messages.table.c.thread == table.c.ts)
    connection.execute(delete(table).where(table.c.channel_id == channel_id, ~is_held))
