"""What is known about collecting each channel from Slack."""

from dataclasses import dataclass, fields
from datetime import datetime

from sqlalchemy import Boolean, Column, Connection, String, Table, select, update

from storage.database import upsert
from storage.schema import Instant, channel_column, metadata

table = Table(
    "collections",
    metadata,
    channel_column(primary_key=True),
    Column("workspace", String, nullable=False),
    Column("invited_at", Instant, nullable=False),
    Column("oldest", Instant, nullable=False),
    Column("announced", Boolean, nullable=False),
    Column("team_is_stale", Boolean, nullable=False),
    Column("resting_until", Instant),
)


@dataclass(frozen=True, slots=True)
class Collection:
    channel_id: str
    workspace: str
    invited_at: datetime
    oldest: datetime  # history is read back to here
    announced: bool = False
    team_is_stale: bool = False  # replies have come or gone since the team was inferred
    resting_until: datetime | None = None  # after a failure


def begin(connection: Connection, collection: Collection) -> None:
    """A channel that was collected before keeps its reach into the past, and is announced again."""
    insert = upsert(connection, table).values(
        {field.name: getattr(collection, field.name) for field in fields(Collection)}
    )
    again = {name: insert.excluded[name] for name in ("workspace", "invited_at", "announced", "resting_until")}
    connection.execute(insert.on_conflict_do_update(index_elements=["channel_id"], set_=again))


def get(connection: Connection, channel_id: str) -> Collection | None:
    row = connection.execute(select(table).where(table.c.channel_id == channel_id)).first()
    return Collection(*row) if row else None


def every(connection: Connection) -> list[Collection]:
    return [Collection(*row) for row in connection.execute(select(table).order_by(table.c.channel_id))]


def switch(connection: Connection, channel_id: str, flag: str, value: bool) -> bool:
    """Set `announced` or `team_is_stale`. Of several callers, one is told that it made the change."""
    statement = update(table).where(table.c.channel_id == channel_id, table.c[flag] != value).values({flag: value})
    return connection.execute(statement).rowcount > 0


def rest(connection: Connection, channel_id: str, until: datetime) -> None:
    connection.execute(update(table).where(table.c.channel_id == channel_id).values(resting_until=until))
