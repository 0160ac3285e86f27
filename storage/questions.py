"""The messages to the bot that it has answered, since Slack may send one several times."""

from datetime import datetime, timedelta

from sqlalchemy import Column, Connection, Index, String, Table, delete

from storage.database import upsert
from storage.schema import Instant, metadata

# Retries end within a day, but editing a question also sends it again.
_REMEMBERED_FOR = timedelta(days=30)

table = Table(
    "questions",
    metadata,
    Column("conversation", String, primary_key=True),
    Column("ts", String, primary_key=True),
    Column("claimed_at", Instant, nullable=False),
    Index(None, "claimed_at"),
)


def claim(connection: Connection, conversation: str, ts: str, now: datetime) -> bool:
    """Whether the caller is the first to take up this message."""
    connection.execute(delete(table).where(table.c.claimed_at < now - _REMEMBERED_FOR))
    insert = upsert(connection, table).values(conversation=conversation, ts=ts, claimed_at=now)
    return connection.scalar(insert.on_conflict_do_nothing().returning(table.c.ts)) is not None
