"""Each digest's channels, schedule and destination, and how far it has got."""

from collections import defaultdict
from dataclasses import dataclass, fields
from datetime import datetime, time
from uuid import uuid4

from sqlalchemy import Boolean, Column, Connection, ForeignKey, Integer, String, Table, Time, insert, select, update

from storage import channels
from storage.schema import Instant, channel_column, metadata

table = Table(
    "digests",
    metadata,
    Column("id", String, primary_key=True),
    Column("zone", String, nullable=False),
    Column("cadence", String, nullable=False),
    Column("day", Integer, nullable=False),
    Column("at", Time, nullable=False),
    Column("destination", String, ForeignKey("channels.id", onupdate="CASCADE", ondelete="SET NULL")),
    Column("owner", String),
    Column("active", Boolean, nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("covered_until", Instant),
    Column("waiting_since", Instant),
    Column("attempted_at", Instant),
)

sources = Table(
    "digest_channels",
    metadata,
    Column("digest_id", String, ForeignKey(table.c.id, ondelete="CASCADE"), primary_key=True),
    channel_column(primary_key=True),
)


@dataclass(frozen=True, slots=True)
class Digest:
    id: str
    zone: str
    cadence: str
    day: int
    at: time
    destination: str | None  # a channel; without one it goes to the owner
    owner: str | None  # who chose the destination; until someone does, the inviter stands in
    active: bool
    due_at: datetime
    covered_until: datetime | None  # the end of the last period that was posted
    waiting_since: datetime | None  # for its channels to be read and analysed
    attempted_at: datetime | None  # set while a post may or may not have reached Slack
    channel_ids: tuple[str, ...]


def every(connection: Connection) -> list[Digest]:
    covered = defaultdict(list)
    for digest_id, channel_id in connection.execute(select(sources).order_by(sources.c.channel_id)):
        covered[digest_id].append(channel_id)
    rows = connection.execute(select(*(table.c[field.name] for field in fields(Digest)[:-1])).order_by(table.c.id))
    return [Digest(**row._asdict(), channel_ids=tuple(covered[row.id])) for row in rows]


def get(connection: Connection, digest_id: str) -> Digest | None:
    return next((digest for digest in every(connection) if digest.id == digest_id), None)


def of(connection: Connection, channel_ids: list[str]) -> Digest | None:
    """The digest of exactly these channels. There is at most one."""
    return next((digest for digest in every(connection) if set(digest.channel_ids) == set(channel_ids)), None)


def add(connection: Connection, channel_ids: list[str], **values: object) -> Digest:
    """Start a digest of these channels unless they have one, and return it."""
    channels.advance(connection, min(channel_ids))
    if of(connection, channel_ids) is None:
        digest_id = uuid4().hex
        connection.execute(insert(table).values(id=digest_id, active=True, **values))
        connection.execute(insert(sources), [{"digest_id": digest_id, "channel_id": one} for one in channel_ids])
    digest = of(connection, channel_ids)
    assert digest is not None
    return digest


def change(connection: Connection, digest_id: str, **values: object) -> None:
    connection.execute(update(table).where(table.c.id == digest_id).values(values))


def postpone(connection: Connection, digest: Digest, until: datetime) -> None:
    """Set the next due time, unless someone has changed the schedule since the digest was read."""
    connection.execute(
        update(table).where(table.c.id == digest.id, table.c.due_at == digest.due_at).values(due_at=until)
    )
