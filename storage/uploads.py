"""Files that were posted in collected channels, and how far each one's import has got. None of their text is here."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import StrEnum

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    ColumnElement,
    Connection,
    Index,
    Integer,
    String,
    Table,
    Text,
    UniqueConstraint,
    delete,
    select,
    update,
)

from storage import imports
from storage.database import upsert
from storage.schema import Instant, channel_column, choice, metadata


class State(StrEnum):
    WAITING = "waiting"
    IMPORTED = "imported"  # its summary follows the analysis
    SETTLED = "settled"  # answered, undone, refused or left alone


table = Table(
    "uploads",
    metadata,
    Column("id", String, primary_key=True),
    channel_column(),
    Column("file_id", String, nullable=False),
    Column("ts", String, nullable=False),
    Column("thread", String, nullable=False),
    Column("due_at", Instant, nullable=False),
    Column("state", choice(State), nullable=False),
    Column("failures", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("text_column", Text),
    Column("day_first", Boolean),
    Column("other_columns", JSON, nullable=False),
    Column("notes", JSON, nullable=False),
    Column("reply_channel", String),
    Column("reply_ts", String),
    UniqueConstraint("file_id", "channel_id"),
    Index(None, "channel_id", "ts"),
    Index(None, "state"),
)


@dataclass(frozen=True, slots=True)
class Upload:
    id: str
    channel_id: str
    file_id: str
    ts: str  # of the message that carried it
    thread: str
    due_at: datetime
    state: State = State.WAITING
    failures: int = 0
    name: str = "the file"
    text_column: str | None = None  # as someone chose it
    day_first: bool | None = None
    other_columns: Sequence[str] = ()
    notes: Sequence[str] = ()
    reply_channel: str | None = None
    reply_ts: str | None = None


def add(connection: Connection, upload: Upload) -> None:
    """A file that the channel already knows is not imported again, however often its message is seen."""
    connection.execute(upsert(connection, table).values(asdict(upload)).on_conflict_do_nothing())


def get(connection: Connection, upload_id: str) -> Upload | None:
    row = connection.execute(select(table).where(table.c.id == upload_id)).first()
    return Upload(**row._asdict()) if row else None


def due(connection: Connection, state: State, now: datetime) -> list[Upload]:
    query = select(table).where(table.c.state == state, table.c.due_at <= now).order_by(table.c.ts)
    return [Upload(**row._asdict()) for row in connection.execute(query)]


def change(connection: Connection, upload_id: str, **values: object) -> bool:
    """Say whether the upload still exists."""
    return connection.execute(update(table).where(table.c.id == upload_id).values(values)).rowcount > 0


def remove_of_messages(connection: Connection, channel_id: str, stamps: Collection[str]) -> None:
    remove(connection, (table.c.channel_id == channel_id) & table.c.ts.in_(stamps))


def remove(connection: Connection, wanted: ColumnElement[bool]) -> None:
    """Drop some uploads, and undo their imports."""
    for upload in connection.execute(delete(table).where(wanted).returning(table.c.channel_id, table.c.file_id)).all():
        imports.undo_file(connection, upload.channel_id, upload.file_id)
