"""Files that were imported into a channel, and which feedback each of them holds."""

from dataclasses import dataclass, fields
from datetime import datetime
from enum import StrEnum
from uuid import uuid4

from sqlalchemy import (
    Column,
    ColumnElement,
    Connection,
    ForeignKey,
    Index,
    Select,
    String,
    Table,
    insert,
    select,
    update,
)

from storage import feedback
from storage.schema import Instant, channel_column, choice, metadata


class State(StrEnum):
    WRITING = "writing"
    PUBLISHED = "published"  # only now is its feedback analysed
    UNDONE = "undone"


table = Table(
    "imports",
    metadata,
    Column("id", String, primary_key=True),
    channel_column(),
    Column("file_id", String),  # Slack's, for an upload
    Column("state", choice(State), nullable=False),
    Column("started_at", Instant, nullable=False),
    Index(None, "file_id"),
)

# A row that two files share is stored once, and stays until both imports are undone.
rows = Table(
    "import_rows",
    metadata,
    Column("import_id", String, ForeignKey(table.c.id, ondelete="CASCADE"), primary_key=True),
    feedback.feedback_column(),
    Index(None, "feedback"),
    sqlite_with_rowid=False,
)


@dataclass(frozen=True, slots=True)
class Import:
    id: str
    channel_id: str
    file_id: str | None
    state: State


def start(connection: Connection, channel_id: str, file_id: str | None, now: datetime) -> str:
    import_id = uuid4().hex
    values = {"channel_id": channel_id, "file_id": file_id, "state": State.WRITING, "started_at": now}
    connection.execute(insert(table).values(id=import_id, **values))
    return import_id


def get(connection: Connection, import_id: str) -> Import | None:
    query = select(*(table.c[field.name] for field in fields(Import))).where(table.c.id == import_id)
    row = connection.execute(query).first()
    return Import(*row) if row else None


def publish(connection: Connection, import_id: str) -> None:
    written = update(table).where(table.c.id == import_id, table.c.state == State.WRITING)
    connection.execute(written.values(state=State.PUBLISHED))


def undo(connection: Connection, import_id: str) -> None:
    """Mark an import for `erasure.finish` to remove. The same rows can be imported again."""
    connection.execute(update(table).where(table.c.id == import_id).values(state=State.UNDONE))


def undo_file(connection: Connection, channel_id: str, file_id: str) -> None:
    connection.execute(update(table).where(_of_file(channel_id, file_id)).values(state=State.UNDONE))


def feedback_ids(connection: Connection, channel_id: str, file_id: str) -> list[str]:
    return [feedback.feedback_id(channel_id, key) for key in connection.scalars(_keys(channel_id, file_id))]


def is_behind(connection: Connection, channel_id: str, file_id: str, placed: int) -> bool:
    """Whether some of a file's feedback is unanalysed, or was analysed after the catalogue's `placed` revision."""
    unfinished = (feedback.table.c.state == feedback.State.PENDING) | (feedback.table.c.revision > placed)
    return connection.scalar(_keys(channel_id, file_id).where(unfinished).limit(1)) is not None


def _keys(channel_id: str, file_id: str) -> Select[str]:
    published = _of_file(channel_id, file_id) & (table.c.state == State.PUBLISHED)
    return select(feedback.table.c.key).select_from(table.join(rows).join(feedback.table)).where(published)


def _of_file(channel_id: str, file_id: str) -> ColumnElement[bool]:
    return (table.c.channel_id == channel_id) & (table.c.file_id == file_id)
