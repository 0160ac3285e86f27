"""Ideas as grouping left them, and the feedback that each statement was built from."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from sqlalchemy import (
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
    String,
    Table,
    Text,
    select,
    update,
)

from ideasum.catalogue.records import Edits, Idea
from ideasum.records import Kind
from storage import channels, edits, feedback
from storage.database import upsert
from storage.schema import channel_column, choice, metadata

_SINGLE_PRECISION = "<f4"
_PLAIN = ("id", "statement", "kind", "general", "clarity", "theme", "question", "size", "polarity", "reach")

table = Table(
    "ideas",
    metadata,
    Column("id", String, primary_key=True),
    channel_column(),
    Column("revision", BigInteger, nullable=False),
    Column("shrunk", BigInteger),  # the revision at which it last lost clauses, until an update has seen that
    Column("statement", Text, nullable=False),
    Column("kind", choice(Kind), nullable=False),
    Column("general", Boolean, nullable=False),
    Column("clarity", Double, nullable=False),
    Column("theme", Text),
    Column("question", Text),
    Column("size", Integer, nullable=False),
    Column("polarity", Double, nullable=False),
    Column("reach", Double, nullable=False),
    Column("centre", LargeBinary, nullable=False),
    Index(None, "channel_id", "revision"),
    Index(None, "channel_id", "shrunk"),
)

sources = Table(
    "statement_sources",
    metadata,
    Column("idea_id", String, ForeignKey(table.c.id, ondelete="CASCADE"), primary_key=True),
    feedback.feedback_column(),
    Index(None, "feedback"),
    sqlite_with_rowid=False,
)


def get(connection: Connection, idea_id: str) -> Idea | None:
    return next(iter(_read(connection, table.c.id == idea_id)), None)


def channel_of(connection: Connection, idea_id: str) -> str | None:
    channel_id: str | None = connection.scalar(select(table.c.channel_id).where(table.c.id == idea_id))
    return channel_id


def every(connection: Connection, channel_id: str, known: Sequence[Idea] = (), known_at: int = 0) -> list[Idea]:
    """A channel's ideas by id. Given those that it had at some revision, this reads only what has changed."""
    in_channel = table.c.channel_id == channel_id
    ideas = {idea.id: idea for idea in (*known, *_read(connection, in_channel & (table.c.revision > known_at)))}
    return [ideas[idea_id] for idea_id in sorted(connection.scalars(select(table.c.id).where(in_channel)))]


def edit(connection: Connection, idea_id: str, change: Callable[[Edits], Edits]) -> Edits | None:
    """Apply a change to an idea's edits. Return the earlier ones, or None if the idea has gone."""
    channel_id = channel_of(connection, idea_id)
    revision = channel_id and channels.advance(connection, channel_id)
    idea = get(connection, idea_id)
    if idea is None:
        return None
    changed = edits.values(change(idea.edits))
    insert = upsert(connection, edits.table).values(idea_id=idea_id, **changed)
    connection.execute(insert.on_conflict_do_update(index_elements=["idea_id"], set_=changed))
    connection.execute(update(table).where(table.c.id == idea_id).values(revision=revision))
    return idea.edits


def values(idea: Idea) -> dict[str, Any]:
    plain = {name: getattr(idea, name) for name in _PLAIN}
    # Database drivers refuse NumPy's numbers, or store them as bytes.
    plain = {name: value.item() if isinstance(value, np.generic) else value for name, value in plain.items()}
    return plain | {"centre": idea.centre.astype(_SINGLE_PRECISION).tobytes()}


def _read(connection: Connection, wanted: ColumnElement[bool]) -> list[Idea]:
    keys = select(feedback.table.c.key).where(feedback.table.c.number == sources.c.feedback).scalar_subquery()
    built_from = defaultdict(set)
    for idea_id, channel_id, key in connection.execute(
        select(table.c.id, table.c.channel_id, keys).join_from(table, sources).where(wanted)
    ):
        built_from[idea_id].add(feedback.feedback_id(channel_id, key))
    edited = {
        row.idea_id: edits.record(row.channel_id, row)
        for row in connection.execute(select(edits.table, table.c.channel_id).join(table).where(wanted))
    }
    return [
        Idea(
            **dict(zip(_PLAIN, plain, strict=True)),
            centre=np.frombuffer(centre, _SINGLE_PRECISION),
            sources=frozenset(built_from[plain[0]]),
            edits=edited.get(plain[0], Edits()),
        )
        for centre, *plain in connection.execute(select(table.c.centre, *table.c[_PLAIN]).where(wanted))
    ]
